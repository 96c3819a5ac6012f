#pragma once

#include "core/eval/shape_table.h"
#include "core/view/back_to_front.h"
#include "core/view/stroke.h"
#include "ui/viewport/render/depth_range.h"

#include <QColor>

namespace orrery {

/// The passes of a picture, in the order in which they are drawn.
enum class Pass {
    Solid,
    /// Solid shapes of a few pixels, in a crowded picture. They are lit more cheaply.
    Small,
    /// What a draft draws in place of those.
    Points,
    /// On a ground that lies in the plane of the grid.
    Shadow,
    /// With no ground, only on the background, since it would darken what reaches below the plane.
    ShadowBehind,
    Lines,
    /// From back to front, and one side of a shape at a time.
    SeeThrough,
    /// Where there is glass, lines are drawn half under it and half over it, unless it is dense and hides them.
    LinesOverGlass,
    /// Keeps the outline off the selected shapes themselves.
    Silhouette,
    /// Those shapes drawn flat, and shifted all round.
    Outline,
    /// The same again, dark and shifted less, which parts the outline from a shape of its own colour.
    Keyline,
    /// The three once more, for the descendants of the selection.
    FaintSilhouette,
    FaintOutline,
    FaintKeyline,
    LinesOnTop
};
inline constexpr int passCount = 15;

/// These passes share one branch of the frame graph, since every branch takes time even when it is empty.
inline bool marksSelection(Pass pass) {
    return pass >= Pass::Silhouette && pass <= Pass::FaintKeyline;
}

/// A pass that outlines draws each shape so many times, each shifted this far another way.
struct Spread {
    int copies = 1;
    double pixels = 0;
};
Spread spreadOf(Pass pass);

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

/// True if the pass leaves out the mesh's triangles that face away. As a rule it does not, since the camera may be
/// inside a shape.
bool cullsBackFaces(Pass pass, const SharedMesh& mesh);

/// All that the renderer draws of one picture. It takes doubles in the pane's frame, and makes them relative to the
/// camera before they become floats.
class DrawList {
public:
    /// Instances of one mesh in one pass: one draw call.
    struct Batch {
        Pass pass;
        std::shared_ptr<const SharedMesh> mesh;
        /// The triangles are turned over before those that face away are left out.
        bool isReversed = false;
        /// The one instance is so vast that it is drawn as `closeUpOf` gives it, with this matrix and focus.
        std::optional<std::pair<Affine, Vec3>> closeUp = std::nullopt;
        /// See-through, but so little that it hides what is drawn behind it later, as its own far parts may be.
        bool isDense = false;
        std::vector<GpuShape> shapes = {};
        /// The batches of a pass are drawn from the highest to the lowest. Left to Qt 3D, the order would differ from
        /// run to run, and with it which of two faces in one plane shows.
        int rank = 0;

        const Mesh& drawnMesh() const { return pass == Pass::Small && mesh->coarse ? *mesh->coarse : mesh->mesh; }
        /// Every bending of a skin goes to the same draw.
        const std::shared_ptr<const SharedMesh>& unbentMesh() const { return mesh->atRest ? mesh->atRest : mesh; }
        std::size_t trianglesEach() const { return drawnMesh().indices.size() / 3; }
        bool operator==(const Batch&) const = default;
    };
    /// What the draw of a batch keeps from one picture to the next.
    struct BatchKey {
        Pass pass;
        const SharedMesh* unbentMesh;
        bool isReversed;
        bool isCloseUp;
        bool isDense;
        /// It tells batches apart that are alike in all else.
        int copy = 0;

        auto operator<=>(const BatchKey&) const = default;
    };

    using Batches = std::map<BatchKey, Batch>;

    DrawList(const Projection& projection, const QColor& background, bool isCrowded)
        : projection_(projection), background_(background),
          smallRadius_(isCrowded ? inViewSpace(smallRadiusInPixels) : 0) {}

    /// From now on, built-in shapes of a modest size get their rough meshes.
    void hurry() { roughRadius_ = inViewSpace(roughRadiusInPixels); }

    /// A solid shape goes to the see-through pass if its colour or its material asks for that.
    void addShape(Pass pass, const std::shared_ptr<const SharedMesh>& mesh, const Affine& paneFromMesh,
                  const QColor& color);
    /// The picture is laid on the square from -1/2 to 1/2 in x and z.
    void addShadow(Pass pass, const QImage& shadow, const Affine& paneFromSquare);
    void addLine(const Vec3& from, const Vec3& to, const Stroke& stroke, const Vec2& fadeFrom = Vec2(0),
                 const Vec2& fadeTo = Vec2(0));
    /// A line with a head at `to` that faces the viewer.
    void addArrow(const Vec3& from, const Vec3& to, const Stroke& stroke);
    /// Puts the see-through shapes in order. It comes after all that is added.
    void finish();

    const Projection& projection() const { return projection_; }
    const QColor& background() const { return background_; }
    const Batches& batches() const { return batches_; }
    std::span<const GpuLine> lines(Pass pass) const;
    std::vector<GpuShape> smallShapesAsPoints() const;
    bool hasGlass() const { return !sides_.empty(); }
    const QImage& shadow() const { return shadow_; }
    DepthRange depthRange() const { return {projection_, nearest_, farthest_}; }

    std::size_t triangleCount() const;
    bool drawsTheSameAs(const DrawList& other) const;

private:
    static constexpr double smallRadiusInPixels = 9;
    /// A rough sphere of this size is within two thirds of a pixel of a true one.
    static constexpr double roughRadiusInPixels = 80;

    double inViewSpace(double pixels) const { return pixels * 2 * projection_.halfExtent().y / projection_.size().y; }

    /// Takes the shape into the range of depths. True if it is vast for how near it comes.
    bool takeInDepthOf(const SharedMesh& mesh, const Affine& viewFromMesh, const Vec3& reach);
    void addSides(Batch batch, const GpuShape& shape, const Affine& viewFromMesh);
    /// The batch that is like this one, or with `isOwn` a new one.
    Batch& place(const Batch& like, bool isOwn);

    Projection projection_;
    QColor background_;
    /// In view space, at depth 1.
    double smallRadius_;
    double roughRadius_ = 0;
    Batches batches_;
    std::vector<GlassSide> sides_;
    /// For each side.
    std::vector<std::pair<Batch, GpuShape>> sideDraws_;
    QImage shadow_;
    std::vector<GpuLine> lines_;
    std::vector<GpuLine> linesOnTop_;
    /// How many more triangles may be searched for their nearest point.
    std::size_t searchBudget_ = 20'000;
    double nearest_ = 1;
    double farthest_ = 1;
};

} // namespace orrery
