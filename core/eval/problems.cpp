#include "core/eval/problems.h"

#include "core/eval/reach_gap.h"
#include "core/eval/simulation.h"
#include "core/scene/node_lookup.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery {

namespace {

QString loopInWords(const Scene& scene, const Rig& rig, const std::vector<int>& actors) {
    constexpr std::size_t mostListed = 8;
    QStringList names;
    for (std::size_t index = 0; index < std::min(actors.size(), mostListed); ++index) {
        names << shownName(scene, rig.id(rig.constraintGraph()->actors[actors[index]].slot), 24);
    }
    return names.join(QStringLiteral(" → ")) + (actors.size() > mostListed ? QStringLiteral(" → …") : QString());
}

Address addressOf(const Rig& rig, const ConstraintGraph::ConstraintEntry& entry) {
    const NodeId id = rig.id(rig.constraintGraph()->actors[entry.actor].slot);
    return entry.constraint->animator < 0 ? Address{id} : Address{id, Part::Animator, entry.constraint->animator};
}

AnimatorProblem problemOf(const Scene& scene, const Rig& rig, const ConstraintGraph::Loop& loop) {
    const ConstraintGraph::ConstraintEntry& entry = rig.constraintGraph()->constraints[loop.constraint];
    const QString text = entry.constraint->whySkipped(scene, Constraint::Skip::Loop, loop.switchIndex);
    return {addressOf(rig, entry), loop.actors.size() < 3
                                       ? text
                                       : Text::tr("%1 (the loop: %2)").arg(text, loopInWords(scene, rig, loop.actors))};
}

QString outOfReachInWords(const Scene& scene, const Rig& rig, const ReachState& reach, const Moment& moment) {
    const auto brief = [](double number) { return significantNumber(QString::number(number, 'g', 3).toDouble()); };
    const bool isShort = reach.solution.distance > 1e-6;
    const QString sentence =
        (isShort ? Text::tr("\"%1\" is %2 short of \"%3\" at frame %4.")
                 : Text::tr("\"%1\" is turned %2° away from \"%3\" at frame %4."))
            .arg(shownName(scene, rig.id(reach.tip)), brief(isShort ? reach.solution.distance : reach.solution.angle),
                 shownName(scene, rig.id(reach.target)), roundedNumber(moment.tick, 3));
    QStringList names;
    for (const int index : reach.atLimits) {
        names << joint::shownName(scene, rig.joints()[index].address);
    }
    return names.isEmpty() ? sentence : Text::tr("%1 %2.").arg(sentence, limitsInWords(names));
}

} // namespace

std::vector<AnimatorProblem> standingProblems(const Scene& scene, const Rig& rig) {
    std::vector<AnimatorProblem> problems;
    for (const Joint& joint : rig.joints()) {
        if (!joint.problem.isEmpty()) {
            problems.push_back({joint.address, joint.problem});
        }
    }
    const ConstraintGraph* graph = rig.constraintGraph().get();
    if (!graph) {
        return problems;
    }
    for (const ConstraintGraph::ConstraintEntry& entry : graph->constraints) {
        const Address address = addressOf(rig, entry);
        if (const auto warnings =
                address.part == Part::Node ? nullptr : kindOfAnimator(scene.record(address)).warnings) {
            for (const QString& text : warnings(scene.record(address), address.node, scene)) {
                problems.push_back({address, text});
            }
        }
    }
    for (const auto& [constraint, chain] : graph->reaches) {
        const Address address = addressOf(rig, graph->constraints[constraint]);
        if (chain.cutAt) {
            problems.push_back(
                {address, Text::tr("another animator places \"%1\", so its reach cannot use the joints from there up")
                              .arg(shownName(scene, rig.id(*chain.cutAt)))});
        } else if (chain.joints.empty()) {
            problems.push_back(
                {address, Text::tr("its reach has no joints to set: none on the way down to it is free")});
        }
    }
    for (const ConstraintGraph::Loop& loop : graph->loops) {
        problems.push_back(problemOf(scene, rig, loop));
    }
    return problems;
}

std::vector<Fault> faultsAt(const Scene& scene, const Evaluator& evaluator, const Moment& moment) {
    const Rig& rig = evaluator.rig();
    std::vector<Fault> faults;
    const auto add = [&](NodeId id, double tick, bool isError, const QString& sentence) {
        faults.push_back({id, isError, sentence.arg(shownName(scene, id), roundedNumber(tick, 3))});
    };
    for (const Slot slot : rig.formulaOwners()) {
        if (evaluator.hasFailingFormula(slot, moment)) {
            add(rig.id(slot), moment.tick, true, Text::tr("The formula of \"%1\" has no finite value at frame %2."));
        }
    }
    Simulation* simulation = evaluator.simulation();
    if (!simulation) {
        return faults;
    }
    for (const ConstraintGraph::Actor& actor : simulation->graph().actors) {
        if (const char* warning = simulation->stateOf(actor.slot, moment).warning) {
            add(rig.id(actor.slot), moment.tick, false, translatedLabel(warning));
        }
    }
    for (const ReachState& reach : evaluator.reachesAt(moment)) {
        if (!reach.solution.isReached && !reach.joints.empty()) {
            faults.push_back({rig.id(reach.tip), false, outOfReachInWords(scene, rig, reach, moment)});
        }
    }
    const auto warn = [&](const AnimatorProblem& problem) {
        faults.push_back({problem.address.node, false,
                          Text::tr("\"%1\": %2.").arg(shownName(scene, problem.address.node), problem.text)});
    };
    for (const ConstraintGraph::Switch& skipped : simulation->switchesWithNoInverse(moment)) {
        const ConstraintGraph::ConstraintEntry& entry = simulation->graph().constraints[skipped.constraint];
        warn({addressOf(rig, entry), entry.constraint->whySkipped(scene, Constraint::Skip::NoInverse, skipped.index)});
    }
    for (const ConstraintGraph::Loop& loop : simulation->unforeseenLoops(moment)) {
        warn(problemOf(scene, rig, loop));
    }
    if (const auto failure = simulation->firstFailure(moment)) {
        add(rig.id(failure->slot), failure->tick, true,
            Text::tr("The formula of \"%1\" has no finite value at frame %2, which this frame is worked out from."));
    }
    return faults;
}

} // namespace orrery
