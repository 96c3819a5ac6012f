#pragma once

#include "core/scene/node.h"

namespace orrery {

/// A file may have these in place of a node's usual values. No scene has them.
namespace nodes {
extern const Typed<Numbers> quaternion;
extern const Typed<Numbers> matrix;
} // namespace nodes

/// Turns them into the usual values. A failure is a sentence about the node.
Outcome resolveScriptKeys(Node& node);

} // namespace orrery
