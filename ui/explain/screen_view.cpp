#include "ui/explain/screen_view.h"

#include "core/explain/spaces.h"
#include "core/text/numbers.h"
#include "ui/forms/property_form.h"
#include "ui/theme/theme.h"
#include "ui/widgets/matrix_view.h"
#include "ui/widgets/plain_text.h"

#include <QLabel>
#include <QVBoxLayout>

namespace orrery {

ScreenView::ScreenView(Workspace& workspace)
    : workspace_(workspace), table_(new QLabel), view_(new MatrixView), projection_(new MatrixView) {
    table_->setObjectName("spaces");
    table_->setTextFormat(Qt::RichText);
    table_->setWordWrap(true);
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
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
    if (!spaces) {
        table_->setText(spaces.error().toHtmlEscaped());
        return;
    }
    const Theme& theme = Theme::current();
    QString html = QStringLiteral("<table width='100%'>");
    for (const auto& [name, numbers, frame] : spaces->rows) {
        html += QStringLiteral("<tr><td width='32%' style='color: %1'>%2</td>")
                    .arg((frame ? theme.frameColor(*frame) : theme.faintText).name(), name.toHtmlEscaped());
        for (const double number : numbers) {
            html += QStringLiteral("<td width='17%' align='right'>%1</td>")
                        .arg(roundedNumber(number, std::abs(number) >= 100 ? 1 : 3));
        }
        html +=
            numbers.empty()
                ? QStringLiteral("<td colspan='4'>%1</td></tr>").arg(frame ? tr("no inverse") : tr("behind the camera"))
                : "</tr>";
    }
    table_->setText(html + "</table>");
    view_->setMatrix(fullMatrix(spaces->viewFromWorld), options[explainOptions::vectors]);
    projection_->setMatrix(spaces->clipFromView, options[explainOptions::vectors]);
}

} // namespace orrery
