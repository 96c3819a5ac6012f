#include "tests/support/editor.h"
#include "ui/timeline/scrubber.h"

#include <QSignalSpy>

namespace orrery {

class TimelineTest : public QObject {
    Q_OBJECT

    double now_ = 0;

    /// Lets this much time pass on the wall, with one display frame at its end.
    void pass(Clock& clock, double seconds) {
        now_ += seconds;
        QVERIFY(QSignalSpy(&clock, &Clock::moved).wait());
    }

private slots:
    void playbackFollowsTheWallClockAtAnyDisplayRate() {
        for (const int displayFrames : {1, 4, 16}) {
            Clock clock([this] { return now_; });
            clock.setTimeline(30, 360);
            clock.setPlaying(true);
            for (int frame = 0; frame < displayFrames; ++frame) {
                pass(clock, 2.0 / displayFrames);
            }
            QCOMPARE(clock.moment().tick, 60);
        }
    }

    void speedLoopAndEnd() {
        Clock clock([this] { return now_; });
        clock.setSpeed(0.5);
        clock.setPlaying(true);
        pass(clock, 13);
        QCOMPARE(clock.moment().tick, 30);
        clock.setLooping(false);
        pass(clock, 100);
        QCOMPARE(clock.moment().tick, 360);
        QVERIFY(!clock.isPlaying());
        now_ += 50;
        clock.setPlaying(true);
        pass(clock, 0.25);
        QCOMPARE(clock.moment().tick, 7.5);
        clock.setPlaying(false);
        QCOMPARE(clock.moment().tick, 7);
    }

    void theControls() {
        Editor editor;
        Clock& clock = editor.workspace().clock();
        editor.press(Qt::Key_Period);
        editor.press(Qt::Key_Period);
        editor.press(Qt::Key_Comma);
        QCOMPARE(clock.moment().tick, 1);
        auto* scrubber = editor.window().findChild<Scrubber*>();
        editor.drag(scrubber, Qt::LeftButton, {30, 10}, {qRound(scrubber->xOfTick(200)), 10});
        QCOMPARE(editor.field("frame")->text(), "200");
        editor.enter("frame", "9999");
        QCOMPARE(clock.moment().tick, 200);
        editor.press(Qt::Key_Escape);
        editor.press(Qt::Key_BracketRight);
        QCOMPARE(clock.speed(), 2);
        editor.chooseFromMenu("loop");
        editor.press(Qt::Key_Space);
        QVERIFY(clock.isPlaying());
        QTRY_VERIFY(!clock.isPlaying());
        QCOMPARE(clock.moment().tick, 360);
        QVERIFY(!editor.window().isWindowModified());
    }
};

} // namespace orrery

ORRERY_TEST(ui_timeline_test, QApplication, TimelineTest)
#include "timeline_test.moc"
