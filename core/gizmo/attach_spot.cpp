#include "core/gizmo/attach_spot.h"

#include "core/math/roundoff.h"
#include "core/view/picking.h"

namespace orrery {

namespace {

SurfaceHit snapped(const SurfaceHit& hit, double step, const PosedScene& posed, const Projection& projection,
                   const std::vector<bool>& ignored) {
    const Vec3 onGrid = glm::round(hit.point / step) * step;
    const Vec3 onPlane = onGrid - hit.normal * glm::dot(onGrid - hit.point, hit.normal);
    // Looking a hair short of the point finds one that is on the very edge of a face.
    const std::optional<Vec2> pixel = projection.toPixel(posed.pose[hit.slot] * glm::mix(onPlane, hit.point, 1e-6));
    const std::optional<SurfaceHit> there = pixel ? surfaceAt(posed, projection, *pixel, ignored) : std::nullopt;
    if (!there || there->slot != hit.slot || glm::dot(there->normal, hit.normal) < 0.5) {
        return hit;
    }
    return glm::distance(there->point, onPlane) < 1e-5 * step ? SurfaceHit{hit.slot, onPlane, hit.normal} : *there;
}

} // namespace

std::optional<Reparenter::AttachPoint> attachSpotAt(const PosedScene& posed, const Projection& projection,
                                                    const Vec2& pixel, const std::vector<NodeId>& attached,
                                                    std::optional<double> step) {
    const std::vector<bool> ignored = subtreeMask(posed.rig, attached);
    std::optional<SurfaceHit> hit = surfaceAt(posed, projection, pixel, ignored);
    if (!hit) {
        return std::nullopt;
    }
    if (step) {
        hit = snapped(*hit, *step, posed, projection, ignored);
    }
    const Mat3& paneFromNode = posed.pose[hit->slot].linear;
    const Vec3 normal = carriedNormal(paneFromNode, hit->normal);
    return Reparenter::AttachPoint{.node = posed.rig.id(hit->slot),
                                   .point = withoutRoundoff(hit->point, Vec3(0)),
                                   .seenNormal =
                                       glm::dot(normal, projection.rayThrough(pixel).direction) < 0 ? normal : -normal,
                                   .seenFromNode = paneFromNode};
}

} // namespace orrery
