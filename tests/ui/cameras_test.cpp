#include "core/edit/mirror.h"
#include "core/explain/spaces.h"
#include "core/io/formats.h"
#include "core/scene/camera_axes.h"
#include "core/scene/node_lookup.h"
#include "core/view/lens.h"
#include "tests/support/editor.h"
#include "tests/support/pixels.h"
#include "ui/theme/theme.h"
#include "ui/viewport/picture/snapshot.h"

#include <QLabel>

namespace orrery {

class CamerasTest : public QObject {
    Q_OBJECT

    static constexpr const char* optical = R"(, "axes": "optical")";

    static QByteArray fileOf(const QByteArray& nodes, const QByteArray& up = "y", const QByteArray& hand = "right") {
        return R"({"orrery": 2, "up": ")" + up + R"(", "handedness": ")" + hand + R"(", "nodes": [)" + nodes + "]}";
    }

    /// With 90 degrees in 400 pixels, its focal length is 200.
    static QByteArray camera(const QByteArray& lens, const QByteArray& more = {}) {
        return R"({"id": 1, "name": "Eye", "camera": {"fov": 90)" + lens + "}" + more + "}";
    }

    static QByteArray ball(int id, const QByteArray& color, const QByteArray& position, int parent = 0) {
        return R"(, {"id": )" + QByteArray::number(id) + R"(, "name": ")" + color + R"(", "position": )" + position +
               (parent != 0 ? R"(, "parent": )" + QByteArray::number(parent) : QByteArray()) +
               R"(, "shapes": [{"kind": "sphere", "radius": 0.2, "color": ")" + color + R"("}]})";
    }

    static QImage pictureOf(const Scene& scene, const PaneState& pane, bool overlays = false) {
        return takeSnapshot(CompiledScene(scene), {{pane}, {}, {400, 400}, overlays}, Theme::dark()).value();
    }

    /// Where the camera shows what has this colour.
    static Vec3 seenBy(const Scene& scene, NodeId eye, const QColor& color) {
        const QPointF center = QRectF(patchOf(pictureOf(scene, {.chosenFrame = eye}), hueOf(color)).bounds).center();
        return {center.x(), center.y(), 0};
    }

    static void addConventions() {
        QTest::addColumn<QByteArray>("up");
        QTest::addColumn<QByteArray>("hand");
        for (const QByteArray up : {"y", "z"}) {
            for (const QByteArray hand : {"right", "left"}) {
                QTest::newRow((up + ' ' + hand).constData()) << up << hand;
            }
        }
    }

    /// A red ball at the origin, and a blue one a unit above it.
    static QByteArray targets(const QByteArray& up) {
        return ball(2, "red", "[0, 0, 0]") + ball(3, "blue", up == "y" ? "[0, 1, 0]" : "[0, 0, 1]");
    }

    /// The camera is on the ground, 5 units from the targets.
    static QByteArray fiveAway(const QByteArray& up) {
        return up == "y" ? R"(, "position": [3, 0, 4])" : R"(, "position": [3, 4, 0])";
    }

    static void verifyUprightOnTargets(const Scene& scene) {
        COMPARE_NEAR(seenBy(scene, 1, Qt::red), Vec3(200, 200, 0), 1.5);
        COMPARE_NEAR(seenBy(scene, 1, Qt::blue), Vec3(200, 160, 0), 1.5);
    }

private slots:
    void anOpticalCameraIsAPinhole_data() { addConventions(); }

    void anOpticalCameraIsAPinhole() {
        QFETCH(const QByteArray, up);
        QFETCH(const QByteArray, hand);
        const Scene scene = projectFrom(fileOf(camera(optical, R"(, "position": [1, 2, 3], "rotation": [10, 20, 30])") +
                                                   ball(2, "red", "[2, 1, 5]", 1),
                                               up, hand))
                                .scene;
        const Vec3 pixel(200 + 200 * 2.0 / 5, 200 + 200 * 1.0 / 5, 0);
        COMPARE_NEAR(seenBy(scene, 1, Qt::red), pixel, 1.5);

        const Projection lens(lensOf(scene.node(1), scene.convention()), scene.convention(), {400, 400});
        const std::vector<double> explained =
            spacesOf(scene, Evaluator(scene), {}, 2, Vec3(0), 1, lens)->rows.back().numbers;
        COMPARE_NEAR(Vec3(explained.at(0), explained.at(1), 0), pixel, 1e-9);
    }

    void itsFrustumOpensAlongZWithTheRoofTowardMinusY() {
        const Scene scene = projectFrom(fileOf(camera(optical + QByteArray(R"(, "far": 2)")))).scene;
        // From +x, with 50 pixels to a unit: +z is to the left.
        PaneState pane;
        pane.options.set(panes::orthographic, true).set(panes::fov, 90).set(panes::grid, false);
        pane.options.set(panes::labels, Labelling::None);
        pane.keepCamera(worldId, {.yaw = 90, .pitch = 0, .distance = 4});
        const QRect drawn =
            patchOf(pictureOf(scene, pane, true).copy(0, 50, 150, 350), hueOf(Theme::dark().frameColor(1))).bounds;
        COMPARE_NEAR(drawn.left(), 100, 2);
        COMPARE_NEAR(50 + drawn.top(), 100, 2);
        QVERIFY(50 + drawn.bottom() > 320);
    }

