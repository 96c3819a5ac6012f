#include "ui/widgets/busy_strip.h"

#include "ui/theme/theme.h"

#include <QBackingStore>
#include <QPainter>
#include <QWidget>
#include <QWindow>

namespace orrery {

void paintBusyStrip(QWidget& window, const QString& label, double share) {
    QBackingStore* store = window.backingStore();
    if (!store || !store->window()->isExposed() || !store->paintDevice() || store->paintDevice()->paintingActive()) {
        return;
    }
    const int height = window.fontMetrics().height() + 6;
    const QRect strip(0, window.height() - height, window.width(), height);
    const Theme& theme = Theme::current();
    store->beginPaint(strip);
    QPainter painter(store->paintDevice());
    painter.fillRect(strip, theme.panel);
    painter.fillRect(QRect(strip.topLeft(), QSize(static_cast<int>(share * strip.width()), height)), theme.selectedRow);
    painter.setFont(window.font());
    painter.setPen(theme.text);
    painter.drawText(strip.adjusted(6, 0, 0, 0), Qt::AlignVCenter, label);
    painter.end();
    store->endPaint();
    store->flush(strip);
    window.update(strip);
}

} // namespace orrery
