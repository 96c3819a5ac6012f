#include "core/animators/wave.h"
#include "tests/support/editor.h"

#include <QComboBox>
#include <QMenuBar>
#include <QWindow>

namespace orrery {

class NoSurprisesTest : public QObject {
    Q_OBJECT

    /// As the window system sends it, so that Qt picks the widget and looks for a shortcut.
    static void pressEscape(Editor& editor) {
        QTest::keyClick(editor.window().windowHandle(), Qt::Key_Escape);
        editor.settle();
    }

private slots:
    void anAnimatorSwitchedToRotateSpinsInPlace_data() {
        QTest::addColumn<QString>("preset");
        for (const char* preset : {"add-live-formula", "add-animator-bob", "add-animator-bounce"}) {
            QTest::newRow(preset) << preset;
        }
    }

    void anAnimatorSwitchedToRotateSpinsInPlace() {
        QFETCH(const QString, preset);
        Editor editor(R"({"id": 1, "name": "Box", "position": [3, 0, 0]})");
        editor.clickRow("Box");
        editor.chooseFromMenu(preset);
        const QByteArray before = savedBytes(editor.scene());
        editor.chooseInBox("animators/card0/channel", 1);
        const Affine world = placeOf(editor.scene(), "Box", 0.4);
        COMPARE_NEAR(world.origin, Vec3(3, 0, 0), 1e-12);
        QVERIFY(world.linear[0].z != 0);
        QCOMPARE(editor.steps(), 2);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(savedBytes(editor.scene()), before);
    }

    void anOrbitStaysOneUntilItIsSwitchedAwayAndBack() {
        Editor editor(R"({"id": 1, "name": "Moon"})");
        editor.clickRow("Moon");
        editor.chooseFromMenu("add-animator-orbit");
        editor.chooseInBox("animators/card0/channel", 1);
        COMPARE_NEAR(Vec3(worldOf(editor.scene(), 1, 3)[3]), Vec3(-4, 0, 0), 1e-12);
        editor.chooseInBox("animators/card0/channel", 0);
        editor.chooseInBox("animators/card0/channel", 1);
        COMPARE_NEAR(Vec3(worldOf(editor.scene(), 1, 3)[3]), Vec3(0), 1e-12);
    }

    void escapeClosesAPopupAndNothingElse() {
        Editor editor(R"({"id": 1, "name": "Box", "shapes": [{"kind": "box"}], "animators": [
            {"kind": "linear", "channel": "move", "axis": [1, 0, 0], "rate": 1}, {"kind": "lookAt"}]})");
        editor.clickRow("Box");
        std::vector<std::function<void()>> openers{
            [&] { editor.click(editor.widget("animators/card1/target")); },
            [&] { QTest::keyClick(editor.widget("shapes/card0/color"), Qt::Key_Down); },
            [&] { editor.press(Qt::Key_K, Qt::ControlModifier); },
            [&] { editor.press(Qt::Key_A, Qt::ShiftModifier); },
            [&] { QTest::mouseClick(&editor.canvas(), Qt::RightButton, {}, editor.pixelOf(Vec3(0))); },
            [&] {
                QMenuBar* bar = editor.window().menuBar();
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(bar->actions().front()).center());
            }};
        for (QComboBox* box : editor.window().findChildren<QComboBox*>()) {
            if (box->isVisible() && box->isEnabled()) {
                openers.insert(openers.begin(), [box] { QTest::keyClick(box, Qt::Key_F4); });
            }
        }
        QVERIFY(openers.size() >= 9);
        for (const auto& open : openers) {
            // There is no window manager to hand the focus back.
            editor.window().activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&editor.window()));
            editor.canvas().setFocus();
            open();
            QTRY_VERIFY(QApplication::activePopupWidget());
            pressEscape(editor);
            QTRY_VERIFY(!QApplication::activePopupWidget());
            QCOMPARE(editor.selection(), std::vector<NodeId>{1});
        }
        QCOMPARE(editor.steps(), 0);
        editor.clickRow("Box");
        pressEscape(editor);
        QVERIFY(editor.selection().empty());
    }
};

} // namespace orrery

ORRERY_TEST(ui_no_surprises_test, QApplication, NoSurprisesTest)
#include "no_surprises_test.moc"
