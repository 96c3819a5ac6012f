#include "ui/explain/screen_view.h"

#include "ui/explain/rich_text.h"
#include "ui/forms/property_form.h"
#include "ui/widgets/matrix_view.h"
#include "ui/widgets/plain_text.h"

#include <QLabel>
#include <QVBoxLayout>

namespace orrery {

ScreenView::ScreenView(Workspace& workspace)
    : workspace_(workspace), table_(newRichLabel("spaces")), view_(new MatrixView), projection_(new MatrixView) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    column->addWidget(new PropertyForm({&explainOptions::point}, [&](const Property& property) -> Binding& {
        return bindRecord(workspace, workspace.explainOptions(), property, this);
    }));
    column->addWidget(table_);
    column->addWidget(plainLabel(tr("View matrix: from the world to the camera"), "hint"));
    column->addWidget(view_);
    column->addWidget(plainLabel(tr("Projection matrix: from there to clip space"), "hint"));
    column->addWidget(projection_);
}

void ScreenView::showEvent(QShowEvent*) {
    workspace_.explainOptions().set(explainOptions::showsPoint, true);
    refresh();
}

void ScreenView::hideEvent(QHideEvent*) {
    workspace_.explainOptions().set(explainOptions::showsPoint, false);
}

void ScreenView::refresh() {
    const Record& options = workspace_.explainOptions().values();
    const Workspace::View view = workspace_.activeView();
    const Result<Spaces> spaces =
        spacesOf(workspace_.scene(), workspace_.compiled().evaluator(), workspace_.clock().moment(),
                 explainOptions::linked(workspace_.scene(), options, explainOptions::node),
                 options[explainOptions::point], view.frame, view.projection);
    table_->setText(spacesHtml(spaces));
    if (!spaces) {
        return;
    }
    view_->setMatrix(fullMatrix(spaces->viewFromWorld), options[explainOptions::vectors]);
    projection_->setMatrix(spaces->clipFromView, options[explainOptions::vectors]);
}

} // namespace orrery
