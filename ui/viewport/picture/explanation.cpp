#include "core/explain/explain_options.h"
#include "core/math/roundoff.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "core/view/lens.h"
#include "core/view/route.h"
#include "ui/viewport/picture/picture_builder.h"

namespace orrery {

namespace {

/// How long a camera among models is drawn, until it is selected.
constexpr double cameraMarkInPixels = 30;
/// The whole frustum would hide the rail of a camera that rides one.
constexpr double riderMarkInPixels = 70;
constexpr int mostGhosts = 40;

/// The object as some of the factors leave it.
struct Stepper {
    PictureBuilder& picture;
    Slot slot;
    Affine paneFromFrame;
    const Terms& factors;
    /// How many of them, at the right, are the first shape's own.
    int shapeCount;

    int count() const { return static_cast<int>(factors.size()); }

    /// The product of the factors from `first` up to `end`, as far as `step` of them all have acted.
    Affine applied(double step, int first, int end) const {
        return productSoFar(std::span(factors).subspan(first, end - first), step - (count() - end));
    }
    Affine paneFromNode(double step) const { return paneFromFrame * applied(step, 0, count() - shapeCount); }

    void draw(double step, double opacity) const {
        if (step >= shapeCount || picture.posed.shapes(slot).empty()) {
            addGhost(picture, slot, paneFromNode(step), opacity);
            return;
        }
        const Record& record = picture.posed.scene.node(picture.posed.rig.id(slot)).shapes.front();
        const ShapeInstance& shape = picture.posed.shapes(slot).front();
        const Affine modelled{scaling(kindOfShape(record).form(record).stretch)};
        picture.list.addShape(opacity == 1 ? Pass::Solid : Pass::SeeThrough, shape.mesh,
                              paneFromFrame * applied(step, count() - shapeCount, count()) * modelled,
                              withAlpha(QColor::fromRgb(shape.color), opacity * shape.opacity));
    }
};

void addSteps(const Stepper& stepper, double step) {
    PictureBuilder& picture = stepper.picture;
    const int done = static_cast<int>(std::ceil(step));
    for (int earlier = std::max(0, done - mostGhosts); earlier < done; ++earlier) {
        stepper.draw(earlier, earlier == done - 1 ? 0.16 : 0.08);
    }
    stepper.draw(step, 1);
    addSmallAxes(picture, stepper.paneFromNode(step), 40);
    if (done == 0) {
        addCallout(picture, stepper.paneFromFrame.origin, Text::tr("As modelled"), picture.theme.text);
        return;
    }
    constexpr int pieces = 48;
    const Term& acting = stepper.factors[stepper.count() - done];
    const QColor color = picture.theme.frameColor(acting.address.node);
    const auto centerAt = [&](int piece) {
        return stepper.paneFromFrame *
               stepper.applied(std::lerp(done - 1.0, step, static_cast<double>(piece) / pieces), 0, stepper.count())
                   .origin;
    };
    for (int piece = 0; piece < pieces; ++piece) {
        picture.list.addLine(centerAt(piece), centerAt(piece + 1), {.color = color, .width = 2.5, .onTop = true});
    }
    addCallout(picture, centerAt(pieces), acting.label(picture.angles, "⁻¹"), color,
               acting.source(picture.posed.scene));
}

void addSwap(const Stepper& stepper, int index, Vectors vectors) {
    const int writtenFirst = vectors == Vectors::Rows ? 1 : 0;
    PictureBuilder& picture = stepper.picture;
    Terms swapped = stepper.factors;
    std::swap(swapped[index], swapped[index + 1]);
    // A ghost is placed by its node's frame, so the shape's own factors are taken off again.
    const Affine nodeFromShape = productOf(std::span(stepper.factors).last(stepper.shapeCount));
    const Mat3 inverse = inverted(nodeFromShape.linear).value_or(Mat3(1.0));
    const Affine ghost =
        stepper.paneFromFrame * productOf(swapped) * Affine{inverse, -(inverse * nodeFromShape.origin)};
    const Affine& real = picture.posed.pose[stepper.slot];
    addGhost(picture, stepper.slot, ghost, 0.4, picture.theme.error);
    addSmallAxes(picture, ghost, 30);
    picture.list.addArrow(real.origin, ghost.origin,
                          {.color = picture.theme.error, .width = 1.5, .dashed = true, .onTop = true});
    addCallout(picture, ghost.origin, isNearly(ghost, real) ? Text::tr("Swapped, the same:") : Text::tr("Swapped:"),
               picture.theme.error,
               swapped[index + writtenFirst].label(picture.angles, "⁻¹") + " * " +
                   swapped[index + 1 - writtenFirst].label(picture.angles, "⁻¹"));
}

void addFrustum(PictureBuilder& picture, Slot slot) {
    const Scene& scene = picture.posed.scene;
    const Camera lens = lensOf(scene.node(picture.posed.rig.id(slot)), scene.convention());
    const Vec2 half = Vec2(16.0 / 9, 1) * std::tan(glm::radians(lens.fov) / 2);
    const auto at = [&](const Vec2& corner, double depth) {
        return picture.posed.pose[slot] * (*lens.axes * Vec3(corner * half, -1) * depth);
    };
    Vec2 planes(lens.clip->x, lens.clip->y < farthestCamera ? lens.clip->y : lens.distance);
    const bool rides = Route::ofPath(scene, picture.posed.rig, slot).has_value();
    if (const Affine& paneFromLens = picture.posed.pose[slot];
        rides || (picture.posed.table.hasModels() && !picture.selected[slot])) {
        planes = {0, (rides ? riderMarkInPixels : cameraMarkInPixels) *
                         picture.projection.unitsPerPixel(paneFromLens.origin) / longestAxis(paneFromLens.linear)};
    }
    const Stroke stroke{withAlpha(picture.colorOf(slot), picture.selected[slot] ? 1 : 0.6), 1.4};
    const std::array<Vec2, 5> corners{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}, {1, 1}}};
    for (int corner = 0; corner < 4; ++corner) {
        picture.list.addLine(at(corners[corner], 0), at(corners[corner], planes.y), stroke);
        for (const double depth : {planes.x, planes.y}) {
            picture.list.addLine(at(corners[corner], depth), at(corners[corner + 1], depth), stroke);
        }
    }
    // A roof shows which way is up.
    for (const double side : {-0.3, 0.3}) {
        picture.list.addLine(at({side, 1}, planes.y), at({0, 1.3}, planes.y), stroke);
    }
}

