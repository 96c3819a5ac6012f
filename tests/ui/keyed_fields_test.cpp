#include "tests/support/editor.h"
#include "tests/support/reference.h"

#include <QLabel>
#include <QSlider>
#include <QStatusBar>

namespace orrery {

class KeyedFieldsTest : public QObject {
    Q_OBJECT

    const QByteArray arm_ = R"({"id": 1, "name": "Arm", "position": [0, 2, 0], "shapes": [{"kind": "box"}],
        "animators": [{"kind": "joint", "name": "elbow", "channel": "rotate", "axis": [0, 0, 1], "value": 10, "min": -90, "max": 90}]},
        {"id": 2, "name": "Gauge", "shapes": [{"kind": "box"}]})";

    static void goTo(Editor& editor, int tick) { editor.enter("frame", QString::number(tick)); }

private slots:
    void aKeyedFieldShowsThisFrameAndTypingSetsAKey() {
        Editor editor(arm_);
        editor.clickRow("Gauge");
        editor.click(editor.widget("transform/rotation-row/key"));
        goTo(editor, 120);
        editor.enter("transform/rotation", "270", 1);
        QCOMPARE(editor.steps(), 2);
        goTo(editor, 60);
        QCOMPARE(editor.field("transform/rotation", 1)->text(), "135");
        COMPARE_NEAR(placeOf(editor.scene(), "Gauge", 0.5), reference::turn('y', 270 * (3.0 / 16 - 2.0 / 64)), 1e-14);
        goTo(editor, 120);
        editor.click(editor.widget("transform/rotation-row/key"));
        QCOMPARE(editor.field("transform/rotation", 1)->text(), "0");
        editor.chooseFromMenu("undo");
        QCOMPARE(editor.field("transform/rotation", 1)->text(), "270");
    }

    void aJointsSliderMovesWithItsKeys() {
        Editor editor(arm_);
        editor.settle();
        editor.click(editor.widget("elbow/key"));
        goTo(editor, 120);
        editor.enter("elbow/value", "80");
        goTo(editor, 60);
        QCOMPARE(editor.field("elbow/value")->text(), "45");
        const auto* slider = static_cast<QSlider*>(editor.widget("elbow/slider"));
        QCOMPARE(slider->value(), slider->maximum() * 3 / 4);
    }

    void aWeightIsKeyedLikeAnyField() {
        Editor editor(arm_);
        editor.clickRow("Gauge");
        editor.chooseFromMenu("add-live-look");
        editor.pickNode(editor.widget("animators/card0/target"), "Arm");
        editor.click(editor.widget("animators/card0/weight-row/key"));
        goTo(editor, 60);
        editor.enter("animators/card0/weight", "0");
        VERIFY_CONTAINS(savedBytes(editor.scene()),
                        R"("weight": {"times": [0, 1], "values": [1, 0], "interpolation": "smooth"})");
        COMPARE_NEAR(placeOf(editor.scene(), "Gauge", 0.5), reference::turn('x', -45), 1e-14);
    }

    void aFormulaReadsWhatIsPickedFromItsLists() {
        Editor editor(arm_);
        editor.clickRow("Gauge");
        editor.chooseFromMenu("add-live-formula");
        editor.workspace().clock().setPlaying(false);
        editor.click(editor.widget("animators/card0/inputs/add-item"));
        editor.pickNode(editor.widget("inputs/input-node"), "Arm");
        editor.chooseInBox("inputs/input-quantity", 1);
        editor.enter("animators/card0/expression", "3 * a");
        QCOMPARE(placeOf(editor.scene(), "Gauge").origin.y, 6);
        editor.chooseInBox("inputs/input-quantity", 4);
        QCOMPARE(placeOf(editor.scene(), "Gauge").origin.y, 30);

        const int steps = editor.steps();
        editor.enter("inputs/input-name", "tilt");
        QCOMPARE(editor.field("animators/card0/expression")->text(), "3 * tilt");
        editor.click(editor.widget("inputs/remove-item"));
        VERIFY_CONTAINS(editor.window().statusBar()->currentMessage(), "the formula uses \"tilt\"");
        QCOMPARE(editor.steps(), steps + 1);
        editor.chooseFromMenu("undo");
        QCOMPARE(editor.field("animators/card0/expression")->text(), "3 * a");
    }

    void aPathsPointsAreTypedOnItsCard() {
        Editor editor(arm_);
        editor.clickRow("Gauge");
        editor.chooseFromMenu("add-live-path");
        for (int click = 0; click < 3; ++click) {
            editor.click(editor.widget("points/remove-item"));
        }
        VERIFY_CONTAINS(editor.window().statusBar()->currentMessage(), "at least two points");
        editor.enter("points/point", "1\t0\t0");
        editor.click(editor.widget("points/add-item"));
        VERIFY_CONTAINS(savedBytes(editor.scene()), R"("points": [[1, 0, 0], [6, 0, 0], [11, 0, 0]])");
        COMPARE_NEAR(placeOf(editor.scene(), "Gauge", 7).origin, Vec3(8, 0, 0), 1e-12);
    }
};

} // namespace orrery

ORRERY_TEST(ui_keyed_fields_test, QApplication, KeyedFieldsTest)
#include "keyed_fields_test.moc"
