#include "ui/timeline/curves/curve_canvas.h"

#include "core/math/roundoff.h"
#include "core/text/numbers.h"
#include "ui/theme/theme.h"
#include "ui/timeline/curves/curve_painter.h"
#include "ui/widgets/plain_text.h"
#include "ui/workspace/pan_zoom.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace orrery {

namespace {

ValueSpan withMargins(const ValueSpan& span) {
    const double size = std::max(std::abs(span.low), std::abs(span.high));
    const double margin = span.length() > 1e-6 * size + 1e-12 ? span.length() * 0.14 : std::max(1.0, size / 2);
    return {span.low - margin, span.high + margin};
}

KeyChoice joined(KeyChoice choice, const KeyChoice& more) {
    for (const auto& [track, keys] : more) {
        for (const auto& [seconds, parts] : keys) {
            choice[track][seconds] |= parts;
        }
    }
    return choice;
}

/// -1 or 1 for an end of the bar, and 0 for its middle.
std::optional<int> partOfTimeBar(const QRectF& bar, const QPointF& point) {
    if (bar.isNull() || !bar.adjusted(-7, -2, 7, 4).contains(point)) {
        return std::nullopt;
    }
    const double grip = std::min(7.0, bar.width() / 3);
    return point.x() < bar.left() + grip ? -1 : point.x() > bar.right() - grip ? 1 : 0;
}

} // namespace

