#pragma once

#include "ui/viewport/panes/pane_model.h"

#include <QTimer>

namespace orrery {

/// The node that the pointer rests on in a canvas. It is not looked for while the pointer moves, since that would be
/// slow in a large scene.
class PointedNode : public QObject {
public:
    PointedNode(QWidget& canvas, PaneModel& model);

    /// The world stands for none.
    NodeId id() const { return model_.workspace().scene().contains(id_) ? id_ : worldId; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void look();

    QWidget& canvas_;
    PaneModel& model_;
    QTimer lookSoon_;
    std::optional<Vec2> pixel_;
    NodeId id_ = worldId;
};

} // namespace orrery
