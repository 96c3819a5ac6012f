#pragma once

#include "core/result.h"
#include "core/shapes/shape.h"
#include "core/shapes/surface.h"

#include <QHash>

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
};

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
    /// The other files that a mesh file names, once its pieces have been asked for.
    QStringList needsOf(const QString& path) const { return needs_.value(path); }
    /// What has been left out of them, or why a shape's texture has been.
    QStringList warningsOf(const QString& path) const { return warnings_.value(path); }
    void forgetFiles() {
        files_.clear();
        fileSurfaces_.clear();
        textures_.clear();
        textured_.clear();
    }

private:
    template <class Item>
    struct Cache {
        std::shared_ptr<const Item> get(const Record& shape, double fineness);

        std::map<std::pair<const ShapeKind*, double>, std::shared_ptr<const Item>> items;
        /// Once it holds this many, those that are not in use go.
        std::size_t room = 16;
    };

    Result<Pieces> piecesOfFile(const Record& shape);
    Pieces withTexture(Pieces pieces, const QString& path);

    Cache<SharedMesh> meshes_;
    Cache<Surface> surfaces_;
    /// By path, and by whether it is taken whole.
    std::map<std::pair<QString, bool>, Result<std::vector<Pieces>>> files_;
    std::map<std::pair<QString, double>, std::shared_ptr<const Surface>> fileSurfaces_;
    std::map<QString, Texture> textures_;
    /// By the piece as it is without, and the texture's path.
    std::map<std::pair<std::shared_ptr<const SharedMesh>, QString>, std::weak_ptr<const SharedMesh>> textured_;
    QHash<QString, QStringList> needs_;
    QHash<QString, QStringList> warnings_;
};

/// Takes the shape's surface, or the frame of its mesh's file, to its node's frame.
Affine nodeFromMesh(const Record& shape);

} // namespace orrery
