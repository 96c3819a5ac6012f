#include "core/view/framing.h"
#include "core/view/navigation.h"
#include "core/view/picking.h"
#include "tests/support/reference.h"
#include "tests/support/testing.h"

namespace orrery {

class ViewTest : public QObject {
    Q_OBJECT

    /// From the front, with 100 pixels to a unit and the origin at (400, 400).
    static Projection flatView() {
        return {{.yaw = 0, .pitch = 0, .distance = 4, .fov = 90, .orthographic = true}, {}, {800, 800}};
    }

    static std::optional<NodeId> nodeAtPoint(const QByteArray& nodes, double x, double y) {
        const Scene scene = sceneOf(nodes);
        const CompiledScene compiled(scene);
        return nodeAt(posedSceneOf(compiled, {}, {}).value(), flatView(), {400 + 100 * x, 400 - 100 * y});
    }

private slots:
    void everyShapeFitsAUnitCubeAndFacesOutward() {
        for (const ShapeKind* kind : shapeKinds()) {
            const ShapeForm form = kind->form(Record(*kind));
            const Mesh mesh = kind->mesh(form.variant, 1);
            const Vec3 half = mesh.halfSize() * form.stretch;
            COMPARE_NEAR(std::max({half.x, half.y, half.z}), 0.5, 1e-6);
            for (std::size_t index = 0; index < mesh.indices.size(); index += 3) {
                const auto corner = [&](int which) { return mesh.vertices.at(mesh.indices[index + which]); };
                const glm::vec3 face =
                    glm::cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position);
                QVERIFY2(glm::dot(face, corner(0).normal) >= -1e-9, kind->key);
            }
        }
    }

    void fromAboveALeftHandedSceneHasZUpThePicture() {
        const Projection top({.yaw = 0, .pitch = 90}, {UpAxis::Y, Handedness::Left}, {100, 100});
        QVERIFY(top.toPixel({1, 0, 0})->x > 50);
        QVERIFY(top.toPixel({0, 0, 1})->y < 50);
    }

    void zoomingKeepsWhatIsUnderThePointer() {
        const Projection before({}, {}, {640, 480});
        const Vec3 point = before.axes() * Vec3(1, 2, 0);
        const Vec2 pixel = before.toPixel(point).value();
        const Projection after(zoomed(before, pixel, 0.5), {}, before.size());
        COMPARE_NEAR(glm::distance(after.toPixel(point).value(), pixel), 0, 1e-9);
        QCOMPARE(after.camera().distance, before.camera().distance / 2);
    }

    void framingTakesInTheWholeMotion() {
        const Scene scene = projectFrom(readFile(examplePath("arm-and-sphere"))).scene;
        const CompiledScene compiled(scene);
        for (const Vec2& size : {Vec2(900, 300), Vec2(300, 900)}) {
            const Projection projection(framed({{}, scene.convention(), size}, extentOverTime(compiled, {}, {})),
                                        scene.convention(), size);
            double reach = 0;
            for (int f = 0; f < 360; ++f) {
                const Vec2 pixel =
                    projection.toPixel({3 + 5 * reference::cosd(f), 4, -3 + 5 * reference::sind(f)}).value();
                const Vec2 offCenter = glm::abs(2.0 * pixel / size - 1.0);
                reach = std::max({reach, offCenter.x, offCenter.y});
            }
            QVERIFY2(reach > 0.4 && reach < 0.9, qPrintable(QString::number(reach)));
        }
    }

    void pickingFollowsShearAndMirroring() {
        const QByteArray leaning =
            R"({"id": 1, "name": "", "shear": [1, 0, 0], "scale": [-1, 2, 1], "shapes": [{"kind": "box"}]})";
        QCOMPARE(nodeAtPoint(leaning, 1.35, 0.9), 1);
        QVERIFY(!nodeAtPoint(leaning, 1.45, 0.9));
        QVERIFY(!nodeAtPoint(leaning, 0.35, 0.9));
    }

    void pickingTakesTheNearestThatIsNeitherHiddenNorLocked() {
        const auto inFront = [](const QByteArray& more) {
            return nodeAtPoint(R"({"id": 1, "name": "", "position": [0, 0, 2], "shapes": [{"kind": "sphere"}])" + more +
                                   R"(}, {"id": 2, "name": "", "shapes": [{"kind": "box"}]})",
                               0.2, 0.2);
        };
        QCOMPARE(inFront(""), 1);
        QCOMPARE(inFront(R"(, "scale": [1, 1, 0])"), 1);
        QCOMPARE(inFront(R"(, "locked": true)"), 2);
        QCOMPARE(inFront(R"(, "visible": false)"), 2);
    }

    void aNodeWithNoShapeIsPickedAtItsOrigin() {
        QCOMPARE(nodeAtPoint(R"({"id": 1, "name": "", "position": [2, 1, 0]})", 2.03, 1), 1);
        QVERIFY(!nodeAtPoint(R"({"id": 1, "name": "", "position": [2, 1, 0]})", 2.3, 1));
    }
};

} // namespace orrery

ORRERY_TEST(core_view_test, QCoreApplication, ViewTest)
#include "view_test.moc"
