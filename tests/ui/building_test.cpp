#include "tests/support/editor.h"
#include "tests/support/reference.h"

#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QStatusBar>
#include <QUndoView>

namespace orrery {

class BuildingTest : public QObject {
    Q_OBJECT

    const QByteArray three_ = R"({"id": 1, "name": "A"}, {"id": 2, "name": "B", "position": [1, 2, 3]},
        {"id": 3, "name": "B1", "parent": 2, "shapes": [{"kind": "cone"}]}, {"id": 4, "name": "C"})";

    static void addNamed(Editor& editor, const QString& shape, const QString& name) {
        editor.chooseFromMenu("add-node-" + shape);
        editor.press(Qt::Key_F2);
        editor.type(name);
        editor.press(Qt::Key_Return);
    }

    static void openRepeat(Editor& editor) {
        editor.press(Qt::Key_R, Qt::ControlModifier);
        QWidget* dialog = editor.widget("copies");
        dialog->activateWindow();
        QVERIFY(QTest::qWaitFor([&] { return QApplication::activeWindow() == dialog; }));
    }

private slots:
    void buildsThePropellerRide() {
        Editor editor;
        editor.chooseInBox("handedness", 1);
        addNamed(editor, "prism", "Pole");
        addNamed(editor, "box", "Arm0");
        editor.chooseFromMenu("add-animator-bob");
        editor.enter("animators/card0/amplitude", "3\t6");
        addNamed(editor, "box", "Box0");
        editor.enter("transform/position", "5\t4.5");
        addNamed(editor, "box", "Propeller0");
        editor.enter("transform/position", "-1.25", 2);
        editor.chooseFromMenu("add-animator-spin");
        editor.enter("animators/card0/axis", "(0, 0, 1)");
        editor.enter("animators/card0/rate", "-6*60°/s");
        editor.clickRow("Arm0");
        openRepeat(editor);
        editor.enter("copies/phaseStep", "60");

        QCOMPARE(editor.childNames("Pole"), QStringList({"Arm0", "Arm1", "Arm2"}));
        for (const int frame : {0, 47, 200}) {
            editor.enter("frame", QString::number(frame));
            for (int arm = 0; arm < 3; ++arm) {
                const glm::dmat4 expected = reference::translation(0, 3 * reference::sind(frame + 60 * arm), 0) *
                                            reference::turn('y', 120 * arm) * reference::translation(5, 4.5, 0) *
                                            reference::translation(0, 0, -1.25) * reference::turn('z', -6 * frame);
                const NodeId propeller = editor.id(QString("Pole/Arm%1/Box%1/Propeller%1").arg(arm));
                COMPARE_NEAR(editor.workspace().transformNow(propeller, worldId).value(), expected, 1e-12);
            }
        }
    }

