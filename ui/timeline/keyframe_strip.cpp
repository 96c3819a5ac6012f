#include "ui/timeline/keyframe_strip.h"

#include "core/edit/keyframe_edits.h"
#include "ui/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace orrery {

namespace {} // namespace

KeyframeStrip::KeyframeStrip(Workspace& workspace, const Scrubber& scrubber)
    : workspace_(workspace), scrubber_(scrubber) {
    setAccessibleName(tr("Keyframes"));
    setToolTip(tr("Keys of position, rotation and scale. Drag one to move it, and right-click to delete it"));
    setFocusPolicy(Qt::ClickFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&workspace.clock(), &Clock::moved, this, [this] { update(); });
    connect(&workspace.document(), &Document::changed, this, [this] { update(); });
    connect(&workspace.selection(), &Selection::changed, this, [this] {
        chosen_.reset();
        update();
    });
}

QSize KeyframeStrip::sizeHint() const {
    return {120, 3 * laneHeight};
}

QPointF KeyframeStrip::pointOf(KeyframeTarget keyed, double seconds) const {
    return {scrubber_.xOfTick(seconds * workspace_.scene().settings()[settings::fps]),
            (static_cast<int>(keyed) + 0.5) * laneHeight};
}

std::optional<Address> KeyframeStrip::animatorOf(KeyframeTarget keyed) const {
    const NodeId id = workspace_.selection().current();
    const std::optional<KeyTrack> track = trackOf(workspace_.scene(), {{id}, &keyframes::standsFor(keyed)});
    return track ? std::optional(track->animator) : std::nullopt;
}

std::optional<KeyframeStrip::Key> KeyframeStrip::keyAt(const QPointF& point) const {
    const KeyframeTarget keyed = allKeyframeTargets.at(std::clamp(static_cast<int>(point.y()) / laneHeight, 0, 2));
    const std::optional<Address> animator = animatorOf(keyed);
    if (!animator) {
        return std::nullopt;
    }
    const auto distanceTo = [&](double seconds) { return std::abs(pointOf(keyed, seconds).x() - point.x()); };
    const Numbers times = workspace_.scene().record(*animator)[keyframes::times];
    const double nearest = std::ranges::min(times.all(), {}, distanceTo);
    return distanceTo(nearest) < 7 ? std::optional(Key{keyed, nearest}) : std::nullopt;
}

void KeyframeStrip::moveKey(const Key& key, std::optional<double> to) {
    Document& document = workspace_.document();
    const QString title = to ? tr("Move a key") : tr("Delete a key");
    document.preview(title, [&] {
        const std::optional<Address> animator = animatorOf(key.keyed);
        return animator ? document.setValues(
                              title, keyframeMoved(document.scene(), {*animator, &keyframes::keys}, key.seconds, to))
                        : Outcome();
    });
}

bool KeyframeStrip::event(QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (!key || key->key() != Qt::Key_Delete) {
        return QWidget::event(event);
    }
    if (event->type() == QEvent::KeyPress && chosen_) {
        moveKey(*std::exchange(chosen_, std::nullopt), std::nullopt);
        workspace_.document().commitPreview();
    }
    event->accept();
    return true;
}

void KeyframeStrip::mousePressEvent(QMouseEvent* event) {
    workspace_.document().commitPreview();
    chosen_ = keyAt(event->position());
    pressedX_ = event->position().x();
    if (chosen_ && event->button() == Qt::RightButton) {
        moveKey(*std::exchange(chosen_, std::nullopt), std::nullopt);
    } else if (chosen_) {
        workspace_.clock().setPlaying(false);
        workspace_.clock().seek(std::round(chosen_->seconds * workspace_.scene().settings()[settings::fps]));
    }
    update();
}

void KeyframeStrip::mouseMoveEvent(QMouseEvent* event) {
    if (chosen_ && (draggedTo_ || std::abs(event->position().x() - pressedX_) > 3)) {
        draggedTo_ = scrubber_.tickAt(event->position().x()) / workspace_.scene().settings()[settings::fps];
        moveKey(*chosen_, draggedTo_);
    }
}

void KeyframeStrip::mouseReleaseEvent(QMouseEvent*) {
    workspace_.document().commitPreview();
    if (const std::optional<double> to = std::exchange(draggedTo_, std::nullopt); to && chosen_) {
        chosen_->seconds = *to;
    }
}

void KeyframeStrip::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    QFont font = painter.font();
    font.setPixelSize(laneHeight - 2);
    painter.setFont(font);
    painter.fillRect(scrubber_.lanes(height()), theme.field);
    painter.fillRect(QRectF(scrubber_.xOfTick(workspace_.clock().moment().tick), 0, 1, height()), theme.faintText);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const KeyframeTarget keyed : allKeyframeTargets) {
        painter.setPen(theme.faintText);
        painter.drawText(QPointF(1, pointOf(keyed, 0).y() + 3), std::array{"T", "R", "S"}.at(static_cast<int>(keyed)));
        const std::optional<Address> animator = animatorOf(keyed);
        const Numbers times = animator ? workspace_.scene().record(*animator)[keyframes::times] : Numbers();
        painter.setPen(theme.field);
        double lastX = -10;
        for (const double seconds : times.all()) {
            if (const QPointF at = pointOf(keyed, seconds); at.x() >= lastX + 2 && at.x() < width()) {
                const bool isChosen =
                    chosen_ && chosen_->keyed == keyed && seconds == draggedTo_.value_or(chosen_->seconds);
                painter.setBrush(isChosen ? theme.outline : theme.frameColor(animator->node));
                painter.drawPolygon(QPolygonF({{5, 0}, {0, 5}, {-5, 0}, {0, -5}}).translated(at));
                lastX = at.x();
            }
        }
    }
}

} // namespace orrery
