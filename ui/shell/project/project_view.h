#pragma once

#include "ui/workspace/workspace.h"

namespace orrery {

class PaneGrid;

/// The window's panes, overlays and playback, as the ViewState that a project saves. It changes to the view of a
/// lesson's step while that is shown, and back afterwards.
class ProjectView : public QObject {
    Q_OBJECT

public:
    ProjectView(Workspace& workspace, PaneGrid& panes);

    ViewState current();
    ViewState withoutLesson() { return beforeLesson_ ? *beforeLesson_ : current(); }
    /// Shows the view of a project that has just been loaded.
    void reset(const ViewState& view);
    PaneGrid& panes() const { return panes_; }

private:
    void show(const ViewState& view);
    void followLesson();

    Workspace& workspace_;
    PaneGrid& panes_;
    Record playback_{playback::schema};
    std::optional<ViewState> beforeLesson_;
};

} // namespace orrery
