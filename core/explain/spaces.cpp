#include "core/explain/spaces.h"

#include "core/scene/node_lookup.h"
#include "core/text/text.h"
#include "core/view/lens.h"

namespace orrery {

Result<Spaces> spacesOf(const Scene& scene, const Evaluator& evaluator, const Moment& moment, NodeId id,
                        const Vec3& point, NodeId paneFrame, const Projection& projection) {
    constexpr std::size_t mostAncestors = 30;
    const auto paneFromWorld = evaluator.transform(worldId, paneFrame, moment);
    const auto paneFromNode = evaluator.transform(id, paneFrame, moment);
    if (!paneFromWorld || !paneFromNode) {
        return failure((paneFromWorld ? paneFromNode : paneFromWorld).error().message(scene, moment));
    }
    const auto numbersOf = [](const Vec3& vector) { return std::vector{vector.x, vector.y, vector.z}; };
    Spaces spaces{{}, viewFromPane(projection) * *paneFromWorld, clipFromView(projection)};
    for (NodeId frame = id;; frame = spaces.rows.size() > mostAncestors ? worldId : scene.node(frame).parent) {
        const auto matrix = frame == id ? Affine() : evaluator.transform(id, frame, moment);
        spaces.rows.push_back(
            {shownName(scene, frame, 14), matrix ? numbersOf(*matrix * point) : std::vector<double>(), frame});
        if (frame == worldId) {
            break;
        }
    }
    const Vec3 view = viewFromPane(projection) * (*paneFromNode * point);
    const glm::dvec4 clip = spaces.clipFromView * glm::dvec4(view, 1);
    const Vec3 device = Vec3(clip) / clip.w;
    const Vec2 pixel = Vec2(1 + device.x, 1 - device.y) / 2.0 * projection.size();
    spaces.rows.push_back({Text::tr("View"), numbersOf(view)});
    spaces.rows.push_back({Text::tr("Clip"), {clip.x, clip.y, clip.z, clip.w}});
    spaces.rows.push_back({Text::tr("Device (NDC)"), clip.w > 0 ? numbersOf(device) : std::vector<double>()});
    spaces.rows.push_back({Text::tr("Pixel"), clip.w > 0 ? std::vector{pixel.x, pixel.y} : std::vector<double>()});
    return spaces;
}

} // namespace orrery
