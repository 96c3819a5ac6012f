#include "ui/forms/node_search.h"

#include "core/scene/node_lookup.h"
#include "ui/forms/namesakes.h"
#include "ui/theme/icons.h"

namespace orrery {

SearchPopup* newNodeSearch(QWidget* parent, Workspace& workspace, const QString& prompt,
                           std::function<void(NodeId id)> choose, std::vector<bool> refused, const QString& worldText) {
    constexpr int deepestIndent = 8;
    const Scene& scene = workspace.scene();
    const std::vector<NodeId> ids = scene.subtree(worldId);
    refused.resize(ids.size());
    const auto entry = [&scene, ids, refused, worldText,
                        namesakes = Namesakes(scene, workspace.compiled().rig())](int row) {
        const NodeId id = ids[row];
        if (id == worldId && !worldText.isEmpty()) {
            return SearchPopup::Entry{worldText};
        }
        int depth = 0;
        for (NodeId above = id; above != worldId && depth < deepestIndent; above = scene.node(above).parent) {
            ++depth;
        }
        return SearchPopup::Entry{.text = shownName(scene, id),
                                  .icon = nodeIcon(scene, id),
                                  .indent = depth,
                                  .detail = namesakes.hintFor(id),
                                  .enabled = !refused[row]};
    };
    auto* popup = new SearchPopup(parent, prompt, static_cast<int>(ids.size()), entry);
    QObject::connect(popup, &SearchPopup::chosen, parent,
                     [ids, choose = std::move(choose)](int row) { choose(ids[row]); });
    QObject::connect(&workspace.document(), &Document::aboutToChange, popup, &QWidget::close);
    return popup;
}

} // namespace orrery
