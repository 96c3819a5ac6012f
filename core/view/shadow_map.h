#pragma once

#include "core/meshes/mesh_library.h"

namespace orrery {

/// The soft shadow of shapes under a light from straight above. It is darker and sharper the lower they are.
class ShadowMap {
public:
    struct Caster {
        std::shared_ptr<const SharedMesh> mesh;
        /// The shadow falls on the square from -1/2 to 1/2 in x and z, and y is the height.
        Affine squareFromMesh;
        float opacity;

        bool operator==(const Caster&) const = default;
    };

    /// Black, with the shadow as its alpha, x to the right and z down. It fades out at the edges. The same casters as
    /// the last time give the same image at once.
    const QImage& imageOf(std::vector<Caster> casters);

private:
    std::vector<Caster> casters_;
    QImage image_;
};

} // namespace orrery
