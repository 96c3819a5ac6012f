#include "ui/viewport/picture/handout.h"

#include "core/lesson/caption.h"
#include "core/lesson/named_values.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/chart_painter.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextDocument>

namespace orrery {
namespace {

constexpr int captionMargin = 12;

/// It returns its height, which does not depend on the live values, so that the panes of a video hold still.
int paintCaption(QPainter& painter, const CompiledScene& compiled, const Snapshot& snapshot, const Theme& theme) {
    const Record& step = *snapshot.step;
    const Caption caption(step, lesson::caption);
    const QString name = "<h3>" + oneLine(step[lesson::name], 200).toHtmlEscaped() + "</h3>";
    QTextDocument text;
    QFont font = painter.font();
    text.setDefaultStyleSheet(
        "p, ul, ol, h3, h4, pre, blockquote { margin-top: 0; margin-bottom: 3px; } pre { white-space: pre-wrap; }");
    text.setDocumentMargin(captionMargin);
    // A long caption gets smaller letters, and never more than half of the picture.
    int letters = std::clamp(snapshot.size.width() / 70, 13, 60);
    do {
        font.setPixelSize(letters);
        text.setDefaultFont(font);
        text.setHtml(name + caption.pieces().join("-000.00"));
        text.setTextWidth(snapshot.size.width());
    } while (text.size().height() > snapshot.size.height() / 2.0 && --letters >= 8);
    const QRect area(0, 0, snapshot.size.width(),
                     std::min(static_cast<int>(text.size().height()), snapshot.size.height() / 2));

    const Scene& scene = compiled.scene();
    text.setHtml(name + caption.html(snapshot.moment, measure(namedValuesOf(scene, step), scene, compiled.evaluator(),
                                                              snapshot.moment)));
    painter.save();
    painter.setClipRect(area);
    painter.fillRect(area, theme.card);
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, theme.text);
    text.documentLayout()->draw(&painter, context);
    painter.restore();
    return area.height();
}

void paintTime(QPainter& painter, const QRect& area, const Snapshot& snapshot, double length, const Theme& theme) {
    painter.fillRect(area, theme.panel);
    const double share = length > 0 ? std::min(1.0, snapshot.moment.tick / length) : 0;
    painter.fillRect(QRect(area.topLeft(), QSize(qRound(share * area.width()), 2)), theme.accent);
    painter.setPen(theme.text);
    painter.drawText(
        area.adjusted(captionMargin, 2, 0, 0), Qt::AlignVCenter,
        Text::tr("%1 s, frame %2")
            .arg(QString::number(snapshot.moment.seconds, 'f', 2), roundedNumber(snapshot.moment.tick, 2)));
}

} // namespace

std::vector<Series> plotsOf(const CompiledScene& compiled, const std::vector<Record>& drawn) {
    const Scene& scene = compiled.scene();
    std::vector<Series> plots;
    for (const Record& overlay : drawn) {
        if (overlays::kindOf(overlay).isChart() && overlays::isWhole(overlay, scene)) {
            plots.emplace_back(scene, compiled.evaluator(), overlay, AngleUnit::Degrees,
                               scene.settings()[settings::length]);
        }
    }
    return plots;
}

QRect paintHandout(QPainter& painter, const CompiledScene& compiled, const Snapshot& snapshot, const Theme& theme) {
    QRect left({}, snapshot.size);
    const auto takeFromBottom = [&](int height) {
        left.setHeight(left.height() - height);
        return QRect(0, left.bottom() + 1, left.width(), height);
    };
    if (snapshot.showsCaption && snapshot.step) {
        left.setTop(paintCaption(painter, compiled, snapshot, theme));
    }
    if (snapshot.showsTime) {
        paintTime(painter, takeFromBottom(std::min(painter.fontMetrics().height() + 10, left.height() / 4)), snapshot,
                  compiled.scene().settings()[settings::length], theme);
    }
    const auto count = static_cast<int>(snapshot.plots.size());
    const QRect strip = takeFromBottom(count > 0 ? left.height() * 3 / 10 : 0);
    for (int index = 0; index < count; ++index) {
        const int start = strip.width() * index / count;
        const QRect area(0, 0, strip.width() * (index + 1) / count - start, strip.height());
        painter.save();
        painter.translate(start, strip.top());
        painter.setClipRect(area);
        ChartPainter(snapshot.plots[index], area.size(), painter.font()).paint(painter, theme, snapshot.moment.tick);
        painter.fillRect(0, 0, area.width(), 2, theme.border);
        painter.restore();
    }
    return left;
}

} // namespace orrery
