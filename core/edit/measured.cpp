#include "core/edit/measured.h"

#include "core/edit/placement_solver.h"
#include "core/math/roundoff.h"
#include "core/scene/node_lookup.h"
#include "core/text/text.h"

namespace orrery {

namespace measured {

const Typed<Vec3> position{{
    .key = "position",
    .label = QT_TRANSLATE_NOOP("Label", "Position"),
    .help = QT_TRANSLATE_NOOP("Label", "Where the node is at this moment, in the chosen frame. Type where it should "
                                       "be, and its attach position follows."),
    .type = ValueType::Vector,
    .initial = Vec3(0),
}};

const Typed<Vec3> rotation{{
    .key = "rotation",
    .label = QT_TRANSLATE_NOOP("Label", "Rotation"),
    .help = QT_TRANSLATE_NOOP(
        "Label",
        "How the node is turned at this moment, in the chosen frame. Type other angles, and its own rotation follows."),
    .type = ValueType::Vector,
    .initial = Vec3(0),
    .unit = Unit::Degrees,
}};

const Typed<Vec3> scale{{
    .key = "scale",
    .label = QT_TRANSLATE_NOOP("Label", "Scale"),
    .help = QT_TRANSLATE_NOOP(
        "Label", "The node's scale at this moment, in the chosen frame. Type another, and its own scale follows."),
    .type = ValueType::Vector,
    .initial = Vec3(1),
}};

const Schema schema{.properties = {&position, &rotation, &scale}};

} // namespace measured

namespace {

/// Rounding leaves specks such as 1e-16 where the answer is 0. `typical` is the size of the numbers beside them.
Vec3 withoutSpecks(const Vec3& vector, double typical) {
    return glm::mix(vector, Vec3(0), glm::lessThan(glm::abs(vector), Vec3(1e-12 * typical)));
}

} // namespace

Record measure(const Node& node, const Affine& frameFromNode) {
    const Placement now =
        decompose(frameFromNode, {.order = node.values[nodes::rotationOrder], .scale = node.values[nodes::scale]});
    return Record(measured::schema)
        .set(measured::position, withoutSpecks(now.position, std::max(1.0, magnitude(now.position))))
        .set(measured::rotation, withoutSpecks(now.rotation, 360))
        .set(measured::scale, withoutSpecks(now.scale, magnitude(now.scale)));
}

Record measureToShow(const Node& node, const Affine& frameFromNode) {
    Record values = measure(node, frameFromNode);
    const Vec3 position = values[measured::position];
    return values.set(measured::position, withoutSpecks(position, 1000 * magnitude(position)))
        .set(measured::rotation, roundedBelow(values[measured::rotation], 1e-6));
}

Result<std::vector<ValueEdit>> editsToMeasure(const CompiledScene& compiled, const Moment& moment, NodeId id,
                                              NodeId frame, const Property& property, const Vec3& wanted) {
    const Scene& scene = compiled.scene();
    const Evaluator& evaluator = compiled.evaluator();
    const Slot slot = evaluator.rig().slot(id);
    if (evaluator.isCarriedBy(evaluator.rig().slot(frame), slot, moment)) {
        return failure(Text::tr("The frame of \"%1\" goes wherever this node goes. Measure in another frame.")
                           .arg(shownName(scene, frame)));
    }
    const std::optional<NodeState> state = evaluator.stateOf(slot, moment);
    if (evaluator.rig().isMovedByConstraint(slot) && (&property != &measured::position || state->isDetached())) {
        return failure(Text::tr("The node's animators decide this. Type its own values instead."));
    }
    const std::optional<Affine> worldFromOwnFrame = evaluator.placementFrame(slot, moment);
    const auto frameFromParent =
        evaluator.transform(worldFromOwnFrame ? worldId : scene.node(id).parent, frame, moment)
            .map([&](const Affine& matrix) { return worldFromOwnFrame ? matrix * *worldFromOwnFrame : matrix; });
    const std::optional<Mat3> parentFromFrame = frameFromParent ? inverted(frameFromParent->linear) : std::nullopt;
    if (!parentFromFrame) {
        return failure(Text::tr("A node above this one has a zero scale. Type the node's own values instead."));
    }

    const PlacementSolver solver(scene, evaluator, id, moment);
    const Record now =
        measure(scene.node(id), *frameFromParent * (state ? state->local : evaluator.unconstrained(slot, moment)));
    const Vec3 before = std::get<Vec3>(now.value(property));
    Placement values = solver.placement;
    if (&property == &measured::position) {
        values = solver.shiftedBy(*parentFromFrame * (wanted - before));
    } else if (&property == &measured::rotation) {
        const Mat3 turn = eulerRotation(wanted, values.order) * glm::transpose(eulerRotation(before, values.order));
        values = solver.mapped(*parentFromFrame * turn * frameFromParent->linear, solver.local().origin,
                               values.rotation +
                                   (wanted - eulerAngles(eulerRotation(before, values.order), values.order, wanted)));
    } else {
        const Vec3 factors = glm::mix(wanted / before, Vec3(1), glm::equal(wanted, before));
        if (!isFinite(factors)) {
            return failure(Text::tr("No factor changes a scale of zero. Type the node's own scale instead."));
        }
        values.scale = withoutRoundoff(values.scale * factors, values.scale);
    }
    std::vector<ValueEdit> edits;
    solver.addEdits(edits, values);
    return edits;
}

std::optional<ArmMove::Moved> armMovedToMeasure(const CompiledScene& compiled, const Moment& moment, NodeId id,
                                                NodeId frame, const Property& property, const Vec3& wanted) {
    const Evaluator& evaluator = compiled.evaluator();
    const bool turns = &property == &measured::rotation;
    const std::optional<ArmMove> arm = ArmMove::of(compiled.scene(), evaluator, moment, id, turns, frame);
    const InFrame<Affine> worldFromFrame = evaluator.transform(frame, worldId, moment);
    const InFrame<Affine> frameFromNode = evaluator.transform(id, frame, moment);
    if (!arm || !worldFromFrame || !frameFromNode || &property == &measured::scale) {
        return std::nullopt;
    }
    ArmMove::Motion motion{*worldFromFrame * Affine{.origin = frameFromNode->origin}};
    const Node& node = compiled.scene().node(id);
    if (turns) {
        const RotationOrder order = node.values[nodes::rotationOrder];
        const Vec3 before = measure(node, *frameFromNode)[measured::rotation];
        const glm::dvec4 turn =
            quaternionOf(eulerRotation(wanted, order) * glm::transpose(eulerRotation(before, order)));
        if (const double sine = magnitude(Vec3(turn)); sine > 1e-14) {
            motion.axis = Vec3(turn) / sine;
            motion.degrees = glm::degrees(2 * std::atan2(sine, turn.w));
        }
    } else {
        motion.shift = wanted - frameFromNode->origin;
    }
    return arm->by(motion, true);
}

} // namespace orrery
