#include "tests/support/pixels.h"
#include "tests/support/testing.h"
#include "ui/theme/theme.h"
#include "ui/viewport/picture/frame_tags.h"
#include "ui/viewport/picture/snapshot.h"

namespace orrery {

class PictureTest : public QObject {
    Q_OBJECT

    const ColorTest armColor_ = hueOf(QColor(0xf5, 0x98, 0x42));
    const ColorTest sphereColor_ = hueOf(QColor(0x3a, 0xb4, 0xf2));
    const ColorTest red_ = hueOf(Qt::red);
    const Scene example_ = projectFrom(readFile(examplePath("arm-and-sphere"))).scene;

    static QImage draw(const Scene& scene, const PaneState& pane, double tick, bool overlays = false) {
        const Snapshot snapshot{{pane}, Moment::atTick(tick, 60), {400, 400}, overlays};
        return takeSnapshot(CompiledScene(scene), snapshot, Theme::dark()).value();
    }

    /// From the front and without perspective, with `target` in the middle and 50 pixels to a unit.
    static PaneState flatPane(NodeId frame = worldId, const Vec3& target = Vec3(0)) {
        PaneState pane{.chosenFrame = frame};
        pane.options.set(panes::orthographic, true).set(panes::fov, 90);
        pane.keepCamera(frame, {.target = target, .yaw = 0, .pitch = 0, .distance = 4});
        return pane;
    }

    static Scene redShape(const QByteArray& shape, const QByteArray& more = "") {
        return sceneOf(R"({"id": 1, "name": "", "shapes": [{"color": "red", )" + shape + "}]" + more + "}");
    }

private slots:
    void armStandsStillInItsOwnPaneWhileTheWorldsGridTurns() {
        // Sphere is the same size at frames 30 and 150.
        PaneState pane{.chosenFrame = 1};
        pane.keepCamera(1, {.target = {2, 2, 0}, .distance = 22});
        QVERIFY(patchOf(draw(example_, pane, 30), armColor_).area > 500);
        QCOMPARE(differingPixels(draw(example_, pane, 30), draw(example_, pane, 150)), 0);
        QVERIFY(differingPixels(draw(example_, pane, 30, true), draw(example_, pane, 150, true), 8) > 2000);
        pane.otherGrids.clear();
        QCOMPARE(differingPixels(draw(example_, pane, 30, true), draw(example_, pane, 150, true)), 0);
        QVERIFY(differingPixels(draw(example_, {}, 30), draw(example_, {}, 150), 8) > 500);
    }

    void theSphereKeepsItsSizeInItsOwnPaneAndDoublesInArms() {
        const auto height = [&](const PaneState& pane, double tick) {
            return patchOf(draw(example_, pane, tick), sphereColor_).bounds.height();
        };
        COMPARE_NEAR(height(flatPane(2), 270), 100, 2);
        COMPARE_NEAR(height(flatPane(2), 90), 100, 2);
        COMPARE_NEAR(height(flatPane(1, {5, 4, 0}), 270), 100, 2);
        COMPARE_NEAR(height(flatPane(1, {5, 4, 0}), 90), 200, 2);
    }

    void aSkinIsDrawnAtItsMomentWhenTheCameraFramesItself() {
        const Scene scene = projectAt(samplePath("sail.gltf")).scene;
        PaneState pane;
        pane.options.set(panes::orthographic, true);
        pane.keepDirection(worldId, {.yaw = 0, .pitch = 0});
        const CompiledScene compiled(scene);
        // One painter draws them all, as for a video. The sail is 1 wide and 2 high at rest, and the reverse at 2 s.
        PanePainter painter;
        for (const auto& [tick, widthOverHeight] :
             {std::pair(120.0, 2.0), std::pair(0.0, 0.5), std::pair(120.0, 2.0)}) {
            const Snapshot snapshot{{pane}, Moment::atTick(tick, 60), {600, 600}, false};
            const QRect sail = patchOf(takeSnapshot(compiled, snapshot, Theme::dark(), painter).value(), red_).bounds;
            COMPARE_NEAR(static_cast<double>(sail.width()) / sail.height(), widthOverHeight, 0.15 * widthOverHeight);
        }
    }

    void aShearedBoxIsDrawnSheared() {
        const QImage image =
            draw(redShape(R"("kind": "box", "size": [2, 4, 2])", R"(, "shear": [0.5, 0, 0])"), flatPane(), 0);
        for (const double y : {-1.5, 0.0, 1.5}) {
            const QRect row = patchOf(image.copy(0, static_cast<int>(200 - 50 * y), 400, 1), red_).bounds;
            COMPARE_NEAR(row.left(), 200 + 50 * (0.5 * y - 1), 1.5);
            COMPARE_NEAR(row.width(), 100, 2);
        }
    }

    void aLeftHandedSceneIsTheMirrorPicture() {
        Scene rightHanded = example_;
        rightHanded.editRecord({worldId}).set(settings::handedness, Handedness::Right);
        const Snapshot snapshot{{PaneState()}, Moment::atTick(40, 60), {400, 300},
                                false,         Vec3(9, 12, 20),        Vec3(3, 2, -3)};
        const QImage left = takeSnapshot(CompiledScene(example_), snapshot, Theme::dark()).value();
        const QImage right = takeSnapshot(CompiledScene(rightHanded), snapshot, Theme::dark()).value();
        QVERIFY(differingPixels(left, right, 70) > 2000);
        // The places at which a pixel is sampled are not symmetric, so edges differ a little.
        QVERIFY(differingPixels(left.mirrored(true, false), right, 70) < 20);
    }

