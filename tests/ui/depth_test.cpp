#include "tests/support/editor.h"
#include "tests/support/pixels.h"
#include "ui/theme/theme.h"
#include "ui/viewport/picture/snapshot.h"

#include <QPainter>

namespace orrery {

/// What is in front of what, and the cues that say how high and how far.
class DepthTest : public QObject {
    Q_OBJECT

    const ColorTest red_ = hueOf(Qt::red);
    const ColorTest green_ = hueOf(Qt::green);

    /// A node for each of these shapes.
    static Scene sceneWith(const QByteArrayList& shapes) {
        QByteArrayList nodes;
        for (const QByteArray& shape : shapes) {
            nodes << R"({"id": )" + QByteArray::number(nodes.size() + 1) + R"(, "name": "", "shapes": [{)" + shape +
                         "}]}";
        }
        return projectFrom(R"({"orrery": 2, "nodes": [)" + nodes.join(',') + "]}").scene;
    }

    static QByteArray ball(const char* color, double radius, double z, double opacity = 1, double y = 0) {
        return QStringLiteral(R"("kind": "sphere", "color": "%1", "radius": %2, "offset": [0, %5, %3], "opacity": %4)")
            .arg(color)
            .arg(radius, 0, 'g', 17)
            .arg(z, 0, 'g', 17)
            .arg(opacity)
            .arg(y)
            .toUtf8();
    }

    static PaneState widePane() {
        PaneState pane;
        pane.options.set(panes::fov, 90).set(panes::labels, Labelling::None);
        return pane;
    }

    static QImage draw(const Scene& scene, const Vec3& eye, const Vec3& target, const PaneState& pane = widePane(),
                       bool overlays = false, const Theme& theme = Theme::dark()) {
        return takeSnapshot(CompiledScene(scene), {{pane}, {}, {200, 200}, overlays, eye, target}, theme).value();
    }

    /// How much darker the light theme's picture is for the shadow, at most, and in how many pixels.
    static std::pair<int, int> shadowOf(const Scene& scene, const Vec3& eye = {0, 5, 5}, bool overlays = true) {
        PaneState without = widePane();
        without.options.set(panes::shadow, false);
        const QImage shaded = draw(scene, eye, Vec3(0), widePane(), overlays, Theme::light());
        const QImage plain = draw(scene, eye, Vec3(0), without, overlays, Theme::light());
        int most = 0;
        for (int pixel = 0; pixel < 200 * 200; ++pixel) {
            most = std::max(most, plain.pixelColor(pixel % 200, pixel / 200).value() -
                                      shaded.pixelColor(pixel % 200, pixel / 200).value());
        }
        return {most, differingPixels(shaded, plain, 4)};
    }

private slots:
    void glassMixesWithWhatIsBehindIt() {
        const auto middleOf = [](const QByteArrayList& shapes) {
            const QColor color = draw(sceneWith(shapes), {0, 0, 5}, Vec3(0)).pixelColor(104, 104);
            return Vec3(color.red(), color.green(), color.blue());
        };
        const QByteArray pane =
            R"("kind": "plane", "size": [4, 4], "rotation": [90, 0, 0], "offset": [0, 0, 2], "color": "blue")";
        COMPARE_NEAR(middleOf({pane + R"(, "opacity": 0.25)", ball("red", 1, 0)}),
                     0.25 * middleOf({pane}) + 0.75 * middleOf({ball("red", 1, 0)}), 2);
        COMPARE_NEAR(middleOf({pane + R"(, "opacity": 0)", ball("red", 1, 0)}), middleOf({ball("red", 1, 0)}), 0);
    }

    void theNearerGlassIsOnTopInAnyOrder() {
        const QByteArray box = R"("kind": "box", "color": "lime", "opacity": 0.9, "size": )";
        const std::vector<QByteArrayList> scenes{
            {box + "[3, 3, 3]", ball("red", 1, 0, 0.9)},
            {box + "[3, 3, 3]", ball("red", 0.4, 1, 0.9)},
            {ball("red", 1, -3, 0.9), box + "[1, 1, 1]", ball("lime", 0.5, 2, 0.9)},
            {ball("red", 1, -3, 0.9), ball("red", 1, 0, 0.9), box + R"([1, 1, 1], "offset": [0, 0, 2])"}};
        for (QByteArrayList shapes : scenes) {
            for (int turn = 0; turn < 2; ++turn, std::ranges::reverse(shapes)) {
                const QColor color = draw(sceneWith(shapes), {0, 0, 5}, Vec3(0)).pixelColor(103, 103);
                QVERIFY2(color.green() > 2 * color.red(), shapes.join('\n'));
            }
        }
    }