    void versionOneKeepsTheKeyWithoutEffect() {
        const Scene old = sceneOf(camera(optical) + ball(2, "red", "[2, 1, -5]"));
        COMPARE_NEAR(seenBy(old, 1, Qt::red), Vec3(280, 160, 0), 1.5);
        VERIFY_CONTAINS(savedBytes(old), R"("orrery": 1)");
        VERIFY_CONTAINS(savedBytes(old), R"("axes": "optical")");

        const QByteArray saved = savedBytes(projectFrom(fileOf(camera(optical))).scene);
        VERIFY_CONTAINS(saved, R"("orrery": 2)");
        QCOMPARE(projectFrom(saved).scene.node(1).values[nodes::cameraAxes], CameraAxes::Optical);
        VERIFY_CONTAINS(savedBytes(projectFrom(fileOf(camera({}))).scene), R"("orrery": 1)");
    }

    void inGltfItLooksTheSameWay_data() { addConventions(); }

    void inGltfItLooksTheSameWay() {
        QFETCH(const QByteArray, up);
        QFETCH(const QByteArray, hand);
        const QTemporaryDir folder;
        for (const bool isOptical : {false, true}) {
            const bool looksAlongZ = isOptical || hand == "left";
            const Project project =
                projectFrom(fileOf(camera(isOptical ? optical : "", R"(, "rotation": [10, 20, 30])") +
                                       ball(2, "red", looksAlongZ ? "[2, 1, 5]" : "[2, 1, -5]", 1),
                                   up, hand));
            const QString warnings = saveProject({project, folder.filePath("a.glb")})->join(u'\n');
            const bool isMirrored = isOptical && hand == "left";
            QCOMPARE(warnings.contains("left and right are swapped"), isMirrored);

            const Scene read = projectAt(folder.filePath("a.glb")).scene;
            const NodeId lens = std::ranges::max(read.nodesInOrder(), {}, &Node::isCamera)->id;
            // glTF's cameras look along -z with y up.
            COMPARE_NEAR(Vec3((glm::inverse(worldOf(read, lens)) * worldOf(read, *findNode(read, "red")))[3]),
                         Vec3(isMirrored ? -2 : 2, isOptical ? -1 : 1, -5), 1e-6);
        }
    }

    void aMirroredCameraSeesTheMirrorImage() {
        for (const bool isOptical : {false, true}) {
            for (int axis = 0; axis < 3; ++axis) {
                Document document;
                document.reset(projectFrom(fileOf(camera(isOptical ? optical : "") +
                                                  ball(2, "red", isOptical ? "[2, -1, 5]" : "[2, 1, -5]", 1)))
                                   .scene);
                QVERIFY(mirrorNodes(document, {1}, Record(mirror::schema).set(mirror::normal, unitAxis(axis))));
                document.remove("", {1});
                COMPARE_NEAR(seenBy(document.scene(), document.scene().children(worldId).front(), Qt::red),
                             Vec3(120, 160, 0), 1.5);
            }
        }
    }

    void givenLookAtItFacesItsTargetUpright_data() { addConventions(); }

    void givenLookAtItFacesItsTargetUpright() {
        QFETCH(const QByteArray, up);
        QFETCH(const QByteArray, hand);
        Editor editor;
        editor.open(fileOf(camera({}, fiveAway(up)) + targets(up), up, hand));
        editor.clickRow("Eye");
        editor.chooseFromMenu("add-live-look");
        editor.pickNode(editor.widget("animators/card0/target"), "red");
        verifyUprightOnTargets(editor.scene());

        const int steps = editor.steps();
        editor.chooseInBox("camera/axes", 1);
        QCOMPARE(editor.scene().node(1).values[nodes::cameraAxes], CameraAxes::Optical);
        QCOMPARE(editor.steps(), steps + 1);
        verifyUprightOnTargets(editor.scene());
    }

    void onAPathWithAnAxisItIsUpright_data() { addConventions(); }

    void onAPathWithAnAxisItIsUpright() {
        QFETCH(const QByteArray, up);
        QFETCH(const QByteArray, hand);
        const QByteArray path =
            R"(, "animators": [{"kind": "path", "axis": [0, 0, 1], "points": [[5, 0, 0], [2, 0, 0]]}])";
        verifyUprightOnTargets(projectFrom(fileOf(camera(optical, path) + targets(up), up, hand)).scene);
    }

    void aNodeThatBecomesACameraGoesOnFacingItsTarget() {
        Editor editor(
            camera({}, fiveAway("y") + R"(, "animators": [{"kind": "lookAt", "target": 2, "axis": [0, 0, -1]}])") +
            targets("y"));
        editor.clickRow("Eye");
        editor.click(editor.field("camera/fov"));
        editor.press(Qt::Key_R, Qt::AltModifier);
        QVERIFY(!editor.scene().node(1).isCamera());
        COMPARE_NEAR(Vec3(worldOf(editor.scene(), 1)[2]), Vec3(-0.6, 0, -0.8), 1e-12);
        editor.enter("camera/fov", "90");
        verifyUprightOnTargets(editor.scene());

        editor.workspace().selection().set({});
        editor.chooseInBox("handedness", 1);
        verifyUprightOnTargets(editor.scene());
    }

    void aSavedCameraThatFacesBackwardsKeepsItsMotionAndSaysSo() {
        Editor editor(camera({}, fiveAway("y") + R"(, "animators": [{"kind": "lookAt", "target": 2}])") + targets("y"));
        COMPARE_NEAR(placeOf(editor.scene(), "Eye").linear[2], Vec3(-0.6, 0, -0.8), 1e-12);
        editor.clickRow("Eye");
        QCOMPARE(qobject_cast<QLabel*>(editor.widget("camera/misaimed"))->text(),
                 "Look At aims its z, but the camera looks along its -z.");
        editor.click(editor.widget("camera/aim-lens"));
        verifyUprightOnTargets(editor.scene());
        QVERIFY(!editor.widget("camera/misaimed"));
        QCOMPARE(editor.steps(), 1);
    }
};

} // namespace orrery

ORRERY_TEST(ui_cameras_test, QApplication, CamerasTest)
#include "cameras_test.moc"
