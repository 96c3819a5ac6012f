#include "core/shapes/shape.h"
#include "tests/support/editor.h"
#include "tests/support/pixels.h"
#include "tests/support/reference.h"
#include "ui/theme/theme.h"

#include <QSignalSpy>

namespace orrery {

class GizmoTest : public QObject {
    Q_OBJECT

    using Kind = Handle::Kind;

    const QByteArray box_ = R"({"id": 1, "name": "Box", "shapes": [{"kind": "box"}]})";

    static Vec3 valueOf(Editor& editor, const QString& name, const Typed<Vec3>& property = nodes::position) {
        return editor.scene().node(editor.id(name)).values[property];
    }

    /// Selects the node, with a camera that leaves room to drag it.
    static void hold(Editor& editor, const QString& name, const char* axes = "axes-own") {
        editor.clickRow(name);
        editor.chooseFromMenu(axes);
        editor.pane().setCamera({.distance = 20});
    }

private slots:
    void aDragAlongTheWorldsAxisIsWorkedOutInTheParent() {
        Editor editor(R"({"id": 1, "name": "Parent", "rotation": [0, 0, 90], "scale": [0.1, 0.1, 0.1]},
                         {"id": 2, "name": "Child", "parent": 1})");
        hold(editor, "Child", "axes-world");
        const QPoint from = editor.handlePixel({Kind::Axis, 0});
        editor.drag(&editor.canvas(), Qt::LeftButton, from,
                    from + editor.pixelOf({1, 0, 0}) - editor.pixelOf({0, 0, 0}), Qt::ControlModifier);
        QCOMPARE(valueOf(editor, "Child"), Vec3(0, -10, 0));
        QCOMPARE(editor.steps(), 1);
    }

    void theGrabbedPointStaysUnderThePointer() {
        Editor editor(
            R"({"id": 1, "name": "Skew", "rotation": [10, 30, 0], "scale": [-2, 1, 0.5], "shear": [0.4, 0, 0.2]},
                         {"id": 2, "name": "Child", "parent": 1})");
        hold(editor, "Child", "axes-parent");
        const QPoint center = editor.handlePixel({Kind::Center});
        editor.drag(&editor.canvas(), Qt::LeftButton, center, center + QPoint(120, -70));
        const QPoint miss = editor.pixelOf(Vec3(worldOf(editor.scene(), 2)[3])) - center - QPoint(120, -70);
        QVERIFY(miss.manhattanLength() <= 2);

        editor.press(Qt::Key_Z, Qt::ControlModifier);
        const QPoint plane = editor.handlePixel({Kind::Plane, 2});
        editor.drag(&editor.canvas(), Qt::LeftButton, plane, plane + QPoint(50, 50));
        QVERIFY(valueOf(editor, "Child").x != 0 && valueOf(editor, "Child").y != 0);
        QCOMPARE(valueOf(editor, "Child").z, 0);
    }

    void aScaleHandleGoesByTheRatioOfDistances() {
        Editor editor(box_);
        hold(editor, "Box");
        editor.press(Qt::Key_R);
        editor.press(Qt::Key_1);
        const QPoint tip = editor.handlePixel({Kind::Axis, 0});
        editor.drag(&editor.canvas(), Qt::LeftButton, tip, tip * 2 - editor.pixelOf(Vec3(0)));
        COMPARE_NEAR(valueOf(editor, "Box", nodes::scale), Vec3(2, 1, 1), 0.02);
    }

    void aSnappedAttachStaysOnTheSurface() {
        Editor editor(
            R"({"id": 1, "name": "Block", "shapes": [{"kind": "box", "size": [0.6, 0.6, 0.6]}]}, {"id": 2, "name": "Lamp", "position": [5, 0, 0]})");
        hold(editor, "Lamp");
        editor.pane().setCamera({.distance = 3});
        editor.press(Qt::Key_T);
        QTest::mouseClick(&editor.canvas(), Qt::LeftButton, Qt::ControlModifier, editor.pixelOf({0.28, 0.3, 0}));
        COMPARE_NEAR(valueOf(editor, "Lamp"), Vec3(0.28, 0.3, 0), 0.01);
    }

    void handlesLightUpAndKeepTheirSize() {
        Editor editor(R"({"id": 1, "name": "Empty"})");
        hold(editor, "Empty");
        const QPoint tip = editor.handlePixel({Kind::Axis, 1});
        QVERIFY(hueOf(Theme::dark().axes[1])(editor.picture().pixelColor(tip)));
        editor.moveHeld(&editor.canvas(), Qt::NoButton, tip);
        QVERIFY(hueOf(Theme::dark().outline)(editor.picture().pixelColor(tip)));
        editor.pane().setCamera({.distance = 2000});
        QCOMPARE(editor.handlePixel({Kind::Axis, 1}), tip);
    }

