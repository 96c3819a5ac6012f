#pragma once

#include "core/math/box.h"
#include "core/view/posed_scene.h"

namespace orrery {

/// The value of a shape that sets how far it reaches along one of its axes.
struct Dimension {
    const Property* property;
    int component = 0;
    double start = 0;
    /// Below this, the value changes nothing.
    double least = 0;
    /// How far the low and the high side go when the value grows by one.
    Vec2 sidesPerUnit{0.0};
    /// Both sides move, as for a radius, and the centre stays.
    bool isRadial = false;

    /// How far the side, -1 or 1, goes along the axis for each unit, when it is the one that is pulled.
    double pullPerUnit(int side) const;
    /// The value that takes that side so far along the axis. It stops short of turning the shape inside out.
    double valueAfter(int side, double shift) const;
};

/// One shape of a node, as the Size tool works on it.
struct SizedShape {
    /// `choice` counts round those of the node's shapes that are drawn, skins and placeholders aside.
    static std::optional<SizedShape> of(const PosedScene& posed, NodeId id, std::int64_t choice);

    /// T(offset) * R(rotation)
    Affine nodeFromAxes() const;
    /// Nothing for an axis along which it is flat.
    std::optional<Dimension> dimension(int axis) const;
    /// Gives the dimension this value. When a side is pulled the opposite one stays, and with side 0 the offset does.
    std::vector<ValueEdit> edits(int axis, int side, double value) const;

    Address address;
    Record shape;
    /// Along those axes.
    Box bounds = {};
};

} // namespace orrery
