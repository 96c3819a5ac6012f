#pragma once

#include "core/meshes/loaded_file.h"
#include "core/result.h"
#include "core/shapes/shape.h"
#include "core/shapes/surface.h"

#include <map>
#include <memory>

namespace orrery {

/// A mesh with the bounds that framing and picking ask for again and again.
struct SharedMesh {
    explicit SharedMesh(Mesh built)
        : mesh(std::move(built)), halfSize(mesh.halfSize()), radius(mesh.radius()), bounds(mesh.bounds()) {}

    Mesh mesh;
    Vec3 halfSize;
    double radius;
    Box bounds;
    /// Set in a skin that has been bent. The two differ only in where their vertices are.
    std::shared_ptr<const SharedMesh> atRest;
    /// For drawing it a few pixels wide. Only a built-in shape has one.
    std::optional<Mesh> coarse;
    /// For its shadow, and for drawing it in a hurry from outside: half as fine, and with no inner side. Only a
    /// built-in shape that is closed has one.
    std::shared_ptr<const SharedMesh> rough;
    /// Stands in for a very large mesh in drafts and shadows.
    std::shared_ptr<const SharedMesh> simplified;
};

/// With a simplified mesh, if it is large and has no skin.
std::shared_ptr<const SharedMesh> sharedWithSimplified(Mesh mesh);

/// Builds each mesh once, for all the shapes that have it and from one compilation of a scene to the next.
class MeshLibrary {
public:
    using Pieces = std::vector<std::shared_ptr<const SharedMesh>>;

    /// For a mesh file, this is its placeholder.
    std::shared_ptr<const SharedMesh> mesh(const Record& shape);
    /// A mesh file has a piece for each material. Any other shape has one. Those with no texture get the shape's.
    Result<Pieces> pieces(const Record& shape);
    /// Finer than what is drawn, so that a ball meets a curved solid where the formula says.
    std::shared_ptr<const Surface> surface(const Record& shape);
    /// A mesh file's, without the shape's texture. The error is empty while the file is still to be given.
    Result<Pieces> piecesOfFile(const Record& shape);

    /// Null while it is still to be given.
    const LoadedFile* file(const FileUse& use);
    const LoadedFiles& files() const { return files_; }
    /// From now on it has only these, and reads no file by itself.
    void giveFiles(LoadedFiles files);
    /// Those that it has read by itself will be read again.
    void forgetFiles();

private:
    template <class Item>
    struct Cache {
        std::shared_ptr<const Item> get(const Record& shape, double fineness);

        std::map<std::pair<const ShapeKind*, double>, std::shared_ptr<const Item>> items;
        /// Once it holds this many, those that are not in use go.
        std::size_t room = 16;
    };

    Pieces withTexture(Pieces pieces, const QString& path);

    Cache<SharedMesh> meshes_;
    Cache<Surface> surfaces_;
    LoadedFiles files_;
    bool readsFiles_ = true;
    std::map<std::pair<QString, double>, std::shared_ptr<const Surface>> fileSurfaces_;
    /// By the piece as it is without, and the texture's path.
    std::map<std::pair<std::shared_ptr<const SharedMesh>, QString>, std::weak_ptr<const SharedMesh>> textured_;
};

/// Takes the shape's surface, or the frame of its mesh's file, to its node's frame.
Affine nodeFromMesh(const Record& shape);

} // namespace orrery
