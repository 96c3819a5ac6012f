#include "core/edit/scene_size.h"

#include "core/math/roundoff.h"
#include "core/scene/robot_parts.h"

namespace orrery {

double usualSizeIn(const CompiledScene& compiled) {
    constexpr Slot mostSampled = 1000;
    constexpr double partsAcross = 20;
    const InFrame<Pose> pose = compiled.evaluator().poseIn(worldId, {});
    Box whole;
    int plainShapes = 0;
    int unitShapes = 0;
    bool hasParts = false;
    for (Slot slot = 1; pose && slot < compiled.rig().size(); slot += 1 + compiled.rig().size() / mostSampled) {
        const Node& node = compiled.scene().node(compiled.rig().id(slot));
        const bool isLink = !node.values.isInitial(keptUrdf::link);
        hasParts = hasParts || isLink || !node.shapes.empty();
        whole.add((*pose)[slot].origin);
        for (const ShapeInstance& shape : compiled.shapes().shapes(slot)) {
            whole.add(shape.mesh->bounds.mapped((*pose)[slot] * shape.nodeFromMesh));
            if (!isLink && !isMeshFile(node.shapes[shape.shape])) {
                const double size = 2 * magnitude(shape.mesh->bounds.mapped(shape.nodeFromMesh).halfSize());
                ++plainShapes;
                unitShapes += size >= 0.5 && size <= 50 ? 1 : 0;
            }
        }
    }
    const double across = 2 * magnitude(whole.halfSize());
    return !hasParts || 2 * unitShapes > plainShapes || !std::isnormal(across) ? 1 : roundStep(across / partsAcross);
}

Record shapeToSuit(const ShapeKind& kind, double size, const Convention& convention) {
    Record shape(kind);
    for (const Property* property : kind.properties) {
        if (property == &shapes::color) {
            break;
        }
        Value value = property->initial;
        for (double& number : property->type == ValueType::Integer ? std::span<double>() : numbersIn(value)) {
            number = withoutRoundoff(number * size);
        }
        shape.setValue(*property, value);
    }
    const std::string_view key = kind.key;
    return shape.set(shapes::rotation,
                     {convention.upAxis == UpAxis::Z && key != "box" && key != "sphere" ? 90 : 0, 0, 0});
}

} // namespace orrery
