#include "ui/widgets/matrix_view.h"

#include "core/text/numbers.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace orrery {
namespace {

constexpr int bracketWidth = 4;

} // namespace

MatrixView::MatrixView() {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAccessibleName(tr("Matrix"));
}

void MatrixView::setMatrix(const glm::dmat4& matrix, Vectors vectors) {
    if (matrix != matrix_ || vectors != vectors_) {
        vectors_ = vectors;
        matrix_ = matrix;
        update();
    }
}

QString MatrixView::text(int row, int column) const {
    const double number = writtenFor(vectors_, matrix_)[column][row];
    const int room = (width() - 2 * bracketWidth) / 4 - 4;
    for (int decimals = 3; decimals >= 0; --decimals) {
        if (QString text = roundedNumber(number, decimals); fontMetrics().horizontalAdvance(text) <= room) {
            return text;
        }
    }
    return QString::number(number, 'g', 1);
}

QSize MatrixView::sizeHint() const {
    return {200, 4 * fontMetrics().height() + 6};
}

void MatrixView::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setPen(theme.faintText);
    for (const auto& [edge, inner] : {std::pair(0, bracketWidth), std::pair(width() - 1, width() - 1 - bracketWidth)}) {
        painter.drawPolyline(QPolygon({{inner, 1}, {edge, 1}, {edge, height() - 2}, {inner, height() - 2}}));
    }
    const QSize cell((width() - 2 * bracketWidth) / 4, fontMetrics().height());
    for (int row = 0; row < 4; ++row) {
        for (int column = 0; column < 4; ++column) {
            const auto [axis, component] =
                vectors_ == Vectors::Columns ? std::pair(column, row) : std::pair(row, column);
            const QColor color = axis < 3 ? blend(theme.axes[axis], theme.text, 0.35) : theme.text;
            painter.setPen(component == 3 ? theme.faintText : color);
            painter.drawText(QRect(QPoint(bracketWidth + column * cell.width() - 2, 3 + row * cell.height()), cell),
                             Qt::AlignRight, text(row, column));
        }
    }
}

} // namespace orrery
