#include "core/animators/kinds.h"
#include "tests/support/editor.h"
#include "tests/support/pixels.h"
#include "tests/support/reference.h"
#include "ui/theme/theme.h"
#include "ui/timeline/take_strip.h"

#include <QLabel>
#include <QScreen>
#include <QSignalSpy>
#include <QSlider>
#include <QStatusBar>

namespace orrery {

class PlayingTest : public QObject {
    Q_OBJECT

    static void playFor(Editor& editor, double ticks) {
        Clock& clock = editor.workspace().clock();
        for (const double end = clock.moment().tick + ticks; clock.moment().tick < end;) {
            QVERIFY(QSignalSpy(&clock, &Clock::moved).wait());
        }
    }

    static QString legendOf(Editor& editor) {
        QStringList entries;
        for (const KeyboardInput::Entry& entry : editor.canvas().keyLegend()) {
            entries << entry.key + u' ' + entry.text;
        }
        return entries.join(", ");
    }

    static Affine now(Editor& editor, const QString& name, const QString& frame = "/") {
        return editor.workspace().transformNow(editor.id(name), editor.id(frame)).value();
    }

    static double framesOf(const Record& press) {
        return static_cast<double>(press[presses::last] - press[presses::first] + 1);
    }

    static double jointValue(Editor& editor, int index) {
        return editor.workspace().compiled().rig().joints().at(index).value;
    }

private slots:
    void keysDriveTheRideAndATakeIsKeptAsOneStep() {
        Editor editor;
        editor.openExample("propeller-ride");
        editor.chooseFromMenu("panes-1");
        Clock& clock = editor.workspace().clock();
        clock.seek(300);
        editor.press(Qt::Key_Space);
        QCOMPARE(legendOf(editor), "J Pole: off, K Arm0: on, L Box0: hold,  Escape pauses");
        editor.press(Qt::Key_J);
        QTest::keyPress(&editor.canvas(), Qt::Key_L);
        playFor(editor, 20);
        for (const QEvent::Type type : {QEvent::KeyRelease, QEvent::KeyPress}) {
            QKeyEvent repeat(type, Qt::Key_L, {}, "l", true);
            QCoreApplication::sendEvent(&editor.canvas(), &repeat);
            QKeyEvent unmarked(type, Qt::Key_L, {}, "l");
            unmarked.setTimestamp(77);
            QCoreApplication::sendEvent(&editor.canvas(), &unmarked);
            playFor(editor, 3);
        }
        VERIFY_CONTAINS(legendOf(editor), "J Pole: on, K Arm0: on, L Box0: runs");
        QTest::keyPress(&editor.canvas(), Qt::Key_Shift);
        playFor(editor, 8);
        editor.outliner().setFocus();
        playFor(editor, 60);
        editor.canvas().setFocus();
        editor.press(Qt::Key_Escape);
        QVERIFY(!clock.isPlaying());

        const std::vector<Record> take = editor.workspace().compiled().input();
        QCOMPARE(take.size(), 3U);
        QVERIFY(hasShift(take[2]) && take[2][presses::last] < clock.moment().tick - 50);
        QVERIFY(clock.moment().tick > 380 && editor.scene().input.empty() && editor.steps() == 0);
        COMPARE_NEAR(now(editor, "Pole"), reference::turn('y', clock.moment().tick - take[0][presses::first] + 1),
                     1e-12);
        COMPARE_NEAR(now(editor, "Box0", "Arm0"),
                     reference::translation(5, 4.5, 0) *
                         reference::turn('y', 2 * (framesOf(take[1]) - framesOf(take[2]))),
                     1e-12);
        auto* bars = editor.window().findChild<KeyBars*>();
        QCOMPARE(bars->grab().toImage().pixelColor(bars->barOf(take[1]).bottomRight().toPoint() - QPoint(2, 1)),
                 Theme::dark().warning);

        const Affine pole = now(editor, "Pole");
        editor.click(editor.widget("keep-take"));
        QCOMPARE(editor.steps(), 1);
        QCOMPARE(now(editor, "Pole"), pole);
        QVERIFY(editor.scene().input.size() == 3 && editor.scene().settings()[settings::length] > 380);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.scene().input.empty() && clock.length() == 360);
    }

