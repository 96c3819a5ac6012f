#include "core/shapes/shape.h"
#include "tests/support/editor.h"
#include "tests/support/pixels.h"
#include "tests/support/reference.h"
#include "ui/outliner/scene_model.h"
#include "ui/theme/theme.h"

#include <QStatusBar>

namespace orrery {

class AssemblyTest : public QObject {
    Q_OBJECT

    const QByteArray tree_ = R"({"id": 1, "name": "Body"}, {"id": 2, "name": "Boom", "parent": 1},
        {"id": 3, "name": "Stick", "parent": 2}, {"id": 4, "name": "Bucket", "parent": 3},
        {"id": 5, "name": "Cab", "parent": 1}, {"id": 6, "name": "Site"}, {"id": 7, "name": "Hut", "parent": 6})";
    /// In x they reach from -1 to 1, from 1.5 to 2.5, and from 8 to 12.
    const QByteArray row_ = R"({"id": 1, "name": "A", "shapes": [{"kind": "box", "size": [2, 2, 2]}]},
        {"id": 2, "name": "B", "position": [2, 3, 0], "rotation": [0, 45, 0], "shapes": [{"kind": "sphere"}]},
        {"id": 3, "name": "Turned", "rotation": [0, 0, 90], "scale": [2, 2, 2]},
        {"id": 4, "name": "C", "parent": 3, "position": [2, -5, 0], "shapes": [{"kind": "box", "size": [3, 2, 1]}]})";

    static Vec3 originOf(Editor& editor, NodeId id) { return worldOf(editor.scene(), id)[3]; }

    static int rowCount(Editor& editor) {
        int rows = -1;
        const Outliner& outliner = editor.outliner();
        for (QModelIndex row = outliner.sceneModel().indexOf(worldId); row.isValid(); row = outliner.indexBelow(row)) {
            ++rows;
        }
        return rows;
    }

    static void lookFromTheFront(Editor& editor) {
        editor.press(Qt::Key_Q);
        editor.pane().setCamera({.distance = 12});
        editor.press(Qt::Key_1);
    }

    /// The largest difference in lightness between two pictures, within a few pixels of a point.
    static int changeNear(const QImage& before, const QImage& after, const QPoint& point) {
        int most = 0;
        for (int step = -5; step <= 5; ++step) {
            const QPoint pixel = point + QPoint(step, 0);
            most = std::max(most, std::abs(qGray(before.pixel(pixel)) - qGray(after.pixel(pixel))));
        }
        return most;
    }

