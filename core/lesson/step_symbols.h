#pragma once

#include "core/explain/symbols.h"
#include "core/lesson/sliders.h"

namespace orrery {

/// The product that a step shows, at the step's frame, with names for what its sliders set too. The scene has the
/// step's values.
Result<SymbolicProduct> symbolsOf(const LessonStep& step, const Scene& scene);
/// The same for any product.
Result<SymbolicProduct> symbolsWith(const std::vector<Slider>& allowed, Scene scene, NodeId of, NodeId in,
                                    const Moment& moment);

} // namespace orrery