    void takingOverTheChainReplacesTheRestOfItsTour() {
        Editor editor;
        editor.openExample("follow-chain");
        editor.workspace().clock().seek(10);
        editor.workspace().clock().setSpeed(0.25);
        editor.press(Qt::Key_Space);
        QTest::keyPress(&editor.canvas(), Qt::Key_Down);
        editor.press(Qt::Key_Space);
        playFor(editor, 10);
        QTest::keyRelease(&editor.canvas(), Qt::Key_Down);
        editor.press(Qt::Key_Escape);
        QVERIFY(now(editor, "Ball1").origin.y > 0.2);

        double driven = 0;
        for (const Record& press : editor.workspace().compiled().input()) {
            driven += framesOf(press) * ((keyCodeOf(press) == Qt::Key_Up) - (keyCodeOf(press) == Qt::Key_Down));
        }
        editor.enter("frame", "300");
        QTRY_COMPARE(editor.workspace().clock().moment().tick, 300);
        COMPARE_NEAR(now(editor, "Player").origin, Vec3(0, 0.125, 2 * driven / 60), 1e-9);
        editor.willAnswer(QMessageBox::Cancel);
        QVERIFY(!editor.window().close());
        editor.click(editor.widget("discard-take"));
        COMPARE_NEAR(now(editor, "Player").origin.y, 0.625, 1e-9);
        editor.click(editor.widget("clear-keys"));
        COMPARE_NEAR(now(editor, "Player").origin, Vec3(0, 0.125, 0), 1e-9);
    }

    void aKeyIsBoundByPressingIt() {
        Editor editor(R"({"id": 1, "name": "Fan"})");
        editor.clickRow("Fan");
        editor.chooseFromMenu("add-animator-spin");
        editor.click(editor.widget("animators/card0/key"));
        editor.press(Qt::Key_W);
        editor.chooseInBox("animators/card0/mode", 1);
        VERIFY_CONTAINS(savedBytes(editor.scene()), R"("control": {"key": "W", "mode": "hold"})");
        editor.click(editor.widget("animators/card0/key"));
        editor.press(Qt::Key_Backspace);
        QVERIFY(!savedBytes(editor.scene()).contains("control"));
    }

    void theJointsPanelSetsClampsAndResets() {
        Editor editor;
        QVERIFY(!editor.widget("joints"));
        editor.openExample("yaw-pitch-roll");
        editor.enter("joints/pitch/value", "90");
        editor.enter("joints/roll/value", "500");
        VERIFY_CONTAINS(editor.window().statusBar()->currentMessage(), "stops at 180°");
        QWidget* slider = editor.widget("joints/yaw/slider");
        editor.drag(slider, Qt::LeftButton, slider->rect().center() + QPoint(30, 0), {-50, 5});
        QCOMPARE(editor.steps(), 3);
        COMPARE_NEAR(now(editor, "Aircraft"),
                     reference::turn('z', -180) * reference::turn('y', 90) * reference::turn('x', 180), 1e-14);
        editor.click(editor.widget("joints/pitch/reset"));
        QCOMPARE(jointValue(editor, 1), 0);
    }

