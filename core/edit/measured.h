#pragma once

#include "core/edit/arm_move.h"
#include "core/eval/compiled_scene.h"
#include "core/motion/moment.h"
#include "core/scene/change.h"

namespace orrery {

/// Where a node is at one moment, with every animator and ancestor, in a chosen frame.
namespace measured {
extern const Typed<Vec3> position;
extern const Typed<Vec3> rotation;
extern const Typed<Vec3> scale;
extern const Schema schema;
} // namespace measured

/// A node's matrix in those terms, with the smallest angles and its own signs of scale, as `eval` prints it.
Record measure(const Node& node, const Affine& frameFromNode);
/// The same without the specks that a robot's rounded radians leave.
Record measureToShow(const Node& node, const Affine& frameFromNode);

/// The edits of a node's own values after which one of its measured properties has this value in `frame`.
Result<std::vector<ValueEdit>> editsToMeasure(const CompiledScene& compiled, const Moment& moment, NodeId id,
                                              NodeId frame, const Property& property, const Vec3& wanted);

/// The same by the joints of its arm, which come as near as they can. Nothing if it is not on one, and for a scale.
std::optional<ArmMove::Moved> armMovedToMeasure(const CompiledScene& compiled, const Moment& moment, NodeId id,
                                                NodeId frame, const Property& property, const Vec3& wanted);

} // namespace orrery
