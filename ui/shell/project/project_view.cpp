#include "ui/shell/project/project_view.h"

#include "ui/viewport/panes/pane_grid.h"

namespace orrery {

ProjectView::ProjectView(Workspace& workspace, PaneGrid& panes) : workspace_(workspace), panes_(panes) {
    connect(&workspace.document().lessonEditor(), &LessonEditor::stepShown, this, &ProjectView::followLesson);
}

void ProjectView::reset(const ViewState& view) {
    beforeLesson_.reset();
    show(view);
}

ViewState ProjectView::current() {
    workspace_.clock().save(playback_);
    return {playback_, panes_.states(), workspace_.overlays().records()};
}

void ProjectView::show(const ViewState& view) {
    playback_ = view.playback;
    workspace_.overlays().set(view.overlays);
    workspace_.clock().restore(playback_);
    panes_.setStates(view.panes);
}

void ProjectView::followLesson() {
    const LessonEditor& lesson = workspace_.document().lessonEditor();
    if (const std::optional<int> index = lesson.shownStep()) {
        beforeLesson_ = beforeLesson_.value_or(current());
        show(lesson.steps()[*index].view);
    } else if (const std::optional<ViewState> before = std::exchange(beforeLesson_, std::nullopt)) {
        show(*before);
    }
}

} // namespace orrery
