#pragma once

#include "core/shapes/mesh.h"

namespace orrery {

/// How near the mesh comes to a point of view space.
double distanceToMesh(const Mesh& mesh, const Affine& viewFromMesh, const Vec3& focus);

/// Floats misplace the middle of a vast triangle by as much as they round its corners. This is the mesh in view space,
/// with each triangle cut into six that meet where it is nearest to `focus`, so that it is as exact as it is near.
/// The indices depend on the mesh alone.
Mesh closeUpOf(const Mesh& mesh, const Affine& viewFromMesh, const Vec3& focus);

} // namespace orrery
