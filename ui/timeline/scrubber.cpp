#include "ui/timeline/scrubber.h"

#include "ui/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>
#include <utility>

namespace orrery {
namespace {

constexpr double margin = 16;

/// The smallest round number of frames that is at least this many, with the steps that suit 30 and 60 fps.
double rulerStep(double least) {
    for (const double step : {1, 2, 5, 10, 30, 60, 120, 300}) {
        if (step >= least) {
            return step;
        }
    }
    return 10 * rulerStep(std::max(least / 10, 31.0));
}

} // namespace

Scrubber::Scrubber(Clock& clock) : clock_(clock) {
    setAccessibleName(tr("Timeline"));
    setToolTip(tr("Drag to scrub"));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&clock, &Clock::moved, this, [this] { update(); });
}

QSize Scrubber::minimumSizeHint() const {
    return {120, fontMetrics().height() + 18};
}

double Scrubber::pixelsPerTick() const {
    return (width() - 2 * margin) / std::max(1.0, clock_.length());
}

double Scrubber::xOfTick(double tick) const {
    return margin + tick * pixelsPerTick();
}

double Scrubber::tickAt(double x) const {
    return std::clamp(std::round((x - margin) / pixelsPerTick()), 0.0, clock_.length());
}

QRectF Scrubber::lanes(double height) const {
    return {QPointF(xOfTick(0), 0), QPointF(xOfTick(clock_.length()), height)};
}

void Scrubber::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    const double trackY = height() - 9;
    const double step =
        rulerStep((fontMetrics().horizontalAdvance(QString::number(clock_.length(), 'f', 0)) + 26) / pixelsPerTick());
    for (int mark = 0; mark * step <= clock_.length(); ++mark) {
        const double x = std::round(xOfTick(mark * step));
        const QString text = QString::number(mark * step, 'f', 0);
        const double halfWidth = fontMetrics().horizontalAdvance(text) / 2.0;
        painter.fillRect(QRectF(x, trackY - 8, 1, 6), theme.border);
        painter.setPen(theme.faintText);
        painter.drawText(QPointF(std::min(x - halfWidth, width() - 2 * halfWidth), fontMetrics().ascent()), text);
    }

    const QPointF head(xOfTick(clock_.moment().tick), trackY);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.border, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(margin, trackY), QPointF(width() - margin, trackY));
    painter.setPen(QPen(theme.accent, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(margin, trackY), head);
    painter.setPen(QPen(hasFocus() ? theme.text : theme.panel, 1.5));
    painter.setBrush(theme.accent);
    painter.drawEllipse(head, 7, 7);
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        resumeOnRelease_ = clock_.isPlaying();
        clock_.setPlaying(false);
        mouseMoveEvent(event);
    }
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        clock_.seek(tickAt(event->position().x()));
    }
}

void Scrubber::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && std::exchange(resumeOnRelease_, false)) {
        clock_.setPlaying(true);
    }
}

void Scrubber::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        clock_.step(event->key() == Qt::Key_Left ? -1 : 1);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace orrery
