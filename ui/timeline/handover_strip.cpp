#include "ui/timeline/handover_strip.h"

#include "core/animators/handover.h"
#include "core/edit/handover_edits.h"
#include "core/eval/constraint_graph.h"
#include "core/scene/node_lookup.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <map>
#include <ranges>

namespace orrery {

HandoverStrip::HandoverStrip(Workspace& workspace, const Scrubber& scrubber) : MarkStrip(workspace, scrubber) {
    setAccessibleName(tr("Handovers"));
    setToolTip(
        tr("What carries the selection from each frame on. Drag a mark to move it, and right-click to delete it"));
    auto* soon = new QTimer(this);
    soon->setSingleShot(true);
    connect(soon, &QTimer::timeout, this, [this, &workspace] {
        const auto& graph = workspace.compiled().rig().constraintGraph();
        setVisible(graph && std::ranges::any_of(graph->constraints, [](const auto& entry) {
                       return !entry.constraint->switches.empty() && !entry.constraint->areSwitchesRecorded;
                   }));
    });
    connect(&workspace.document(), &Document::changed, soon, qOverload<>(&QTimer::start));
    hide();
}

std::vector<HandoverStrip::Flag> HandoverStrip::flags() const {
    std::map<double, Flag> byTime;
    for (const NodeId id : workspace().selection().ids()) {
        for (const auto [seconds, holder] : handover::activeEntriesOf(workspace().scene().node(id))) {
            Flag& flag = byTime.try_emplace(seconds, Flag{seconds}).first->second;
            flag.riders.push_back(id);
            flag.holders.insert(holder);
        }
    }
    std::vector<Flag> all;
    std::ranges::move(byTime | std::views::values, std::back_inserter(all));
    return all;
}

QString HandoverStrip::labelOf(const Flag& flag) const {
    const Scene& scene = workspace().scene();
    QStringList names;
    for (const NodeId id : flag.holders | std::views::take(4)) {
        names << (scene.contains(id) ? shownName(scene, id) : tr("#%1, which is gone").arg(id));
    }
    return names.join(", ");
}

std::optional<MarkStrip::Mark> HandoverStrip::markAt(const QPointF& point) const {
    std::optional<Mark> found;
    for (const Flag& flag : flags()) {
        const double after = point.x() - xOf(flag.seconds);
        if (after > -6 && after < fontMetrics().horizontalAdvance(labelOf(flag)) + 10) {
            found = Mark{0, flag.seconds};
        }
    }
    return found;
}

QString HandoverStrip::titleOfEdit(bool deletes) const {
    return deletes ? tr("Delete a handover") : tr("Move a handover");
}

Outcome HandoverStrip::moveMark(const Mark& mark, std::optional<double> to) {
    const std::vector<Flag> all = flags();
    if (const auto flag = std::ranges::find(all, mark.seconds, &Flag::seconds); flag != all.end()) {
        moveHandovers(workspace().document(), titleOfEdit(!to), flag->riders, mark.seconds, to);
    }
    return {};
}

void HandoverStrip::paintLanes(QPainter& painter) const {
    const Theme& theme = Theme::current();
    const TimeAxis shown = axis();
    paintGround(painter, 0, height(), tr("Rides with"));
    const std::vector<Flag> all = flags();
    for (auto flag = all.begin(); flag != all.end(); ++flag) {
        const double start = xOf(flag->seconds);
        const double left = std::max(start, shown.left);
        const double right = std::min(flag + 1 == all.end() ? shown.right : xOf(flag[1].seconds), shown.right);
        if (right < left) {
            continue;
        }
        const NodeId holder = *flag->holders.begin();
        const QColor color = workspace().scene().contains(holder) ? theme.frameColor(holder) : theme.error;
        const QRectF band(left, 0, right - left, height() - 1);
        painter.fillRect(band, withAlpha(color, 0.28));
        if (start == left) {
            painter.fillRect(QRectF(left - 1.5, 0, 4, band.height()),
                             isChosen({0, flag->seconds}) ? theme.outline : color);
        }
        painter.setPen(theme.text);
        painter.drawText(
            band.translated(7, 0), Qt::AlignVCenter,
            painter.fontMetrics().elidedText(labelOf(*flag), Qt::ElideRight, static_cast<int>(band.width()) - 9));
    }
}

} // namespace orrery