    void escapeCancelsAndANumberSetsTheAmount() {
        Editor editor(box_);
        hold(editor, "Box");
        const QPoint from = editor.handlePixel({Kind::Axis, 0});
        QTest::mousePress(&editor.canvas(), Qt::LeftButton, {}, from);
        editor.moveHeld(&editor.canvas(), Qt::LeftButton, from + QPoint(60, 0));
        QVERIFY(valueOf(editor, "Box").x > 0.5);
        editor.press(Qt::Key_Escape);
        QTest::mouseRelease(&editor.canvas(), Qt::LeftButton, {}, from + QPoint(60, 0));
        QCOMPARE(valueOf(editor, "Box"), Vec3(0));
        QCOMPARE(editor.steps(), 0);

        editor.dragBy({Kind::Axis, 2}, "-7/2");
        QCOMPARE(valueOf(editor, "Box"), Vec3(0, 0, -3.5));
        editor.press(Qt::Key_R);
        editor.dragBy({Kind::Axis, 1}, "3");
        editor.dragBy({Kind::Center}, "0,5");
        QCOMPARE(valueOf(editor, "Box", nodes::scale), Vec3(0.5, 1.5, 0.5));
        QCOMPARE(editor.steps(), 3);
    }

    void aTurnCarriesOnFromTheTypedAngles() {
        Editor editor(box_);
        hold(editor, "Box");
        editor.press(Qt::Key_E);
        editor.press(Qt::Key_1);
        for (const double typed : {190, 720}) {
            editor.enter("transform/rotation", QString::number(typed), 2);
            QCOMPARE(valueOf(editor, "Box", nodes::rotation), Vec3(0, 0, typed));
            // From the upper right of the ring to its upper left: a quarter turn.
            const QPoint center = editor.pixelOf(Vec3(0));
            editor.drag(&editor.canvas(), Qt::LeftButton, center + QPoint(47, -47), center + QPoint(-47, -47),
                        Qt::ControlModifier);
            QCOMPARE(valueOf(editor, "Box", nodes::rotation), Vec3(0, 0, typed + 90));
        }
        editor.dragBy({Kind::Ring, 2}, "-900");
        QCOMPARE(valueOf(editor, "Box", nodes::rotation), Vec3(0, 0, -90));
    }

    void zeroAndNegativeScalesSurviveEveryTool() {
        for (const Vec3 scale : {Vec3(0), Vec3(1, 0, 1), Vec3(-1, 2, 1), Vec3(-1, -1, 1)}) {
            Editor editor(box_);
            editor.workspace().document().setValues("Scale", {{{1}, &nodes::scale, scale}});
            editor.pane().setCamera({.distance = 20});
            QTest::mouseClick(&editor.canvas(), Qt::LeftButton, {}, editor.pixelOf(Vec3(0)));
            QCOMPARE(editor.selection(), std::vector<NodeId>{1});
            editor.dragBy({Kind::Axis, 0}, "2");
            editor.press(Qt::Key_E);
            editor.dragBy({Kind::Ring, 1}, "30");
            const Node saved = projectFrom(savedBytes(editor.scene())).scene.node(1);
            QCOMPARE(saved.values[nodes::position], Vec3(2, 0, 0));
            QCOMPARE(saved.values[nodes::rotation], Vec3(0, 30, 0));
            QCOMPARE(saved.values[nodes::scale], scale);
        }
    }

