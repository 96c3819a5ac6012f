#pragma once

#include "core/result.h"

namespace orrery {

struct OpenGlLimits {
    int samples;
    /// The longest side of a picture, in pixels.
    int size;
    /// About as many as it draws in a twentieth of a second.
    std::size_t quickTriangles;
};

/// Sets Qt 3D up for OpenGL 3.3 and checks that there is one. Qt 3D itself would just draw nothing.
Result<OpenGlLimits> prepareOpenGl();

} // namespace orrery
