#include "core/view/shadow_map.h"

#include <algorithm>

namespace orrery {
namespace {

constexpr int shadowSide = 160;
/// In sides of the square: at this height, half of a shadow is sharp and half is soft.
constexpr float halfSoftHeight = 0.06F;
/// At this height, a shadow is half as dark.
constexpr float halfDarkHeight = 0.6F;

/// Loops over a whole line of a fixed length become vector instructions.
using Line = std::array<float, shadowSide>;
using Layer = std::vector<Line>;

/// For each texel, the height of the lowest surface over it and the opacity of the densest.
struct Cover {
    /// Where the opacity is 0, the height means nothing.
    Layer heights = Layer(shadowSide);
    Layer opacities = Layer(shadowSide);

    /// x and y are in texels, whose middles are at whole numbers, and z is the height.
    void addTriangle(const glm::vec3& a, const glm::vec3& b, const glm::vec3& c, float opacity) {
        const auto texelFrom = [](const glm::vec3& point) {
            return shadowSide - glm::ivec2(glm::clamp(1.0F * shadowSide - glm::vec2(point), 0.0F, 1.0F * shadowSide));
        };
        const glm::ivec2 low = texelFrom(glm::min(a, glm::min(b, c)));
        const glm::ivec2 end = glm::clamp(glm::vec2(glm::max(a, glm::max(b, c))) + 1.0F, 0.0F, 1.0F * shadowSide);
        for (int x = low.x; x < end.x; ++x) {
            for (int y = low.y; y < end.y; ++y) {
                const auto area = [here = glm::vec2(x, y)](const glm::vec3& from, const glm::vec3& to) {
                    return (from.x - here.x) * (to.y - here.y) - (from.y - here.y) * (to.x - here.x);
                };
                const glm::vec3 areas(area(b, c), area(c, a), area(a, b));
                if (std::min({areas.x, areas.y, areas.z}) < 0 && std::max({areas.x, areas.y, areas.z}) > 0) {
                    continue;
                }
                const float height = glm::dot(areas, glm::vec3(a.z, b.z, c.z)) / (areas.x + areas.y + areas.z);
                if (height > -1.0F / shadowSide) {
                    const float above = std::max(0.0F, height);
                    heights[x][y] = opacities[x][y] > 0 ? std::min(heights[x][y], above) : above;
                    opacities[x][y] = std::max(opacities[x][y], opacity);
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

/// Each line of `means` becomes the mean of the lines around its own.
void smoothAcross(const Layer& lines, int radius, Layer& means) {
    static constexpr Line empty{};
    const float share = 1.0F / static_cast<float>(2 * radius + 1);
    Line sum{};
    for (int index = -radius; index < shadowSide; ++index) {
        const Line& entering = index + radius < shadowSide ? lines[index + radius] : empty;
        const Line& leaving = index > radius ? lines[index - radius - 1] : empty;
        for (int along = 0; along < shadowSide; ++along) {
            sum[along] += entering[along] - leaving[along];
        }
        Line& mean = means[std::max(0, index)];
        for (int along = 0; along < shadowSide; ++along) {
            mean[along] = share * sum[along];
        }
    }
}

/// It comes back transposed.
void blur(Layer& layer, int radius) {
    Layer once(shadowSide);
    smoothAcross(layer, radius, once);
    smoothAcross(once, radius, layer);
    for (int row = 0; row < shadowSide; ++row) {
        for (int column = 0; column < row; ++column) {
            std::swap(layer[row][column], layer[column][row]);
        }
    }
    smoothAcross(layer, radius, once);
    smoothAcross(once, radius, layer);
}

} // namespace

const QImage& ShadowMap::imageOf(std::vector<Caster> casters) {
    if (!image_.isNull() && casters == casters_) {
        return image_;
    }
    casters_ = std::move(casters);
    Cover cover;
    std::ranges::for_each(casters_, [&](const Caster& caster) { cover.add(caster); });

    Layer sharp(shadowSide);
    Layer soft(shadowSide);
    Line inside;
    for (int x = 0; x < shadowSide; ++x) {
        Line low;
        Line high;
        for (int y = 0; y < shadowSide; ++y) {
            const float darkness = cover.opacities[x][y] / (1 + cover.heights[x][y] * (1 / halfDarkHeight));
            low[y] = darkness / (1 + cover.heights[x][y] * (1 / halfSoftHeight));
            high[y] = darkness - low[y];
        }
        sharp[x] = low;
        soft[x] = high;
        inside[x] = std::min(1.0F, static_cast<float>(std::min(x, shadowSide - 1 - x)) / 8);
    }
    blur(sharp, 1);
    blur(soft, 4);

    image_ = QImage(shadowSide, shadowSide, QImage::Format_Alpha8);
    for (int y = 0; y < shadowSide; ++y) {
        std::array<uchar, shadowSide> row;
        for (int x = 0; x < shadowSide; ++x) {
            const auto level = static_cast<int>(255 * (sharp[y][x] + soft[y][x]) * inside[x] * inside[y]);
            row[x] = static_cast<uchar>(std::clamp(level, 0, 255));
        }
        std::ranges::copy(row, image_.scanLine(y));
    }
    return image_;
}

} // namespace orrery
