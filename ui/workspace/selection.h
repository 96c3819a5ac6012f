#pragma once

#include "core/scene/node.h"

#include <QObject>
#include <QSet>

namespace orrery {

/// The selected nodes, in the order in which they were picked. The world is never among them.
class Selection : public QObject {
    Q_OBJECT

public:
    const std::vector<NodeId>& ids() const { return ids_; }
    bool isEmpty() const { return ids_.empty(); }
    bool contains(NodeId id) const { return members_.contains(id); }
    /// The node picked last, or the world if there is none.
    NodeId current() const { return ids_.empty() ? worldId : ids_.back(); }

    void set(const std::vector<NodeId>& ids);
    /// Takes some nodes out and puts others at the end, as one change.
    void change(const std::vector<NodeId>& removed, const std::vector<NodeId>& added);
    void toggle(NodeId id);
    /// Selects nothing, and returns what was selected.
    std::vector<NodeId> take();

    /// The chosen point of the current node's path, or its chosen position key. Other nodes start with none.
    std::optional<int> point() const { return point_; }
    void choosePoint(std::optional<int> index);

signals:
    void changed();
    void pointChanged();

private:
    std::vector<NodeId> ids_;
    QSet<NodeId> members_;
    std::optional<int> point_;
};

} // namespace orrery
