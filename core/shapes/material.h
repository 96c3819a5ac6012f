#pragma once

#include <QImage>

#include <optional>

namespace orrery {

/// What lies beyond a texture's edge.
enum class Wrap { Repeat, Clamp, Mirror };

struct Texture {
    QImage image = {};
    /// The bytes of its file, which an export passes on.
    QByteArray encoded = {};
    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    /// If not, its pixels are squares from close by.
    bool isSmooth = true;

    bool isNull() const { return image.isNull(); }
};

/// How a mesh looks. Its colours are 0xRRGGBB, in sRGB.
struct Material {
    /// What is made of the product of `opacity` and the alphas of the texture and the vertices.
    enum class Alpha {
        Opaque, ///< It is ignored.
        Mask,   ///< Below the cutoff there is a hole.
        Blend
    };

    /// From this alpha up, nothing behind can be made out.
    static constexpr float nearlyOpaque = 0.98F;

    /// Only a mesh from a file that gives one has it.
    std::optional<int> color = std::nullopt;
    float opacity = 1;
    Alpha alpha = Alpha::Opaque;
    float cutoff = 0.5F;
    Texture texture = {};
    /// Light of its own, which the emissive texture multiplies.
    int emissive = 0;
    Texture emissiveTexture = {};
    bool isUnlit = false;
    /// If not, a triangle shows only from the side on which its corners go anticlockwise.
    bool isDoubleSided = true;
    /// These two are not drawn, but an export passes them on.
    double metallic = 0;
    double roughness = 0.6;

    /// True if a colour says all.
    bool isPlain() const { return alpha == Alpha::Opaque && texture.isNull() && emissive == 0 && !isUnlit; }
};

} // namespace orrery
