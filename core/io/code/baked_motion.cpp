#include "core/io/code/baked_motion.h"

#include "core/eval/constraint_graph.h"
#include "core/motion/key_fitting.h"

namespace orrery {
namespace {

Factors factorsThrough(std::span<const double> times, std::span<const Placement> samples,
                       const BakeTolerance& tolerance) {
    using Role = Factor::Role;
    using Type = Factor::Type;
    Factors factors;
    const auto addVector = [&](Role role, Type type, Vec3 Placement::* vector, double within) {
        const FittedKeys keys = fitKeys(times, samples, vector, within);
        if (keys.rows != std::vector{glm::dvec4(Placement().*vector, 0)}) {
            factors.push_back({.role = role, .type = type, .channel = KeyframeChannel{keys.curve()}});
        }
    };
    addVector(Role::Position, Type::Translation, &Placement::position, tolerance.distance);
    if (const auto turn = fitRotation(times, samples, tolerance.degrees).curve(); turn->width == 4) {
        factors.push_back({.role = Role::Rotation, .type = Type::Quaternion, .channel = KeyframeChannel{turn}});
    } else {
        for (const int axis : {2, 1, 0}) {
            factors.push_back({.role = Role::Rotation,
                               .type = Type::Turn,
                               .channel = KeyframeChannel{turn, axis},
                               .axis = unitAxis(axis)});
        }
    }
    addVector(Role::Shear, Type::Shear, &Placement::shear, glm::radians(tolerance.degrees));
    addVector(Role::Scale, Type::Scale, &Placement::scale,
              glm::radians(tolerance.degrees) * magnitude(samples.front().scale));
    return factors;
}

/// A node that leaves its parent, or goes its own way, is baked in the world.
Slot baseFor(const Evaluator& evaluator, const ConstraintGraph::Actor& actor) {
    return actor.switches.empty() ? evaluator.local(actor.slot, {}).base : worldSlot;
}

} // namespace

bool BakedMotion::has(const Rig& rig, Slot slot) const {
    return nodes.contains(slot) || std::ranges::any_of(rig.joints(slot), [this](const Joint& joint) {
               return !joint.mimics() && joints.contains(joint.sourceIndex);
           });
}

std::optional<BakedMotion> bakeForCode(const Scene& scene, const Evaluator& evaluator, const BakeTolerance& tolerance,
                                       const Progress& progress) {
    const Rig& rig = evaluator.rig();
    BakedMotion baked;
    const ConstraintGraph* graph = rig.constraintGraph().get();
    if (!graph) {
        return baked;
    }
    std::map<int, std::vector<glm::dvec4>> values;
    for (const auto& entry : graph->drivers) {
        values[entry.first];
    }
    for (const ConstraintGraph::ConstraintEntry& entry : graph->constraints) {
        if (entry.constraint->stateSize > 0) {
            baked.nodes[graph->actors[entry.actor].slot].base = baseFor(evaluator, graph->actors[entry.actor]);
        }
    }
    if (baked.nodes.empty() && values.empty()) {
        return baked;
    }
    std::vector<double> times = timesToSample(scene, baked.nodes.size() + values.size());
    if (times.empty()) {
        return BakedMotion{{}, {}, true};
    }
    for (const ConstraintGraph::Span& span : graph->spans) {
        if (const auto next = std::ranges::lower_bound(times, span.start.seconds);
            span.start.seconds > 0 && next != times.end() && *next != span.start.seconds) {
            times.insert(next, span.start.seconds);
        }
    }
    std::map<Slot, std::vector<Placement>> placements;
    for (std::size_t tick = 0; tick < times.size(); ++tick) {
        const Moment moment = Moment::atSeconds(times[tick], rig.fps());
        for (auto& [joint, samples] : values) {
            samples.emplace_back(evaluator.jointValue(rig.joints()[joint], moment), 0, 0, 0);
        }
        for (const auto& [slot, product] : baked.nodes) {
            std::vector<Placement>& samples = placements[slot];
            const Placement last = samples.empty() ? Placement() : samples.back();
            const LocalMatrix local = evaluator.local(slot, moment);
            const InFrame<Affine> matrix =
                local.base == product.base ? local.baseFromNode : evaluator.transform(rig.id(slot), worldId, moment);
            samples.push_back(matrix && isFinite(*matrix) ? decompose(*matrix, last) : last);
        }
        if (!progress(static_cast<double>(tick) / static_cast<double>(times.size()))) {
            return std::nullopt;
        }
    }
    for (const auto& [joint, samples] : values) {
        const bool turns = scene.record(rig.joints()[joint].address)[waves::drive] == Drive::Rotate;
        baked.joints[joint] = fitKeys(times, samples, 1, turns ? tolerance.degrees : tolerance.distance).curve();
    }
    for (auto& [slot, product] : baked.nodes) {
        product.factors = factorsThrough(times, placements[slot], tolerance);
    }
    return baked;
}

} // namespace orrery
