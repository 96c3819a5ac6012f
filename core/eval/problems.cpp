#include "core/eval/problems.h"

#include "core/eval/simulation.h"
#include "core/scene/node_lookup.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery {

namespace {

QString lookProblem(const Scene& scene, const Rig& rig, NodeId id, NodeId target) {
    if (target == worldId) {
        return Text::tr("it has no target to look at");
    }
    if (!scene.contains(target)) {
        return Text::tr("the target #%1 that it looks at is gone, so it does not turn").arg(target);
    }
    if (target == id) {
        return Text::tr("it cannot look at itself");
    }
    return rig.simulation()->isCircular(id)
               ? Text::tr("where its target \"%1\" is depends on how it turns, so it does not turn")
                     .arg(shownName(scene, target))
               : QString();
}

} // namespace

std::vector<AnimatorProblem> standingProblems(const Scene& scene, const Rig& rig) {
    std::vector<AnimatorProblem> problems;
    for (const Joint& joint : rig.joints()) {
        if (!joint.problem.isEmpty()) {
            problems.push_back({joint.address, joint.problem});
        }
    }
    for (const NodeId id : rig.lookers()) {
        const Record* animator = activeAnimator(scene.node(id), lookAt::kind);
        if (const QString text = lookProblem(scene, rig, id, (*animator)[lookAt::target]); !text.isEmpty()) {
            problems.push_back(
                {{id, Part::Animator, static_cast<int>(animator - scene.node(id).animators.data())}, text});
        }
    }
    return problems;
}

std::vector<Fault> faultsAt(const Scene& scene, const Rig& rig, const Moment& moment) {
    std::vector<Fault> faults;
    const auto add = [&](NodeId id, double tick, bool isError, const QString& sentence) {
        faults.push_back({id, isError, sentence.arg(shownName(scene, id), roundedNumber(tick, 3))});
    };
    for (const NodeId id : rig.formulaOwners()) {
        if (rig.hasFailingFormula(rig.slot(id), moment)) {
            add(id, moment.tick, true, Text::tr("The formula of \"%1\" has no finite value at frame %2."));
        }
    }
    if (rig.isStepped()) {
        for (const Slot slot : rig.simulation()->at(moment).collapsed) {
            add(rig.id(slot), moment.tick, false,
                Text::tr("The x or y axis of the parent of \"%1\" has collapsed at frame %2, so it follows along the "
                         "world's axes."));
        }
        if (const auto& failure = rig.simulation()->firstFailure();
            failure && static_cast<double>(failure->tick) < moment.tick) {
            add(rig.id(failure->slot), static_cast<double>(failure->tick), true,
                Text::tr("The formula of \"%1\" has no finite value at frame %2, which this frame is stepped from."));
        }
    }
    return faults;
}

} // namespace orrery