CurveCanvas::CurveCanvas(CurveModel& model) : model_(model) {
    setObjectName("curve-canvas");
    setAccessibleName(tr("Curves"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    const auto pan = [this](const QPointF& pixels) {
        const CurvePlot now = plot();
        model_.range().pan(-pixels.x() / now.time.pixelsPerTick());
        if (const double rise = pixels.y() * values_.length() / now.area.height(); rise != 0) {
            showValues({values_.low + rise, values_.high + rise});
        }
    };
    new PanZoom(*this, pan, [this](const QPointF& at, double factor, Qt::KeyboardModifiers modifiers) {
        const CurvePlot now = plot();
        if (const double still = now.shownAt(at.y());
            modifiers.testFlag(Qt::ControlModifier) || at.x() < now.area.left()) {
            showValues({std::lerp(still, values_.low, factor), std::lerp(still, values_.high, factor)});
        } else {
            model_.range().zoom(now.time.tickAt(at.x()), factor);
        }
    });
    connect(&model, &CurveModel::curvesReplaced, this, [this] {
        endDrag(true);
        fit_ = Fit::Now;
    });
    connect(&model, &CurveModel::changed, this, [this] {
        fit_ = fit_ == Fit::Followed ? Fit::Following : fit_;
        outdate();
    });
    connect(&model.range(), &TimeRange::changed, this, [this] { update(); });
    connect(&model.workspace().clock(), &Clock::moved, this, [this] { update(); });
}

CurvePlot CurveCanvas::plot() {
    if (!drag_ && (fit_ == Fit::Now || fit_ == Fit::Following)) {
        fitValues();
    }
    const QRectF area =
        QRectF(rect()).adjusted(fontMetrics().horizontalAdvance(u'0') * 6, fontMetrics().height() + 3, -1, -14);
    return {model_, area, {model_.range().shown(), area.left() + 16, area.right() - 16}, values_, model_.fps()};
}

void CurveCanvas::fitValues() {
    const ValueSpan curves = spanOfCurves(model_, false).value_or(ValueSpan{0, 0});
    const ValueSpan fitting = withMargins(curves);
    if (fit_ == Fit::Now || curves.low < values_.low || curves.high > values_.high ||
        fitting.length() < values_.length() / 3) {
        values_ = fitting;
        pictureAxis_.reset();
    }
    fit_ = Fit::Followed;
}

void CurveCanvas::showValues(const ValueSpan& span) {
    const double size = std::max(std::abs(span.low), std::abs(span.high));
    if (span.length() > 1e-5 * size + 1e-12 && size < 1e300) {
        values_ = span;
        fit_ = Fit::Never;
        outdate();
    }
}

void CurveCanvas::frameAll() {
    model_.range().show(model_.range().whole());
    fit_ = Fit::Now;
    outdate();
}

void CurveCanvas::frameChosen() {
    const TickSpan ticks = model_.chosenTicks().value_or(model_.selected().keyedTicks());
    const double margin = ticks.length() > 0 ? ticks.length() * 0.08 : 10;
    model_.range().show({ticks.first - margin, ticks.last + margin});
    if (const std::optional<ValueSpan> span = spanOfCurves(model_, true); span && span->length() > 0) {
        showValues(withMargins(*span));
    } else {
        fit_ = Fit::Now;
        outdate();
    }
}

void CurveCanvas::outdate() {
    pictureAxis_.reset();
    update();
}

void CurveCanvas::paintEvent(QPaintEvent*) {
    const CurvePlot now = plot();
    const QSize pixels = size() * devicePixelRatioF();
    if (std::exchange(pictureAxis_, now.time) != now.time || picture_.size() != pixels) {
        picture_ = QPixmap(pixels);
        picture_.setDevicePixelRatio(devicePixelRatioF());
        QPainter painter(&picture_);
        painter.setFont(font());
        paintCurves(painter, now, rect());
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_);
    paintRuler(painter, now);
    if (box_) {
        painter.setPen(Theme::current().accent);
        painter.setBrush(withAlpha(Theme::current().accent, 0.15));
        painter.drawRect(*box_);
    }
}

bool CurveCanvas::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        if (!drag_) {
            break;
        }
        if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
            endDrag(false);
        }
        event->accept();
        return true;
    case QEvent::ToolTip:
        return showTip(*static_cast<QHelpEvent*>(event));
    case QEvent::PaletteChange:
        outdate();
        break;
    case QEvent::Hide:
    case QEvent::WindowDeactivate:
        endDrag(true);
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

bool CurveCanvas::showTip(const QHelpEvent& event) {
    const CurvePlot now = plot();
    const std::optional<KeyPoint> key = now.keyAt(event.pos());
    const std::optional<KeyPoint> found = key ? key : now.curveAt(event.pos(), 5);
    QString text;
    if (partOfTimeBar(now.timeBar(), event.pos())) {
        text = tr("Drag the bar to move the chosen keys in time, or one of its ends to stretch them");
    } else if (now.tangentAt(event.pos())) {
        text = tr("Drag to turn the tangent. With Ctrl, only this side turns");
    } else if (found) {
        const PlottedTrack& track = *model_.find(found->track);
        const double value = track.notation.shown(track.withinLimits(track.curve.at(found->seconds)[found->part]));
        text = tr("%1: %2 at frame %3")
                   .arg((track.name + u' ' + track.letterOf(found->part)).trimmed(),
                        significantNumber(value) + track.notation.unit(), roundedNumber(found->seconds * now.fps, 1));
    }
    QToolTip::showText(event.globalPos(), text.isEmpty() ? text : plainToolTip(text), this);
    return true;
}

void CurveCanvas::mousePressEvent(QMouseEvent* event) {
    if (drag_ || event->button() != Qt::LeftButton) {
        endDrag(false);
        return;
    }
    const CurvePlot now = plot();
    const bool adds = event->modifiers().testFlag(Qt::ShiftModifier);
    pressedAt_ = event->position();
    choiceAtPress_ = model_.choice();
    hasMoved_ = false;
    if (const std::optional<TangentHandle> handle = now.tangentAt(pressedAt_)) {
        drag_ = tangentDrag(model_, now, *handle);
    } else if (pressedAt_.y() < now.area.top()) {
        drag_ = [&clock = model_.workspace().clock(), time = now.time](const QPointF& point, Qt::KeyboardModifiers) {
            clock.setPlaying(false);
            clock.seek(time.shownTickAt(point.x()));
        };
        hasMoved_ = true;
        drag_(pressedAt_, {});
    } else if (const std::optional<int> side = partOfTimeBar(now.timeBar(), pressedAt_)) {
        drag_ = timeBarDrag(model_, now, *side, pressedAt_.x());
    } else if (const std::optional<KeyPoint> key = now.keyAt(pressedAt_)) {
        pressKey(*key, adds);
    } else {
        pressEmpty(adds);
    }
}

void CurveCanvas::pressKey(const KeyPoint& key, bool toggles) {
    const unsigned bit = 1U << key.part;
    const KeyChoice alone{{key.track, {{key.seconds, bit}}}};
    if ((model_.chosenParts(key.track, key.seconds) & bit) == 0) {
        model_.choose(toggles ? joined(choiceAtPress_, alone) : alone);
    } else {
        // A drag of a key that is already chosen takes the others along.
        click_ = [this, key, bit, toggles, alone] {
            choiceAtPress_[key.track][key.seconds] &= ~bit;
            model_.choose(toggles ? choiceAtPress_ : alone);
        };
    }
    drag_ = keyDrag(model_, plot(), key, pressedAt_);
}

void CurveCanvas::pressEmpty(bool adds) {
    const KeyChoice kept = adds ? choiceAtPress_ : KeyChoice();
    drag_ = [this, kept](const QPointF& point, Qt::KeyboardModifiers) {
        box_ = QRectF(pressedAt_, point).normalized();
        model_.choose(joined(plot().keysIn(*box_), kept));
    };
    // A click on a curve chooses the keys at both ends of that span.
    click_ = [this, kept] {
        KeyChoice ends;
        if (const std::optional<KeyPoint> on = plot().curveAt(pressedAt_, 5)) {
            const std::span<const double> times = model_.find(on->track)->curve.times.all();
            const auto next = std::ranges::upper_bound(times, on->seconds);
            ends[on->track] = {{next == times.begin() ? *next : next[-1], 1U << on->part},
                               {next == times.end() ? next[-1] : *next, 1U << on->part}};
        }
        model_.choose(joined(ends, kept));
    };
}

void CurveCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (drag_) {
        hasMoved_ = hasMoved_ || (point - pressedAt_).manhattanLength() > 3;
        if (hasMoved_) {
            drag_(point, event->modifiers());
        }
        return;
    }
    const CurvePlot now = plot();
    const std::optional<int> side = partOfTimeBar(now.timeBar(), point);
    setCursor(side                                       ? (*side == 0 ? Qt::OpenHandCursor : Qt::SizeHorCursor)
              : now.tangentAt(point) || now.keyAt(point) ? Qt::PointingHandCursor
                                                         : Qt::ArrowCursor);
}

