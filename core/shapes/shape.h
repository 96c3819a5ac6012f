#pragma once

#include "core/scene/record.h"
#include "core/shapes/mesh.h"

namespace orrery {

/// A shape as a shared mesh and a stretch of it.
struct ShapeForm {
    Vec3 stretch{1.0};
    /// What stretching cannot give, such as a prism's number of sides. Shapes of one kind and variant share a mesh.
    double variant = 0;
};

struct ShapeKind : Schema {
    ShapeForm (*form)(const Record& shape);
    /// A fineness of 1 is as it is drawn. At 2, a curve has twice as many steps. Below 1 it is only for
    /// SharedMesh::coarse.
    Mesh (*mesh)(double variant, double fineness);
};

namespace shapes {

/// Every shape has these, after the properties of its kind.
extern const Typed<int> color;
extern const Typed<double> opacity;
extern const Typed<QString> texture;
extern const Typed<Vec3> offset;
extern const Typed<Vec3> rotation;
extern const Typed<Vec3> scale;
extern const Typed<bool> collision;

/// These are the kind mesh's.
extern const Typed<QString> file;
extern const Typed<double> part;
extern const Typed<int> plainColor;
extern const Typed<Numbers> joints;
/// For each joint, the four columns of the matrix that takes the mesh to that joint's frame.
extern const Typed<Numbers> binds;

} // namespace shapes

const std::vector<const ShapeKind*>& shapeKinds();

const ShapeKind& shapeKindNamed(std::string_view key);
inline bool isMeshFile(const Record& shape) {
    return shape.schema().key == std::string_view("mesh");
}
/// A bone from its node's origin to this point.
Record boneTo(const Vec3& tip, double mostRadius);

inline const ShapeKind& kindOfShape(const Record& shape) {
    return static_cast<const ShapeKind&>(shape.schema());
}

/// T(offset) * R(rotation) * S(scale), which the node's children do not inherit.
Affine nodeFromShape(const Record& shape);

} // namespace orrery