    void aRepeatShowsAsItIsTypedAndEscapeDropsIt() {
        Editor editor(three_);
        const QByteArray before = savedBytes(editor.scene());
        editor.clickRow("C");
        openRepeat(editor);
        editor.type("4");
        QCOMPARE(editor.childNames(), QStringList({"A", "B", "C", "C2", "C3", "C4"}));
        editor.type("x");
        editor.click(editor.widget("copies")->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok));
        QVERIFY(editor.widget("copies"));
        editor.press(Qt::Key_Escape);
        editor.press(Qt::Key_Escape);
        QCOMPARE(savedBytes(editor.scene()), before);
        QCOMPARE(editor.steps(), 0);
    }

    void otherWorkGoesOnWhileARepeatIsOpen() {
        Editor editor(three_);
        editor.clickRow("C");
        openRepeat(editor);
        QTest::mouseClick(&editor.canvas(), Qt::LeftButton, Qt::ShiftModifier, {5, 5});
        QCOMPARE(editor.steps(), 0);
        editor.chooseFromMenu("duplicate");
        QCOMPARE(editor.childNames(), QStringList({"A", "B", "C", "C4", "C2", "C3"}));
        QVERIFY(!editor.widget("copies"));
    }

    void goingBackInTheHistoryClosesARepeat() {
        Editor editor;
        editor.enter("fps", "30");
        editor.chooseFromMenu("add-node-box");
        openRepeat(editor);
        editor.type("\t1");
        auto* history = editor.window().findChild<QUndoView*>();
        QTest::mouseClick(history->viewport(), Qt::LeftButton, {}, {20, 5});
        QCOMPARE(editor.scene().size(), 0U);
        QVERIFY(!editor.widget("copies"));
    }

    void mirrorsAndReordersFromTheKeyboard() {
        Editor editor(three_);
        editor.clickRow("B");
        editor.press(Qt::Key_M, Qt::ControlModifier);
        editor.click(editor.widget("copies")->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok));
        QCOMPARE(worldOf(editor.scene(), editor.id("B2/B1")), reference::translation(-1, 2, 3));
        editor.chooseFromMenu("move-up");
        QCOMPARE(editor.childNames(), QStringList({"B", "A", "B2", "C"}));
    }

    void aChildOfAStretchedParentKeepsItsShearInTheWorld() {
        Editor editor(R"({"id": 1, "name": "Parent", "scale": [2, 1, 1]},
                         {"id": 2, "name": "Child", "parent": 1, "rotation": [0, 0, 45]})");
        editor.clickRow("Child");
        QVERIFY(editor.dropSelection("World", Editor::DropAt::On));
        QCOMPARE(editor.childNames(), QStringList({"Parent", "Child"}));
        const Mat3 axes(worldOf(editor.scene(), 2));
        COMPARE_NEAR(glm::degrees(std::acos(glm::dot(glm::normalize(axes[0]), glm::normalize(axes[1])))), 126.87,
                     0.005);
        COMPARE_NEAR(worldOf(editor.scene(), 2), reference::scale(2, 1, 1) * reference::turn('z', 45), 1e-14);
    }

    void theParentIsChosenFromTheKeyboard() {
        Editor editor(three_);
        for (const bool keepsLocal : {false, true}) {
            editor.clickRow("C");
            editor.press(Qt::Key_P, keepsLocal ? Qt::ControlModifier | Qt::ShiftModifier : Qt::ControlModifier);
            editor.type("b1");
            editor.press(Qt::Key_Return);
            QCOMPARE(editor.childNames("B1"), QStringList("C"));
            QCOMPARE(Vec3(worldOf(editor.scene(), 4)[3]), keepsLocal ? Vec3(1, 2, 3) : Vec3(0));
            editor.press(Qt::Key_Z, Qt::ControlModifier);
        }
    }

    void groupingKeepsTheOrderAndUndoGivesTheSameBytes() {
        Editor editor(three_);
        editor.clickRow("C");
        editor.clickRow("B", Qt::ControlModifier);
        editor.clickRow("A", Qt::ControlModifier);
        editor.press(Qt::Key_G, Qt::ControlModifier);
        QCOMPARE(editor.childNames("Group"), QStringList({"A", "B", "C"}));

        const QByteArray grouped = savedBytes(editor.scene());
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.scene().size(), 0U);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(savedBytes(editor.scene()), grouped);
        editor.press(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(savedBytes(editor.scene()), savedBytes(sceneOf(three_)));
    }

    void subtreesGoThroughTheClipboardToAnotherWindow() {
        Editor editor(three_);
        editor.clickRow("B");
        editor.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(editor.childNames(), QStringList({"A", "B", "B2", "C"}));
        editor.press(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(editor.childNames(), QStringList({"A", "B", "C"}));
        QCOMPARE(projectFrom(QGuiApplication::clipboard()->text().toUtf8()).scene.size(), 2U);

        Editor other;
        other.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(worldOf(other.scene(), other.id("B2/B1")), reference::translation(1, 2, 3));
        QGuiApplication::clipboard()->setText("hello");
        other.press(Qt::Key_V, Qt::ControlModifier);
        VERIFY_CONTAINS(other.window().statusBar()->currentMessage(), "no nodes to paste");
        QCOMPARE(other.steps(), 1);
    }
};

} // namespace orrery

ORRERY_TEST(ui_building_test, QApplication, BuildingTest)
#include "building_test.moc"
