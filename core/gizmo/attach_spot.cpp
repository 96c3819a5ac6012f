#include "core/gizmo/attach_spot.h"

#include "core/gizmo/gizmo_drag.h"
#include "core/math/tidy.h"
#include "core/view/picking.h"

namespace orrery {

std::optional<Reparenter::Spot> attachSpotAt(const Sight& sight, const Projection& projection, const Vec2& pixel,
                                             const std::vector<NodeId>& attached, std::optional<double> step) {
    const std::optional<SurfaceHit> hit = surfaceAt(sight, projection, pixel, subtreeMask(sight.rig, attached));
    if (!hit) {
        return std::nullopt;
    }
    const Mat3& paneFromNode = sight.pose[hit->slot].linear;
    const Vec3 normal = carriedNormal(paneFromNode, hit->normal);
    Vec3 point = hit->point;
    if (step) {
        const Vec3 onGrid = glm::round(point / *step) * *step;
        point = onGrid - hit->normal * glm::dot(onGrid - point, hit->normal);
    }
    return Reparenter::Spot{.node = sight.rig.id(hit->slot),
                            .point = tidied(point, Vec3(0)),
                            .seenNormal =
                                glm::dot(normal, projection.rayThrough(pixel).direction) < 0 ? normal : -normal,
                            .seenFromNode = paneFromNode};
}

} // namespace orrery
