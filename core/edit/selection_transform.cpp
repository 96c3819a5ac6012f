#include "core/edit/selection_transform.h"

#include "core/animators/path.h"
#include "core/math/roundoff.h"
#include "core/scene/node_lookup.h"
#include "core/shapes/shape.h"
#include "core/text/text.h"

namespace orrery {
namespace {

/// A turn is followed in steps this small, so that each one's angles lie next to the last one's.
constexpr double degreesPerStep = 45;
constexpr double mostSteps = 1000;

/// For the points that an animator has in its parent's frame, such as the centre of an orbit.
void addShiftedPoints(std::vector<ValueEdit>& edits, const Scene& scene, const Address& address, const Vec3& shift) {
    Record shifted = scene.record(address);
    if (const auto transform = kindOfAnimator(shifted).transform) {
        transform(shifted, {.origin = shift}, scene.node(address.node).values[nodes::rotationOrder]);
    }
    for (const Property* property : shifted.schema().properties) {
        if ((property->type == ValueType::Vector || property == &paths::points) &&
            shifted.value(*property) != scene.record(address).value(*property)) {
            edits.push_back({address, property, shifted.value(*property)});
        }
    }
}

} // namespace

Result<SelectionTransform> SelectionTransform::of(const Scene& scene, const Evaluator& evaluator, const Moment& moment,
                                                  const Pose& pose, const std::vector<NodeId>& ids,
                                                  const WorkFrame& frame) {
    const std::optional<Mat3> axesFromPose = inverted(frame.inPose(pose).linear);
    const std::optional<Mat3> axesFromAnchor = inverted(frame.anchorFromAxes);
    SelectionTransform selectionTransform;
    const std::vector<NodeId> roots = scene.topmost(ids);
    const std::vector<bool> isMoved = subtreeMask(evaluator.rig(), roots);
    for (const NodeId id : roots) {
        const Slot slot = evaluator.rig().slot(id);
        // A node that has been handed to one of the others stays with it if it moves alike at the time it is taken.
        const Moment when =
            isMoved[evaluator.carrier(slot, moment)] ? evaluator.lastMomentOnParent(slot, moment) : moment;
        const auto inPose = [&](Slot other) {
            return when == moment
                       ? pose[other]
                       : pose[worldSlot] *
                             evaluator.transform(evaluator.rig().id(other), worldId, when).value_or(Affine());
        };
        const std::optional<Affine> ownFrame = evaluator.placementFrame(slot, when);
        const Affine poseFromParent = ownFrame ? pose[worldSlot] * *ownFrame : inPose(evaluator.rig().parent(slot));
        std::optional<Mat3> axesFromParent;
        if (axesFromPose) {
            axesFromParent =
                poseFromParent == pose[frame.anchor] ? axesFromAnchor : *axesFromPose * poseFromParent.linear;
        }
        const std::optional<Mat3> parentFromAxes = axesFromParent ? inverted(*axesFromParent) : std::nullopt;
        if (!parentFromAxes) {
            return failure(Text::tr("\"%1\" cannot be placed from here: a node above it has a zero scale. Type its "
                                    "own values instead.")
                               .arg(shownName(scene, id)));
        }
        selectionTransform.held_.push_back({PlacementSolver(scene, evaluator, id, when), *axesFromParent,
                                            *parentFromAxes, *axesFromPose * (inPose(slot).origin - frame.pivot),
                                            evaluator.unconstrained(slot, when).linear});
    }
    return selectionTransform;
}

std::vector<NodeId> SelectionTransform::ids() const {
    std::vector<NodeId> ids;
    std::ranges::transform(held_, std::back_inserter(ids), [](const Held& held) { return held.solver.id; });
    return ids;
}

Placement SelectionTransform::Held::mapped(const Mat3& map, const Vec3& nearby) const {
    return solver.mapped(parentFromAxes * map * axesFromParent,
                         solver.local().origin + parentFromAxes * (map * offset - offset), nearby);
}

std::vector<ValueEdit> SelectionTransform::moved(const Vec3& shift) const {
    return movedEach(std::vector(held_.size(), shift));
}

std::vector<ValueEdit> SelectionTransform::movedEach(const std::vector<Vec3>& shifts) const {
    std::vector<ValueEdit> edits;
    for (std::size_t index = 0; index < held_.size(); ++index) {
        const Held& held = held_[index];
        held.solver.addEdits(edits, held.solver.shiftedBy(held.parentFromAxes * shifts[index]));
    }
    return edits;
}

Result<std::vector<ValueEdit>> SelectionTransform::originsMoved(const Scene& scene, const Vec3& shift) const {
    std::vector<ValueEdit> edits = moved(shift);
    for (const Held& held : held_) {
        const NodeId id = held.solver.id;
        const std::optional<Mat3> nodeFromParent = inverted(held.parentFromNode);
        if (!nodeFromParent) {
            return failure(Text::tr("\"%1\" has a zero scale, so its shapes and children cannot stay in place.")
                               .arg(shownName(scene, id)));
        }
        const Vec3 inside = *nodeFromParent * held.parentFromAxes * shift;
        const auto keepInPlace = [&](const Address& address, const Typed<Vec3>& point) {
            const Vec3 before = scene.record(address)[point];
            edits.push_back({address, &point, withoutRoundoff(before - inside, before)});
        };
        for (int index = 0; index < std::ssize(scene.node(id).shapes); ++index) {
            keepInPlace({id, Part::Shape, index}, shapes::offset);
        }
        for (const NodeId child : scene.children(id)) {
            keepInPlace({child}, nodes::position);
            for (int index = 0; index < std::ssize(scene.node(child).animators); ++index) {
                addShiftedPoints(edits, scene, {child, Part::Animator, index}, -inside);
            }
        }
    }
    return edits;
}

std::vector<ValueEdit> SelectionTransform::turned(const Vec3& unitDirection, double degrees) const {
    const double steps = std::min(std::ceil(std::abs(degrees) / degreesPerStep), mostSteps);
    std::vector<ValueEdit> edits;
    for (const Held& held : held_) {
        Placement values = held.solver.placement;
        for (int step = 1; step <= steps; ++step) {
            const Mat3 turn = rotationAbout(unitDirection, degrees * (step / steps));
            values = held.mapped(turn, values.rotation);
        }
        held.solver.addEdits(edits, values);
    }
    return edits;
}

std::vector<ValueEdit> SelectionTransform::scaled(const Vec3& factors, NodeId owner) const {
    const bool isUniform = factors == Vec3(factors.x);
    std::vector<ValueEdit> edits;
    for (const Held& held : held_) {
        const PlacementSolver& solver = held.solver;
        Placement values = solver.placement;
        if (isUniform || solver.id == owner) {
            values = solver.shiftedBy(held.parentFromAxes * (factors * held.offset - held.offset));
            for (int axis = 0; axis < 3; ++axis) {
                // No factor makes anything of zero, so there the handle adds instead.
                const bool grows = values.scale[axis] == 0 && (!isUniform || solver.placement.scale == Vec3(0));
                values.scale[axis] =
                    withoutRoundoff(grows ? std::max(0.0, factors[axis] - 1) : values.scale[axis] * factors[axis]);
            }
        } else {
            values = held.mapped(scaling(factors), values.rotation);
        }
        solver.addEdits(edits, values);
    }
    return edits;
}

} // namespace orrery