    void aMirroredShapeIsLitLikeAPlainOne() {
        const QImage plain = draw(redShape(R"("kind": "sphere", "radius": 3)"), flatPane(), 0);
        const QImage mirrored =
            draw(redShape(R"("kind": "sphere", "radius": 3)", R"(, "scale": [-1, 1, 1])"), flatPane(), 0);
        QCOMPARE(differingPixels(plain, mirrored, 6), 0);
        QVERIFY(plain.pixelColor(200, 110).red() > plain.pixelColor(200, 330).red() + 40);
    }

    void shapes_data() {
        QTest::addColumn<QByteArray>("shape");
        QTest::addColumn<double>("area");
        QTest::newRow("box") << QByteArray(R"("kind": "box", "size": [2, 3, 1])") << 6.0;
        QTest::newRow("sphere") << QByteArray(R"("kind": "sphere", "radius": 2)") << 4 * M_PI;
        QTest::newRow("cylinder") << QByteArray(R"("kind": "cylinder", "radius": 1, "height": 3)") << 6.0;
        QTest::newRow("cone") << QByteArray(R"("kind": "cone", "radius": 2, "height": 3)") << 6.0;
        QTest::newRow("capsule") << QByteArray(R"("kind": "capsule", "radius": 1, "height": 5)") << 6 + M_PI;
        QTest::newRow("prism") << QByteArray(R"("kind": "prism", "radius": 2, "sides": 4, "rotation": [90, 0, 0])")
                               << 8.0;
        QTest::newRow("torus") << QByteArray(R"("kind": "torus", "radius": 2, "tube": 0.5, "rotation": [90, 0, 0])")
                               << 4 * M_PI;
        QTest::newRow("plane, from behind")
            << QByteArray(R"("kind": "plane", "size": [2, 4], "rotation": [-90, 0, 0])") << 8.0;
    }

    void shapes() {
        QFETCH(QByteArray, shape);
        QFETCH(double, area);
        COMPARE_NEAR(patchOf(draw(redShape(shape), flatPane(), 0), red_).area / 2500.0, area, area * 0.04);
    }

    void aSceneFarFromTheOriginIsDrawnAsSharply() {
        const QImage distant =
            draw(redShape(R"("kind": "sphere")", R"(, "position": [1e12, 0, 0])"), flatPane(worldId, {1e12, 0, 0}), 0);
        QCOMPARE(differingPixels(distant, draw(redShape(R"("kind": "sphere")"), flatPane(), 0)), 0);
    }

    void isolateHidesTheRest() {
        PaneState pane{.chosenFrame = 1};
        pane.options.set(panes::isolate, Isolation::WithDescendants);
        QVERIFY(patchOf(draw(example_, pane, 0), sphereColor_).area > 500);
        pane.options.set(panes::isolate, Isolation::Alone);
        QCOMPARE(patchOf(draw(example_, pane, 0), sphereColor_).area, 0);
        pane.chosenFrame = 2;
        QCOMPARE(patchOf(draw(example_, pane, 0), armColor_).area, 0);
    }

    void allFramesSeesThroughShapes() {
        const Scene scene = redShape(
            R"("kind": "box", "size": [6, 6, 1], "offset": [0, 0, 2]}, {"color": "lime", "kind": "sphere", "radius": 2, "offset": [0, 0, -2])");
        PaneState pane = flatPane();
        QVERIFY(draw(scene, pane, 0).pixelColor(230, 230).green() < 40);
        pane.options.set(panes::allFrames, true);
        QVERIFY(draw(scene, pane, 0).pixelColor(230, 230).green() > 40);
    }

    void aGridCellIsOneUnitOfItsFrame() {
        const auto linesAcross = [&](NodeId gridOf) {
            PaneState pane = flatPane(1, {5, 4, 0});
            pane.keepCamera(1, {.target = {5, 4, 0}, .yaw = 0, .pitch = 90, .distance = 4});
            pane.options.set(panes::labels, Labelling::None).set(panes::grid, gridOf == 1);
            pane.otherGrids = {gridOf};
            Scene bare = example_;
            bare.editParts(1, Part::Shape).clear();
            bare.editParts(2, Part::Shape).clear();
            const QImage image = draw(bare, pane, 90, true);
            std::vector<int> found;
            for (int x = 90; x <= 310; ++x) {
                if (image.pixelColor(x, 275) != Theme::dark().viewport &&
                    image.pixelColor(x - 1, 275) == Theme::dark().viewport) {
                    found.push_back((x + 5) / 10 * 10);
                }
            }
            return found;
        };
        QCOMPARE(linesAcross(1), std::vector({100, 150, 200, 250, 300}));
        QCOMPARE(linesAcross(2), std::vector({100, 200, 300}));
    }

    void tagsAreTheShortestThatDiffer() {
        const Scene scene = sceneOf(R"({"id": 1, "name": "Sun"}, {"id": 2, "name": "Sphere"}, {"id": 3, "name": "Sun2"},
                                       {"id": 4, "name": "Sun"}, {"id": 5, "name": "🪐🪐"}, {"id": 6, "name": "S un"})");
        QCOMPARE(frameTag(scene, 6, {1, 6}), "S u");
        QCOMPARE(frameTag(scene, 1, {0, 1}), "S");
        QCOMPARE(frameTag(scene, 1, {1, 2}), "Su");
        QCOMPARE(frameTag(scene, 1, {1, 3}), "Sun");
        QCOMPARE(frameTag(scene, 4, {1, 4}), "S#4");
        QCOMPARE(frameTag(scene, 5, {0}), "🪐");
    }
};

} // namespace orrery

ORRERY_TEST(ui_picture_test, QApplication, PictureTest)
#include "picture_test.moc"
