#pragma once

#include "ui/viewport/render/draw_list.h"

namespace orrery {

/// Qt 3D takes its time over each draw, with or without a graphics card. So many are quick.
inline constexpr std::ptrdiff_t quickDraws = 100;

/// Some of what a draw list holds, which it points into.
struct PicturePart {
    Pass pass;
    /// Null for the lines of the pass.
    const DrawList::Batches::value_type* entry = nullptr;
    std::span<const GpuShape> shapes = {};
    /// If there are any, it is only these triangles of one shape.
    std::size_t firstTriangle = 0;
    std::size_t triangles = 0;
    /// It shares a draw with others.
    bool isMerged = false;
};

/// The whole of each batch, and the lines. Their order is that of drawing, and the same on every run.
std::vector<PicturePart> partsOf(const DrawList& list);

/// The same in slices of about so many triangles, which give the same picture when they are drawn one after another.
std::vector<std::vector<PicturePart>> slicesOf(const DrawList& list, std::size_t triangles);

} // namespace orrery
