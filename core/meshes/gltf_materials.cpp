#include "core/meshes/gltf_materials.h"

#include "core/meshes/mesh_file.h"
#include "core/meshes/textures.h"

namespace orrery {

namespace {

/// The parser's JSON, which holds what extensions say.
using Extension = tinygltf::Value;

/// What is left of the opacity of a material that lets all light through, so that it still shows.
constexpr float clearGlassOpacity = 0.3F;

/// The key's value, or a null one.
Extension valueIn(const Extension& object, const std::string& key) {
    return object.Has(key) ? object.Get(key) : Extension();
}

Extension extensionOf(const tinygltf::ExtensionMap& extensions, const std::string& name) {
    return extensions.contains(name) ? extensions.at(name) : Extension();
}

double numberOr(const Extension& value, double otherwise) {
    return value.IsNumber() ? value.GetNumberAsDouble() : otherwise;
}

int indexOr(const Extension& value, int otherwise) {
    return value.IsInt() ? value.GetNumberAsInt() : otherwise;
}

template <class Vector>
Vector vectorOr(const Extension& list, Vector otherwise) {
    for (int part = 0; part < std::min<int>(Vector::length(), list.ArrayLen()); ++part) {
        otherwise[part] = numberOr(list.Get(part), otherwise[part]);
    }
    return otherwise;
}

glm::vec4 factorOf(const std::vector<double>& numbers, glm::vec4 otherwise) {
    for (int part = 0; part < std::min<int>(4, std::ssize(numbers)); ++part) {
        otherwise[part] = static_cast<float>(numbers[part]);
    }
    return otherwise;
}

/// For a texture that an extension names.
tinygltf::TextureInfo textureInfoOf(const Extension& json) {
    tinygltf::TextureInfo info;
    info.index = indexOr(valueIn(json, "index"), -1);
    info.texCoord = indexOr(valueIn(json, "texCoord"), 0);
    info.extensions["KHR_texture_transform"] = valueIn(valueIn(json, "extensions"), "KHR_texture_transform");
    return info;
}

TextureMapping mappingOf(const tinygltf::TextureInfo& info) {
    const Extension transform = extensionOf(info.extensions, "KHR_texture_transform");
    const Vec2 scale = vectorOr(valueIn(transform, "scale"), Vec2(1));
    const double angle = numberOr(valueIn(transform, "rotation"), 0);
    // The turn is anticlockwise in a picture whose v axis points down.
    return {indexOr(valueIn(transform, "texCoord"), info.texCoord),
            {Vec2(std::cos(angle), -std::sin(angle)) * scale.x, Vec2(std::sin(angle), std::cos(angle)) * scale.y,
             vectorOr(valueIn(transform, "offset"), Vec2(0))}};
}

Wrap wrapOfCode(int code) {
    return code == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE     ? Wrap::Clamp
           : code == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::Mirror
                                                           : Wrap::Repeat;
}

} // namespace

GltfMaterial GltfMaterials::at(int index) {
    const tinygltf::Material& source = GltfModel::at(model_->materials, index, "material");
    const auto extension = [&](const std::string& name) {
        return extensionOf(source.extensions, "KHR_materials_" + name);
    };
    glm::vec4 base = factorOf(source.pbrMetallicRoughness.baseColorFactor, glm::vec4(1));
    tinygltf::TextureInfo baseTexture = source.pbrMetallicRoughness.baseColorTexture;
    if (const Extension glossy = extension("pbrSpecularGlossiness"); glossy.IsObject()) {
        base = vectorOr(valueIn(glossy, "diffuseFactor"), glm::dvec4(1));
        baseTexture = textureInfoOf(valueIn(glossy, "diffuseTexture"));
    }
    const auto strength = static_cast<float>(numberOr(valueIn(extension("emissive_strength"), "emissiveStrength"), 1));

    using enum Material::Alpha;
    Material material{.color = packedColor(toSrgb(base)),
                      .opacity = std::clamp(base.a, 0.0F, 1.0F),
                      .alpha = source.alphaMode == "BLEND"  ? Blend
                               : source.alphaMode == "MASK" ? Mask
                                                            : Opaque,
                      .cutoff = static_cast<float>(source.alphaCutoff),
                      .texture = textureAt(baseTexture.index),
                      .emissive = packedColor(toSrgb(factorOf(source.emissiveFactor, {}) * strength)),
                      .emissiveTexture = textureAt(source.emissiveTexture.index),
                      .isUnlit = source.extensions.contains("KHR_materials_unlit"),
                      .isDoubleSided = source.doubleSided};
    // With a map they are only its factors, which alone would make most things all metal.
    if (const tinygltf::PbrMetallicRoughness& finish = source.pbrMetallicRoughness;
        finish.metallicRoughnessTexture.index < 0 && !extension("pbrSpecularGlossiness").IsObject()) {
        material.metallic = std::clamp(finish.metallicFactor, 0.0, 1.0);
        material.roughness = std::clamp(finish.roughnessFactor, 0.0, 1.0);
    }
    if (source.emissiveTexture.index >= 0 && material.emissiveTexture.isNull()) {
        // Without the texture that says where, all of it would glow.
        material.emissive = 0;
    }
    // A texture would say which parts of it are glass, and most may not be.
    if (const double clearness = numberOr(valueIn(extension("transmission"), "transmissionFactor"), 0);
        clearness > 0 && !extension("transmission").Has("transmissionTexture")) {
        material.opacity = (material.alpha == Opaque ? 1 : material.opacity) *
                           std::lerp(1.0F, clearGlassOpacity, static_cast<float>(std::min(clearness, 1.0)));
        material.alpha = Blend;
    }
    return {material, mappingOf(baseTexture), mappingOf(source.emissiveTexture)};
}

Texture GltfMaterials::textureAt(int index) {
    if (index < 0) {
        return {};
    }
    const tinygltf::Texture& source = GltfModel::at(model_->textures, index, "texture");
    const int image = imageOf(source);
    Texture texture = withTextures_ && image >= 0 ? imageAt(image) : Texture();
    if (source.sampler >= 0 && source.sampler < std::ssize(model_->samplers)) {
        const tinygltf::Sampler& sampler = model_->samplers[source.sampler];
        texture.wrapU = wrapOfCode(sampler.wrapS);
        texture.wrapV = wrapOfCode(sampler.wrapT);
        texture.isSmooth = sampler.magFilter != TINYGLTF_TEXTURE_FILTER_NEAREST;
    }
    return texture;
}

Texture GltfMaterials::imageAt(int index) {
    const tinygltf::Image& image = GltfModel::at(model_->images, index, "image");
    const auto [entry, isNew] = images_.try_emplace(index);
    if (isNew && (image.bufferView >= 0 || !image.image.empty())) {
        const QByteArrayView bytes = image.bufferView >= 0 ? model_.bytesOf(image.bufferView) : image.image;
        entry->second =
            decodeTexture(bytes.toByteArray(),
                          image.uri.empty() ? QString::number(index) : QString::fromStdString(image.uri), warnings_);
    }
    return entry->second;
}

} // namespace orrery
