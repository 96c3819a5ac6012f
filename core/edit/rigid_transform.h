#pragma once

#include "core/scene/change.h"

namespace orrery {

/// Moves and turns a node in its parent's frame along with its whole motion: at every moment its local matrix
/// becomes `rigid` times what it was. Of the angles that fit, it takes those closest to `nearby`.
void applyRigidTransform(Node& node, const Affine& rigid, const Vec3& nearby);

/// The edits that carry a node so. Nothing if the map scales, shears or mirrors.
std::optional<std::vector<ValueEdit>> editsForRigidTransform(const Node& node, const Affine& map);

/// False if a value has overflowed, or is otherwise not one that a file may hold.
bool hasValidValues(const Node& node);

} // namespace orrery
