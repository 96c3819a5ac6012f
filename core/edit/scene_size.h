#pragma once

#include "core/eval/compiled_scene.h"

namespace orrery {

/// A round length that suits a new shape. It is 1 unless the scene's parts are of quite another size, as a robot's are.
double usualSizeIn(const CompiledScene& compiled);

/// The kind's shape at that size, with its axis up.
Record shapeToSuit(const ShapeKind& kind, double size, const Convention& convention);

} // namespace orrery
