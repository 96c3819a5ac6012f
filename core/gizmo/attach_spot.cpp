#include "core/gizmo/attach_spot.h"

#include "core/math/tidy.h"
#include "core/view/picking.h"

namespace orrery {

namespace {

SurfaceHit snapped(const SurfaceHit& hit, double step, const Sight& sight, const Projection& projection,
                   const std::vector<bool>& ignored) {
    const Vec3 onGrid = glm::round(hit.point / step) * step;
    const Vec3 onPlane = onGrid - hit.normal * glm::dot(onGrid - hit.point, hit.normal);
    // Looking a hair short of the point finds one that is on the very edge of a face.
    const std::optional<Vec2> pixel = projection.toPixel(sight.pose[hit.slot] * glm::mix(onPlane, hit.point, 1e-6));
    const std::optional<SurfaceHit> there = pixel ? surfaceAt(sight, projection, *pixel, ignored) : std::nullopt;
    if (!there || there->slot != hit.slot || glm::dot(there->normal, hit.normal) < 0.5) {
        return hit;
    }
    return glm::distance(there->point, onPlane) < 1e-5 * step ? SurfaceHit{hit.slot, onPlane, hit.normal} : *there;
}

} // namespace

std::optional<Reparenter::Spot> attachSpotAt(const Sight& sight, const Projection& projection, const Vec2& pixel,
                                             const std::vector<NodeId>& attached, std::optional<double> step) {
    const std::vector<bool> ignored = subtreeMask(sight.rig, attached);
    std::optional<SurfaceHit> hit = surfaceAt(sight, projection, pixel, ignored);
    if (!hit) {
        return std::nullopt;
    }
    if (step) {
        hit = snapped(*hit, *step, sight, projection, ignored);
    }
    const Mat3& paneFromNode = sight.pose[hit->slot].linear;
    const Vec3 normal = carriedNormal(paneFromNode, hit->normal);
    return Reparenter::Spot{.node = sight.rig.id(hit->slot),
                            .point = tidied(hit->point, Vec3(0)),
                            .seenNormal =
                                glm::dot(normal, projection.rayThrough(pixel).direction) < 0 ? normal : -normal,
                            .seenFromNode = paneFromNode};
}

} // namespace orrery
