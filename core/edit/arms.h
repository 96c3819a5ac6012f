#pragma once

#include "core/eval/evaluator.h"

/// Which joints make up the arm, or the leg, that a node is a part of.
namespace orrery {

/// The highest node of the limb. It ends under a jointed body that has other limbs, and otherwise it is the world.
Slot topOfLimb(const Rig& rig, Slot tip);

/// The joints from `from` down that move the tip as it is measured in `frame`. Those that carry both do not.
JointChain chainSeenFrom(const Rig& rig, Slot tip, Slot from, Slot frame);

/// True for a node that hangs on joints in two places, and for any link of a series that is jointed in three. A door's
/// handle and what sits in a gimbal are not.
bool isOnArm(const Evaluator& evaluator, Slot slot, const Moment& moment);

} // namespace orrery
