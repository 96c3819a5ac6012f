#include "ui/timeline/mark_strip.h"

#include "ui/theme/theme.h"
#include "ui/workspace/pan_zoom.h"

#include <QMouseEvent>
#include <QPainter>

namespace orrery {

MarkStrip::MarkStrip(Workspace& workspace, const Scrubber& scrubber) : workspace_(workspace), scrubber_(scrubber) {
    setFocusPolicy(Qt::ClickFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    PanZoom::addTo(*this, scrubber.range(), [this] { return axis(); });
    connect(&workspace.clock(), &Clock::moved, this, [this] { update(); });
    connect(&workspace.document(), &Document::changed, this, &MarkStrip::outdate);
    connect(&workspace.selection(), &Selection::changed, this, [this] {
        endDrag(true);
        chosen_.reset();
        outdate();
    });
}

TimeAxis MarkStrip::axis() const {
    const TimeAxis ruler = scrubber_.axis();
    const double shift = scrubber_.x() - x();
    return {ruler.ticks, ruler.left + shift, ruler.right + shift};
}

double MarkStrip::xOf(double seconds) const {
    return axis().xOf(seconds * fps());
}

double MarkStrip::secondsAt(double x) const {
    return axis().tickAt(x) / fps();
}

std::optional<double> MarkStrip::chosenTimeIn(int lane) const {
    return chosen_ && chosen_->lane == lane ? std::optional(draggedTo_.value_or(chosen_->seconds)) : std::nullopt;
}

bool MarkStrip::isChosen(const Mark& mark) const {
    return std::abs(mark.seconds - chosenTimeIn(mark.lane).value_or(INFINITY)) <= 1e-6;
}

void MarkStrip::outdate() {
    pictureAxis_.reset();
    update();
}

void MarkStrip::preview(const Mark& mark, std::optional<double> to) {
    workspace_.report(workspace_.document().preview(titleOfEdit(!to), [&] { return moveMark(mark, to); }));
}

void MarkStrip::deleteChosen() {
    if (const std::optional<Mark> mark = std::exchange(chosen_, std::nullopt)) {
        workspace_.document().commitPreview();
        preview(*mark, std::nullopt);
        workspace_.document().commitPreview();
    }
}

void MarkStrip::endDrag(bool keeps) {
    pressedX_.reset();
    if (const std::optional<double> to = std::exchange(draggedTo_, std::nullopt)) {
        chosen_->seconds = keeps ? *to : chosen_->seconds;
        keeps ? workspace_.document().commitPreview() : workspace_.document().cancelPreview();
        scrubber_.range().setHeld(false);
        outdate();
    }
}

bool MarkStrip::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        outdate();
    } else if (event->type() == QEvent::Hide || event->type() == QEvent::WindowDeactivate) {
        endDrag(true);
    }
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (!key || (key->key() != Qt::Key_Delete && !pressedX_)) {
        return QWidget::event(event);
    }
    if (event->type() == QEvent::KeyPress && key->key() == Qt::Key_Escape) {
        endDrag(false);
    } else if (event->type() == QEvent::KeyPress && !pressedX_) {
        deleteChosen();
    }
    event->accept();
    return true;
}

void MarkStrip::mousePressEvent(QMouseEvent* event) {
    if (pressedX_) {
        endDrag(false);
        return;
    }
    workspace_.document().commitPreview();
    chosen_ = event->position().x() > axis().left - 8 ? markAt(event->position()) : std::nullopt;
    if (event->button() == Qt::RightButton) {
        deleteChosen();
    } else if (chosen_) {
        pressedX_ = event->position().x();
        workspace_.clock().setPlaying(false);
    }
    outdate();
}

void MarkStrip::mouseMoveEvent(QMouseEvent* event) {
    if (pressedX_ && (draggedTo_ || std::abs(event->position().x() - *pressedX_) > 3)) {
        scrubber_.range().setHeld(true);
        const double tick = std::round(axis().tickAt(xOf(chosen_->seconds) + event->position().x() - *pressedX_));
        if (const double to = std::max(0.0, tick) / fps(); std::exchange(draggedTo_, to) != to) {
            preview(*chosen_, to);
        }
    }
}

void MarkStrip::mouseReleaseEvent(QMouseEvent*) {
    if (pressedX_ && !draggedTo_) {
        const double tick = std::round(chosen_->seconds * fps());
        if (tick > workspace_.clock().length()) {
            emit workspace_.remarked(
                tr("This lies past the end of the timeline. Drag it back, or lengthen the timeline."));
        } else {
            workspace_.clock().seek(tick);
        }
    }
    endDrag(true);
}

void MarkStrip::paintGround(QPainter& painter, double top, double height, const QString& name) const {
    const Theme& theme = Theme::current();
    const TimeAxis shown = axis();
    const QRectF ground(shown.left, top, shown.right - shown.left, height - 1);
    painter.fillRect(ground, withAlpha(theme.border, 0.5));
    painter.fillRect(ground & QRectF(shown.xOf(0), top, workspace_.clock().length() * shown.pixelsPerTick(), height),
                     theme.field);
    const QRectF room(0, top, shown.left - 9, height - 1);
    painter.setPen(theme.faintText);
    painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                     painter.fontMetrics().elidedText(name, Qt::ElideMiddle, static_cast<int>(room.width())));
}

void MarkStrip::paintEvent(QPaintEvent*) {
    const TimeAxis shown = axis();
    const QSize pixels = size() * devicePixelRatioF();
    if (std::exchange(pictureAxis_, shown) != shown || picture_.size() != pixels) {
        picture_ = QPixmap(pixels);
        picture_.setDevicePixelRatio(devicePixelRatioF());
        picture_.fill(Theme::current().panel);
        QPainter painter(&picture_);
        QFont small = font();
        small.setPixelSize(laneHeight - 1);
        painter.setFont(small);
        paintLanes(painter);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_);
    if (const double tick = workspace_.clock().moment().tick; shown.ticks.contains(tick)) {
        painter.fillRect(QRectF(shown.xOf(tick) - 0.5, 0, 1, height()), Theme::current().accent);
    }
}

} // namespace orrery
