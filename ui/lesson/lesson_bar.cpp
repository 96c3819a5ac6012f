#include "ui/lesson/lesson_bar.h"

#include "core/lesson/step_problems.h"
#include "core/text/text.h"
#include "ui/lesson/caption_view.h"
#include "ui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QStyle>
#include <QToolButton>

namespace orrery {

LessonBar::LessonBar(Workspace& workspace, const QMenu& menu)
    : scene_(workspace.scene()), lesson_(workspace.document().lessonEditor()), problem_(plainLabel({}, "warning")),
      badge_(plainLabel(tr("Editing"), "badge")), title_(plainLabel({}, "step")),
      // The panes keep their size from step to step, unless a caption is long.
      caption_(new CaptionView(workspace, lesson::caption, 2.2)) {
    setObjectName("lesson");
    badge_->setObjectName("editing");
    badge_->setToolTip(
        tr("The values and the view that you change now belong to this step, and the scene stays as it is."));
    title_->setObjectName("title");
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* header = new QHBoxLayout;
    header->setSpacing(4);
    header->addWidget(badge_, 0, Qt::AlignVCenter);
    header->addWidget(title_, 1);
    const auto add = [&](const char* name, int states, const QString& text = {}, const char* role = "button") {
        auto* action = menu.findChild<QAction*>(name);
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setDefaultAction(action);
        button->setFocusPolicy(Qt::TabFocus);
        if (!text.isEmpty()) {
            action->setIconText(text);
            button->setToolButtonStyle(Qt::ToolButtonTextOnly);
            button->setProperty("role", role);
        }
        header->addWidget(button);
        buttons_.emplace_back(button, states);
    };
    add("start-lesson", Waiting, tr("Start"), "primary");
    add("try-again", Presenting, tr("Try Again"));
    add("present-step", Editing, tr("Present"));
    add("previous-step", Presenting | Editing);
    add("next-step", Presenting | Editing);
    add("add-step", Editing);
    add("edit-step", Waiting | Presenting);
    add("full-screen", Presenting);
    add("leave-lesson", Presenting | Editing);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 3, 4, 3);
    column->setSpacing(2);
    column->addLayout(header);
    column->addWidget(caption_);
    column->addWidget(problem_);
    problem_->setObjectName("lost");
    problem_->setWordWrap(true);
    connect(&workspace.document().history(), &QUndoStack::indexChanged, this, &LessonBar::warnOfLostSteps);
    connect(&lesson_, &LessonEditor::changed, this, &LessonBar::refresh);
    refresh();
}

void LessonBar::refresh() {
    const LessonStep* step = lesson_.shown();
    const State state = lesson_.isPresenting() ? Presenting : step ? Editing : Waiting;
    const QString count = QString::number(lesson_.steps().size());
    for (const auto& [button, states] : buttons_) {
        button->setVisible((states & state) != 0);
    }
    badge_->setVisible(state == Editing);
    caption_->setVisible(step != nullptr);
    title_->setText(
        step ? tr("%1 / %2   %3")
                   .arg(QString::number(*lesson_.shownStep() + 1), count, oneLine(step->record[lesson::name], 100))
             : tr("This project has a lesson. Steps: %1").arg(count));
    if (property("state").toInt() != state) {
        setProperty("state", static_cast<int>(state));
        title_->setProperty("role", step ? "step" : "");
        style()->polish(this);
        style()->unpolish(title_);
        style()->polish(title_);
    }
    setVisible(!lesson_.steps().empty());
    warnOfLostSteps();
}

void LessonBar::warnOfLostSteps() {
    QStringList numbers;
    for (int index = 0; index < std::ssize(lesson_.steps()) && !lesson_.shown(); ++index) {
        if (namesWhatIsGone(lesson_.steps()[index].record, scene_)) {
            numbers << QString::number(index + 1);
        }
    }
    problem_->setText(tr("These steps name a node or a value that is gone: %1").arg(numbers.join(", ")));
    problem_->setVisible(!numbers.isEmpty());
}

} // namespace orrery