    void anAnimatedNodeIsDraggedByItsAttachPositionWhilePlaying() {
        Editor editor(R"({"id": 1, "name": "Bob", "animators": [{"kind": "sine", "channel": "move", "axis": [0, 1, 0],
                          "space": "parent", "amplitude": 1, "period": 50, "phase": 90}]})");
        hold(editor, "Bob");
        editor.press(Qt::Key_Space);
        const QPoint tip = editor.handlePixel({Kind::Axis, 0});
        QTest::mousePress(&editor.canvas(), Qt::LeftButton, {}, tip);
        editor.moveHeld(&editor.canvas(), Qt::LeftButton, tip + QPoint(80, 0));
        QSignalSpy moved(&editor.workspace().clock(), &Clock::moved);
        QVERIFY(!moved.wait(100));
        QTest::mouseRelease(&editor.canvas(), Qt::LeftButton, {}, tip + QPoint(80, 0));
        QVERIFY(moved.wait());
        QVERIFY(valueOf(editor, "Bob").x > 1);
        QCOMPARE(valueOf(editor, "Bob") * Vec3(0, 1, 1), Vec3(0));
    }

    void draggingThePanesOwnFrameDoesNotRunAway() {
        Editor editor(box_ + R"(, {"id": 2, "name": "Rider", "parent": 1, "position": [0, 2, 0]})");
        editor.pane().viewFrom(2);
        hold(editor, "Box");
        const QPoint from = editor.handlePixel({Kind::Center});
        const QPoint to = from + QPoint(120, 0);
        QTest::mousePress(&editor.canvas(), Qt::LeftButton, {}, from);
        for (int move = 0; move < 5; ++move) {
            editor.moveHeld(&editor.canvas(), Qt::LeftButton, to);
            editor.picture();
            // The pane's frame is still where the rider was, two units up.
            QVERIFY((editor.pixelOf(valueOf(editor, "Box") - Vec3(0, 2, 0)) - to).manhattanLength() <= 2);
        }
        QTest::mouseRelease(&editor.canvas(), Qt::LeftButton, {}, to);
        QCOMPARE(editor.pane().posed()->pose[2], Affine());
    }

    void aSnapToAnOriginStaysOnItsAxis() {
        Editor editor(box_ + R"(, {"id": 2, "name": "Mark", "position": [3.21, 1.7, 0]})");
        hold(editor, "Box");
        editor.drag(&editor.canvas(), Qt::LeftButton, editor.handlePixel({Kind::Axis, 0}),
                    editor.pixelOf({3.21, 1.7, 0}), Qt::ControlModifier);
        QCOMPARE(valueOf(editor, "Box"), Vec3(3.21, 0, 0));
        editor.drag(&editor.canvas(), Qt::LeftButton, editor.handlePixel({Kind::Center}),
                    editor.pixelOf({3.21, 1.7, 0}), Qt::ControlModifier);
        QCOMPARE(valueOf(editor, "Box"), Vec3(3.21, 1.7, 0));
    }

    void attachPutsTheSelectionOnASurface() {
        Editor editor(
            R"({"id": 1, "name": "Wall", "position": [0, 1, 0], "shapes": [{"kind": "box", "size": [6, 6, 2]}]},
                         {"id": 2, "name": "Lamp", "position": [5, 0, 0]})");
        hold(editor, "Lamp");
        editor.chooseFromMenu("normalAxis-y");
        editor.press(Qt::Key_T);
        QTest::mouseClick(&editor.canvas(), Qt::LeftButton, Qt::ControlModifier, editor.pixelOf({1.1, 2.9, 1}));
        QCOMPARE(editor.childNames("Wall"), QStringList("Lamp"));
        QCOMPARE(valueOf(editor, "Lamp"), Vec3(1, 2, 1));
        QCOMPARE(valueOf(editor, "Lamp", nodes::rotation), Vec3(90, 0, 0));
        QCOMPARE(editor.steps(), 1);
    }

    void thePivotToolMovesTheOriginAlone() {
        Editor editor(box_ + R"(, {"id": 2, "name": "Child", "parent": 1})");
        hold(editor, "Box");
        editor.press(Qt::Key_P);
        editor.dragBy({Kind::Axis, 1}, "0.5");
        QCOMPARE(valueOf(editor, "Box"), Vec3(0, 0.5, 0));
        QCOMPARE(valueOf(editor, "Child"), Vec3(0, -0.5, 0));
        QCOMPARE(editor.scene().node(1).shapes[0][shapes::offset], Vec3(0, -0.5, 0));
    }

    void aBoxSelectsWhatIsNeitherLockedNorHidden() {
        Editor editor(box_ + R"(, {"id": 2, "name": "Child", "parent": 1, "position": [2, 0, 0]},
            {"id": 3, "name": "Locked", "locked": true}, {"id": 4, "name": "Hidden", "visible": false},
            {"id": 5, "name": "Far", "position": [0, 5, 0]})");
        editor.pane().setCamera({.distance = 20});
        const QPoint center = editor.pixelOf({1, 0, 0});
        editor.drag(&editor.canvas(), Qt::LeftButton, center - QPoint(150, 60), center + QPoint(150, 60));
        QCOMPARE(editor.selection(), std::vector<NodeId>({1, 2}));
        QCOMPARE(editor.outliner().selectionModel()->selectedRows().size(), 2);
        editor.dragBy({Kind::Axis, 1}, "1");
        QCOMPARE(worldOf(editor.scene(), 2), reference::translation(2, 1, 0));

        const QPoint distant = editor.pixelOf({0, 5, 0});
        editor.drag(&editor.canvas(), Qt::LeftButton, distant - QPoint(30, 30), distant + QPoint(30, 30),
                    Qt::ShiftModifier);
        QCOMPARE(editor.selection(), std::vector<NodeId>({1, 2, 5}));
    }
};

} // namespace orrery

ORRERY_TEST(ui_gizmo_test, QApplication, GizmoTest)
#include "gizmo_test.moc"
