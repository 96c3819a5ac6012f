#include "core/view/shadow_map.h"

#include <algorithm>

namespace orrery {
namespace {

constexpr int shadowSide = 160;
/// In sides of the square: at this height, half of a shadow is sharp and half is soft.
constexpr float halfSoftHeight = 0.06F;
/// At this height, a shadow is half as dark.
constexpr float halfDarkHeight = 0.6F;

using Layer = std::vector<float>;

/// For each texel, the height of the lowest surface over it and the opacity of the densest.
struct Cover {
    Layer heights = Layer(std::size_t(shadowSide) * shadowSide, std::numeric_limits<float>::infinity());
    Layer opacities = Layer(heights.size());

    /// x and y are in texels, whose middles are at whole numbers, and z is the height.
    void addTriangle(const glm::vec3& a, const glm::vec3& b, const glm::vec3& c, float opacity) {
        const glm::ivec2 low = glm::ceil(glm::clamp(glm::vec2(glm::min(a, glm::min(b, c))), 0.0F, 1.0F * shadowSide));
        const glm::ivec2 end = glm::clamp(glm::vec2(glm::max(a, glm::max(b, c))) + 1.0F, 0.0F, 1.0F * shadowSide);
        for (int y = low.y; y < end.y; ++y) {
            for (int x = low.x; x < end.x; ++x) {
                const auto area = [here = glm::vec2(x, y)](const glm::vec3& from, const glm::vec3& to) {
                    return (from.x - here.x) * (to.y - here.y) - (from.y - here.y) * (to.x - here.x);
                };
                const glm::vec3 areas(area(b, c), area(c, a), area(a, b));
                const glm::vec3 weights = areas / (areas.x + areas.y + areas.z);
                const float height = glm::dot(weights, glm::vec3(a.z, b.z, c.z));
                if (weights.x >= 0 && weights.y >= 0 && weights.z >= 0 && height > -1.0F / shadowSide) {
                    const int texel = y * shadowSide + x;
                    heights[texel] = std::min(heights[texel], std::max(0.0F, height));
                    opacities[texel] = std::max(opacities[texel], opacity);
                }
            }
        }
    }

    void add(const ShadowMap::Caster& caster) {
        const Mesh& mesh = caster.mesh->mesh;
        std::vector<glm::vec3> points;
        points.reserve(mesh.vertices.size());
        for (const Vertex& vertex : mesh.vertices) {
            const Vec3 point = caster.squareFromMesh * Vec3(vertex.position);
            points.emplace_back((Vec2(point.x, point.z) + 0.5) * double(shadowSide) - 0.5, point.y);
        }
        for (std::size_t index = 0; index < mesh.indices.size(); index += 3) {
            addTriangle(points[mesh.indices[index]], points[mesh.indices[index + 1]], points[mesh.indices[index + 2]],
                        caster.opacity);
        }
    }
};

/// Each round takes a running mean along the rows and writes them as columns, so four smooth both ways twice.
Layer blurred(Layer layer, int radius) {
    Layer turned(layer.size());
    for (int round = 0; round < 4; ++round) {
        for (int row = 0; row < shadowSide; ++row) {
            const auto at = [&](int x) { return x >= 0 && x < shadowSide ? layer[row * shadowSide + x] : 0.0F; };
            float sum = 0;
            for (int x = -radius; x < shadowSide; ++x) {
                sum += at(x + radius) - at(x - radius - 1);
                if (x >= 0) {
                    turned[x * shadowSide + row] = sum / static_cast<float>(2 * radius + 1);
                }
            }
        }
        std::swap(layer, turned);
    }
    return layer;
}

} // namespace

const QImage& ShadowMap::imageOf(std::vector<Caster> casters) {
    if (!image_.isNull() && casters == casters_) {
        return image_;
    }
    casters_ = std::move(casters);
    Cover cover;
    std::ranges::for_each(casters_, [&](const Caster& caster) { cover.add(caster); });

    Layer sharp(cover.heights.size());
    Layer soft(sharp.size());
    for (std::size_t texel = 0; texel < sharp.size(); ++texel) {
        const float darkness = cover.opacities[texel] / (1 + cover.heights[texel] / halfDarkHeight);
        sharp[texel] = darkness / (1 + cover.heights[texel] / halfSoftHeight);
        soft[texel] = darkness - sharp[texel];
    }
    sharp = blurred(std::move(sharp), 1);
    soft = blurred(std::move(soft), 4);

    image_ = QImage(shadowSide, shadowSide, QImage::Format_Alpha8);
    const auto inside = [](int place) {
        return std::min(1.0F, static_cast<float>(std::min(place, shadowSide - 1 - place)) / 8);
    };
    for (int y = 0; y < shadowSide; ++y) {
        uchar* row = image_.scanLine(y);
        for (int x = 0; x < shadowSide; ++x) {
            const int texel = y * shadowSide + x;
            row[x] =
                static_cast<uchar>(255 * std::clamp(sharp[texel] + soft[texel], 0.0F, 1.0F) * inside(x) * inside(y));
        }
    }
    return image_;
}

} // namespace orrery
