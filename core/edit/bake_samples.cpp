#include "core/edit/bake_samples.h"

#include "core/eval/constraint_graph.h"
#include "core/math/roundoff.h"
#include "core/scene/node_lookup.h"
#include "core/text/text.h"

namespace orrery {
namespace {

/// A solver that stayed would take over any joint of its chain that another gave up.
void addSolvers(SceneSamples& samples, const Rig& rig, std::vector<bool> chosen) {
    const ConstraintGraph& graph = *rig.constraintGraph();
    std::vector<ConstraintGraph::Reach> waiting = graph.reaches;
    std::set<int> freed;
    const auto take = [&](const ConstraintGraph::Reach& reach) {
        const ConstraintGraph::ConstraintEntry& entry = graph.constraints[reach.constraint];
        const Slot tip = graph.actors[entry.actor].slot;
        const auto ownerOf = [&](int joint) { return rig.slot(rig.joints()[joint].address.node); };
        const JointChain whole(rig, tip, rig.slot(std::get<ReachDescription>(entry.constraint->description).from));
        if (!chosen[tip] && std::ranges::none_of(whole.joints, [&](int joint) {
                return chosen[ownerOf(joint)] || freed.contains(joint);
            })) {
            return false;
        }
        samples[tip].solvers.insert(entry.constraint->animator);
        freed.insert(whole.joints.begin(), whole.joints.end());
        for (const int joint : reach.chain.joints) {
            samples[ownerOf(joint)].joints[joint];
        }
        return true;
    };
    while (std::erase_if(waiting, take) > 0) {
    }
}

/// The matrix is P * T * R * O * H * S * A, where P, O and A are the joints that act in the parent's frame, in the
/// node's own, and on its scale. Nothing if that cannot be solved.
std::optional<Placement> placementBesideJoints(const Evaluator& evaluator, Slot slot, const Moment& moment,
                                               const Placement& like) {
    const InFrame<Affine> matrix = evaluator.parentFromNode(slot, moment);
    std::map<Factor::Role, Affine> joints;
    for (const Factor& factor : evaluator.rig().factors(slot)) {
        if (factor.isFedBy<JointChannel>()) {
            joints[factor.role] = joints[factor.role] * factor.matrixFor(evaluator.valueOf(slot, factor, moment));
        }
    }
    const std::optional<Mat3> unscale = inverted(joints[Factor::Role::AfterScale].linear);
    const std::optional<Affine> inner =
        matrix && unscale ? relativeTo(joints[Factor::Role::InParent], *matrix * Affine{*unscale}) : std::nullopt;
    if (!inner || !isFinite(*inner)) {
        return std::nullopt;
    }
    const Affine& own = joints[Factor::Role::InOwn];
    Placement placement = decompose(*inner, like, own.linear);
    placement.position -= eulerRotation(placement.rotation, placement.order) * own.origin;
    return placement;
}

/// A whole turn more or less of it then moves nothing.
bool turnsFreely(const Scene& scene, const Rig& rig, const Joint& joint) {
    return scene.record(joint.address)[waves::drive] == Drive::Rotate && std::isinf(joint.minimum) &&
           std::isinf(joint.maximum) && std::ranges::none_of(rig.joints(), [&](const Joint& other) {
               return other.mimics() && other.source == joint.address;
           });
}

/// `left` is what the node's own values and keys give.
void addSample(NodeSamples& node, const Placement& placement, const Placement& left) {
    const auto differ = [](const Vec3& a, const Vec3& b) { return magnitude(a - b) > 1e-12 * (1 + magnitude(a)); };
    node.placements.push_back(placement);
    node.hasOtherPosition = node.hasOtherPosition || differ(placement.position, left.position);
    node.hasOtherScale = node.hasOtherScale || differ(placement.scale, left.scale);
    node.hasOtherRotation = node.hasOtherRotation || !isNearly({eulerRotation(placement.rotation, placement.order)},
                                                               {eulerRotation(left.rotation, left.order)});
}

} // namespace

void NodeSamples::switchOff(Node& node) const {
    for (const int index : obstacle.isEmpty() ? placers : std::set<int>()) {
        node.animators[index].set(animators::enabled, false);
    }
    for (const int index : solvers) {
        node.animators[index].set(animators::enabled, false);
    }
}

SceneSamples motionToBake(const Rig& rig, const std::vector<bool>& chosen) {
    SceneSamples samples;
    if (rig.constraintGraph()) {
        addSolvers(samples, rig, chosen);
    }
    for (Slot slot = 1; slot < rig.size(); ++slot) {
        for (const Factor& factor : chosen[slot] ? rig.factors(slot) : std::span<const Factor>()) {
            if (factor.animator >= 0 && !factor.isFedBy<KeyframeChannel>() && !factor.isFedBy<JointChannel>()) {
                samples[slot].placers.insert(factor.animator);
            }
        }
    }
    return samples;
}

bool takeSamples(SceneSamples& samples, const Scene& scene, MeshLibrary& library, const Evaluator& evaluator,
                 std::span<const double> times, double mostShear, const Progress& progress) {
    const Rig& rig = evaluator.rig();
    Scene stripped = scene;
    for (const auto& [slot, node] : samples) {
        Node without = scene.node(rig.id(slot));
        node.switchOff(without);
        stripped.editParts(without.id, Part::Animator) = without.animators;
    }
    const Evaluator left(Rig(stripped, &library));
    for (std::size_t tick = 0; tick < times.size(); ++tick) {
        const Moment moment = Moment::atSeconds(times[tick], rig.fps());
        for (auto& [slot, node] : samples) {
            for (auto& [joint, values] : node.joints) {
                double value = evaluator.jointValue(rig.joints()[joint], moment);
                // Keys would play a solver's step from 180 to -180 as a whole turn between two frames.
                if (!values.empty() && std::abs(value - values.back().x) > 180 &&
                    turnsFreely(scene, rig, rig.joints()[joint])) {
                    value -= 360 * std::round((value - values.back().x) / 360);
                }
                values.emplace_back(value, 0, 0, 0);
            }
            if (!node.placers.empty() && rig.recordedEdge(slot)) {
                node.obstacle = Text::tr("\"%1\" is not baked: a recorded edge would take the place of its keys.")
                                    .arg(shownName(scene, rig.id(slot)));
            }
            if (node.placers.empty() || !node.obstacle.isEmpty()) {
                continue;
            }
            const Placement own = left.placementAt(stripped.node(rig.id(slot)), moment);
            const auto placement =
                placementBesideJoints(evaluator, slot, moment, tick == 0 ? own : node.placements.back());
            const auto stop = [&, slot = slot](const QString& why) {
                return why.arg(shownName(scene, rig.id(slot)), QString::number(tick));
            };
            if (!placement) {
                node.obstacle = stop(Text::tr("\"%1\" is not baked: at frame %2, no values give its place, since a "
                                              "scale is zero or a number is too large."));
            } else if (tick > 0 && magnitude(placement->shear - node.placements.front().shear) > mostShear) {
                node.obstacle =
                    stop(Text::tr("\"%1\" is not baked: its shear changes at frame %2, and keys cannot hold "
                                  "shear. It comes from turning under an uneven scale."));
            } else {
                addSample(node, *placement, own);
            }
        }
        if (!progress(static_cast<double>(tick) / static_cast<double>(times.size()))) {
            return false;
        }
    }
    return true;
}

} // namespace orrery
