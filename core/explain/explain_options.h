#pragma once

#include "core/explain/product.h"
#include "core/explain/writing.h"

namespace orrery {

/// What is being explained, and how. None of it is part of a project.
namespace explainOptions {
extern const Typed<NodeId> node;
extern const Typed<NodeId> frame;
extern const Typed<Vectors> vectors;
extern const Typed<RotationReading> reading;
extern const Typed<bool> symbols;
extern const Typed<bool> stepping;
/// How many factors have acted, from the right. It has a fraction while one is acting.
extern const Typed<double> step;
/// The factor that changes places with the next, counted from the left, or -1.
extern const Typed<double> swapped;
extern const Typed<Vec3> point;
extern const Typed<bool> showsPoint;
extern const Typed<NodeId> other;
extern const Schema schema;

/// The linked node, or the world while that is deleted.
NodeId linked(const Scene& scene, const Record& options, const Typed<NodeId>& link);
/// While stepping, the shape's own factors are among the factors.
Result<Product> productFor(const Scene& scene, const Evaluator& evaluator, const Record& options, const Moment& moment);
} // namespace explainOptions

} // namespace orrery
