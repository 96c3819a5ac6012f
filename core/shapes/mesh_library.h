#pragma once

#include "core/shapes/shape.h"
#include "core/shapes/surface.h"

#include <map>
#include <memory>

namespace orrery {

/// A mesh with the bounds that framing and picking ask for again and again.
struct SharedMesh {
    explicit SharedMesh(Mesh built) : mesh(std::move(built)), halfSize(mesh.halfSize()), radius(mesh.radius()) {}

    Mesh mesh;
    Vec3 halfSize;
    double radius;
};

/// Builds each mesh once, for all the shapes that have it and from one compilation of a scene to the next.
class MeshLibrary {
public:
    std::shared_ptr<const SharedMesh> mesh(const Record& shape);
    /// Finer than what is drawn, so that a ball meets a curved solid where the formula says.
    std::shared_ptr<const Surface> surface(const Record& shape);

private:
    template <class Item>
    struct Shelf {
        std::shared_ptr<const Item> get(const Record& shape, int fineness);

        std::map<std::pair<const ShapeKind*, double>, std::shared_ptr<const Item>> items;
        /// Once it holds this many, those that are not in use go.
        std::size_t room = 16;
    };

    Shelf<SharedMesh> meshes_;
    Shelf<Surface> surfaces_;
};

/// Takes the shape's mesh or surface to its node's frame.
Affine nodeFromMesh(const Record& shape);

} // namespace orrery
