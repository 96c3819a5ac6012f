#include "ui/explain/factor_row.h"

#include "core/scene/node_lookup.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"
#include "ui/widgets/icon_button.h"
#include "ui/widgets/matrix_view.h"

#include <QGridLayout>
#include <QPainter>
#include <QStyle>

namespace orrery {

class FactorRow::Title : public QAbstractButton {
public:
    QString source;
    QColor color;

    QSize sizeHint() const override { return {100, 2 * fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setPen(underMouse() || hasFocus() ? Theme::current().accent : Theme::current().faintText);
        painter.drawText(rect(), Qt::AlignBottom, fontMetrics().elidedText(source, Qt::ElideMiddle, width()));
        QFont strong = font();
        strong.setWeight(QFont::DemiBold);
        painter.setFont(strong);
        painter.setPen(color);
        painter.drawText(rect(), Qt::AlignTop, painter.fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }
};

FactorRow::FactorRow(Workspace& workspace)
    : workspace_(workspace), title_(new Title),
      swapButton_(iconButton("swap", tr("Show where it would be with this factor and the next swapped"))),
      matrix_(new MatrixView) {
    setProperty("role", "card");
    title_->setObjectName("title");
    title_->setAttribute(Qt::WA_Hover);
    title_->setCursor(Qt::PointingHandCursor);
    title_->setToolTip(tr("Go to its field"));
    swapButton_->setCheckable(true);
    QToolButton* open = iconButton("closed", tr("Show its numbers"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(2, 1, 4, 1);
    grid->setSpacing(2);
    grid->addWidget(open, 0, 0);
    grid->addWidget(title_, 0, 1);
    grid->addWidget(swapButton_, 0, 2);
    grid->addWidget(matrix_, 1, 1, 1, 2);
    grid->setColumnStretch(1, 1);
    matrix_->hide();
    connect(open, &QToolButton::clicked, this, [this, open] {
        matrix_->setVisible(matrix_->isHidden());
        open->setIcon(icon(matrix_->isHidden() ? "closed" : "open"));
    });
    connect(title_, &Title::clicked, this, [this] { workspace_.goToField(factor_.address, *factor_.property); });
    connect(swapButton_, &QToolButton::clicked, this,
            [this](bool on) { workspace_.explainOptions().set(explainOptions::swapped, on ? swap_ : -1); });
}

void FactorRow::show(const Term& factor, int swap, bool isLit) {
    const Scene& scene = workspace_.scene();
    factor_ = factor;
    swap_ = swap;
    title_->setText(factor.label(workspace_.tools()[tools::angles], "⁻¹"));
    title_->source = shownName(scene, factor.address.node, 24) + ": " + factor.source(scene);
    title_->color = Theme::current().frameColor(factor.address.node);
    title_->setAccessibleDescription(title_->source);
    title_->update();
    swapButton_->setVisible(swap >= 0);
    swapButton_->setChecked(swap == workspace_.explainOptions()[explainOptions::swapped]);
    matrix_->setMatrix(fullMatrix(factor.matrix), workspace_.explainOptions()[explainOptions::vectors]);
    if (property("lit").toBool() != isLit) {
        setProperty("lit", isLit);
        style()->polish(this);
    }
    setVisible(true);
}

} // namespace orrery
