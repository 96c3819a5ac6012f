#include "core/animators/reach.h"
#include "tests/support/editor.h"
#include "tests/support/pixels.h"
#include "ui/theme/theme.h"

#include <QStatusBar>

namespace orrery {

class ReachingTest : public QObject {
    Q_OBJECT

    /// Two bones of length 2 in the plane z = 0, with the hand at (2, 2, 0). `more` goes into each joint.
    static QByteArray arm(const QByteArray& more = {}) {
        return QByteArray(R"({"orrery": 2, "nodes": [{"id": 1, "name": "Base"},
            {"id": 2, "name": "Upper", "parent": 1, "animators": [
                {"kind": "joint", "name": "shoulder", "channel": "rotate", "axis": [0, 0, 1]}]},
            {"id": 3, "name": "Lower", "parent": 2, "position": [2, 0, 0], "animators": [
                {"kind": "joint", "name": "elbow", "channel": "rotate", "axis": [0, 0, 1], "min": 0, "max": 150,
                 "value": 90 MORE}]},
            {"id": 4, "name": "Hand", "parent": 3, "position": [2, 0, 0]}]})")
            .replace("MORE", more);
    }

    static Vec3 whereIs(Editor& editor, const QString& name) {
        return editor.workspace().transformNow(editor.id(name), worldId).value().origin;
    }

    static double jointOf(Editor& editor, const QString& name) {
        const Evaluator& evaluator = editor.workspace().compiled().evaluator();
        const Address address = findJoint(editor.scene(), name).value();
        return evaluator.jointValue(*std::ranges::find(evaluator.rig().joints(), address, &Joint::address),
                                    editor.workspace().clock().moment());
    }

    static Vec3 mountingOf(Editor& editor, const QString& name) {
        return editor.scene().node(editor.id(name)).values[nodes::position];
    }

    static const Record& reachOf(Editor& editor, const QString& name) {
        const Node& node = editor.scene().node(editor.id(name));
        return node.animators.at(reaches::indexIn(node).value());
    }

    /// Between the hand and a point two units behind it.
    static int warningPixels(Editor& editor) {
        const QImage picture = editor.picture();
        const QRect line = QRect::span(editor.pixelOf({2, 2, 0}), editor.pixelOf({2, 2, -2}));
        const QColor warning = Theme::current().warning;
        return patchOf(picture.copy(line.adjusted(-2, -2, 2, 2)),
                       [&](const QColor& color) {
                           return std::abs(color.red() - warning.red()) + std::abs(color.green() - warning.green()) +
                                      std::abs(color.blue() - warning.blue()) <
                                  24;
                       })
            .area;
    }

