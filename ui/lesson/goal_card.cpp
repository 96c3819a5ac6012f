#include "ui/lesson/goal_card.h"

#include "ui/lesson/caption_view.h"
#include "ui/widgets/plain_text.h"

#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QStyle>
#include <QToolButton>

namespace orrery {

GoalCard::GoalCard(Workspace& workspace)
    : workspace_(workspace), verdict_(plainLabel({}, "heading")), nearness_(plainLabel({}, "hint")),
      bar_(new QProgressBar), showHint_(new QToolButton) {
    setObjectName("goal");
    setProperty("role", "card");
    verdict_->setObjectName("verdict");
    nearness_->setObjectName("nearness");
    nearness_->setWordWrap(true);
    bar_->setTextVisible(false);
    bar_->setAccessibleName(tr("Goal"));
    showHint_->setObjectName("show-hint");
    showHint_->setProperty("role", "button");
    showHint_->setText(tr("Hint"));
    showHint_->setCheckable(true);
    auto* hint = new CaptionView(workspace, goals::hint, 1);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 6, 8, 6);
    grid->setSpacing(4);
    grid->addWidget(verdict_, 0, 0);
    grid->addWidget(showHint_, 0, 1);
    grid->addWidget(bar_, 1, 0, 1, 2);
    grid->addWidget(nearness_, 2, 0, 1, 2);
    grid->addWidget(hint, 3, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    hint->hide();
    hide();
    const LessonEditor& lesson = workspace.document().lessonEditor();
    connect(showHint_, &QToolButton::toggled, hint, &QWidget::setVisible);
    connect(&lesson, &LessonEditor::stepShown, this, [this] { showHint_->setChecked(false); });
    connect(&lesson, &LessonEditor::changed, this, &GoalCard::takeStep);
    // Measuring compiles the scene, which a burst of changes must not do for each.
    auto* soon = new QTimer(this);
    soon->setSingleShot(true);
    connect(soon, &QTimer::timeout, this, &GoalCard::takeStep);
    connect(&workspace.document(), &Document::changed, this, [this, soon](const Change& change) {
        if (change.kind == Change::Kind::Values) {
            return refresh();
        }
        goal_.reset();
        soon->start();
    });
    connect(&workspace.clock(), &Clock::moved, this, &GoalCard::refresh);
}

void GoalCard::takeStep() {
    const LessonStep* step = workspace_.document().lessonEditor().shown();
    goal_ = step ? Goal::of(workspace_.scene(), step->record) : std::nullopt;
    showHint_->setVisible(goal_ && !step->record.isInitial(goals::hint));
    setVisible(goal_.has_value());
    refresh();
}

void GoalCard::refresh() {
    if (!goal_) {
        return;
    }
    const Nearness nearness =
        goal_->nearness(workspace_.scene(), workspace_.compiled().evaluator(), workspace_.clock().moment());
    verdict_->setText(nearness.isMet ? tr("✓ Goal met") : tr("Goal"));
    nearness_->setText(!nearness.inWords().isEmpty() ? nearness.inWords() : nearness.isMet ? QString() : tr("Not yet"));
    bar_->setValue(qRound(100 * nearness.share()));
    if (property("met").toBool() != nearness.isMet) {
        setProperty("met", nearness.isMet);
        for (QWidget* part : std::initializer_list<QWidget*>{this, verdict_, bar_}) {
            style()->polish(part);
        }
    }
}

} // namespace orrery