void CurveCanvas::mouseReleaseEvent(QMouseEvent*) {
    if (click_ && !hasMoved_) {
        click_();
    }
    endDrag(true);
}

void CurveCanvas::endDrag(bool keeps) {
    if (!std::exchange(drag_, nullptr)) {
        return;
    }
    click_ = nullptr;
    keeps ? model_.commit() : model_.cancel();
    if (std::exchange(box_, std::nullopt) && !keeps) {
        model_.choose(choiceAtPress_);
    }
    update();
}

void CurveCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const CurvePlot now = plot();
    const QPointF point = event->position();
    const std::optional<KeyPoint> on = now.curveAt(point, INFINITY);
    if (event->button() != Qt::LeftButton || !on || !now.area.contains(point) || now.tangentAt(point)) {
        mousePressEvent(event);
        return;
    }
    Clock& clock = model_.workspace().clock();
    const double tick = now.time.shownTickAt(point.x());
    const PlottedTrack track = *model_.find(on->track);
    // On a key, it goes to that key's frame.
    if (const std::optional<KeyPoint> key = now.keyAt(point)) {
        clock.setPlaying(false);
        clock.seek(std::round(key->seconds * now.fps));
        return;
    }
    const bool isOnCurve = now.curveAt(point, 6).has_value();
    const double value =
        roundedBelow(now.shownAt(point.y()), now.values.length() / now.area.height()) / track.notation.shown(1);
    model_.choose({{on->track, {{track.curve.times.all().front(), 1U << on->part}}}});
    model_.apply(tr("Add a key"), [&](KeyList& list, KeySet& chosen) {
        insertKey(list, track.curve, tick / now.fps);
        chosen = {{list.find(tick / now.fps)->seconds, 1U << on->part}};
        revalueKeys(list, chosen, [&](double old) { return isOnCurve ? old : track.withinLimits(value); });
    });
}

void CurveCanvas::contextMenuEvent(QContextMenuEvent* event) {
    const std::optional<KeyPoint> key = plot().keyAt(event->pos());
    if (key && (model_.chosenParts(key->track, key->seconds) >> key->part & 1) == 0) {
        model_.choose({{key->track, {{key->seconds, 1U << key->part}}}});
    }
    emit menuRequested(event->globalPos());
}

} // namespace orrery
