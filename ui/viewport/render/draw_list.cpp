#include "ui/viewport/render/draw_list.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace orrery {
namespace {

/// In view space, where the camera's target is at depth 1.
constexpr double usualNearPlane = 0.01;
constexpr double closestNearPlane = 1e-6;
constexpr double floatLimit = 1e18;
constexpr double lift = 0.003;
constexpr float dashLength = 5;

glm::vec4 toGpu(const QColor& color) {
    return {color.redF(), color.greenF(), color.blueF(), color.alphaF()};
}

/// How far a point of view space is inside each side of the picture, and past the near plane.
std::array<double, 5> clearances(const Projection& projection, const Vec3& point) {
    const bool flat = projection.camera().orthographic;
    const Vec2 half = projection.halfExtent() * (flat ? 1 : -point.z) * 1.05;
    return {half.x - point.x, half.x + point.x, half.y - point.y, half.y + point.y,
            flat ? 1 : -point.z - 2 * usualNearPlane};
}

} // namespace

void DrawList::addShape(Pass pass, const std::shared_ptr<const SharedMesh>& mesh, const Affine& paneFromMesh,
                        const QColor& color) {
    const Affine view = projection_.toView(paneFromMesh);
    const Mat3 rows = glm::transpose(view.linear);
    const Vec3 reach = Vec3(glm::length(rows[0]), glm::length(rows[1]), glm::length(rows[2])) * mesh->radius;
    const Vec3 outermost = glm::abs(view.origin) + reach;
    const double depth = -view.origin.z;
    const Vec2 half = projection_.halfExtent() * (projection_.camera().orthographic ? 1 : depth + reach.z);
    const bool outside = std::abs(view.origin.x) - reach.x > half.x || std::abs(view.origin.y) - reach.y > half.y;
    if (outside || !(glm::length(outermost) < floatLimit)) {
        return;
    }
    if (depth > reach.z) {
        nearest_ = std::min(nearest_, depth - reach.z);
    }
    farthest_ = std::max(farthest_, outermost.z);

    const double scale = projection_.camera().orthographic ? 1 : depth - reach.z;
    const bool isSmall = pass == Pass::Solid && mesh->mesh.material.texture.isNull() &&
                         std::max({reach.x, reach.y, reach.z}) < smallRadius_ * scale;
    const bool isMirrored = isSmall && glm::determinant(rows) < 0;
    pass = isSmall ? Pass::Small : pass;
    Batch& batch = batches_[{pass, (mesh->atRest ? mesh->atRest : mesh).get(), isMirrored}];
    if (!batch.mesh) {
        batch = {pass, mesh, {}, isMirrored};
    }
    batch.shapes.push_back(
        {{glm::vec4(rows[0], view.origin.x), glm::vec4(rows[1], view.origin.y), glm::vec4(rows[2], view.origin.z)},
         toGpu(color)});
}

void DrawList::addLine(const Vec3& from, const Vec3& to, const Stroke& stroke, const Vec2& fadeFrom,
                       const Vec2& fadeTo) {
    const Vec3 a = projection_.toView(from);
    const Vec3 b = projection_.toView(to);
    // The shader widens a line on the screen, which only works for the part that is in front of the camera.
    const auto atStart = clearances(projection_, a);
    const auto atEnd = clearances(projection_, b);
    double enter = 0;
    double leave = 1;
    for (std::size_t side = 0; side < atStart.size(); ++side) {
        const double crossing = atStart[side] / (atStart[side] - atEnd[side]);
        if (atStart[side] < 0) {
            enter = std::max(enter, atEnd[side] < 0 ? 1 : crossing);
        } else if (atEnd[side] < 0) {
            leave = std::min(leave, crossing);
        }
    }
    // A hair toward the viewer, a line that lies on a surface shows whole.
    const auto lifted = [this](const Vec3& point) {
        return projection_.camera().orthographic ? point + Vec3(0, 0, lift) : point * (1 - lift);
    };
    const Vec3 first = lifted(glm::mix(a, b, enter));
    const Vec3 last = lifted(glm::mix(a, b, leave));
    if (enter >= leave || a == b || !(glm::length(first) + glm::length(last) < floatLimit)) {
        return;
    }
    farthest_ = std::max({farthest_, std::abs(first.z), std::abs(last.z)});
    (stroke.onTop ? linesOnTop_ : lines_)
        .push_back({first, last, toGpu(stroke.color),
                    glm::vec4(glm::mix(fadeFrom, fadeTo, enter), glm::mix(fadeFrom, fadeTo, leave)),
                    glm::vec2(stroke.width, stroke.dashed ? dashLength : 0)});
}

void DrawList::addArrow(const Vec3& from, const Vec3& to, const Stroke& stroke) {
    addLine(from, to, stroke);
    const std::optional<Vec2> tail = projection_.toPixel(glm::mix(from, to, 0.75));
    const std::optional<Vec2> tip = projection_.toPixel(to);
    if (!tail || !tip || glm::distance(*tail, *tip) < 3) {
        return;
    }
    const Vec2 back = glm::normalize(*tail - *tip) * (4 + 2 * stroke.width) * projection_.unitsPerPixel(to);
    for (const double side : {-0.45, 0.45}) {
        const Vec3 barb(back.x - side * back.y, -back.y - side * back.x, 0);
        addLine(to, to + projection_.axes() * barb, {stroke.color, stroke.width, false, stroke.onTop});
    }
}

glm::mat4 DrawList::clipFromView() const {
    const Vec2 half = projection_.halfExtent();
    const double farPlane = 2 * farthest_;
    if (projection_.camera().orthographic) {
        return glm::ortho(-half.x, half.x, -half.y, half.y, -farPlane, farPlane);
    }
    const Camera& camera = projection_.camera();
    const Vec2 clip = camera.clip ? *camera.clip / camera.distance
                                  : Vec2(std::clamp(nearest_ / 2, closestNearPlane, usualNearPlane), farPlane);
    const Vec2 side = half * clip.x;
    return glm::frustum(-side.x, side.x, -side.y, side.y, clip.x, clip.y);
}

std::size_t DrawList::triangleCount() const {
    std::size_t count = 0;
    for (const auto& [key, batch] : batches_) {
        count += batch.shapes.size() * batch.trianglesEach();
    }
    return count;
}

bool DrawList::drawsTheSameAs(const DrawList& other) const {
    return projection_.size() == other.projection_.size() && projection_.axes() == other.projection_.axes() &&
           clipFromView() == other.clipFromView() && background_ == other.background_ && lines_ == other.lines_ &&
           linesOnTop_ == other.linesOnTop_ && batches_ == other.batches_;
}

} // namespace orrery
