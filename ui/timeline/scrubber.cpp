#include "ui/timeline/scrubber.h"

#include "core/math/roundoff.h"
#include "core/text/numbers.h"
#include "ui/theme/theme.h"
#include "ui/widgets/plain_text.h"
#include "ui/workspace/pan_zoom.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace orrery {

Scrubber::Scrubber(Clock& clock, TimeRange& range) : clock_(clock), range_(range) {
    setAccessibleName(tr("Timeline"));
    setToolTip(tr("Drag to scrub. The wheel zooms, and a middle-drag pans"));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    PanZoom::addTo(*this, range, [this] { return axis(); });
    connect(&clock, &Clock::moved, this, [this] { update(); });
}

QSize Scrubber::minimumSizeHint() const {
    return {120, fontMetrics().height() + 19};
}

TimeAxis Scrubber::axis() const {
    constexpr double margin = 16;
    return {range_.shown(), margin, width() - margin};
}

QRectF Scrubber::lanes(double height) const {
    return {QPointF(axis().left, 0), QPointF(axis().right, height)};
}

void Scrubber::setWarnings(std::vector<Warning> warnings) {
    warnings_ = std::move(warnings);
    update();
}

void Scrubber::setFindings(std::vector<Warning> findings, std::optional<double> fps) {
    findings_ = std::move(findings);
    fps_ = fps;
    update();
}

std::vector<Scrubber::Warning> Scrubber::allMarks() const {
    std::vector<Warning> marks = warnings_;
    marks.insert(marks.end(), findings_.begin(), findings_.end());
    return marks;
}

std::vector<std::pair<double, QString>> Scrubber::numbers() const {
    const TimeAxis shown = axis();
    const int room = fontMetrics().horizontalAdvance(roundedNumber(shown.ticks.last, 0)) + 26;
    std::vector<std::pair<double, QString>> found;
    if (!fps_) {
        std::ranges::for_each(shown.roundTicks(room),
                              [&](double tick) { found.emplace_back(tick, roundedNumber(tick, 0)); });
        return found;
    }
    const double step = roundStep(1.6 * room / shown.pixelsPerTick() / *fps_);
    const double start = std::ceil(shown.ticks.first / *fps_ / step);
    for (int count = 0; (start + count) * step * *fps_ <= shown.ticks.last && count < 200; ++count) {
        found.emplace_back((start + count) * step * *fps_, tr("%1 s").arg(roundedNumber((start + count) * step, 4)));
    }
    return found;
}

bool Scrubber::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QStringList lines;
        for (const auto& [tick, text] : allMarks()) {
            if (std::abs(xOfTick(tick) - help->x()) < 7 && lines.size() < 10) {
                lines << text;
            }
        }
        if (!lines.isEmpty()) {
            QToolTip::showText(help->globalPos(), plainToolTip(lines.join(u'\n')), this);
            return true;
        }
    }
    return QWidget::event(event);
}

void Scrubber::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::current();
    const TimeAxis shown = axis();
    QPainter painter(this);
    paintNumbers(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto paintTrack = [&](double lastTick, const QColor& color) {
        if (lastTick >= shown.ticks.first) {
            painter.setPen(QPen(color, 4, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(QPointF(std::max(shown.left, shown.xOf(0)), trackY()),
                             QPointF(std::min(shown.right, shown.xOf(lastTick)), trackY()));
        }
    };
    paintTrack(clock_.length(), theme.border);
    paintTrack(clock_.moment().tick, theme.accent);
    if (range_.isZoomed()) {
        // As a scroll bar does, it says which part of the whole this is.
        const TimeAxis whole{range_.whole(), shown.left, shown.right};
        painter.setPen(QPen(theme.faintText, 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(whole.xOf(shown.ticks.first), height() - 1),
                         QPointF(whole.xOf(shown.ticks.last), height() - 1));
    }
    paintWarnings(painter);
    paintPlayhead(painter);
}

void Scrubber::paintNumbers(QPainter& painter) const {
    const Theme& theme = Theme::current();
    const TimeAxis shown = axis();
    painter.setPen(theme.faintText);
    for (const auto& [tick, text] : numbers()) {
        const double x = std::round(shown.xOf(tick));
        const double halfWidth = fontMetrics().horizontalAdvance(text) / 2.0;
        painter.fillRect(QRectF(x, trackY() - 8, 1, 6), theme.border);
        painter.drawText(
            QPointF(std::max(0.0, std::min(x - halfWidth, width() - 2 * halfWidth)), fontMetrics().ascent()), text);
    }
}

void Scrubber::paintWarnings(QPainter& painter) const {
    painter.setPen(Theme::current().panel);
    painter.setBrush(Theme::current().warning);
    for (const Warning& warning : allMarks()) {
        if (range_.shown().contains(warning.tick)) {
            painter.drawPolygon(QPolygonF({{0, -8}, {7, 6}, {-7, 6}}).translated(xOfTick(warning.tick), trackY()));
        }
    }
}

void Scrubber::paintPlayhead(QPainter& painter) const {
    const Theme& theme = Theme::current();
    const TimeAxis shown = axis();
    const double tick = clock_.moment().tick;
    painter.setPen(QPen(hasFocus() ? theme.text : theme.panel, 1.5));
    painter.setBrush(theme.accent);
    if (shown.ticks.contains(tick)) {
        painter.drawEllipse(QPointF(shown.xOf(tick), trackY()), 7, 7);
    } else {
        const double side = tick < shown.ticks.first ? -1 : 1;
        painter.drawPolygon(QPolygonF({{3 * side, -7}, {14 * side, 0}, {3 * side, 7}})
                                .translated(side < 0 ? shown.left : shown.right, trackY()));
    }
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        resumeOnRelease_ = clock_.isPlaying();
        clock_.setPlaying(false);
        const auto distance = [&](const Warning& mark) { return std::abs(xOfTick(mark.tick) - event->position().x()); };
        const auto nearest = std::ranges::min_element(findings_, {}, distance);
        if (nearest != findings_.end() && distance(*nearest) < 5) {
            clock_.seek(nearest->tick);
        } else {
            mouseMoveEvent(event);
        }
    }
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        clock_.seek(axis().shownTickAt(event->position().x()));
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
