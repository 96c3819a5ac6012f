#include "core/eval/simulation.h"
#include "core/explain/study.h"
#include "core/math/tidy.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "core/view/lens.h"
#include "ui/viewport/stage.h"

namespace orrery {

namespace {

constexpr int mostGhosts = 40;

/// The object as some of the factors leave it.
struct Stepper {
    Stage& stage;
    Slot slot;
    Affine paneFromFrame;
    const Factors& factors;
    /// How many of them, at the right, are the first shape's own.
    int shapeCount;

    int count() const { return static_cast<int>(factors.size()); }

    /// The product of the factors from `first` up to `end`, as far as `step` of them all have acted.
    Affine applied(double step, int first, int end) const {
        return productSoFar(std::span(factors).subspan(first, end - first), step - (count() - end));
    }
    Affine paneFromNode(double step) const { return paneFromFrame * applied(step, 0, count() - shapeCount); }

    void draw(double step, double opacity) const {
        if (step >= shapeCount || stage.sight.table.shapes(slot).empty()) {
            addGhost(stage, slot, paneFromNode(step), opacity);
            return;
        }
        const Record& record = stage.sight.scene.node(stage.sight.rig.id(slot)).shapes.front();
        const ShapeInstance& shape = stage.sight.table.shapes(slot).front();
        const Affine modelled{scaling(kindOfShape(record).form(record).stretch)};
        stage.list.addShape(opacity == 1 ? Pass::Solid : Pass::SeeThrough, shape.mesh,
                            paneFromFrame * applied(step, count() - shapeCount, count()) * modelled,
                            withAlpha(QColor::fromRgb(shape.color), opacity));
    }
};

void addSteps(const Stepper& stepper, double step) {
    Stage& stage = stepper.stage;
    const int done = static_cast<int>(std::ceil(step));
    for (int earlier = std::max(0, done - mostGhosts); earlier < done; ++earlier) {
        stepper.draw(earlier, earlier == done - 1 ? 0.16 : 0.08);
    }
    stepper.draw(step, 1);
    addSmallAxes(stage, stepper.paneFromNode(step), 40);
    if (done == 0) {
        addCallout(stage, stepper.paneFromFrame.origin, Text::tr("As modelled"), stage.theme.text);
        return;
    }
    constexpr int pieces = 48;
    const Factor& acting = stepper.factors[stepper.count() - done];
    const QColor color = stage.theme.frameColor(acting.address.node);
    const auto centerAt = [&](int piece) {
        return stepper.paneFromFrame *
               stepper.applied(std::lerp(done - 1.0, step, static_cast<double>(piece) / pieces), 0, stepper.count())
                   .origin;
    };
    for (int piece = 0; piece < pieces; ++piece) {
        stage.list.addLine(centerAt(piece), centerAt(piece + 1), {.color = color, .width = 2.5, .onTop = true});
    }
    addCallout(stage, centerAt(pieces), acting.label(stage.angles, "⁻¹"), color, acting.source(stage.sight.scene));
}

void addSwap(const Stepper& stepper, int index, Vectors vectors) {
    const int writtenFirst = vectors == Vectors::Rows ? 1 : 0;
    Stage& stage = stepper.stage;
    Factors swapped = stepper.factors;
    std::swap(swapped[index], swapped[index + 1]);
    // A ghost is placed by its node's frame, so the shape's own factors are taken off again.
    const Affine nodeFromShape = productOf(std::span(stepper.factors).last(stepper.shapeCount));
    const Mat3 inverse = inverted(nodeFromShape.linear).value_or(Mat3(1.0));
    const Affine ghost =
        stepper.paneFromFrame * productOf(swapped) * Affine{inverse, -(inverse * nodeFromShape.origin)};
    const Affine& real = stage.sight.pose[stepper.slot];
    addGhost(stage, stepper.slot, ghost, 0.4, stage.theme.error);
    addSmallAxes(stage, ghost, 30);
    stage.list.addArrow(real.origin, ghost.origin,
                        {.color = stage.theme.error, .width = 1.5, .dashed = true, .onTop = true});
    addCallout(stage, ghost.origin, isNearly(ghost, real) ? Text::tr("Swapped, the same:") : Text::tr("Swapped:"),
               stage.theme.error,
               swapped[index + writtenFirst].label(stage.angles, "⁻¹") + " * " +
                   swapped[index + 1 - writtenFirst].label(stage.angles, "⁻¹"));
}

void addFrustum(Stage& stage, Slot slot) {
    const Scene& scene = stage.sight.scene;
    const Camera lens = lensOf(scene.node(stage.sight.rig.id(slot)), scene.convention());
    const Vec2 half = Vec2(16.0 / 9, 1) * std::tan(glm::radians(lens.fov) / 2);
    const auto at = [&](const Vec2& corner, double depth) {
        return stage.sight.pose[slot] * (Vec3(corner * half, glm::sign(lens.target.z)) * depth);
    };
    const Stroke stroke{withAlpha(stage.colorOf(slot), stage.selected[slot] ? 1 : 0.6), 1.4};
    const std::array<Vec2, 5> corners{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}, {1, 1}}};
    for (int corner = 0; corner < 4; ++corner) {
        stage.list.addLine(at(corners[corner], 0), at(corners[corner], lens.clip->y), stroke);
        for (const double depth : {lens.clip->x, lens.clip->y}) {
            stage.list.addLine(at(corners[corner], depth), at(corners[corner + 1], depth), stroke);
        }
    }
    // A roof shows which way is up.
    for (const double side : {-0.3, 0.3}) {
        stage.list.addLine(at({side, 1}, lens.clip->y), at({0, 1.3}, lens.clip->y), stroke);
    }
}

