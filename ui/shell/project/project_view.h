#pragma once

#include "ui/workspace/workspace.h"

namespace orrery {

class PaneGrid;

/// The window's panes, overlays and playback, as the ViewState that a project saves. It changes to the view of a
/// lesson's step while that is shown, and back afterwards. A step that is being edited keeps what is done to its view.
class ProjectView : public QObject {
    Q_OBJECT

public:
    ProjectView(Workspace& workspace, PaneGrid& panes);

    ViewState current();
    ViewState withoutLesson() { return beforeLesson_ ? *beforeLesson_ : current(); }
    /// Shows the view of a project that has just been loaded.
    void reset(const ViewState& view);
    /// Gives the step that is being edited the present view now, and not only once that has come to rest.
    void keepInStep();
    PaneGrid& panes() const { return panes_; }

private:
    void show(const ViewState& view);
    void followLesson();
    void showStep();

    Workspace& workspace_;
    PaneGrid& panes_;
    Record playback_{playback::schema};
    std::optional<ViewState> beforeLesson_;
    /// The view that the shown step had when it was last shown or kept, and what the window made of that.
    ViewState ofStep_;
    ViewState asShown_;
    QTimer keepSoon_;
};

} // namespace orrery
