#include "ui/timeline/curves/curve_legend.h"

#include "ui/theme/theme.h"
#include "ui/widgets/plain_text.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace orrery {

CurveLegend::CurveLegend(CurveModel& model) : model_(model) {
    setAccessibleName(tr("Legend"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 23);
    verticalScrollBar()->setSingleStep(rowHeight());
    connect(&model, &CurveModel::changed, viewport(), qOverload<>(&QWidget::update));
}

QRect CurveLegend::rowRect(int row) const {
    return {0, row * rowHeight() - verticalScrollBar()->value(), viewport()->width(), rowHeight()};
}

QRect CurveLegend::chipRect(int row, int part) const {
    const int side = rowHeight() - 5;
    return {viewport()->width() - (model_.tracks()[row].curve.width - part) * (side + 2), rowRect(row).top() + 2, side,
            side};
}

std::optional<int> CurveLegend::rowAt(int y) const {
    const int row = (y + verticalScrollBar()->value()) / rowHeight();
    return row >= 0 && row < std::ssize(model_.tracks()) ? std::optional(row) : std::nullopt;
}

bool CurveLegend::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<int> row = rowAt(help->y());
    const QString advice = tr("Click a chip to show or hide a curve, or the name to show this track alone");
    QToolTip::showText(help->globalPos(), row ? plainToolTip(model_.tracks()[*row].name + u'\n' + advice) : QString(),
                       this);
    return true;
}

void CurveLegend::mousePressEvent(QMouseEvent* event) {
    const std::optional<int> row = rowAt(event->pos().y());
    if (!row || event->button() != Qt::LeftButton) {
        return;
    }
    const PlottedTrack track = model_.tracks()[*row];
    int part = track.curve.width - 1;
    while (part >= 0 && event->pos().x() < chipRect(*row, part).left() - 1) {
        --part;
    }
    if (part < 0 || event->modifiers().testFlag(Qt::ControlModifier)) {
        model_.isolate(track.track, part < 0 ? track.allParts() : 1U << part);
    } else {
        model_.setShown(track.track, track.shownParts ^ 1U << part);
    }
}

void CurveLegend::paintEvent(QPaintEvent*) {
    const auto count = static_cast<int>(model_.tracks().size());
    const std::size_t leftOut = model_.selected().all().size() - count;
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setMaximum(std::max(0, (count + (leftOut > 0)) * rowHeight() - viewport()->height()));
    verticalScrollBar()->setEnabled(verticalScrollBar()->maximum() > 0);
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), Theme::current().panel);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int row = rowAt(0).value_or(count); row < count && rowRect(row).top() < viewport()->height(); ++row) {
        paintRow(painter, row);
    }
    if (leftOut > 0) {
        painter.setPen(Theme::current().faintText);
        painter.drawText(rowRect(count).translated(6, 0), Qt::AlignVCenter, tr("%1 more").arg(leftOut));
    }
}

void CurveLegend::paintRow(QPainter& painter, int row) const {
    const Theme& theme = Theme::current();
    const PlottedTrack& track = model_.tracks()[row];
    if (model_.choice().contains(track.track)) {
        painter.fillRect(rowRect(row), theme.selectedRow);
    }
    QRect room = rowRect(row).translated(6, 0);
    room.setRight(chipRect(row, 0).left() - 4);
    painter.setPen(track.shownParts != 0 ? theme.text : theme.faintText);
    painter.drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(track.name, Qt::ElideRight, room.width()));
    for (int part = 0; part < track.curve.width; ++part) {
        const QRectF chip = QRectF(chipRect(row, part)).adjusted(0.5, 0.5, -0.5, -0.5);
        painter.setPen(track.shows(part) ? track.colorOf(part) : theme.border);
        painter.setBrush(track.shows(part) ? track.colorOf(part) : QColor(Qt::transparent));
        painter.drawRoundedRect(chip, 4, 4);
        painter.setPen(track.shows(part) ? theme.field : track.colorOf(part));
        painter.drawText(chip.translated(0, -1), Qt::AlignCenter | Qt::TextDontClip, track.letterOf(part));
    }
}

} // namespace orrery
