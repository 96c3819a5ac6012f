#pragma once

#include "core/edit/document.h"

namespace orrery {

/// The plane to mirror across, in the parent's frame.
namespace mirror {
extern const Typed<Vec3> normal;
extern const Typed<Vec3> point;
extern const Schema schema;
} // namespace mirror

/// Adds a copy of each subtree that looks and moves like its mirror image, as one undo step. No node gains a negative
/// scale: each copy's frame is the mirrored one with one axis turned back. Sides swap in names: Left, _L, .L.
Outcome mirrorNodes(Document& document, const std::vector<NodeId>& ids, const Record& options);

} // namespace orrery