    void aJointIsDraggedByItsShapeAndItsMimicFollows() {
        Editor editor(R"({"id": 1, "name": "Arm", "shapes": [{"kind": "box", "offset": [3, 0, 0]}],
                          "animators": [{"kind": "joint", "channel": "rotate", "axis": [0, 0, 1], "name": "lift", "max": 100}]},
                         {"id": 2, "name": "Twin", "animators": [{"kind": "joint", "channel": "rotate", "axis": [0, 0, 1], "name": "twin"}]})");
        editor.clickRow("Twin");
        editor.pickNode(editor.widget("animators/card0/node"), "Arm");
        editor.enter("animators/card0/multiplier", "-2");
        editor.pane().setCamera({.distance = 20});
        editor.drag(&editor.canvas(), Qt::LeftButton, editor.pixelOf({3, 0, 0.5}),
                    editor.pixelOf({3 * reference::cosd(60), 3 * reference::sind(60), 0.5}));
        COMPARE_NEAR(jointValue(editor, 0), 60, 1);
        QCOMPARE(jointValue(editor, 1), -2 * jointValue(editor, 0));
        QCOMPARE(editor.field("joints/twin/value")->text().toDouble(), jointValue(editor, 1));
        editor.drag(&editor.canvas(), Qt::LeftButton, editor.pixelOf({1.5, 2.6, 0.5}), editor.pixelOf({-3, 2, 0.5}));
        QCOMPARE(jointValue(editor, 0), 100);
        QCOMPARE(editor.steps(), 4);
    }

    void aFormulasErrorIsShownAtItsPlace() {
        Editor editor(R"({"id": 1, "name": "Node"})");
        editor.clickRow("Node");
        editor.chooseFromMenu("add-live-formula");
        editor.enter("frame", "0");
        editor.enter("animators/card0/expression", "2 * tt + 1");
        QCOMPARE(editor.field("animators/card0/expression")->selectedText(), "tt");
        QCOMPARE(editor.steps(), 1);
        editor.enter("animators/card0/expression", "1 / t");
        editor.picture();
        VERIFY_CONTAINS(editor.canvas().message(), "\"Node\" has no finite value at frame 0");
    }

    void aDeletedTargetIsReportedUntilUndo() {
        Editor editor(R"({"id": 1, "name": "Eye"}, {"id": 2, "name": "Fly", "position": [3, 0, 0]})");
        editor.clickRow("Eye");
        editor.chooseFromMenu("add-live-look");
        editor.pickNode(editor.widget("animators/card0/target"), "Fly");
        editor.clickRow("Fly");
        editor.press(Qt::Key_Delete);
        editor.clickRow("Eye");
        VERIFY_CONTAINS(qobject_cast<QLabel*>(editor.widget("animators/card0/problem"))->text(), "is gone");
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        COMPARE_NEAR(now(editor, "Eye"), reference::turn('y', 90), 1e-15);
    }

    void aDragLateInATakeEndsOnTheExactResult() {
        Editor editor;
        editor.open(R"({"orrery": 1, "frames": 36000, "nodes": [{"id": 1, "name": "Goal"},
            {"id": 2, "name": "Snail", "parent": 1, "position": [0, 0, 1], "animators": [{"kind": "follow", "rate": 0.0001}]}]})");
        editor.workspace().clock().seek(36'000);
        QTRY_COMPARE(editor.workspace().clock().moment().tick, 36'000.0);
        editor.clickRow("Goal");
        editor.dragBy({Handle::Kind::Axis, 0}, "2");
        QCOMPARE(now(editor, "Goal").origin, Vec3(2, 0, 0));
        QTRY_VERIFY(!editor.workspace().compiled().lastGuessedTick());
        // It starts at its goal. From any state before the drag, it would still be on its way.
        COMPARE_NEAR(now(editor, "Snail").origin, Vec3(2, 0, 1), 1e-12);

        // What lasts is never made from a guess.
        editor.workspace().document().setValues("Move", {{{1}, &nodes::position, Vec3(7, 0, 0)}});
        QVERIFY(now(editor, "Snail").origin.x < 3);
        editor.canvas().grab();
        VERIFY_CONTAINS(editor.canvas().message(), "only a guess");
        // A node that nothing stepped can move is taken up at once.
        const QPoint handle = editor.handlePixel({Handle::Kind::Axis, 1});
        QTest::mousePress(&editor.canvas(), Qt::LeftButton, {}, handle);
        QVERIFY(editor.workspace().compiled().lastGuessedTick());
        QTest::mouseRelease(&editor.canvas(), Qt::LeftButton, {}, handle);
        QCOMPARE(editor.workspace().exactTransformNow(2, worldId)->origin, Vec3(7, 0, 1));
        QTRY_COMPARE(editor.canvas().message(), QString());

        // Snapping may catch on a stepped node.
        editor.workspace().document().setValues("Move", {{{1}, &nodes::position, Vec3(2, 0, 0)}});
        const QPoint again = editor.handlePixel({Handle::Kind::Axis, 1});
        QTest::mousePress(&editor.canvas(), Qt::LeftButton, {}, again);
        editor.moveHeld(&editor.canvas(), Qt::LeftButton, again - QPoint(0, 30), Qt::ControlModifier);
        editor.workspace().document().cancelPreview();
        COMPARE_NEAR(now(editor, "Snail").origin, Vec3(2, 0, 1), 1e-12);
        QTest::mouseRelease(&editor.canvas(), Qt::LeftButton, {}, again);
    }

    void aWaitForExactStepsShowsItsProgress() {
        Editor editor;
        editor.open(R"({"orrery": 1, "frames": 2000000, "nodes": [{"id": 1, "name": "Goal"},
            {"id": 2, "name": "Snail", "parent": 1, "animators": [{"kind": "follow", "rate": 0.0001}]}]})");
        editor.workspace().clock().seek(2e6);
        QTRY_COMPARE_WITH_TIMEOUT(editor.workspace().clock().moment().tick, 2e6, 200'000);
        const auto corner = [&] {
            return editor.window()
                .screen()
                ->grabWindow(editor.window().winId())
                .toImage()
                .pixelColor(0, editor.window().height() - 1);
        };
        QColor whileWaiting;
        connect(&editor.workspace().exactSteps(), &ExactSteps::blocking, &editor.window(),
                [&] { whileWaiting = corner(); });
        editor.workspace().document().setValues("Move", {{{1}, &nodes::position, Vec3(7, 0, 0)}});
        QCOMPARE(editor.workspace().exactTransformNow(2, worldId)->origin, Vec3(7, 0, 0));
        QCOMPARE(whileWaiting.rgb(), Theme::current().selectedRow.rgb());
        QTRY_COMPARE(corner().rgb(), Theme::current().window.rgb());
    }

    void aFollowerIsDraggedInWorldUnits() {
        Editor editor;
        editor.openExample("follow-chain");
        editor.clickRow("Ball3");
        editor.dragBy({Handle::Kind::Axis, 1}, "1");
        COMPARE_NEAR(now(editor, "Ball3").origin, Vec3(0, 1.125, -0.78), 1e-12);
    }
};

} // namespace orrery

ORRERY_TEST(ui_playing_test, QApplication, PlayingTest)
#include "playing_test.moc"
