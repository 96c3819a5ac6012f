#include "tests/support/editor.h"
#include "ui/forms/node_picker.h"

#include <QClipboard>

#include <numbers>

namespace orrery {

class FieldsTest : public QObject {
    Q_OBJECT

    const QByteArray two_ = R"({"id": 1, "name": "A", "position": [1, 2, 3], "rotation": [0, 90, 0]},
                               {"id": 2, "name": "B", "position": [0.123456789012, 5, 3]})";

    static Vec3 positionOf(Editor& editor, NodeId id) { return editor.scene().node(id).values[nodes::position]; }

    static void turnWheel(QWidget* target) {
        QWheelEvent event({5, 5}, target->mapToGlobal(QPoint(5, 5)), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(target, &event);
    }

private slots:
    void takesArithmeticUnitsAndPastedVectors() {
        Editor editor(two_);
        editor.clickRow("A");
        editor.enter("transform/position", "360/8\t0,25\t１２");
        QCOMPARE(positionOf(editor, 1), Vec3(45, 0.25, 12));
        editor.enter("transform/rotation", "pi/4rad");
        QCOMPARE(editor.scene().node(1).values[nodes::rotation], Vec3(45, 90, 0));

        QGuiApplication::clipboard()->setText("(7, 8, 9)");
        editor.click(editor.field("transform/position", 1));
        editor.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(positionOf(editor, 1), Vec3(7, 8, 9));
        QCOMPARE(editor.field("transform/position", 1)->text(), "8");
    }

    void aDigitAfterEnterEditsAgain() {
        Editor editor(two_);
        editor.clickRow("A");
        editor.enter("transform/position", "6");
        editor.type("7.5");
        editor.press(Qt::Key_Return);
        QCOMPARE(positionOf(editor, 1).x, 7.5);
        editor.press(Qt::Key_Delete);
        editor.type("(1,2)");
        QVERIFY(editor.field("transform/position")->property("invalid").toBool());
        QCOMPARE(positionOf(editor, 1).x, 7.5);
    }

    void enterOnARoundedDisplayChangesNothing() {
        Editor editor(two_);
        editor.clickRow("B");
        editor.click(editor.field("transform/position"));
        QVERIFY(editor.field("transform/position")->text().size() < 10);
        editor.press(Qt::Key_Return);
        QCOMPARE(positionOf(editor, 2).x, 0.123456789012);
        QCOMPARE(editor.steps(), 0);
    }

    void theWheelEditsOnlyTheFocusedField() {
        Editor editor(two_);
        editor.clickRow("A");
        turnWheel(editor.field("transform/position"));
        QCOMPARE(editor.steps(), 0);
        editor.click(editor.field("transform/position"));
        turnWheel(editor.field("transform/position"));
        QCOMPARE(positionOf(editor, 1), Vec3(1.1, 2, 3));
    }

    void aLabelScrubsAsOneStepAndEachPropertyResets() {
        Editor editor(two_);
        editor.clickRow("A");
        editor.drag(editor.widget("transform/scale-label"), Qt::LeftButton, {5, 5}, {45, 5});
        QCOMPARE(editor.scene().node(1).values[nodes::scale], Vec3(1.8));
        QCOMPARE(editor.steps(), 1);
        editor.click(editor.widget("transform/scale-row/reset"));
        QCOMPARE(editor.scene().node(1).values[nodes::scale], Vec3(1));
        editor.click(editor.field("transform/position"));
        editor.press(Qt::Key_R, Qt::AltModifier);
        QCOMPARE(positionOf(editor, 1), Vec3(0));
    }

    void oneSettingShowsAnglesInRadians() {
        Editor editor(two_);
        editor.clickRow("A");
        editor.chooseFromMenu("angles-radians");
        for (const char* path : {"transform/rotation", "now/rotation"}) {
            COMPARE_NEAR(editor.field(path, 1)->text().toDouble(), std::numbers::pi / 2, 0.005);
        }
        editor.enter("transform/rotation", "pi");
        QCOMPARE(editor.scene().node(1).values[nodes::rotation], Vec3(180, 90, 0));
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        editor.restart();
        QVERIFY(editor.action("angles-radians")->isChecked());
    }

    void editingOneComponentOfManyLeavesTheOthers() {
        Editor editor(two_);
        editor.clickRow("A");
        editor.clickRow("B", Qt::ControlModifier);
        QCOMPARE(editor.field("transform/position", 1)->placeholderText(), "mixed");
        QCOMPARE(editor.field("transform/position", 2)->text(), "3");
        editor.enter("transform/position", "9");
        QCOMPARE(positionOf(editor, 1), Vec3(9, 2, 3));
        QCOMPARE(positionOf(editor, 2), Vec3(9, 5, 3));
    }

    void theReadoutPutsTheNodeWhereItIsTyped() {
        Editor editor(two_);
        editor.clickRow("B");
        editor.pickNode(editor.widget("now")->findChild<NodePicker*>(), "A");
        editor.enter("now/position", "(1, 0, 0)");
        // A quarter turn about y takes A's +x to the world's -z.
        QCOMPARE(positionOf(editor, 2), Vec3(1, 2, 2));
        QCOMPARE(editor.steps(), 1);
    }
};

} // namespace orrery

ORRERY_TEST(ui_fields_test, QApplication, FieldsTest)
#include "fields_test.moc"