void addLag(PictureBuilder& picture, const Vec3& goalInWorld) {
    const PosedScene& posed = picture.posed;
    const Affine& now = posed.pose[picture.current];
    const Vec3 goal = posed.pose[worldSlot] * goalInWorld;
    if (!isNearly({now.linear, goal}, now)) {
        addGhost(picture, picture.current, {now.linear, goal}, 0.25);
        picture.list.addArrow(now.origin, goal, {.color = picture.colorOf(picture.current), .width = 2, .onTop = true});
        addCallout(picture, goal, Text::tr("goal"), picture.colorOf(picture.current),
                   Text::tr("lag %1").arg(roundedNumber(glm::distance(goal, now.origin), 2)));
    }
}

} // namespace

void addPixelCallout(PictureBuilder& picture, Slot slot, const Vec3& point) {
    const Vec3 inPane = picture.posed.pose[slot] * point;
    if (const std::optional<Vec2> pixel = picture.projection.toPixel(inPane)) {
        addCallout(picture, inPane, Text::tr("pixel"), picture.theme.text,
                   roundedNumber(pixel->x, 0) + ", " + roundedNumber(pixel->y, 0));
    }
}

void addExplanation(PictureBuilder& picture, const Record& options) {
    const PosedScene& posed = picture.posed;
    const NodeId id = explainOptions::linked(posed.scene, options, explainOptions::node);
    const Slot slot = posed.rig.slot(id);
    if (options[explainOptions::showsPoint]) {
        addPixelCallout(picture, slot, options[explainOptions::point]);
    }
    if (id == worldId || (!options[explainOptions::stepping] && options[explainOptions::swapped] < 0)) {
        return;
    }
    const Terms factors =
        explainOptions::productFor(posed.scene, posed.evaluator, options, posed.moment).value_or(Product()).terms;
    const auto shapeCount = static_cast<int>(
        std::ranges::count(factors, Part::Shape, [](const Term& factor) { return factor.address.part; }));
    const Stepper stepper{
        picture, slot, posed.pose[posed.rig.slot(explainOptions::linked(posed.scene, options, explainOptions::frame))],
        factors, shapeCount};
    if (options[explainOptions::stepping]) {
        picture.ghosted = slot;
        addSteps(stepper, std::min<double>(options[explainOptions::step], stepper.count()));
    }
    if (const auto index = static_cast<int>(options[explainOptions::swapped]);
        index >= 0 && index + 1 < stepper.count()) {
        addSwap(stepper, index, options[explainOptions::vectors]);
    }
}

void addAids(PictureBuilder& picture) {
    const PosedScene& posed = picture.posed;
    for (const Slot slot : posed.shown) {
        if (posed.table.isCamera(slot) && !(slot == posed.frame && picture.projection.camera().clip)) {
            addFrustum(picture, slot);
        }
    }
    const std::optional<NodeState> state = posed.evaluator.stateOf(picture.current, posed.moment);
    if (posed.shows(picture.current) && state && state->dropsScale) {
        addLag(picture, *state->goal);
    }
}

} // namespace orrery
