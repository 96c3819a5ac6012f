#include "core/explain/holder.h"

#include "core/eval/constraint_graph.h"
#include "core/scene/node_lookup.h"
#include "core/text/text.h"

namespace orrery {

namespace {

/// At the very moment of a handover, the evaluator still has the node with its former carrier.
Moment justAfter(const Moment& moment, double fps) {
    return Moment::atTick(moment.tick + 1e-3, fps);
}

} // namespace

std::optional<NodeId> holderAt(const Evaluator& evaluator, NodeId id, const Moment& moment) {
    const Rig& rig = evaluator.rig();
    const Slot slot = rig.slot(id);
    const Moment after = justAfter(moment, rig.fps());
    // Asking about another moment has every constraint solved again.
    const auto switches = [](const auto& constraint) { return !constraint->switches.empty(); };
    if (std::ranges::none_of(rig.constraints(slot), switches) || !evaluator.hasDataAt(after.tick)) {
        return std::nullopt;
    }
    const Slot carrier = evaluator.carrier(slot, rig.recordedEdge(slot) ? moment : after);
    return carrier == rig.parent(slot) ? std::nullopt : std::optional(rig.id(carrier));
}

int holderSpanAt(const Rig& rig, const Moment& moment) {
    return rig.constraintGraph() ? rig.constraintGraph()->spanAt(justAfter(moment, rig.fps())) : 0;
}

QString holdersInWords(const Scene& scene, const Evaluator& evaluator, NodeId id, const Moment& moment) {
    constexpr int mostSentences = 4;
    QStringList sentences;
    while (id != worldId && sentences.size() < mostSentences) {
        const NodeId parent = scene.node(id).parent;
        const std::optional<NodeId> holder = holderAt(evaluator, id, moment);
        if (holder) {
            sentences << Text::tr("\"%1\" now rides with \"%2\", in place of \"%3\".")
                             .arg(shownName(scene, id), shownName(scene, *holder), shownName(scene, parent));
        }
        id = holder.value_or(parent);
    }
    return sentences.join(u' ');
}

} // namespace orrery
