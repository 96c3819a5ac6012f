#include "core/explain/product.h"

#include "core/animators/follow.h"
#include "core/eval/pose.h"
#include "core/eval/simulation.h"
#include "core/math/roundoff.h"
#include "core/scene/node_lookup.h"
#include "core/text/text.h"

namespace orrery {

namespace {

/// Collects the factors of one record.
struct Collector {
    Factors& factors;
    Address address;

    void add(Factor factor, const Property& property) const {
        const bool isIdentity =
            factor.kind == Factor::Kind::Other ? isNearly(factor.matrix, {}) : factor.matrix == Affine();
        if (!isIdentity) {
            factor.address = address;
            factor.property = &property;
            factors.push_back(factor);
        }
    }

    void addTurns(const Vec3& degrees, RotationOrder order, const Property& property) const {
        const std::array<int, 3> axes = axesOf(order);
        for (const int axis : {axes[2], axes[1], axes[0]}) {
            add(Factor::rotation(unitAxis(axis), degrees[axis]), property);
        }
    }
};

const Property& mainPropertyOf(const Record& animator) {
    const WaveBehaviour& behaviour = kindOfWave(animator).behaviour;
    if (&animator.schema() == &joint::kind) {
        return joint::value;
    }
    return behaviour.parameters.empty() ? *behaviour.others.front() : *behaviour.parameters.front();
}

void addWave(Factors& factors, const Node& node, const Wave& wave, double value) {
    const Record& animator = node.animators[wave.index];
    const Collector into{factors, {node.id, Part::Animator, wave.index}};
    const Property& amount = mainPropertyOf(animator);
    const Affine matrix = wave.factorFor(value);
    if (matrix == Affine()) {
        return;
    }
    if (wave.channel == Channel::Move) {
        into.add(Factor::translation(matrix.origin), amount);
    } else if (wave.channel == Channel::Scale) {
        into.add(Factor::scale(matrix.linear * Vec3(1)), amount);
    } else {
        into.add(Factor::translation(wave.center), waves::center);
        into.add(Factor::rotation(wave.axis, value), amount);
        into.add(Factor::translation(-wave.center), waves::center);
    }
}

/// These act on the result of the waves, and so stand to their left, in the parent's frame.
Outcome addBehaviours(Factors& factors, const Scene& scene, const Rig& rig, Slot slot, const Moment& moment) {
    const Node& node = scene.node(rig.id(slot));
    const std::optional<Affine> goalFrame = rig.goalFrame(slot, moment);
    const Simulation::Matrices& all = rig.simulation()->at(moment);
    const int index = rig.simulation()->indexOf(slot);
    const Simulation::Effects& effects = all.effects[index];
    const bool isDetached = goalFrame || activeAnimator(node, fall::kind);
    const Affine worldFromParent = isDetached ? all.worlds[rig.simulation()->indexOf(rig.parent(slot))] : Affine();
    const std::optional<Mat3> inverse = inverted(worldFromParent.linear);
    if (!inverse) {
        return failure(Text::tr("The parent of \"%1\" has a zero scale, so no product through it leads there.")
                           .arg(shownName(scene, node.id)));
    }
    const auto inParent = [&](const Affine& worldFromAny) {
        return Affine{*inverse * worldFromAny.linear, *inverse * (worldFromAny.origin - worldFromParent.origin)};
    };
    const auto add = [&](const AnimatorKind& kind, const char* name, const Affine& matrix) {
        if (const Record* animator = activeAnimator(node, kind)) {
            const Collector into{factors,
                                 {node.id, Part::Animator, static_cast<int>(animator - node.animators.data())}};
            into.add({.kind = Factor::Kind::Other, .vector = {}, .matrix = matrix, .name = name},
                     *kind.properties.front());
        }
    };
    const Vec3 origin = all.locals[index].origin;
    const Vec3 away = isDetached ? origin - effects.goal : Vec3(0);
    const Vec3 dropped = !activeAnimator(node, fall::kind) ? Vec3(0)
                         : goalFrame                       ? away * scene.convention().up()
                                                           : away;
    add(lookAt::kind, "LookAt", inParent(Affine{effects.look, origin - effects.look * origin} * worldFromParent));
    add(fall::kind, "Fall", {.origin = *inverse * dropped});
    add(follow::kind, "Follow", inParent(Affine{.origin = away - dropped} * goalFrame.value_or(Affine())));
    add(steer::kind, "Steer", effects.steering);
    return {};
}

Outcome addLocalFactors(Factors& factors, const Scene& scene, const Rig& rig, Slot slot, const Moment& moment) {
    const Node& node = scene.node(rig.id(slot));
    if (Outcome outcome = rig.hasBehaviours(slot) ? addBehaviours(factors, scene, rig, slot, moment) : Outcome();
        !outcome) {
        return outcome;
    }
    const std::vector<Rig::PlacedWave> placed = rig.wavesOf(slot, moment);
    const auto addWaves = [&](bool scales, bool inParent) {
        for (const Rig::PlacedWave& one : placed) {
            if ((one.wave.channel == Channel::Scale) == scales &&
                actsInParent(node.animators[one.wave.index]) == inParent) {
                addWave(factors, node, one.wave, one.value);
            }
        }
    };
    const Collector own{factors, {node.id}};
    const Placement placement = rig.placementAt(node, moment);
    const std::size_t firstOwn = factors.size();
    addWaves(false, true);
    own.add(Factor::translation(placement.position), nodes::position);
    own.addTurns(placement.rotation, placement.order, nodes::rotation);
    addWaves(false, false);
    own.add(Factor::shear(placement.shear), nodes::shear);
    own.add(Factor::scale(placement.scale), nodes::scale);
    addWaves(true, false);
    for (const KeyframeTarget keyed : allKeyframeTargets) {
        const std::optional<int> index = keyframes::playing(node, keyed, scene.clip());
        for (Factor& factor : std::span(factors).subspan(firstOwn)) {
            if (index && factor.property == &keyframes::standsFor(keyed)) {
                factor.address = {node.id, Part::Animator, *index};
                factor.property = &keyframes::interpolation;
            }
        }
    }
    return {};
}

void invert(std::span<Factor> factors) {
    std::ranges::reverse(factors);
    for (Factor& factor : factors) {
        const Mat3 inverse = factor.kind == Factor::Kind::Rotate ? glm::transpose(factor.matrix.linear)
                                                                 : inverted(factor.matrix.linear).value_or(Mat3(0.0));
        factor.matrix = {inverse, -(inverse * factor.matrix.origin)};
        factor.isInverse = true;
    }
}

} // namespace

Result<Product> explain(const Scene& scene, const Rig& rig, NodeId of, NodeId in, const Moment& moment) {
    const auto matrix = transform(rig, of, in, moment);
    if (!matrix) {
        return failure(matrix.error().message(scene, moment));
    }
    Product product{{}, *matrix};
    Outcome outcome;
    Slot common = rig.slot(in);
    for (; outcome && !rig.isWithin(rig.slot(of), common); common = rig.parent(common)) {
        const std::size_t before = product.factors.size();
        outcome = addLocalFactors(product.factors, scene, rig, common, moment);
        invert(std::span(product.factors).subspan(before));
    }
    std::vector<Slot> path;
    for (Slot slot = rig.slot(of); outcome && slot != common; slot = rig.parent(slot)) {
        path.push_back(slot);
    }
    for (; outcome && !path.empty(); path.pop_back()) {
        outcome = addLocalFactors(product.factors, scene, rig, path.back(), moment);
    }
    return outcome.map([&] { return std::move(product); });
}

Factors shapeFactors(const Node& node) {
    Factors factors;
    if (!node.shapes.empty()) {
        const Record& shape = node.shapes.front();
        const Collector into{factors, {node.id, Part::Shape, 0}};
        into.add(Factor::translation(shape[shapes::offset]), shapes::offset);
        into.addTurns(shape[shapes::rotation], RotationOrder::Xyz, shapes::rotation);
        into.add(Factor::scale(shape[shapes::scale]), shapes::scale);
    }
    return factors;
}

} // namespace orrery
