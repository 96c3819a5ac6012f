#pragma once

#include "core/animators/wave.h"

namespace orrery {

/// A wave whose value is set by hand, or comes from another joint.
namespace joint {
extern const Typed<QString> name;
extern const Typed<double> value;
extern const Typed<double> minimum;
extern const Typed<double> maximum;
extern const Typed<NodeId> leaderNode;
extern const Typed<QString> leaderName;
extern const Typed<double> multiplier;
extern const Typed<double> leaderOffset;
extern const Typed<QString> clip;
extern const KeyProperties keys;
/// Set for one run of a command, and never saved: the joint stands at its value, whatever else would move it.
extern const Typed<bool> isHeld;
extern const AnimatorKind kind;

/// The indexes of the node's joints among its animators, whether they are on or not.
std::vector<int> indexesIn(const Node& node);
double withinLimits(const Record& joint, double wanted);
/// Empty if the value is within the limits. Else it says where the joint stops.
QString limitWarning(const Record& joint, double wanted, const SummaryContext& context);
/// Its name, or its node's if it has none.
QString shownName(const Scene& scene, const Address& address);
} // namespace joint

} // namespace orrery
