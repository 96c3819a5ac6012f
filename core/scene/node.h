#pragma once

#include "core/math/decompose.h"
#include "core/scene/record.h"

#include <cstdint>
#include <functional>

namespace orrery {

using NodeId = std::int64_t;

/// The world is the root of every scene, and is the frame with this id.
inline constexpr NodeId worldId = 0;

/// The largest integer that every JSON reader keeps exactly.
inline constexpr NodeId maximumNodeId = (NodeId(1) << 53) - 1;

/// The world, for a number that is no id.
inline NodeId asId(double number) {
    return number >= 1 && number <= maximumNodeId ? static_cast<NodeId>(number) : worldId;
}

namespace nodes {
extern const Typed<QString> name;
extern const Typed<Vec3> position;
extern const Typed<Vec3> rotation;
extern const Typed<RotationOrder> rotationOrder;
extern const Typed<Vec3> scale;
extern const Typed<Vec3> shear;
extern const Typed<bool> visible;
extern const Typed<bool> locked;
extern const Typed<bool> solid;
/// They act only on a node that a recorded edge places, to the right of that.
extern const Typed<Vec3> correctionShift;
extern const Typed<Vec3> correctionTurn;
/// A node is a camera if it has a field of view.
extern const Typed<double> fov;
extern const Typed<double> nearClip;
extern const Typed<double> farClip;
extern const Schema schema;
} // namespace nodes

/// Which of a node's records is meant: its own values, or one in a list.
enum class Part { Node, Shape, Animator };

struct Node {
    NodeId id = worldId;
    NodeId parent = worldId;
    Record values{nodes::schema};
    std::vector<Record> shapes = {};
    std::vector<Record> animators = {};

    std::vector<Record>& parts(Part part) { return part == Part::Shape ? shapes : animators; }
    const std::vector<Record>& parts(Part part) const { return part == Part::Shape ? shapes : animators; }

    bool isCamera() const { return !values.isInitial(nodes::fov); }

    Placement placement() const;
    void setPlacement(const Placement& placement);
};

} // namespace orrery