private slots:
    void aPlainLegGetsJointsAndItsFootStaysPlanted() {
        Editor editor(R"({"id": 1, "name": "Body", "position": [0, 2, 0], "rotation": [0, 90, 0]},
            {"id": 2, "name": "Thigh", "parent": 1}, {"id": 3, "name": "Shin", "parent": 2, "position": [0, -1, 0]},
            {"id": 4, "name": "Foot", "parent": 3, "position": [0, -1, 0]})");
        const QByteArray before = savedBytes(editor.scene());
        editor.clickRow("Foot");
        editor.chooseFromMenu("add-reach");
        QCOMPARE(editor.steps(), 1);
        QCOMPARE(editor.selection(), std::vector{editor.id("Foot target")});
        QCOMPARE(reachOf(editor, "Foot")[reaches::from], editor.id("Thigh"));
        COMPARE_NEAR(whereIs(editor, "Shin"), Vec3(0, 1, 0), 1e-9);

        // The body faces +x, and so the knee goes that way.
        editor.clickRow("Body");
        editor.enter("transform/position", "1.2", 1);
        COMPARE_NEAR(whereIs(editor, "Foot"), Vec3(0), 1e-9);
        COMPARE_NEAR(whereIs(editor, "Shin"), Vec3(0.8, 0.6, 0), 1e-6);
        editor.enter("transform/position", "(0.3, 1.5, -0.6)");
        COMPARE_NEAR(whereIs(editor, "Foot"), Vec3(0), 1e-9);

        while (editor.steps() > 0) {
            editor.chooseFromMenu("undo");
        }
        QCOMPARE(savedBytes(editor.scene()), before);
        editor.clickRow("Body");
        editor.chooseFromMenu("add-reach");
        VERIFY_CONTAINS(editor.window().statusBar()->currentMessage(), "\"Body\" has no bones above it");
        QCOMPARE(editor.steps(), 0);
    }

    void aPlainTurretComesToAim() {
        Editor editor(R"({"id": 1, "name": "Tank"}, {"id": 2, "name": "Turret", "parent": 1, "position": [0, 1, 0]},
            {"id": 3, "name": "Barrel", "parent": 2, "shapes": [{"kind": "box", "offset": [0, 0, 1]}]})");
        editor.clickRow("Barrel");
        editor.chooseFromMenu("add-aim");
        COMPARE_NEAR(jointOf(editor, "Turret yaw"), 0, 1e-9);
        editor.enter("transform/position", "(3, 6, 4)");
        COMPARE_NEAR(jointOf(editor, "Turret yaw"), glm::degrees(std::atan2(3, 4)), 1e-7);
        COMPARE_NEAR(jointOf(editor, "Barrel pitch"), 45, 1e-7);
    }

    void aJointedTurretAimsWithoutBeingAsked() {
        Editor editor(
            R"({"id": 1, "name": "Turret", "animators": [{"kind": "joint", "channel": "rotate", "axis": [0, 1, 0]}]},
            {"id": 2, "name": "Barrel", "parent": 1, "animators": [{"kind": "joint", "channel": "rotate", "axis": [0, 0, 1]}]})");
        editor.clickRow("Barrel");
        editor.chooseFromMenu("add-reach");
        QCOMPARE(reachOf(editor, "Barrel")[reaches::match], ReachMatch::Aim);
        QCOMPARE(reachOf(editor, "Barrel")[reaches::axis], Vec3(1, 0, 0));
        QCOMPARE(editor.workspace().compiled().rig().joints().size(), 2);
    }

    void draggingAToolMovesItsJoints() {
        Editor editor;
        editor.open(arm());
        editor.clickRow("Hand");
        editor.chooseFromMenu("axes-world");
        editor.dragBy({Handle::Kind::Axis, 1}, "-2");
        QCOMPARE(editor.steps(), 1);
        COMPARE_NEAR(jointOf(editor, "shoulder"), -60, 1e-7);
        COMPARE_NEAR(jointOf(editor, "elbow"), 120, 1e-7);

        const QPoint handle = editor.handlePixel({Handle::Kind::Axis, 0});
        editor.drag(&editor.canvas(), Qt::LeftButton, handle,
                    handle + editor.pixelOf({2.5, 0, 0}) - editor.pixelOf({2, 0, 0}));
        QVERIFY(whereIs(editor, "Hand").x > 2.2);
        COMPARE_NEAR(whereIs(editor, "Hand").y, 0, 1e-9);
        QCOMPARE(mountingOf(editor, "Hand"), Vec3(2, 0, 0));

        editor.press(Qt::Key_J, Qt::ShiftModifier);
        editor.dragBy({Handle::Kind::Axis, 2}, "1");
        QCOMPARE(mountingOf(editor, "Hand"), Vec3(2, 0, 1));
    }

    void turningAToolKeepsItsPlace() {
        Editor editor;
        editor.open(
            arm().replace(R"("parent": 3,)",
                          R"("parent": 3, "animators": [{"kind": "joint", "channel": "rotate", "axis": [0, 0, 1]}],)"));
        editor.clickRow("Hand");
        editor.chooseFromMenu("tool-rotate");
        editor.dragBy({Handle::Kind::Ring, 2}, "270");
        COMPARE_NEAR(jointOf(editor, "Hand"), 270, 1e-7);
        editor.enter("now/rotation", "30", 2);
        COMPARE_NEAR(jointOf(editor, "Hand"), 300, 1e-7);
        COMPARE_NEAR(whereIs(editor, "Hand"), Vec3(2, 2, 0), 1e-9);
        QCOMPARE(editor.scene().node(editor.id("Hand")).values[nodes::rotation], Vec3(0));
    }

    void typingAPlaceKeysKeyedJoints() {
        Editor editor;
        editor.open(arm(R"(, "times": [0], "values": [90])"));
        editor.enter("frame", "60");
        editor.clickRow("Hand");
        editor.enter("now/position", "(2, 0, 0)");
        COMPARE_NEAR(jointOf(editor, "elbow"), 120, 1e-7);
        editor.enter("now/position", "7");
        VERIFY_CONTAINS(editor.window().statusBar()->currentMessage(), "3 short. At its limit: elbow");
        QCOMPARE(mountingOf(editor, "Hand"), Vec3(2, 0, 0));
        editor.enter("transform/position", "3");
        QCOMPARE(mountingOf(editor, "Hand"), Vec3(3, 0, 0));
        editor.enter("frame", "0");
        QCOMPARE(jointOf(editor, "elbow"), 90);
    }

    void aToolThatReachesMovesItsTarget() {
        Editor editor;
        editor.open(arm());
        editor.clickRow("Hand");
        editor.chooseFromMenu("add-reach");
        editor.clickRow("Hand");
        editor.enter("now/position", "1", 1);
        COMPARE_NEAR(mountingOf(editor, "Hand target"), Vec3(2, 1, 0), 1e-9);
        COMPARE_NEAR(whereIs(editor, "Hand"), Vec3(2, 1, 0), 1e-9);
        QCOMPARE(mountingOf(editor, "Hand"), Vec3(2, 0, 0));
    }

    void thePaneShowsTheGap() {
        Editor editor;
        editor.open(arm());
        editor.clickRow("Hand");
        editor.chooseFromMenu("axes-world");
        const QPoint handle = editor.handlePixel({Handle::Kind::Axis, 2});
        const int plain = warningPixels(editor);
        // No joint takes the hand out of its plane.
        QTest::mousePress(&editor.canvas(), Qt::LeftButton, {}, handle);
        editor.type("-2");
        QVERIFY(warningPixels(editor) > plain + 20);
        editor.press(Qt::Key_Escape);
        QTest::mouseRelease(&editor.canvas(), Qt::LeftButton, {}, handle);

        editor.clickRow("Hand");
        editor.chooseFromMenu("add-reach");
        const int reached = warningPixels(editor);
        editor.enter("transform/position", "-2", 2);
        QVERIFY(warningPixels(editor) > reached + 20);
    }

    void plainAssembliesMoveAsTheyAreMounted() {
        Editor editor(R"({"id": 1, "name": "Wall"},
            {"id": 2, "name": "Door", "parent": 1, "animators": [{"kind": "joint", "channel": "rotate", "axis": [0, 1, 0]}]},
            {"id": 3, "name": "Knob", "parent": 2, "position": [1, 0, 0]},
            {"id": 4, "name": "Flap", "parent": 2, "position": [1, 0, 0],
             "animators": [{"kind": "joint", "channel": "rotate", "axis": [1, 0, 0]}]})");
        for (const QString name : {"Knob", "Flap", "Door"}) {
            editor.clickRow(name);
            editor.dragBy({Handle::Kind::Axis, 1}, "1");
            QCOMPARE(mountingOf(editor, name).y, 1);
        }
    }
};

} // namespace orrery

ORRERY_TEST(ui_reaching_test, QApplication, ReachingTest)
#include "reaching_test.moc"
