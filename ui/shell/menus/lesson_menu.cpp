#include "core/text/text.h"
#include "ui/shell/menus/menus.h"
#include "ui/shell/project/presentation.h"
#include "ui/shell/project/project_view.h"
#include "ui/widgets/command.h"
#include "ui/widgets/commit_typing.h"

#include <QMenu>

namespace orrery {
namespace {

/// It comes after the shown step, and starts with that one's values and sliders, and what it has beside the panes.
void addStep(LessonEditor& lesson, const ViewState& view) {
    std::vector<LessonStep> steps = lesson.steps();
    const int place = lesson.shownStep().value_or(static_cast<int>(steps.size()) - 1) + 1;
    LessonStep step{.view = view};
    step.record.set(lesson::name, Text::tr("Step %1").arg(place + 1)).set(lesson::markdown, true);
    if (const LessonStep* before = lesson.shown()) {
        step.values = before->values;
        step.record.set(lesson::sliders, before->record[lesson::sliders]);
        for (const Property* property : board::properties()) {
            step.record.setValue(*property, before->record.value(*property));
        }
    }
    steps.insert(steps.begin() + place, step);
    lesson.setSteps(Text::tr("Add a step"), std::move(steps));
    lesson.edit(place);
}

void moveStep(LessonEditor& lesson, int direction) {
    std::vector<LessonStep> steps = lesson.steps();
    const int shown = *lesson.shownStep();
    std::swap(steps[shown], steps[shown + direction]);
    lesson.setSteps(Text::tr("Move the step"), std::move(steps));
    lesson.edit(shown + direction);
}

void deleteStep(LessonEditor& lesson) {
    std::vector<LessonStep> steps = lesson.steps();
    steps.erase(steps.begin() + *lesson.shownStep());
    lesson.setSteps(Text::tr("Delete the step"), std::move(steps));
}

} // namespace

void fillLessonMenu(QMenu& menu, Workspace& workspace, ProjectView& view, Presentation& presentation) {
    LessonEditor& lesson = workspace.document().lessonEditor();
    const auto add = [&](const Command& command, const std::function<bool()>& applies,
                         const std::function<void()>& run) {
        QAction* action = addCommand(menu, command, [&, run] {
            commitTyping(*menu.parentWidget()->window());
            workspace.document().commitPreview();
            view.keepInStep();
            run();
        });
        QObject::connect(&lesson, &LessonEditor::changed, action, [action, applies] { action->setEnabled(applies()); });
        action->setEnabled(applies());
    };
    const auto index = [&lesson] { return lesson.shownStep().value_or(-1); };
    const auto hasNext = [&lesson, index] { return index() + 1 < std::ssize(lesson.steps()); };
    const auto hasSteps = [&lesson] { return !lesson.steps().empty(); };
    const auto isEditing = [&lesson] { return lesson.isEditing(); };
    const auto go = [&lesson](int to) { lesson.isEditing() ? lesson.edit(to) : lesson.present(to); };

    add({"start-lesson",
         Text::tr("&Start the Lesson"),
         Text::tr("Present it from its first step"),
         {Qt::Key_F5},
         "play"},
        hasSteps, [&lesson] { lesson.present(0); });
    add(
        {"previous-step", Text::tr("&Previous Step"), Text::tr("Show the step before"), {Qt::Key_PageUp}, "back"},
        [=] { return index() > 0; }, [=] { go(index() - 1); });
    add({"next-step",
         Text::tr("&Next Step"),
         Text::tr("Start the lesson, or show its next step"),
         {Qt::Key_PageDown},
         "forward"},
        hasNext, [=] { go(index() + 1); });
    add(
        {"try-again", Text::tr("&Try Again"), Text::tr("Put everything back as this step began"), {}, "reset"},
        [&lesson] { return lesson.isPresenting(); }, [=] { go(index()); });
    add(
        {"full-screen",
         Text::tr("&Full Screen"),
         Text::tr("Show only the panes and the lesson, in larger letters, or go back"),
         {Qt::Key_F11},
         "full-screen"},
        [] { return true; }, [&presentation] { presentation.setFullScreen(!presentation.isFullScreen()); });
    add(
        {"leave-lesson",
         Text::tr("&Leave the Lesson"),
         Text::tr("Go back to the scene and the view as they were"),
         {},
         "remove"},
        [=] { return index() >= 0; }, [&lesson] { lesson.leave(); });
    menu.addSeparator();
    add(
        {"add-step",
         Text::tr("&Add a Step"),
         Text::tr("Make a step of the present frame, panes and overlays, and edit it"),
         {},
         "add"},
        [] { return true; }, [&lesson, &view] { addStep(lesson, view.current()); });
    add(
        {"edit-step",
         Text::tr("&Edit the Step"),
         Text::tr("Change its words, values, view, sliders and goal"),
         {},
         "edit"},
        [=] { return hasSteps() && !isEditing(); }, [&lesson, index] { lesson.edit(std::max(index(), 0)); });
    add({"present-step",
         Text::tr("Present the Step"),
         Text::tr("Try this step as a student would"),
         {Qt::SHIFT | Qt::Key_F5},
         "play"},
        isEditing, [&lesson, index] { lesson.present(index()); });
    add({"reset-step", Text::tr("&Reset the Step's Values"), Text::tr("Let this step show the scene's own values")},
        isEditing, [&lesson] {
            lesson.changeStep(Text::tr("Reset the step's values"), [](LessonStep& step) { step.values.clear(); });
        });
    add(
        {"step-earlier", Text::tr("Move the Step Earlier"), Text::tr("Swap it with the step before")},
        [=] { return isEditing() && index() > 0; }, [&lesson] { moveStep(lesson, -1); });
    add(
        {"step-later", Text::tr("Move the Step Later"), Text::tr("Swap it with the step after")},
        [=] { return isEditing() && hasNext(); }, [&lesson] { moveStep(lesson, 1); });
    add({"delete-step", Text::tr("&Delete the Step"), Text::tr("Take this step out of the lesson")}, isEditing,
        [&lesson] { deleteStep(lesson); });
}

} // namespace orrery
