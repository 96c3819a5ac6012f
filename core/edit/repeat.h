#pragma once

#include "core/edit/document.h"

namespace orrery {

enum class Pattern { Around, Line, Chain };

/// How to repeat a subtree.
namespace repeat {
extern const Typed<Pattern> pattern;
extern const Typed<double> total;
extern const Typed<Vec3> axis;
extern const Typed<Vec3> center;
extern const Typed<bool> fullCircle;
extern const Typed<double> angle;
extern const Typed<Vec3> step;
extern const Typed<Vec3> turn;
extern const Typed<double> growth;
extern const Typed<double> phaseStep;
extern const Typed<bool> linked;
extern const Schema schema;
} // namespace repeat

/// The most nodes that one repeat may add.
inline constexpr int mostRepeatedNodes = 200'000;

/// Adds numbered copies of each subtree, as one undo step.
Outcome repeatNodes(Document& document, const std::vector<NodeId>& ids, const Record& options);

} // namespace orrery
