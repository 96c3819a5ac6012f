#include "core/edit/align.h"

#include "core/edit/keyframe_edits.h"
#include "core/edit/node_edits.h"
#include "core/edit/selection_transform.h"
#include "core/edit/subtree_bounds.h"
#include "core/text/text.h"

#include <numeric>

namespace orrery {
namespace {

/// What counts of a node along the axis. Unless gaps are wanted, it is one point.
struct AxisSpan {
    double low;
    double high;
};

AxisSpan axisSpanOf(const CompiledScene& compiled, const Pose& pose, NodeId id, Lineup lineup, int axis) {
    if (lineup == Lineup::Origins || lineup == Lineup::EvenOrigins) {
        const double origin = pose[compiled.rig().slot(id)].origin[axis];
        return {origin, origin};
    }
    const Box box = subtreeBounds(compiled, pose, id);
    if (lineup == Lineup::EvenGaps) {
        return {box.low[axis], box.high[axis]};
    }
    const Vec3 point = lineup == Lineup::LowSides ? box.low : lineup == Lineup::HighSides ? box.high : box.center();
    return {point[axis], point[axis]};
}

/// How far each must go for equal gaps between the first and the last along the axis.
std::vector<double> shiftsToEvenGaps(const std::vector<AxisSpan>& spans) {
    std::vector<std::size_t> order(spans.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return spans[index].low + spans[index].high; });
    const double start = spans[order.front()].low;
    double room = spans[order.back()].high - start;
    for (const AxisSpan& span : spans) {
        room -= span.high - span.low;
    }
    std::vector<double> shifts(spans.size());
    double filled = 0;
    for (std::size_t place = 1; place + 1 < order.size(); ++place) {
        filled += spans[order[place - 1]].high - spans[order[place - 1]].low;
        const double gaps = room * static_cast<double>(place) / static_cast<double>(order.size() - 1);
        shifts[order[place]] = start + filled + gaps - spans[order[place]].low;
    }
    return shifts;
}

} // namespace

Outcome lineUp(Document& document, const CompiledScene& compiled, const Moment& moment, const std::vector<NodeId>& ids,
               Lineup lineup, int axis) {
    const Scene& scene = document.scene();
    const Rig& rig = compiled.rig();
    const auto pose = compiled.evaluator().poseIn(worldId, moment);
    if (!pose) {
        return failure(pose.error().message(scene, moment));
    }
    std::vector<NodeId> movable = ids;
    std::erase_if(movable, [&](NodeId id) {
        // Whatever is above the node to align with would take it along.
        return compiled.shapes().isLocked(rig.slot(id)) ||
               (!distributes(lineup) && rig.isWithin(rig.slot(ids.back()), rig.slot(id)));
    });
    const Result<SelectionTransform> held =
        SelectionTransform::of(scene, compiled.evaluator(), moment, *pose, movable, {});
    if (!held) {
        return failure(held.error());
    }
    std::vector<AxisSpan> spans;
    for (const NodeId id : held->ids()) {
        spans.push_back(axisSpanOf(compiled, *pose, id, lineup, axis));
    }
    if (spans.size() < (distributes(lineup) ? 3U : 1U)) {
        return failure(Text::tr("Too few of these can move: a locked node stays, and a child goes with its parent."));
    }
    std::vector<Vec3> shifts;
    if (distributes(lineup)) {
        std::ranges::transform(shiftsToEvenGaps(spans), std::back_inserter(shifts),
                               [&](double shift) { return unitAxis(axis) * shift; });
    } else {
        const double goal = axisSpanOf(compiled, *pose, ids.back(), lineup, axis).low;
        std::ranges::transform(spans, std::back_inserter(shifts),
                               [&](const AxisSpan& span) { return unitAxis(axis) * (goal - span.low); });
    }
    const QString title = distributes(lineup) ? Text::tr("Distribute %1") : Text::tr("Align %1");
    return document.setValues(title.arg(nodesInWords(scene, ids)),
                              asKeyframeEdits(scene, moment, held->movedEach(shifts)));
}

} // namespace orrery
