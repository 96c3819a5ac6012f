#include "ui/viewport/panes/keyboard_input.h"

#include "core/scene/node_lookup.h"
#include "core/text/text.h"
#include "ui/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QWidget>

namespace orrery {

namespace {

constexpr double keyPadding = 5;
constexpr double roomForCompass = 76;

double capWidth(const QFontMetricsF& metrics, const QString& key) {
    return key.isEmpty() ? 0 : std::max(metrics.height() + 2, metrics.horizontalAdvance(key) + 2 * keyPadding);
}

} // namespace

KeyboardInput::KeyboardInput(QWidget& canvas, Workspace& workspace) : canvas_(canvas), workspace_(workspace) {
    canvas.installEventFilter(this);
}

bool KeyboardInput::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::WindowDeactivate) {
        workspace_.take().releaseAll();
    }
    auto* key = dynamic_cast<QKeyEvent*>(event);
    return key && workspace_.clock().isPlaying() && takeKey(*key);
}

bool KeyboardInput::takeKey(QKeyEvent& event) {
    const Rig& rig = workspace_.compiled().rig();
    const bool withShift = event.modifiers().testFlag(Qt::ShiftModifier);
    if (!withShift && event.nativeScanCode() != 0) {
        plainKeys_[event.nativeScanCode()] = event.key();
    }
    const int key = plainKeys_.contains(event.nativeScanCode()) ? plainKeys_[event.nativeScanCode()] : event.key();
    const bool isPress = event.type() == QEvent::KeyPress;
    const bool isRelease = event.type() == QEvent::KeyRelease;
    if (key == Qt::Key_Shift && (isPress || isRelease)) {
        workspace_.take().setShift(isPress);
    }
    const bool isCommand =
        !isRelease && (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier));
    if (isCommand || !(rig.listensTo(key) || (key == Qt::Key_Escape && !rig.keyboardUses().empty()))) {
        return false;
    }
    event.accept();
    if (isPress && key == Qt::Key_Escape) {
        workspace_.clock().setPlaying(false);
    } else if (isPress && event.timestamp() != 0 && lastRelease_ == std::pair(key, event.timestamp())) {
        // X11 repeats a key as a release and a press at the same instant, and a busy Qt takes them for real ones.
        workspace_.take().resume(key);
    } else if (isPress && !event.isAutoRepeat()) {
        workspace_.take().press(key, withShift);
    } else if (isRelease && !event.isAutoRepeat()) {
        lastRelease_ = {key, event.timestamp()};
        workspace_.take().release(key);
    }
    return true;
}

KeyboardInput::Entry KeyboardInput::entryFor(const KeyboardUse& use) const {
    const KeyboardClock& clock = workspace_.compiled().evaluator().keyboard().clock(use.control);
    const int rate = clock.rateAt(static_cast<std::int64_t>(std::ceil(workspace_.clock().moment().tick)));
    if (use.caption) {
        return {shownKey(use.control.keyCode), translatedLabel(use.caption), rate != 0};
    }
    QString state = rate == 0 ? tr("off") : tr("on");
    if (use.control.mode == KeyboardMode::Hold) {
        state = rate == 0 ? tr("hold") : rate > 0 ? tr("runs") : tr("back");
    }
    return {shownKey(use.control.keyCode), tr("%1: %2").arg(shownName(workspace_.scene(), use.node, 16), state),
            rate != 0};
}

std::vector<KeyboardInput::Entry> KeyboardInput::legend() const {
    std::vector<Entry> entries;
    for (const KeyboardUse& use : workspace_.compiled().rig().keyboardUses()) {
        entries.push_back(entryFor(use));
    }
    if (!entries.empty()) {
        const QString whilePlaying = canvas_.hasFocus() ? tr("Escape pauses") : tr("Click here to use them");
        entries.push_back({{}, workspace_.clock().isPlaying() ? whilePlaying : tr("Play to use them")});
    }
    const QFontMetricsF metrics(canvas_.font());
    QPointF corner(keyPadding, keyPadding);
    for (Entry& entry : entries) {
        const QSizeF size(capWidth(metrics, entry.key) +
                              (entry.text.isEmpty() ? 0 : metrics.horizontalAdvance(entry.text) + 2 * keyPadding),
                          metrics.height() + 2);
        if (corner.x() > keyPadding && corner.x() + size.width() > canvas_.width() - roomForCompass) {
            corner = {keyPadding, corner.y() + size.height() + 3};
        }
        entry.rect = {corner, size};
        corner.rx() += size.width() + 3;
    }
    return entries;
}

void KeyboardInput::paint(QPainter& painter, const std::vector<Entry>& legend) const {
    const Theme& theme = Theme::current();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Entry& entry : legend) {
        const QRectF cap(entry.rect.topLeft(),
                         QSizeF(capWidth(QFontMetricsF(canvas_.font()), entry.key), entry.rect.height()));
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(theme.viewport, 0.85));
        painter.drawRoundedRect(entry.rect, 4, 4);
        if (!entry.key.isEmpty()) {
            painter.setPen(entry.isLit ? theme.accent : theme.faintText);
            painter.setBrush(entry.isLit ? theme.accent : theme.card);
            painter.drawRoundedRect(cap.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
            painter.setPen(entry.isLit ? theme.viewport : theme.text);
            painter.drawText(cap, Qt::AlignCenter, entry.key);
        }
        painter.setPen(entry.key.isEmpty() ? theme.faintText : theme.text);
        painter.drawText(QRectF(cap.topRight(), entry.rect.bottomRight()), Qt::AlignCenter, entry.text);
    }
    painter.restore();
}

} // namespace orrery