void addLag(Stage& stage) {
    const Sight& sight = stage.sight;
    Simulation& simulation = *sight.rig.simulation();
    const Affine& now = sight.pose[stage.current];
    const Vec3 goalInWorld = simulation.at(sight.moment).effects[simulation.indexOf(stage.current)].goal;
    const Vec3 goal = sight.pose[worldSlot] * goalInWorld;
    if (!isNearly({now.linear, goal}, now)) {
        addGhost(stage, stage.current, {now.linear, goal}, 0.25);
        stage.list.addArrow(now.origin, goal, {.color = stage.colorOf(stage.current), .width = 2, .onTop = true});
        addCallout(stage, goal, Text::tr("goal"), stage.colorOf(stage.current),
                   Text::tr("lag %1").arg(roundedNumber(glm::distance(goal, now.origin), 2)));
    }
}

} // namespace

void addStudy(Stage& stage, const Record& options) {
    const Sight& sight = stage.sight;
    const NodeId id = study::linked(sight.scene, options, study::node);
    const Slot slot = sight.rig.slot(id);
    if (options[study::showsPoint]) {
        const Vec3 point = sight.pose[slot] * options[study::point];
        if (const std::optional<Vec2> pixel = stage.projection.toPixel(point)) {
            addCallout(stage, point, Text::tr("pixel"), stage.theme.text,
                       roundedNumber(pixel->x, 0) + ", " + roundedNumber(pixel->y, 0));
        }
    }
    if (id == worldId || (!options[study::stepping] && options[study::swapped] < 0)) {
        return;
    }
    const Factors factors =
        study::productFor(sight.scene, sight.rig, options, sight.moment).value_or(Product()).factors;
    const auto shapeCount = static_cast<int>(
        std::ranges::count(factors, Part::Shape, [](const Factor& factor) { return factor.address.part; }));
    const Stepper stepper{stage, slot, sight.pose[sight.rig.slot(study::linked(sight.scene, options, study::frame))],
                          factors, shapeCount};
    if (options[study::stepping]) {
        stage.ghosted = slot;
        addSteps(stepper, std::min<double>(options[study::step], stepper.count()));
    }
    if (const auto index = static_cast<int>(options[study::swapped]); index >= 0 && index + 1 < stepper.count()) {
        addSwap(stepper, index, options[study::vectors]);
    }
}

void addAids(Stage& stage) {
    const Sight& sight = stage.sight;
    for (const Slot slot : sight.shown) {
        if (sight.table.isCamera(slot) && !(slot == sight.frame && stage.projection.camera().clip)) {
            addFrustum(stage, slot);
        }
    }
    if (sight.shows(stage.current) && sight.rig.goalFrame(stage.current, sight.moment)) {
        addLag(stage);
    }
}

} // namespace orrery
