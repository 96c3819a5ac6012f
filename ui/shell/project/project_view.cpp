#include "ui/shell/project/project_view.h"

#include "ui/viewport/panes/pane_grid.h"

#include <QGuiApplication>

namespace orrery {
namespace {

/// A turn of the wheel, or a run of arrow keys, is then one undo step.
constexpr int viewRestMilliseconds = 500;

} // namespace

ProjectView::ProjectView(Workspace& workspace, PaneGrid& panes) : workspace_(workspace), panes_(panes) {
    LessonEditor& lesson = workspace.document().lessonEditor();
    connect(&lesson, &LessonEditor::stepShown, this, &ProjectView::followLesson);
    connect(&lesson, &LessonEditor::aboutToLeaveStep, this, &ProjectView::keepInStep);
    connect(&lesson, &LessonEditor::changed, this, [this, &lesson] {
        if (lesson.isEditing() && lesson.shown()->view != ofStep_) {
            showStep();
        }
    });
    keepSoon_.setSingleShot(true);
    keepSoon_.setInterval(viewRestMilliseconds);
    const auto soon = [this, &lesson] {
        if (lesson.isEditing() && !(workspace_.clock().isPlaying() && keepSoon_.isActive())) {
            keepSoon_.start();
        }
    };
    connect(&panes, &PaneGrid::changed, this, soon);
    connect(&workspace.overlays(), &OverlayList::changed, this, soon);
    connect(&workspace.clock(), &Clock::moved, this, soon);
    connect(&workspace.clock(), &Clock::stateChanged, this, soon);
    connect(&keepSoon_, &QTimer::timeout, this, [this] {
        // An edit would end a gesture that is under way.
        workspace_.document().hasPreview() || QGuiApplication::mouseButtons() != Qt::NoButton ? keepSoon_.start()
                                                                                              : keepInStep();
    });
}

void ProjectView::keepInStep() {
    LessonEditor& lesson = workspace_.document().lessonEditor();
    ViewState view = current();
    if (view.playback[playback::playing]) {
        // A step that plays still starts where it did.
        view.playback.set(playback::tick, asShown_.playback[playback::tick]);
    }
    if (lesson.isEditing() && view != asShown_) {
        ofStep_ = asShown_ = view;
        workspace_.document().commitPreview();
        lesson.changeStep(tr("Change the step's view"), [&](LessonStep& step) { step.view = view; });
    }
}

void ProjectView::showStep() {
    ofStep_ = workspace_.document().lessonEditor().shown()->view;
    show(ofStep_);
    asShown_ = current();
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
    if (lesson.shownStep()) {
        beforeLesson_ = beforeLesson_.value_or(current());
        showStep();
    } else if (const std::optional<ViewState> before = std::exchange(beforeLesson_, std::nullopt)) {
        show(*before);
    }
}

} // namespace orrery
