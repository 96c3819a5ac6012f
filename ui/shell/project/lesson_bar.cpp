#include "ui/shell/project/lesson_bar.h"

#include "core/text/text.h"
#include "ui/forms/form_dialog.h"
#include "ui/widgets/command.h"
#include "ui/widgets/icon_button.h"
#include "ui/widgets/plain_text.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>

namespace orrery {

LessonBar::LessonBar(Workspace& workspace, ProjectView& view)
    : workspace_(workspace), lesson_(workspace.document().lessonEditor()), view_(view),
      menu_(new QMenu(tr("&Lesson"), this)), title_(plainLabel({}, "step")), caption_(plainLabel({}, "caption")) {
    setObjectName("lesson");
    addCommands();
    title_->setObjectName("title");
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    caption_->setWordWrap(true);
    caption_->setAlignment(Qt::AlignTop);
    // The panes keep their size from step to step, unless a caption is long.
    caption_->setMinimumSize(100, 5 * fontMetrics().lineSpacing() / 2);
    caption_->setMaximumHeight(8 * fontMetrics().lineSpacing());
    auto* header = new QHBoxLayout;
    header->setSpacing(2);
    header->addWidget(title_, 1);
    for (QAction* action : menu_->actions()) {
        if (!action->icon().isNull()) {
            auto* button = new QToolButton;
            button->setDefaultAction(action);
            button->setFocusPolicy(Qt::TabFocus);
            header->addWidget(button);
        }
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 4, 4, 4);
    column->setSpacing(0);
    column->addLayout(header);
    column->addWidget(caption_);
    connect(&lesson_, &LessonEditor::changed, this, &LessonBar::refresh);
    refresh();
}

void LessonBar::addCommands() {
    addCommand(*menu_, {"previous-step", tr("&Previous Step"), tr("Show the step before"), {Qt::Key_PageUp}, "back"},
               [this] { go(-1); });
    addCommand(
        *menu_,
        {"next-step", tr("&Next Step"), tr("Start the lesson, or show its next step"), {Qt::Key_PageDown}, "forward"},
        [this] { go(1); });
    addCommand(*menu_,
               {"full-screen",
                tr("&Full Screen"),
                tr("Show only the panes and the caption, or go back"),
                {Qt::Key_F11},
                "full-screen"},
               [this] { emit fullScreenToggled(); });
    addCommand(
        *menu_,
        {"leave-lesson", tr("&Leave the Lesson"), tr("Go back to the scene and the view as they were"), {}, "remove"},
        [this] { lesson_.show(std::nullopt); });
    menu_->addSeparator();
    addCommand(*menu_,
               {"add-step", tr("&Save as a New Step…"),
                tr("Keep the frame, panes and overlays as a step. Values that you then change belong to that step")},
               [this] { addStep(); });
    addCommand(
        *menu_,
        {"update-step", tr("&Update the Step's View"), tr("Give this step the present frame, panes and overlays")},
        [this] {
            edit(tr("Update the step"),
                 [this](std::vector<LessonStep>& steps, int shown) { steps[shown].view = view_.current(); });
        });
    addCommand(*menu_, {"word-step", tr("&Edit the Name and Caption…"), tr("Change this step's words")}, [this] {
        if (const std::optional<Record> words =
                askForRecord(*window(), workspace_, tr("Edit the Step"), lesson_.steps()[*lesson_.shownStep()].words)) {
            edit(tr("Edit the step's words"),
                 [&](std::vector<LessonStep>& steps, int shown) { steps[shown].words = *words; });
        }
    });
    addCommand(*menu_, {"reset-step", tr("&Reset the Step's Values"), tr("Let this step show the scene's own values")},
               [this] {
                   edit(tr("Reset the step's values"),
                        [](std::vector<LessonStep>& steps, int shown) { steps[shown].values.clear(); });
               });
    addCommand(*menu_, {"step-earlier", tr("Move the Step Earlier"), tr("Swap it with the step before")},
               [this] { moveStep(-1); });
    addCommand(*menu_, {"step-later", tr("Move the Step Later"), tr("Swap it with the step after")},
               [this] { moveStep(1); });
    addCommand(*menu_, {"delete-step", tr("&Delete the Step"), tr("Take this step out of the lesson")}, [this] {
        edit(tr("Delete the step"),
             [](std::vector<LessonStep>& steps, int shown) { steps.erase(steps.begin() + shown); });
    });
}

void LessonBar::go(int direction) {
    lesson_.show(lesson_.shownStep().value_or(-1) + direction);
}

void LessonBar::edit(const QString& title, const std::function<void(std::vector<LessonStep>&, int)>& change) {
    workspace_.document().commitPreview();
    std::vector<LessonStep> steps = lesson_.steps();
    change(steps, lesson_.shownStep().value_or(static_cast<int>(steps.size()) - 1));
    lesson_.setSteps(title, std::move(steps));
}

void LessonBar::addStep() {
    const std::optional<Record> words =
        askForRecord(*window(), workspace_, tr("New Step"),
                     Record(lesson::schema).set(lesson::name, tr("Step %1").arg(lesson_.steps().size() + 1)));
    if (!words) {
        return;
    }
    int place = 0;
    edit(tr("Add a step"), [&](std::vector<LessonStep>& steps, int shown) {
        place = shown + 1;
        steps.insert(steps.begin() + place,
                     {*words, view_.current(), lesson_.shownStep() ? steps[shown].values : std::vector<ValueEdit>()});
    });
    lesson_.show(place);
    emit workspace_.remarked(tr("Values that you change now belong to this step, and the scene stays as it is."));
}

void LessonBar::moveStep(int direction) {
    edit(tr("Move the step"),
         [direction](std::vector<LessonStep>& steps, int shown) { std::swap(steps[shown], steps[shown + direction]); });
    go(direction);
}

void LessonBar::refresh() {
    const int shown = lesson_.shownStep().value_or(-1);
    const auto count = static_cast<int>(lesson_.steps().size());
    for (QAction* action : menu_->actions()) {
        const QString name = action->objectName();
        const bool isBack = name == u"previous-step" || name == u"step-earlier";
        const bool isOn = name == u"next-step" || name == u"step-later";
        const bool needsStep = name != u"next-step" && name != u"add-step" && name != u"full-screen";
        action->setEnabled(!(needsStep && shown < 0) && !(isBack && shown == 0) && !(isOn && shown + 1 == count));
    }
    setVisible(shown >= 0);
    if (shown >= 0) {
        const LessonStep& step = lesson_.steps()[shown];
        title_->setText(
            tr("%1 / %2   %3")
                .arg(QString::number(shown + 1), QString::number(count), oneLine(step.words[lesson::name], 100)));
        caption_->setText(step.words[lesson::caption]);
    }
}

} // namespace orrery
