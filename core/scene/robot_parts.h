#pragma once

#include "core/scene/property.h"

namespace orrery {

namespace nodes {
/// Infinite for a node that has none.
extern const Typed<double> mass;
extern const Typed<Vec3> centerOfMass;
} // namespace nodes

/// The XML that a node or a shape came from, so that it can go out again as it was typed. Only `core/io/urdf` reads it.
namespace keptUrdf {
/// Without the parts that became shapes.
extern const Typed<QString> link;
extern const Typed<QString> joint;
/// The transmissions and Gazebo tags that name the link or its joint.
extern const Typed<QString> extras;
/// A robot's root has its <robot>, with whatever is left.
extern const Typed<QString> robot;
extern const Typed<QString> shape;
} // namespace keptUrdf

} // namespace orrery
