#include "core/edit/reload.h"
#include "core/overlays/overlay_canvas.h"
#include "tests/support/pixels.h"
#include "tests/support/testing.h"
#include "ui/theme/theme.h"
#include "ui/viewport/picture/snapshot.h"

namespace orrery {

/// A kind that the program has never heard of needs nothing but its own description.
class OverlayKindTest : public QObject {
    Q_OBJECT

    static inline const Typed<NodeId> anchor_{{.key = "anchor", .type = ValueType::Link}};

    static void drawTether(const Record& overlay, OverlayCanvas& canvas) {
        const auto placeNow = [&](NodeId id) { return canvas.motionOf(id).at(canvas.posed().moment.tick)->origin; };
        canvas.addLine(placeNow(overlay[overlays::node]), placeNow(overlay[anchor_]), {QColor(Qt::magenta), 4});
    }

    const OverlayKind kind_{{"tether", "Tether", {&overlays::node, &anchor_}}, "", drawTether};
    const Record tether_ = Record(kind_).set(overlays::node, 1).set(anchor_, 2);

    /// From the front, with 50 pixels to a unit.
    QRect tetherIn(const QByteArray& nodes) const {
        PaneState pane;
        pane.options.set(panes::orthographic, true).set(panes::fov, 90).set(panes::labels, Labelling::None);
        pane.keepCamera(worldId, {.target = Vec3(0), .yaw = 0, .pitch = 0, .distance = 4});
        const Scene scene = sceneOf(nodes);
        const std::vector<Record> drawn{tether_};
        const Snapshot snapshot{.panes = {pane}, .size = {400, 400}, .drawn = drawn};
        return patchOf(takeSnapshot(CompiledScene(scene), snapshot, Theme::dark()).value(), hueOf(Qt::magenta)).bounds;
    }

private slots:
    void itIsDrawnWhileItsNodesAreThere() {
        const QByteArray kite = R"({"id": 1, "name": "Kite", "position": [3, 2, 0]})";
        const QRect line = tetherIn(kite + R"(, {"id": 2, "name": "Peg", "position": [-1, 1, 0]})");
        COMPARE_NEAR(Vec3(line.left(), line.bottom(), 0), Vec3(200 - 50, 200 - 50, 0), 5);
        COMPARE_NEAR(Vec3(line.right(), line.top(), 0), Vec3(200 + 150, 200 - 100, 0), 5);
        QVERIFY(tetherIn(kite).isEmpty());
    }

    void itsLinksAreFollowedWhenTheFileIsLoadedAgain() {
        const ViewState view{.overlays = {tether_}};
        QCOMPARE(relinked(view, [](NodeId id) { return 10 * id; }).overlays.at(0)[anchor_], 20);
        QCOMPARE(relinked(view, [](NodeId id) { return id == 2 ? worldId : id; }).overlays.at(0)[anchor_], worldId);
        QVERIFY(relinked(view, [](NodeId id) { return id == 1 ? worldId : id; }).overlays.empty());
    }
};

} // namespace orrery

ORRERY_TEST(ui_overlay_kind_test, QApplication, OverlayKindTest)
#include "overlay_kind_test.moc"
