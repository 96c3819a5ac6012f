#pragma once

#include "core/explain/symbols.h"
#include "core/lesson/lesson.h"

namespace orrery {

/// The product that a step shows, at the step's frame, with names for what its sliders set too. The scene has the
/// step's values.
Result<SymbolicProduct> symbolsOf(const LessonStep& step, Scene scene);

} // namespace orrery
