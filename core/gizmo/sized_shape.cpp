#include "core/gizmo/sized_shape.h"

#include "core/math/roundoff.h"

namespace orrery {
namespace {

/// Of its size, the least that one drag leaves.
constexpr double leastShare = 0.01;

const Property* propertyWithKey(const Record& shape, std::string_view key) {
    const auto& properties = shape.schema().properties;
    const auto found = std::ranges::find_if(properties, [&](const Property* property) { return property->key == key; });
    return found == properties.end() ? nullptr : *found;
}

/// A skin follows its bones, and a missing mesh is a built-in placeholder of one size.
bool followsItsValues(const Record& shape, const ShapeInstance& piece) {
    return shape.isInitial(shapes::joints) && !(isMeshFile(shape) && piece.mesh->coarse);
}

/// A capsule is never shorter than it is wide.
double leastHeightOf(Record shape, const Property& height) {
    shape.setValue(height, 0.0);
    return 2 * kindOfShape(shape).form(shape).stretch.y;
}

} // namespace

double Dimension::pullPerUnit(int side) const {
    return side * (isRadial ? sidesPerUnit.y : sidesPerUnit.y - sidesPerUnit.x);
}

double Dimension::valueAfter(int side, double shift) const {
    const double value = withoutRoundoff(start + shift / pullPerUnit(side));
    const double limit = withoutRoundoff(start * leastShare);
    return start < 0 ? std::min(value, limit) : std::max({value, limit, least});
}

std::optional<SizedShape> SizedShape::of(const PosedScene& posed, NodeId id, std::int64_t choice) {
    const std::vector<Record>& records = posed.scene.node(id).shapes;
    const std::span<const ShapeInstance> pieces = posed.table.shapes(posed.rig.slot(id));
    std::vector<int> drawn;
    for (const ShapeInstance& piece : pieces) {
        if (followsItsValues(records[piece.shape], piece) && (drawn.empty() || drawn.back() != piece.shape)) {
            drawn.push_back(piece.shape);
        }
    }
    if (drawn.empty()) {
        return std::nullopt;
    }
    const int index = drawn[choice % std::ssize(drawn)];
    SizedShape sized{{id, Part::Shape, index}, records[index]};
    const Affine nodeFromAxes = sized.nodeFromAxes();
    for (const ShapeInstance& piece : pieces) {
        if (piece.shape == index) {
            sized.bounds.add(
                piece.mesh->bounds.mapped(relativeTo(nodeFromAxes, piece.nodeFromMesh).value_or(Affine())));
        }
    }
    return sized;
}

Affine SizedShape::nodeFromAxes() const {
    return compose({.position = shape[shapes::offset], .rotation = shape[shapes::rotation]});
}

std::optional<Dimension> SizedShape::dimension(int axis) const {
    const double scale = shape[shapes::scale][axis];
    const Vec2 bothWays = Vec2(-1, 1) * std::abs(scale);
    const auto valueOf = [&](const Property* property, int component) {
        Value value = shape.value(*property);
        return numbersIn(value)[component];
    };
    if (scale == 0) {
        return std::nullopt;
    }
    if (const Property* size = propertyWithKey(shape, "size")) {
        const bool isPlane = size->type == ValueType::Pair;
        const int component = isPlane ? axis / 2 : axis;
        return isPlane && axis == 1
                   ? std::nullopt
                   : std::optional(Dimension{size, component, valueOf(size, component), 0, bothWays / 2.0});
    }
    if (const Property* height = propertyWithKey(shape, "height"); height && axis == 1) {
        const double least = leastHeightOf(shape, *height);
        return Dimension{height, 0, std::max(least, valueOf(height, 0)), least, bothWays / 2.0};
    }
    if (const Property* radius = propertyWithKey(shape, "radius")) {
        const Property* tube = propertyWithKey(shape, "tube");
        const Property* property = tube && axis == 1 ? tube : radius;
        return Dimension{property, 0, valueOf(property, 0), 0, bothWays, true};
    }
    // A mesh has no size of its own to set.
    const Vec2 sides(bounds.low[axis], bounds.high[axis]);
    return sides.y > sides.x ? std::optional(Dimension{&shapes::scale, axis, scale, 0, sides / scale}) : std::nullopt;
}

std::vector<ValueEdit> SizedShape::edits(int axis, int side, double value) const {
    const Dimension changed = dimension(axis).value();
    Value whole = shape.value(*changed.property);
    numbersIn(whole)[changed.component] = value;
    std::vector<ValueEdit> found{{address, changed.property, whole}};
    if (side != 0 && !changed.isRadial) {
        const double growth = (changed.least > 0 ? std::max(value, changed.least) : value) - changed.start;
        const Vec3 drift = nodeFromAxes().linear[axis] * changed.sidesPerUnit[side > 0 ? 0 : 1] * growth;
        const Vec3 offset = shape[shapes::offset];
        found.push_back({address, &shapes::offset, withoutRoundoff(offset - drift, offset)});
    }
    return found;
}

} // namespace orrery
