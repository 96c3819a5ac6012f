#pragma once

#include "core/gizmo/gizmo.h"
#include "core/view/framing.h"
#include "ui/workspace/workspace.h"

namespace orrery {

/// The state of one pane, which its header, its canvas and the View menu all work on.
class PaneModel : public QObject {
    Q_OBJECT

public:
    PaneModel(Workspace& workspace, PaneState state);

    Workspace& workspace() const { return workspace_; }
    const PaneState& state() const { return state_; }
    NodeId frame() const { return state_.frame(workspace_.scene()); }
    Result<PosedScene> posed() const;
    std::optional<Gizmo> gizmo(const PosedScene& posed) const;
    /// Keeps the picture still while the frame is dragged, until this is called with nothing.
    void holdView(const std::optional<HeldView>& held) { held_ = held; }
    /// False for an option that has no meaning in the present frame.
    bool offers(const Property& option) const;

    void setState(PaneState state);
    void viewFrom(NodeId frame);
    void setOption(const Property& option, const Value& value);
    void toggleGridOf(NodeId frame);
    /// Labels the selection and as many more nodes as fit well, until other labels are chosen.
    void fitMoreLabels();

    /// The size of the picture. It is not a change of state.
    void setSize(const Vec2& size) { size_ = size; }
    Projection projection() const;
    void setCamera(const Camera& camera);
    /// Turns the camera so that it looks from this side.
    void lookFrom(const Vec3& direction);
    void frameSelection();
    void frameAll();

signals:
    void changed();
    /// Asks the pane to take an amount for the present tool from the keyboard. With no axis, it is for all three.
    void typingRequested(std::optional<int> axis);

private:
    /// Moving the view lets go of a camera node.
    void leaveLens();

    Workspace& workspace_;
    PaneState state_;
    Vec2 size_{1};
    std::optional<HeldView> held_;
    /// What the camera takes in for as long as the user has not moved it in this frame.
    mutable std::map<NodeId, Extent> extents_;
    mutable bool edited_ = false;
};

} // namespace orrery
