#pragma once

#include "core/scene/scene.h"

#include <QMimeData>

namespace orrery {

/// Nodes that are being dragged from the outliner. Ids mean nothing outside their scene, so only its own window
/// takes them.
class NodeDrag : public QMimeData {
public:
    static QString mimeType() { return QStringLiteral("application/x-orrery-dragged-nodes"); }

    NodeDrag(const Scene& scene, std::vector<NodeId> ids) : scene_(&scene), ids_(std::move(ids)) {
        setData(mimeType(), {});
    }

    /// Empty unless the data is a drag of this scene's nodes.
    static std::vector<NodeId> idsIn(const QMimeData* data, const Scene& scene) {
        const auto* drag = dynamic_cast<const NodeDrag*>(data);
        std::vector<NodeId> ids = drag && drag->scene_ == &scene ? drag->ids_ : std::vector<NodeId>();
        std::erase_if(ids, [&](NodeId id) { return !scene.contains(id); });
        return ids;
    }

private:
    const Scene* scene_;
    std::vector<NodeId> ids_;
};

} // namespace orrery
