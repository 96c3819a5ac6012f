#include "core/eval/problems.h"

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

Address addressOf(const Rig& rig, const ConstraintGraph::LinkedConstraint& linked) {
    return {rig.id(rig.constraintGraph()->actors[linked.actor].slot), Part::Animator, linked.constraint->animator};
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
    for (const ConstraintGraph::LinkedConstraint& linked : graph->constraints) {
        const Address address = addressOf(rig, linked);
        if (const auto warnings = kindOfAnimator(scene.record(address)).warnings) {
            for (const QString& text : warnings(scene.record(address), address.node, scene)) {
                problems.push_back({address, text});
            }
        }
    }
    for (const auto& [constraint, switchIndex, actors] : graph->loops) {
        const ConstraintGraph::LinkedConstraint& linked = graph->constraints[constraint];
        const QString text = linked.constraint->whySkipped(scene, Constraint::Skip::Loop, switchIndex);
        problems.push_back(
            {addressOf(rig, linked),
             actors.size() < 3 ? text : Text::tr("%1 (the loop: %2)").arg(text, loopInWords(scene, rig, actors))});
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
    for (const ConstraintGraph::Switch& skipped : simulation->switchesNotBegun(moment)) {
        const ConstraintGraph::LinkedConstraint& linked = simulation->graph().constraints[skipped.constraint];
        const NodeId id = addressOf(rig, linked).node;
        faults.push_back({id, false,
                          Text::tr("\"%1\": %2.")
                              .arg(shownName(scene, id),
                                   linked.constraint->whySkipped(scene, Constraint::Skip::NotBegun, skipped.index))});
    }
    if (const auto failure = simulation->firstFailure(moment)) {
        add(rig.id(failure->slot), static_cast<double>(failure->tick), true,
            Text::tr("The formula of \"%1\" has no finite value at frame %2, which this frame is stepped from."));
    }
    return faults;
}

} // namespace orrery
