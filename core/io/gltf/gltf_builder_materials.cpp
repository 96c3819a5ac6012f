#include "core/io/gltf/gltf_builder.h"
#include "core/text/text.h"

#include <QBuffer>

#include <glm/gtc/color_space.hpp>

namespace orrery {

namespace {

constexpr int nearestFilter = 9728;
constexpr int nearestFromMipmaps = 9986;

nlohmann::json linearFactors(int color) {
    const Vec3 linear = glm::min(glm::convertSRGBToLinear(Vec3(qRed(color), qGreen(color), qBlue(color)) / 255.0), 1.0);
    return {linear.r, linear.g, linear.b};
}

int wrapCode(Wrap wrap) {
    return wrap == Wrap::Repeat ? 10497 : wrap == Wrap::Clamp ? 33071 : 33648;
}

/// Null for the formats that glTF lacks.
const char* mimeTypeOf(const QByteArray& bytes) {
    return bytes.startsWith("\x89PNG") ? "image/png" : bytes.startsWith("\xff\xd8\xff") ? "image/jpeg" : nullptr;
}

QImage withHardAlpha(QImage image, float threshold) {
    image.convertTo(QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(y)), image.width())) {
            pixel = static_cast<float>(qAlpha(pixel)) / 255 >= threshold ? pixel | ~RGB_MASK : pixel & RGB_MASK;
        }
    }
    return image;
}

} // namespace

std::optional<int> GltfBuilder::addImage(const Texture& texture, std::optional<float> threshold) {
    const auto [entry, isNew] = imagesByPixels_.try_emplace({texture.image.cacheKey(), threshold});
    if (isNew) {
        QByteArray bytes = texture.encoded;
        if (QBuffer png; threshold || !mimeTypeOf(bytes)) {
            if (!(threshold ? withHardAlpha(texture.image, *threshold) : texture.image).save(&png, "PNG")) {
                warnings << Text::tr("a texture of %1 x %2 pixels cannot be written as PNG, and is left out")
                                .arg(texture.image.width())
                                .arg(texture.image.height());
                return std::nullopt;
            }
            bytes = png.data();
        }
        if (!imagesByBytes_.contains(bytes)) {
            imagesByBytes_[bytes] = add("images", {{"bufferView", addView(bytes, 0)}, {"mimeType", mimeTypeOf(bytes)}});
        }
        entry->second = imagesByBytes_[bytes];
    }
    return entry->second;
}

std::optional<int> GltfBuilder::addTexture(const Texture& texture, std::optional<float> threshold) {
    const std::optional<int> image = texture.isNull() ? std::nullopt : addImage(texture, threshold);
    if (!image) {
        return std::nullopt;
    }
    nlohmann::json sampler{{"wrapS", wrapCode(texture.wrapU)}, {"wrapT", wrapCode(texture.wrapV)}};
    if (!texture.isSmooth) {
        sampler.update({{"magFilter", nearestFilter}, {"minFilter", nearestFromMipmaps}});
    }
    return addOnce("textures", {{"source", *image}, {"sampler", addOnce("samplers", sampler)}});
}

int GltfBuilder::addMaterial(const Material& material, int color, float opacity, int emissiveUvSet) {
    using enum Material::Alpha;
    // A material that is thinned has to blend, and must still make of its own alpha what it did before.
    std::optional<float> threshold;
    float ownOpacity = material.alpha == Opaque ? 1 : material.opacity;
    if (opacity < 1 && material.alpha != Blend) {
        const float cutoff = material.alpha == Mask ? material.cutoff : 0;
        if (ownOpacity > 0 && material.texture.image.hasAlphaChannel()) {
            threshold = cutoff / ownOpacity;
        }
        ownOpacity = ownOpacity >= cutoff ? 1 : 0;
    }
    nlohmann::json look{{"baseColorFactor", linearFactors(color)},
                        {"metallicFactor", material.metallic},
                        {"roughnessFactor", material.roughness}};
    look["baseColorFactor"].push_back(std::clamp(ownOpacity * opacity, 0.0F, 1.0F));
    if (const std::optional<int> texture = addTexture(material.texture, threshold)) {
        look["baseColorTexture"]["index"] = *texture;
    }
    nlohmann::json result{{"pbrMetallicRoughness", look}, {"doubleSided", material.isDoubleSided}};
    if (opacity < 1 || material.alpha == Blend) {
        result["alphaMode"] = "BLEND";
    } else if (material.alpha == Mask) {
        result.update({{"alphaMode", "MASK"}, {"alphaCutoff", std::max(material.cutoff, 0.0F)}});
    }
    if (material.emissive != 0) {
        result["emissiveFactor"] = linearFactors(material.emissive);
    }
    if (const std::optional<int> texture = addTexture(material.emissiveTexture)) {
        result["emissiveTexture"] = {{"index", *texture}, {"texCoord", emissiveUvSet}};
    }
    if (material.isUnlit) {
        result["extensions"]["KHR_materials_unlit"] = nlohmann::json::object();
        addOnce("extensionsUsed", "KHR_materials_unlit");
    }
    return addOnce("materials", result);
}

} // namespace orrery
