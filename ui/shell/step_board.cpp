#include "ui/shell/step_board.h"

#include "ui/explain/step_maths.h"
#include "ui/lesson/goal_card.h"
#include "ui/lesson/slider_card.h"

#include <QBoxLayout>

namespace orrery {

StepBoard::StepBoard(Workspace& workspace) : workspace_(workspace) {
    setObjectName("board");
    setAccessibleName(tr("Beside the panes"));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(6, 6, 6, 6);
    column->setSpacing(6);
    column->addWidget(new GoalCard(workspace));
    column->addWidget(new SliderCard(workspace));
    column->addWidget(new StepMaths(workspace));
    column->addStretch();
    setWidget(page);
    // Its parts have connected first, and so have hidden themselves by then.
    connect(&workspace.document().lessonEditor(), &LessonEditor::changed, this, &StepBoard::refresh);
    hide();
}

void StepBoard::refresh() {
    setVisible(!std::ranges::all_of(widget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly), &QWidget::isHidden));
    updateGeometry();
}

QSize StepBoard::sizeHint() const {
    // While a step is edited, the panels take much of the window.
    const int digits = workspace_.document().lessonEditor().isEditing() ? 32 : 46;
    return {digits * widget()->fontMetrics().horizontalAdvance(u'0'), 100};
}

} // namespace orrery
