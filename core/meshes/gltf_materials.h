#pragma once

#include "core/meshes/gltf_model.h"
#include "core/shapes/material.h"

namespace orrery {

/// Which of a primitive's texture coordinates a texture uses, and how they are moved first.
struct TextureMapping {
    int set = 0;
    glm::mat3x2 matrix{1};
};

struct GltfMaterial {
    Material material = {};
    TextureMapping texture = {};
    TextureMapping emissiveTexture = {};
};

/// Reads a model's materials, and decodes each of its images once.
class GltfMaterials {
public:
    /// Without textures, materials are only checked.
    GltfMaterials(const GltfModel& model, bool withTextures) : model_(model), withTextures_(withTextures) {}

    GltfMaterial at(int index);
    /// Why textures have been left out.
    const QStringList& warnings() const { return warnings_; }

private:
    Texture textureAt(int index);
    Texture imageAt(int index);

    const GltfModel& model_;
    bool withTextures_;
    std::map<int, Texture> images_;
    QStringList warnings_;
};

} // namespace orrery