    void glassOnAGlassFloorIsOnItsOwnSideOfIt() {
        const QByteArray floor = R"("kind": "plane", "size": [9, 9], "color": "blue", "opacity": 0.7)";
        for (const double opacity : {0.5, 0.99}) {
            for (const double height : {4, -4}) {
                const auto seen = [&](const QByteArrayList& shapes) {
                    const QColor color = draw(sceneWith(shapes), {1, height, 3}, {0, 1, 0}).pixelColor(103, 105);
                    return Vec3(color.red(), color.green(), color.blue());
                };
                const QByteArray glass = ball("red", 1, 0, opacity, 1);
                const auto [nearer, farther] = height > 0 ? std::pair(glass, floor) : std::pair(floor, glass);
                const double clearness = height > 0 ? (1 - opacity) * (1 - opacity) : 0.3;
                COMPARE_NEAR(seen({glass, floor}), seen({nearer}) + clearness * (seen({farther}) - seen({})), 3);
            }
        }
    }

    void theFarPartOfADenseMeshDoesNotCoverItsNearPart() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.obj"), "v -1 -1 1 0 1 0\nv 1 -1 1 0 1 0\nv 0 1 1 0 1 0\nv -1 -1 0 1 0 0\nv 1 -1 0 "
                                            "1 0 0\nv 0 1 0 1 0 0\nf 1 2 3\nf 4 5 6\n");
        const Scene scene =
            sceneWith({R"("kind": "mesh", "opacity": 0.95, "file": ")" + folder.filePath("a.obj").toUtf8() + '"'});
        QVERIFY(green_(draw(scene, {0, 0, 4}, Vec3(0)).pixelColor(100, 105)));
    }

