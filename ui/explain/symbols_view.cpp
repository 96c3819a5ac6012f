#include "ui/explain/symbols_view.h"

#include "core/text/numbers.h"
#include "ui/explain/rich_text.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QRegularExpression>

#include <numeric>

namespace orrery {
namespace {

constexpr std::size_t mostSymbolMatrices = 12;
constexpr double columnGap = 10;

} // namespace

/// Each product of a sum has a line of its own, and the letters shrink until the columns fit.
class SymbolsView::Matrix : public QWidget {
public:
    Matrix() { setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed); }

    void set(const QString& title, const SymbolMatrix& matrix, Vectors vectors) {
        static const QRegularExpression beforeSign(QStringLiteral(" (?=[-+] )"));
        const MatrixText text = textOf(matrix, briefNumber);
        QStringList spoken(title);
        for (int index = 0; index < 16; ++index) {
            QString cell = vectors == Vectors::Columns ? text[index / 4][index % 4] : text[index % 4][index / 4];
            spoken << cell;
            cells_[index / 4][index % 4] = cell.replace(beforeSign, "\n").replace(u'-', u'−');
        }
        title_ = title;
        vectors_ = vectors;
        if (const QString name = spoken.join("; "); name != accessibleName()) {
            setAccessibleName(name);
            updateGeometry();
            update();
        }
    }

    QSize sizeHint() const override {
        const int lines = (title_.isEmpty() ? 0 : 1) + linesOf(0) + linesOf(1) + linesOf(2) + linesOf(3);
        return {200, lines * fontMetrics().height() + 20};
    }

protected:
    void paintEvent(QPaintEvent*) override {
        const Theme& theme = Theme::current();
        const int line = fontMetrics().height();
        QPainter painter(this);
        painter.setPen(theme.faintText);
        painter.drawText(rect(), Qt::AlignTop, title_);
        int top = title_.isEmpty() ? 0 : line;
        for (const auto& [edge, inner] : {std::pair(0, 4), std::pair(width() - 1, width() - 5)}) {
            painter.drawPolyline(
                QPolygon({{inner, top + 1}, {edge, top + 1}, {edge, height() - 2}, {inner, height() - 2}}));
        }
        std::array<double, 4> widths{};
        for (int index = 0; index < 16; ++index) {
            widths[index % 4] =
                std::max(widths[index % 4], QFontMetricsF(font()).size(0, cells_[index / 4][index % 4]).width());
        }
        const double needed = std::accumulate(widths.begin(), widths.end(), 0.0);
        const double shrink = std::clamp((width() - 4 * columnGap) / needed, 0.3, 1.0);
        const double gap = (width() - shrink * needed) / 4;
        QFont fitted = font();
        fitted.setPointSizeF(QFontInfo(font()).pointSizeF() * shrink);
        painter.setFont(fitted);
        for (int row = 0; row < 4; top += linesOf(row++) * line + 4) {
            double left = 0;
            for (int column = 0; column < 4; left += shrink * widths[column++] + gap) {
                const auto [axis, component] =
                    vectors_ == Vectors::Columns ? std::pair(column, row) : std::pair(row, column);
                painter.setPen(component == 3 ? theme.faintText
                               : axis < 3     ? blend(theme.axes[axis], theme.text, 0.35)
                                              : theme.text);
                painter.drawText(QRectF(left, top + 4, shrink * widths[column] + gap, linesOf(row) * line),
                                 Qt::AlignCenter, cells_[row][column]);
            }
        }
    }

private:
    int linesOf(int row) const {
        const auto breaks = [](const QString& cell) { return cell.count(u'\n'); };
        return 1 + static_cast<int>(breaks(std::ranges::max(cells_[row], {}, breaks)));
    }

    QString title_;
    MatrixText cells_;
    Vectors vectors_ = Vectors::Columns;
};

SymbolsView::SymbolsView()
    : line_(newRichLabel("symbolic-product", "product")), legend_(newRichLabel("legend", "hint")) {
    setObjectName("in-symbols");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addWidget(line_);
    column->addWidget(legend_);
}

void SymbolsView::setProduct(const Result<SymbolicProduct>& product, const Scene& scene, Vectors vectors,
                             bool everyFactor) {
    std::size_t used = 0;
    const auto addMatrix = [&](const QString& title, const SymbolMatrix& matrix) {
        if (used == matrices_.size()) {
            static_cast<QBoxLayout*>(layout())->insertWidget(layout()->count() - 1, matrices_.emplace_back(new Matrix));
            matrices_.back()->setObjectName(QStringLiteral("matrix%1").arg(used));
        }
        matrices_[used]->set(title, matrix, vectors);
        matrices_[used++]->show();
    };
    QStringList factors;
    QStringList notes(product ? QString() : product.error().toHtmlEscaped());
    if (product) {
        if (product->matrix) {
            addMatrix({}, *product->matrix);
        } else {
            notes << tr("Multiplied out, it would be too long to read.");
        }
        for (const SymbolicProduct::Part& factor : product->factors) {
            factors.insert(vectors == Vectors::Rows ? 0 : factors.size(), factorHtml(factor.label, factor.node));
            if (factor.hasSymbols && used < mostSymbolMatrices && product->factors.size() > 1 &&
                (everyFactor || !product->matrix)) {
                addMatrix(factor.label, factor.matrix);
            }
        }
        for (const auto& [id, text] : product->legend(scene)) {
            notes << coloredHtml(text, id);
        }
    }
    std::for_each(matrices_.begin() + static_cast<std::ptrdiff_t>(used), matrices_.end(),
                  [](Matrix* matrix) { matrix->hide(); });
    notes.removeAll(QString());
    line_->setText(factors.isEmpty() ? tr("The identity") : factors.join(" * "));
    line_->setVisible(product.has_value());
    legend_->setText(notes.join("<br>"));
}

} // namespace orrery
