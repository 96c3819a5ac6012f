#pragma once

#include "core/eval/shape_table.h"
#include "core/view/projection.h"

#include <QColor>

namespace orrery {

enum class Quality {
    Smooth,
    /// No multisampling, which is free on a graphics card and most of the work for a software renderer.
    Rough,
    /// That, and shapes of a few pixels are drawn as points.
    Points,
};

/// The passes of a picture, in the order in which they are drawn.
enum class Pass { Solid, Outline, Selected, Lines, SeeThrough, LinesOnTop };

constexpr int passCount = 6;

/// As the shaders read it, in view space.
struct GpuShape {
    std::array<glm::vec4, 3> rows;
    glm::vec4 color;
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
};

struct Stroke {
    QColor color;
    double width = 1;
    bool dashed = false;
    /// Not hidden by shapes.
    bool onTop = false;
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
    };

    DrawList(const Projection& projection, const QColor& background)
        : projection_(projection), background_(background) {}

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

private:
    const Projection& projection_;
    QColor background_;
    std::map<std::pair<Pass, const SharedMesh*>, Batch> batches_;
    std::vector<GpuLine> lines_;
    std::vector<GpuLine> linesOnTop_;
    double nearest_ = 1;
    double farthest_ = 1;
};

} // namespace orrery