    void glassIsOutlinedInItsOwnColourAndASecondClickGoesThroughIt() {
        Editor editor;
        editor.open(R"({"orrery": 2, "nodes": [{"id": 1, "name": "Ball", "shapes": [{"kind": "sphere"}]},
            {"id": 2, "name": "Glass", "shapes": [{"kind": "box", "size": [2, 2, 2], "color": "blue", "opacity": 0.4}]},
            {"id": 3, "name": "Air", "shapes": [{"kind": "box", "size": [3, 3, 3], "opacity": 0}]}], "view": {"panes": [{"labels": "none"}]}})");
        editor.press(Qt::Key_Q);
        const QPoint point = editor.pixelOf({-0.25, -0.2, 0.2});
        const QColor before = editor.picture().pixelColor(point);
        for (const NodeId expected : {2, 1, 2}) {
            QTest::mouseClick(&editor.canvas(), Qt::LeftButton, {}, point);
            QCOMPARE(editor.selection(), std::vector{expected});
        }
        QCOMPARE(editor.picture().pixelColor(point), before);
        QVERIFY(patchOf(editor.picture(), [](const QColor& color) { return color == Theme::dark().outline; }).area >
                300);
    }

    void aShapesTextureReadsTheSameInEitherHandAndMayBeClear() {
        const QTemporaryDir folder;
        QImage image(64, 64, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter(&image).fillRect(0, 0, 32, 32, Qt::red);
        QVERIFY(image.save(folder.filePath("a.png")));
        Scene scene = sceneWith(
            {R"("kind": "box", "size": [2, 2, 0.01], "texture": ")" + folder.filePath("a.png").toUtf8() + '"'});
        for (const Handedness hand : {Handedness::Right, Handedness::Left}) {
            scene.editRecord({worldId}).set(settings::handedness, hand);
            const QImage picture = draw(scene, scene.convention().front(), Vec3(0));
            QVERIFY(red_(picture.pixelColor(40, 40)));
            QCOMPARE(picture.pixelColor(160, 160), Theme::dark().viewport);
        }
    }

    void ofTwoFacesInOnePlaneTheLaterShows() {
        QByteArrayList shapes{
            R"("kind": "box", "color": "red", "size": [2, 2, 2])",
            R"("kind": "plane", "color": "lime", "size": [2, 2], "offset": [0, 0, 1], "rotation": [90, 0, 0])"};
        PaneState pane = widePane();
        pane.options.set(panes::orthographic, true);
        QVERIFY(green_(draw(sceneWith(shapes), {0, 0, 4}, Vec3(0), pane).pixelColor(105, 110)));
        std::ranges::reverse(shapes);
        QVERIFY(red_(draw(sceneWith(shapes), {0, 0, 4}, Vec3(0), pane).pixelColor(105, 110)));
    }

    void aCrowdOfGlassIsStillDrawn() {
        QByteArrayList shapes;
        for (int index = 0; index < 300; ++index) {
            shapes << ball("red", 1, -2 - 3.0 * index, 0.5);
        }
        shapes << R"("kind": "box", "color": "lime", "opacity": 0.95)";
        QVERIFY(green_(draw(sceneWith(shapes), {0, 0, 3}, Vec3(0)).pixelColor(103, 103)));
    }

    void glassDoesNotCoverALineInFrontOfIt() {
        const auto axisOver = [&](const char* opacity) {
            const Scene scene = sceneWith(
                {QByteArray(
                     R"("kind": "box", "size": [20, 20, 1], "offset": [0, 0, -2], "color": "blue", "opacity": )") +
                 opacity});
            return draw(scene, {0, 0, 5}, Vec3(0), widePane(), true).pixelColor(120, 100).red();
        };
        // Half of it is under the glass, which takes a little from its soft edge.
        QVERIFY(axisOver("0.9") > 0.75 * axisOver("1") && axisOver("1") > 150);
    }

    void theNearerOfTwoIsInFront_data() {
        QTest::addColumn<double>("nearer");
        QTest::addColumn<double>("farther");
        QTest::addColumn<double>("target");
        QTest::newRow("the Moon and the Sun, from a metre") << 3.8e8 << 1.5e11 << 1.0;
        QTest::newRow("the same, from a millimetre") << 3.8e8 << 1.5e11 << 1e-3;
        QTest::newRow("a thousandth apart at the Sun") << 1.5e11 << 1.5015e11 << 1.0;
        QTest::newRow("a millimetre, before an eye on the Sun") << 4e-3 << 5e-3 << 1.5e11;
    }

    void theNearerOfTwoIsInFront() {
        QFETCH(double, nearer);
        QFETCH(double, farther);
        QFETCH(double, target);
        QByteArrayList shapes{ball("lime", nearer / 4, -nearer), ball("red", farther / 4, -farther),
                              ball("blue", 5e11, -1e12)};
        for (int turn = 0; turn < 2; ++turn, std::ranges::reverse(shapes)) {
            // A ball of a quarter of its distance has a radius of 100 / sqrt(15) pixels.
            const QImage picture = draw(sceneWith(shapes), Vec3(0), {0, 0, -target});
            COMPARE_NEAR(patchOf(picture, green_).area, M_PI * 1e4 / 15, 150);
            QCOMPARE(patchOf(picture, red_).area, 0);
        }
    }

    void aVastGroundReachesTheHorizonAndKeepsItsHeight() {
        for (const char* size : {"[1e4, 1e4]", "[1e7, 1e7]", "[1e11, 1e11]"}) {
            const Scene scene = sceneWith(
                {QByteArray(R"("kind": "plane", "color": "lime", "offset": [0, -0.04, 0], "size": )") + size});
            for (const Vec3& eye : {Vec3(0, 0, 0.2), Vec3(0.3, 0, 0.3), Vec3(-2, 0, 0.1)}) {
                const Patch ground = patchOf(draw(scene, eye, Vec3(0)), green_);
                COMPARE_NEAR(ground.area, 200 * 100, 200);
                QCOMPARE(ground.bounds.bottom(), 199);
            }
        }
        // It cuts the ball in half, to half a pixel along the 80 of the cut, with or without perspective.
        const Scene scene = sceneWith({R"("kind": "plane", "color": "lime", "size": [1e9, 1e9])", ball("red", 1, 0)});
        const Scene small = sceneWith({R"("kind": "plane", "color": "lime", "size": [20, 20])", ball("red", 1, 0)});
        for (const bool isFlat : {false, true}) {
            PaneState pane = widePane();
            pane.options.set(panes::orthographic, isFlat);
            COMPARE_NEAR(patchOf(draw(scene, {1, 1, 3}, Vec3(0), pane), red_).area,
                         patchOf(draw(small, {1, 1, 3}, Vec3(0), pane), red_).area, 40);
        }
    }

    void onePaneGoesFromShallowToDeepAndBack() {
        const Scene shallow(sceneWith({ball("lime", 1, -3), ball("red", 4, -8)}));
        const Scene deep(sceneWith({ball("lime", 1e9, -3e9), ball("red", 4e9, -8e9)}));
        PanePainter painter;
        for (const Scene* scene : {&shallow, &deep, &shallow, &deep}) {
            const Snapshot snapshot{{widePane()}, {}, {200, 200}, false, Vec3(0), Vec3(0, 0, -1)};
            const QImage picture = takeSnapshot(CompiledScene(*scene), snapshot, Theme::dark(), painter).value();
            QVERIFY(green_(picture.pixelColor(110, 110)) && red_(picture.pixelColor(148, 100)));
        }
    }

    void aShadowIsFainterTheHigherItsShape() {
        const auto [low, lowArea] = shadowOf(sceneWith({ball("red", 1, 0, 1, 1.5)}));
        const auto [high, highArea] = shadowOf(sceneWith({ball("red", 1, 0, 1, 4)}));
        QVERIFY2(low > high + 10 && high > 20, qPrintable(QStringLiteral("%1 %2").arg(low).arg(high)));
        // A unit disc, seen at 45 degrees from 5 sqrt(2), with a soft edge.
        COMPARE_NEAR(highArea, M_PI * 200 * M_SQRT1_2 * 1.5, 300);
        QVERIFY(shadowOf(sceneWith({ball("red", 1, 0, 1, 2), R"("kind": "plane", "size": [1e7, 1e7])"})).first > 20);
    }

    void aShadowLiesUnderItsShapeAndFollowsIt() {
        PanePainter painter;
        for (const double z : {-3.0, 3.0, -3.0}) {
            const Scene scene(sceneWith({ball("red", 1, z, 1, 3), ball("red", 0.2, -z, 1, 9)}));
            const Snapshot snapshot{{widePane()}, {}, {400, 400}, true, Vec3(6, 6, 0), Vec3(0)};
            const QImage picture = takeSnapshot(CompiledScene(scene), snapshot, Theme::light(), painter).value();
            const int across = static_cast<int>(200 * z / (6 * M_SQRT2));
            QVERIFY(picture.pixelColor(200 - across + 8, 208).value() + 30 <
                    picture.pixelColor(200 + across + 8, 208).value());
        }
    }

    void thereIsNoShadowInACrowdWithoutOverlaysOrFromBelow() {
        const QByteArray above = ball("red", 1, 0, 1, 2);
        QCOMPARE(shadowOf(sceneWith({above}), {0, 5, 5}, false).second, 0);
        QCOMPARE(shadowOf(sceneWith({above}), {0, -5, 5}).second, 0);
        QCOMPARE(shadowOf(sceneWith(QByteArrayList(501, R"("kind": "box", "offset": [0, 2, 0])"))).second, 0);
        QCOMPARE(shadowOf(sceneWith({ball("red", 1, 0, 1, -2)})).second, 0);
    }

    void aPaneTurnsItsShadowOff() {
        Editor editor(R"({"id": 1, "name": "Box", "position": [0, 1, 0], "shapes": [{"kind": "box"}]})");
        const QImage before = editor.picture();
        editor.chooseFromMenu("shadow");
        QVERIFY(!editor.pane().state().options[panes::shadow]);
        QVERIFY(differingPixels(before, editor.picture(), 4) > 1000);
    }

    void aBlackShapeStandsOutOfTheDarkTheme() {
        const QImage picture = draw(sceneWith({ball("black", 1, 0)}), {0, 0, 2}, Vec3(0));
        const int background = Theme::dark().viewport.lightness();
        const int disc =
            patchOf(picture, [&](const QColor& color) { return color.lightness() > background + 15; }).area;
        COMPARE_NEAR(disc, M_PI * 1e4 / 3, 500);
    }

    void aModelIsFramedWithoutItsCamerasOrAFarOrigin() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.obj"), "v 500000 0 6000000\nv 500001 0 6000000\nv 500000 1 6000000\nf 1 2 3\n");
        const Scene scene =
            sceneOf(R"({"id": 1, "name": "", "shapes": [{"kind": "mesh", "color": "red", "file": ")" +
                    folder.filePath("a.obj").toUtf8() +
                    R"("}]}, {"id": 2, "name": "", "position": [500000, 9, 6000009], "camera": {"fov": 40}})");
        const Snapshot snapshot{{PaneState()}, {}, {200, 200}, false};
        QVERIFY(patchOf(takeSnapshot(CompiledScene(scene), snapshot, Theme::dark()).value(), red_).bounds.height() >
                130);
    }

    void aSkinnedModelHasNoAxisLettersUntilAJointIsSelected() {
        Editor editor;
        editor.willChooseFile(samplePath("sail.gltf"));
        editor.chooseFromMenu("open");
        const auto letters = [&](std::vector<NodeId> selection) {
            PanePainter panePainter;
            QImage image(600, 600, QImage::Format_RGB32);
            QPainter painter(&image);
            const PosedScene posed = posedSceneOf(editor.workspace().compiled(), {}, {}).value();
            const Projection projection({.distance = 10}, editor.scene().convention(), Vec2(600));
            std::ignore =
                panePainter.paint(painter, posed, projection, {}, {.theme = Theme::dark(), .selection = selection});
            return std::ranges::count_if(panePainter.labels(),
                                         [](const PlacedLabel& placed) { return placed.label.title.size() == 1; });
        };
        QCOMPARE(letters({}), 0);
        QVERIFY(letters({editor.id("Tip")}) > 0);
    }
};

} // namespace orrery

ORRERY_TEST(ui_depth_test, QApplication, DepthTest)
#include "depth_test.moc"