private slots:
    void descendantsAreOutlinedMoreFaintly() {
        Editor editor(R"({"id": 1, "name": "Body", "shapes": [{"kind": "box", "size": [1, 2, 0.01]}]},
            {"id": 2, "name": "Joint", "parent": 1},
            {"id": 3, "name": "Part", "parent": 2, "shapes": [{"kind": "box", "size": [1, 2, 0.01], "offset": [2, 0, 0]}]},
            {"id": 4, "name": "Other", "shapes": [{"kind": "box", "size": [1, 2, 0.01], "offset": [-2, 0, 0]}]})");
        lookFromTheFront(editor);
        const QImage before = editor.picture();
        editor.clickRow("Body");
        const QImage after = editor.picture();
        const auto changeBeside = [&](double x) {
            const QPoint edge = editor.pixelOf({x, -0.7, 0});
            return changeNear(before, after, edge + QPoint(6, 0));
        };
        const int full = qGray(Theme::dark().outline.rgb()) - qGray(Theme::dark().viewport.rgb());
        QVERIFY(changeBeside(0.5) > 0.9 * full);
        QVERIFY(changeBeside(2.5) > 0.3 * full);
        QVERIFY(changeBeside(2.5) < 0.7 * full);
        QCOMPARE(changeBeside(-1.5), 0);
    }

    void theOutlineShowsOnAnyColour() {
        for (const QByteArray color : {"#ffe066", "#ffff00", "#ffffff", "#000000", "#f07800"}) {
            Editor editor(R"({"id": 1, "name": "Part", "shapes": [{"kind": "box", "size": [2, 2, 0.01], "color": ")" +
                          color + R"("}]},
                {"id": 2, "name": "Wall", "position": [0, 0, -1], "shapes": [{"kind": "box", "size": [9, 9, 0.1], "color": ")" +
                          color + R"("}]})");
            lookFromTheFront(editor);
            const QImage before = editor.picture();
            editor.clickRow("Part");
            QVERIFY2(changeNear(before, editor.picture(), editor.pixelOf({1, -0.7, 0})) > 80, color);
        }
    }

    void aLargeAssemblyIsTintedEvenIfItIsYellow() {
        QByteArray nodes = R"({"id": 1, "name": "Root"})";
        for (int id = 2; id < 300; ++id) {
            nodes +=
                R"(, {"id": )" + QByteArray::number(id) +
                R"(, "name": "Part", "parent": 1, "shapes": [{"kind": "box", "offset": [2, -1, 0], "color": "#ffe066"}]})";
        }
        Editor editor(nodes);
        lookFromTheFront(editor);
        const auto yellowArea = [&] {
            return patchOf(editor.picture(),
                           [](const QColor& color) {
                               return color.green() > 120 && color.red() > color.green() &&
                                      color.blue() < 0.55 * color.green();
                           })
                .area;
        };
        const int before = yellowArea();
        QVERIFY(before > 2000);
        editor.clickRow("Root");
        QVERIFY2(yellowArea() < before / 2, qPrintable(QString("%1 of %2").arg(yellowArea()).arg(before)));
    }

    void theSelectionGoesUpAndDownTheTree() {
        Editor editor(tree_);
        QVERIFY(!editor.action("select-parent")->isEnabled());
        editor.clickRow("Body");
        editor.press(Qt::Key_BracketRight, Qt::ControlModifier);
        QCOMPARE(editor.selection(), std::vector<NodeId>({2, 5}));
        editor.press(Qt::Key_BracketLeft, Qt::ControlModifier);
        QCOMPARE(editor.selection(), std::vector<NodeId>{1});
        QVERIFY(!editor.action("select-parent")->isEnabled());
        editor.clickRow("Cab");
        QVERIFY(!editor.action("select-children")->isEnabled());
    }

    void aWholeBranchFoldsAndUnfolds() {
        Editor editor(tree_);
        editor.clickRow("Body");
        editor.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(rowCount(editor), 3);
        editor.press(Qt::Key_Right);
        QCOMPARE(rowCount(editor), 5);
        editor.press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(rowCount(editor), 7);

        editor.press(Qt::Key_Escape);
        editor.chooseFromMenu("fold-branch");
        QCOMPARE(rowCount(editor), 2);
        Outliner& outliner = editor.outliner();
        const QRect row = outliner.visualRect(outliner.sceneModel().indexOf(1));
        QTest::mouseClick(outliner.viewport(), Qt::LeftButton, Qt::ShiftModifier,
                          {row.left() - outliner.indentation() / 2, row.center().y()});
        QCOMPARE(rowCount(editor), 6);
    }

    void aGroupsOriginIsAtItsContentsAndNothingEverMoves() {
        Editor editor(R"({"id": 1, "name": "A", "position": [10, 0, 4], "shapes": [{"kind": "box", "size": [2, 2, 2]}]},
            {"id": 2, "name": "B", "position": [14.5, 0, 4], "shapes": [{"kind": "box"}], "animators": [
             {"kind": "linear", "channel": "rotate", "axis": [0, 1, 0], "space": "parent", "rate": 40}]})");
        const auto later = [&](NodeId id) {
            return editor.workspace().compiled().evaluator().transform(id, worldId, Moment::atTick(77, 60))->origin;
        };
        const Vec3 before = later(2);
        editor.press(Qt::Key_A, Qt::ControlModifier);
        editor.press(Qt::Key_G, Qt::ControlModifier);
        QCOMPARE(originOf(editor, editor.id("Group")), Vec3((9 + 15) / 2, 0, 4));
        QCOMPARE(originOf(editor, 1), Vec3(10, 0, 4));
        COMPARE_NEAR(later(2), before, 1e-12);
        QCOMPARE(editor.steps(), 1);
    }

    void severalNodesAreNumberedOrHaveTextReplaced() {
        Editor editor(tree_);
        editor.clickRow("Cab");
        editor.clickRow("Boom", Qt::ControlModifier);
        const auto rename = [&](const QString& keys) {
            editor.press(Qt::Key_F2);
            QTRY_VERIFY(editor.field("copies/name")->hasFocus());
            editor.type(keys);
            editor.press(Qt::Key_Return);
        };
        rename("Leg##_L\t9");
        QCOMPARE(editor.childNames("Body"), QStringList({"Leg09_L", "Leg10_L"}));
        rename("\t\tLeg\tArm");
        QCOMPARE(editor.childNames("Body"), QStringList({"Arm09_L", "Arm10_L"}));
        rename("Rod");
        QCOMPARE(editor.childNames("Body"), QStringList({"Rod1", "Rod2"}));
        QCOMPARE(editor.steps(), 3);
    }

    void nodesAlignWithTheLastSelected() {
        Editor editor(row_);
        editor.clickRow("C");
        QVERIFY(!editor.action("align-low-y")->isEnabled());
        editor.clickRow("B", Qt::ControlModifier);
        editor.clickRow("A", Qt::ControlModifier);
        editor.chooseFromMenu("align-low-y");
        QCOMPARE(originOf(editor, 1), Vec3(0));
        COMPARE_NEAR(originOf(editor, 2), Vec3(2, -1 + 0.5, 0), 1e-6);
        COMPARE_NEAR(originOf(editor, 4), Vec3(10, -1 + 3, 0), 1e-12);
        editor.chooseFromMenu("align-high-x");
        COMPARE_NEAR(originOf(editor, 2), Vec3(1 - 0.5, -0.5, 0), 0.005);
        editor.chooseFromMenu("align-origins-x");
        COMPARE_NEAR(originOf(editor, 4), Vec3(0, 2, 0), 1e-12);
        QCOMPARE(editor.steps(), 3);
    }

    void nodesAreDistributedBetweenTheOuterTwo() {
        Editor editor(row_);
        editor.workspace().selection().set({2, 4, 1});
        editor.chooseFromMenu("distribute-origins-x");
        COMPARE_NEAR(originOf(editor, 2), Vec3(5, 3, 0), 1e-12);
        editor.chooseFromMenu("distribute-gaps-x");
        COMPARE_NEAR(originOf(editor, 2), Vec3((1 + 8) / 2.0, 3, 0), 1e-6);
        COMPARE_NEAR(originOf(editor, 4), Vec3(10, 4, 0), 1e-12);
        editor.workspace().selection().set({1, 3, 4});
        editor.chooseFromMenu("distribute-gaps-x");
        VERIFY_CONTAINS(editor.window().statusBar()->currentMessage(), "Too few");
        QCOMPARE(editor.steps(), 2);
    }

    void pasteAsChildGoesUnderEverySelectedNode() {
        Editor editor(tree_);
        editor.clickRow("Stick");
        editor.press(Qt::Key_C, Qt::ControlModifier);
        editor.clickRow("Cab");
        editor.clickRow("Hut", Qt::ControlModifier);
        editor.press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(editor.childNames("Body/Cab/Stick"), QStringList("Bucket"));
        QCOMPARE(editor.childNames("Site/Hut/Stick"), QStringList("Bucket"));
        QCOMPARE(editor.selection().size(), 2U);
        QCOMPARE(editor.steps(), 1);
    }

    void mirrorSwapsEveryKindOfSide() {
        const QStringList names{"Arm_L",     "Arm.R",  "hand.l.001", "Leg_L2", "L_Foot",
                                "Arm_Lower", "Left_R", "LEFT_EYE",   "URL"};
        QByteArray nodes = R"({"id": 1, "name": "Side_L"})";
        for (int index = 0; index < names.size(); ++index) {
            nodes += QString(R"(, {"id": %1, "name": "%2", "parent": 1})").arg(index + 2).arg(names[index]).toUtf8();
        }
        Editor editor(nodes);
        editor.clickRow("Side_L");
        editor.press(Qt::Key_M, Qt::ControlModifier);
        QCOMPARE(editor.childNames("Side_R"), QStringList({"Arm_R", "Arm.L", "hand.r.001", "Leg_R2", "R_Foot",
                                                           "Arm_Lower", "Right_R", "RIGHT_EYE", "URL"}));
    }
};

} // namespace orrery

ORRERY_TEST(ui_assembly_test, QApplication, AssemblyTest)
#include "assembly_test.moc"
