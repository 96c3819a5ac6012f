#include "ui/viewport/render/draw_list.h"

#include "core/view/close_up.h"

#include <algorithm>
#include <set>

namespace orrery {
namespace {

constexpr double floatLimit = 1e18;
constexpr double lineLift = 0.004;
constexpr double shadowLift = 0.001;
/// Floats place a shape of this size, over its distance, to a tenth of a pixel.
constexpr double vastness = 1000;
/// Each is a draw call. Past this many more than the meshes need anyway, shapes are sorted only within their mesh.
constexpr std::size_t mostExtraRuns = 64;
/// A float holds every whole number up to this.
constexpr int highestRank = 1 << 24;
constexpr float denseOpacity = 0.6F;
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

/// A hair toward the viewer, what lies on a surface shows whole.
Affine liftToward(const Projection& projection, double lift) {
    return projection.camera().orthographic ? Affine{.origin = {0, 0, lift}} : Affine{Mat3(1 - lift)};
}

GpuShape toGpu(const Affine& viewFromMesh, const QColor& color) {
    const Mat3 rows = glm::transpose(viewFromMesh.linear);
    const Vec3& origin = viewFromMesh.origin;
    return {{glm::vec4(rows[0], origin.x), glm::vec4(rows[1], origin.y), glm::vec4(rows[2], origin.z)}, toGpu(color)};
}

Vec3 focusOf(const Projection& projection) {
    return {0, 0, projection.camera().orthographic ? -1 : 0};
}

DrawList::BatchKey keyOf(const DrawList::Batch& batch) {
    return {batch.pass, batch.unbentMesh().get(), batch.isReversed, batch.closeUp.has_value(), batch.isDense};
}

} // namespace

Spread spreadOf(Pass pass) {
    switch (pass) {
    case Pass::Outline:
        return {8, 3.6};
    case Pass::FaintOutline:
        return {4, 3.2};
    case Pass::Keyline:
    case Pass::FaintKeyline:
        return {4, 1.4};
    default:
        return {};
    }
}

bool cullsBackFaces(Pass pass, const SharedMesh& mesh) {
    // Every built-in shape but the plane is closed.
    return pass == Pass::SeeThrough || !mesh.mesh.material.isDoubleSided ||
           (pass == Pass::Small && mesh.coarse && mesh.bounds.halfSize().y > 0);
}

void DrawList::addShape(Pass pass, const std::shared_ptr<const SharedMesh>& mesh, const Affine& paneFromMesh,
                        const QColor& color) {
    const Affine view = projection_.toView(paneFromMesh);
    const Mat3 rows = glm::transpose(view.linear);
    const Vec3 reach = Vec3(glm::length(rows[0]), glm::length(rows[1]), glm::length(rows[2])) * mesh->radius;
    const double depth = -view.origin.z;
    const bool isFlat = projection_.camera().orthographic;
    const Vec2 half = projection_.halfExtent() * (isFlat ? 1 : depth + reach.z);
    const bool outside = std::abs(view.origin.x) - reach.x > half.x || std::abs(view.origin.y) - reach.y > half.y;
    if (outside || !(glm::length(glm::abs(view.origin) + reach) < floatLimit) || color.alpha() == 0) {
        return;
    }
    const bool isVast = takeInDepthOf(*mesh, view, reach);
    const GpuShape shape = toGpu(isVast ? Affine() : view, color);
    const auto batchIn = [&](Pass chosen, const std::shared_ptr<const SharedMesh>& drawn) {
        return Batch{chosen, drawn, cullsBackFaces(chosen, *drawn) && glm::determinant(rows) < 0,
                     isVast ? std::optional(std::pair(view, focusOf(projection_))) : std::nullopt};
    };

    const Material& material = mesh->mesh.material;
    if (pass == Pass::SeeThrough ||
        (pass == Pass::Solid && (color.alpha() < 255 || material.alpha == Material::Alpha::Blend))) {
        addSides(batchIn(Pass::SeeThrough, mesh), shape, view);
        // Many a blended material is mostly opaque. Those parts are drawn as solid too, and so need no sorting.
        if (pass != Pass::Solid || color.alpha() < 255 || material.opacity < Material::nearlyOpaque) {
            return;
        }
    }
    const auto isWithin = [&](double radius) {
        return material.isPlain() && std::max({reach.x, reach.y, reach.z}) < radius * (isFlat ? 1 : depth - reach.z);
    };
    place(pass == Pass::Solid && isWithin(smallRadius_)
              ? batchIn(Pass::Small, mesh)
              : batchIn(pass, mesh->rough && isWithin(roughRadius_) ? mesh->rough : mesh),
          isVast)
        .shapes.push_back(shape);
}

bool DrawList::takeInDepthOf(const SharedMesh& mesh, const Affine& viewFromMesh, const Vec3& reach) {
    const double depth = -viewFromMesh.origin.z;
    const double size = std::max({reach.x, reach.y, reach.z});
    const std::size_t triangles = mesh.mesh.indices.size() / 3;
    farthest_ = std::max(farthest_, std::abs(depth) + reach.z);
    if (projection_.camera().orthographic) {
        if (size <= vastness || triangles > searchBudget_) {
            return false;
        }
        searchBudget_ -= triangles;
        return true;
    }
    const bool isAhead = depth - reach.z > size / vastness;
    if (isAhead || triangles > searchBudget_) {
        nearest_ = std::min(nearest_, isAhead ? depth - reach.z : usualNearPlane * size);
        return false;
    }
    searchBudget_ -= triangles;
    const double distance = distanceToMesh(mesh.mesh, viewFromMesh, focusOf(projection_));
    // In a corner of the picture, a point's depth is less than its distance.
    nearest_ = std::min(nearest_, distance / glm::length(Vec3(projection_.halfExtent(), 1)));
    return size > vastness * distance;
}

void DrawList::addSides(Batch batch, const GpuShape& shape, const Affine& viewFromMesh) {
    const Material& material = batch.mesh->mesh.material;
    const bool isBlend = material.alpha == Material::Alpha::Blend;
    const float opacity = shape.color.a * (isBlend ? material.opacity : 1);
    batch.isDense = opacity >= denseOpacity && opacity < 1 && !(isBlend && material.texture.image.hasAlphaChannel());
    for (const bool isFront : {true, false}) {
        if (isFront || material.isDoubleSided) {
            sides_.push_back({batch.mesh->bounds, viewFromMesh, isFront});
            sideDraws_.emplace_back(batch, shape);
        }
        batch.isReversed = !batch.isReversed;
    }
}

DrawList::Batch& DrawList::place(const Batch& like, bool isOwn) {
    BatchKey key = keyOf(like);
    while (isOwn && batches_.contains(key)) {
        ++key.copy;
    }
    const auto [entry, isNew] = batches_.try_emplace(key, like);
    if (isNew) {
        entry->second.rank = marksSelection(like.pass) ? passCount - static_cast<int>(like.pass)
                                                       : highestRank - static_cast<int>(batches_.size());
    }
    return entry->second;
}

void DrawList::finish() {
    const std::vector<std::size_t> order =
        backToFront(sides_, {0, 0, projection_.camera().orthographic ? floatLimit : 0});
    const auto batchAt = [&](std::size_t index) -> const Batch& { return sideDraws_[order[index]].first; };
    const auto startsRun = [&](std::size_t index) {
        return index == 0 || batchAt(index).closeUp || keyOf(batchAt(index)) != keyOf(batchAt(index - 1));
    };
    std::set<BatchKey> kinds;
    std::size_t runs = 0;
    for (std::size_t index = 0; index < order.size(); ++index) {
        kinds.insert(keyOf(batchAt(index)));
        runs += startsRun(index) ? 1 : 0;
    }
    Batch* run = nullptr;
    for (std::size_t index = 0; index < order.size(); ++index) {
        if (!run || startsRun(index)) {
            run = &place(batchAt(index), batchAt(index).closeUp || runs <= kinds.size() + mostExtraRuns);
        }
        run->shapes.push_back(sideDraws_[order[index]].second);
    }
}

void DrawList::addShadow(Pass pass, const QImage& shadow, const Affine& paneFromSquare) {
    static const auto square = [] {
        Mesh mesh{.vertices = {}, .indices = {}, .material = {.alpha = Material::Alpha::Blend, .isUnlit = true}};
        addFace(mesh, {{0.5, 0, 0.5}, {0.5, 0, -0.5}, {-0.5, 0, -0.5}, {-0.5, 0, 0.5}}, {0, 1, 0});
        return std::make_shared<const SharedMesh>(std::move(mesh));
    }();
    const Affine view = liftToward(projection_, shadowLift) * projection_.toView(paneFromSquare);
    const Box box = square->bounds.mapped(view);
    farthest_ = std::max({farthest_, -box.low.z, box.high.z});
    shadow_ = shadow;
    place({pass, square}, false).shapes = {toGpu(view, Qt::white)};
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
    const Affine lift = liftToward(projection_, lineLift);
    const Vec3 first = lift * glm::mix(a, b, enter);
    const Vec3 last = lift * glm::mix(a, b, leave);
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

std::span<const GpuLine> DrawList::lines(Pass pass) const {
    if (pass == Pass::LinesOverGlass && !hasGlass()) {
        return {};
    }
    return pass == Pass::LinesOnTop ? linesOnTop_ : lines_;
}

std::vector<GpuShape> DrawList::smallShapesAsPoints() const {
    std::vector<GpuShape> points;
    for (const auto& [key, batch] : batches_) {
        const glm::vec4 middle(batch.mesh->bounds.center(), 1);
        // A point is a square. The first covers as much as a box does, and the second as much as a ball.
        const auto radius = static_cast<float>(
            std::min(magnitude(batch.mesh->bounds.halfSize()) / std::sqrt(3.0), 0.8 * batch.mesh->radius));
        for (const GpuShape& shape : std::span(batch.shapes).first(key.pass == Pass::Small ? batch.shapes.size() : 0)) {
            for (glm::vec4& row : points.emplace_back(shape).rows) {
                row = {glm::vec3(row) * radius, glm::dot(row, middle)};
            }
        }
    }
    return points;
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
           depthRange() == other.depthRange() && shadow_ == other.shadow_ && background_ == other.background_ &&
           lines_ == other.lines_ && linesOnTop_ == other.linesOnTop_ && batches_ == other.batches_;
}

} // namespace orrery
