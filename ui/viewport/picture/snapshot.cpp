#include "ui/viewport/picture/snapshot.h"

#include "core/scene/node_lookup.h"
#include "core/text/text.h"
#include "core/view/framing.h"
#include "core/view/lens.h"
#include "core/view/navigation.h"
#include "ui/viewport/picture/handout.h"
#include "ui/viewport/picture/picture_builder.h"

#include <QPainter>

namespace orrery {
namespace {

Result<Projection> projectionFor(const CompiledScene& compiled, const Snapshot& snapshot, const PaneState& pane,
                                 const Vec2& size) {
    const Convention convention = compiled.scene().convention();
    const NodeId frame = pane.frame(compiled.scene());
    if (const std::optional<Camera> lens = lensOf(compiled.scene(), pane)) {
        return Projection(*lens, convention, size);
    }
    Camera camera = pane.camera(frame);
    if (!pane.isPlaced(frame) && !(snapshot.eye && snapshot.target)) {
        // Every frame of the timeline gets the same camera, so that a sequence of pictures holds still.
        const bool isOnTimeline = snapshot.moment.tick <= compiled.scene().settings()[settings::length];
        camera = framed({camera, convention, size},
                        extentOverTime(compiled, pane, isOnTimeline ? Moment() : snapshot.moment));
    }
    camera.target = snapshot.target.value_or(camera.target);
    if (snapshot.eye) {
        camera = seenFrom(camera, *snapshot.eye - camera.target, convention);
        camera.distance = magnitude(*snapshot.eye - camera.target);
        if (!(camera.distance >= nearestCamera && camera.distance <= farthestCamera)) {
            return failure(Text::tr("The camera is at the point that it looks at, or too far from it."));
        }
    }
    return Projection(camera, convention, size);
}

Label titleOf(const Scene& scene, NodeId frame, const Theme& theme) {
    return {.title = Text::tr("View from %1").arg(shownName(scene, frame, 32)), .color = theme.frameColor(frame)};
}

} // namespace

Result<QImage> takeSnapshot(const CompiledScene& compiled, const Snapshot& snapshot, const Theme& theme) {
    PanePainter panePainter;
    return takeSnapshot(compiled, snapshot, theme, panePainter);
}

Result<QImage> takeSnapshot(const CompiledScene& compiled, const Snapshot& snapshot, const Theme& theme,
                            PanePainter& panePainter) {
    const Scene& scene = compiled.scene();
    QImage image(snapshot.size, QImage::Format_RGB32);
    QPainter painter(&image);
    QFont font = painter.font();
    font.setPixelSize(14);
    painter.setFont(font);

    PanePainter::Options options{.theme = theme,
                                 .overlays = snapshot.overlays,
                                 .drawn = snapshot.drawn,
                                 .step = snapshot.step ? &*snapshot.step : nullptr};
    for (const PaneState& pane : snapshot.panes) {
        options.otherFrames.insert(pane.frame(scene));
    }

    const QRect room = paintHandout(painter, compiled, snapshot, theme);
    const auto count = static_cast<int>(snapshot.panes.size());
    for (int index = 0; index < count; ++index) {
        const PaneState& pane = snapshot.panes[index];
        const int left = image.width() * index / count;
        const QRect area(0, 0, image.width() * (index + 1) / count - left, room.height());
        painter.setTransform(QTransform::fromTranslate(left, room.top()));
        painter.setClipRect(area);

        Label title = titleOf(scene, pane.frame(scene), theme);
        title.anchor = {5, 5};
        title.direction = {1, 1};
        const std::vector<PlacedLabel> heading =
            snapshot.namesFrames ? placeLabels({title}, font, area, {}) : std::vector<PlacedLabel>();
        options.reserved = {heading.empty() ? QRectF() : heading.front().rect};

        const Result<PosedScene> posed = posedSceneOf(compiled, pane, snapshot.moment);
        const Result<Projection> projection = projectionFor(compiled, snapshot, pane, toVec(area.size()));
        if (!posed || !projection) {
            return failure(posed ? projection.error() : posed.error());
        }
        if (const Outcome painted = panePainter.paint(painter, *posed, *projection, pane, options); !painted) {
            return failure(painted.error());
        }
        if (snapshot.overlays) {
            paintLabels(painter, heading, theme);
            painter.fillRect(0, 0, index == 0 ? 0 : 2, area.height(), theme.border);
        }
    }
    painter.end();
    return image;
}

} // namespace orrery
