#include "ui/timeline/take_strip.h"

#include "ui/theme/theme.h"
#include "ui/widgets/plain_text.h"
#include "ui/workspace/pan_zoom.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace orrery {

namespace {

constexpr int laneCount = 3;

/// Keys that are seldom down together share a lane.
int laneOf(int key) {
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        return 0;
    }
    return key == Qt::Key_Left || key == Qt::Key_Right ? 1 : key == Qt::Key_Space ? 2 : (key + 1) % laneCount;
}

} // namespace

KeyBars::KeyBars(Workspace& workspace, const Scrubber& scrubber) : workspace_(workspace), scrubber_(scrubber) {
    setAccessibleName(tr("Recorded keys"));
    PanZoom::addTo(*this, scrubber.range(), [&scrubber] { return scrubber.axis(); });
    connect(&workspace.clock(), &Clock::moved, this, [this] { update(); });
    connect(&workspace.document(), &Document::changed, this, [this] { update(); });
}

QSize KeyBars::sizeHint() const {
    return {120, laneCount * laneHeight};
}

QRectF KeyBars::barOf(const Record& press) const {
    const Clock& clock = workspace_.clock();
    const auto first = static_cast<double>(press[presses::first]);
    const double last =
        press[presses::last] == lastPossibleTick ? clock.moment().tick : static_cast<double>(press[presses::last]);
    const double left = scrubber_.xOfTick(std::max(0.0, first - 1));
    const double right = scrubber_.xOfTick(std::min(last, clock.length()));
    return first > clock.length()
               ? QRectF()
               : QRectF(left, laneOf(keyCodeOf(press)) * laneHeight, std::max(3.0, right - left), laneHeight - 1);
}

bool KeyBars::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList lines;
    for (const Record& press : workspace_.compiled().input()) {
        if (barOf(press).adjusted(-3, 0, 3, 0).contains(help->pos()) && lines.size() < 10) {
            lines << tr("%1: frames %2 to %3")
                         .arg(shownKey(press[presses::keyCode]), QString::number(press[presses::first]),
                              QString::number(press[presses::last]));
        }
    }
    QToolTip::showText(help->globalPos(), lines.isEmpty() ? QString() : plainToolTip(lines.join(u'\n')), this);
    return true;
}

void KeyBars::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::current();
    const QColor color = workspace_.take().exists() ? theme.warning : theme.accent;
    QPainter painter(this);
    QFont font = painter.font();
    font.setPixelSize(laneHeight - 1);
    font.setBold(true);
    painter.setFont(font);
    painter.fillRect(scrubber_.lanes(height() - 1), theme.field);
    painter.setClipRect(scrubber_.lanes(height()).adjusted(0, 0, 1, 0));
    std::array<double, laneCount> writtenUpTo{};
    for (const Record& press : workspace_.compiled().input()) {
        const QRectF bar = barOf(press) & scrubber_.lanes(height()).adjusted(0, 0, 3, 0);
        painter.fillRect(bar, hasShift(press) ? blend(color, theme.error, 0.6) : color);
        const QString name = shownKey(press[presses::keyCode]);
        const double width = painter.fontMetrics().horizontalAdvance(name) + 4;
        const bool fits = width <= bar.width();
        const QRectF room(fits ? bar.left() : bar.right(), bar.top(), width, bar.height());
        if (double& written = writtenUpTo.at(laneOf(keyCodeOf(press))); !bar.isNull() && bar.left() >= written) {
            painter.setPen(fits ? theme.field : theme.faintText);
            painter.drawText(room, Qt::AlignCenter | Qt::TextDontClip, name);
            written = room.right();
        }
    }
    painter.fillRect(QRectF(scrubber_.xOfTick(workspace_.clock().moment().tick), 0, 1, height()), theme.text);
}

} // namespace orrery
