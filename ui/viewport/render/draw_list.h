#pragma once

#include "core/eval/shape_table.h"
#include "core/view/projection.h"
#include "core/view/stroke.h"

#include <QColor>

namespace orrery {

/// The passes of a picture, in the order in which they are drawn.
enum class Pass {
    Solid,
    /// Solid shapes of a few pixels, in a crowded picture. They are lit more cheaply.
    Small,
    /// What a draft draws in place of those.
    Points,
    Outline,
    Selected,
    Lines,
    SeeThrough,
    LinesOnTop
};
inline constexpr int passCount = 8;

/// As the shaders read it, in view space.
struct GpuShape {
    std::array<glm::vec4, 3> rows;
    glm::vec4 color;

    bool operator==(const GpuShape&) const = default;
};

/// As the shaders read it, in view space.
struct GpuLine {
    glm::vec3 from;
    glm::vec3 to;
    glm::vec4 color;
    /// The two ends' places in a disc of radius 1, toward whose rim the line fades out.
    glm::vec4 fade;
    /// The width, and the length of a dash or 0, in pixels.
    glm::vec2 style;

    bool operator==(const GpuLine&) const = default;
};

/// All that the renderer draws of one picture. It takes doubles in the pane's frame, and makes them relative to the
/// camera before they become floats.
class DrawList {
public:
    /// The instances of one mesh in one pass: one draw call.
    struct Batch {
        Pass pass;
        std::shared_ptr<const SharedMesh> mesh;
        std::vector<GpuShape> shapes;
        /// Only small shapes are sorted by this, so that their back faces can be left out.
        bool isMirrored = false;

        const Mesh& drawnMesh() const { return pass == Pass::Small && mesh->coarse ? *mesh->coarse : mesh->mesh; }
        /// Every bending of a skin goes to the same draw.
        const std::shared_ptr<const SharedMesh>& unbentMesh() const { return mesh->atRest ? mesh->atRest : mesh; }
        std::size_t trianglesEach() const { return drawnMesh().indices.size() / 3; }
        bool operator==(const Batch&) const = default;
    };
    using BatchKey = std::tuple<Pass, const SharedMesh*, bool>;

    DrawList(const Projection& projection, const QColor& background, bool isCrowded)
        : projection_(projection), background_(background),
          smallRadius_(isCrowded ? smallRadiusInPixels * 2 * projection.halfExtent().y / projection.size().y : 0) {}

    void addShape(Pass pass, const std::shared_ptr<const SharedMesh>& mesh, const Affine& paneFromMesh,
                  const QColor& color);
    void addLine(const Vec3& from, const Vec3& to, const Stroke& stroke, const Vec2& fadeFrom = Vec2(0),
                 const Vec2& fadeTo = Vec2(0));
    /// A line with a head at `to` that faces the viewer.
    void addArrow(const Vec3& from, const Vec3& to, const Stroke& stroke);

    const Projection& projection() const { return projection_; }
    const QColor& background() const { return background_; }
    const auto& batches() const { return batches_; }
    const std::vector<GpuLine>& lines(Pass pass) const { return pass == Pass::Lines ? lines_ : linesOnTop_; }
    /// Its near and far planes take in all that has been added.
    glm::mat4 clipFromView() const;

    std::size_t triangleCount() const;
    bool drawsTheSameAs(const DrawList& other) const;

private:
    static constexpr double smallRadiusInPixels = 9;

    Projection projection_;
    QColor background_;
    /// In view space, at depth 1.
    double smallRadius_;
    std::map<BatchKey, Batch> batches_;
    std::vector<GpuLine> lines_;
    std::vector<GpuLine> linesOnTop_;
    double nearest_ = 1;
    double farthest_ = 1;
};

} // namespace orrery
