#include "tests/support/editor.h"
#include "tests/support/pixels.h"
#include "tests/support/reference.h"
#include "ui/outliner/scene_model.h"
#include "ui/theme/theme.h"
#include "ui/timeline/flip_watch.h"
#include "ui/timeline/handover_strip.h"
#include "ui/timeline/keyframe_strip.h"
#include "ui/timeline/timeline.h"

#include <QLabel>
#include <QSignalSpy>
#include <QToolButton>
#include <QToolTip>

namespace orrery {

class TimelineLanesTest : public QObject {
    Q_OBJECT

    const QByteArray partAndLift_ = R"({"id": 1, "name": "Part", "shapes": [{"kind": "box"}]},
        {"id": 2, "name": "Lift", "animators": [{"kind": "linear", "channel": "move", "axis": [0, 1, 0], "rate": 2}]})";

    /// A base with a chain of five sliding links, and a sixth that mimics the first.
    static QByteArray robot() {
        QByteArray nodes = R"({"id": 1, "name": "Base"})";
        for (int id = 2; id <= 7; ++id) {
            nodes += QStringLiteral(R"(, {"id": %1, "name": "Link%2", "parent": %2, "animators": [{"kind": "joint",
                "channel": "move", "axis": [1, 0, 0], %3}]})")
                         .arg(id)
                         .arg(id - 1)
                         .arg(id == 7 ? R"("mimic": {"node": 2, "joint": "Link1"})" : R"("value": 1)")
                         .toUtf8();
        }
        return nodes;
    }

    static QStringList laneNames(Editor& editor) {
        QStringList names;
        std::ranges::transform(editor.window().findChild<KeyframeStrip*>()->lanes(), std::back_inserter(names),
                               &KeyframeStrip::Lane::name);
        return names;
    }

    static void turnWheel(QWidget* target, const QPointF& at, const QPoint& angle) {
        QWheelEvent event(at, target->mapToGlobal(at), {}, angle, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(target, &event);
    }

private slots:
    void theTransportAndTheRulerHoldStillWhenLanesAppear() {
        Editor editor(partAndLift_);
        const auto places = [&editor] {
            editor.settle();
            QList<QRect> found;
            for (const QWidget* part :
                 editor.window().findChild<Timeline*>()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
                if (part->inherits("QToolButton") || qobject_cast<const Scrubber*>(part)) {
                    found << QRect(part->mapTo(&editor.window(), QPoint()), part->size());
                }
            }
            return found;
        };
        const QList<QRect> before = places();
        QVERIFY(before.size() > 6);
        editor.clickRow("Part");
        editor.press(Qt::Key_I);
        QTRY_VERIFY(editor.window().findChild<KeyframeStrip*>()->isVisible());
        QCOMPARE(places(), before);
        editor.chooseFromMenu("ride-with");
        editor.type("Lift");
        editor.press(Qt::Key_Return);
        editor.chooseFromMenu("add-live-steer");
        editor.workspace().clock().setPlaying(false);
        QTRY_VERIFY(editor.window().findChild<HandoverStrip*>()->isVisible());
        QCOMPARE(places(), before);
    }

    void theRulerZoomsTowardThePointerAndPans() {
        Editor editor;
        auto* ruler = editor.window().findChild<Scrubber*>();
        const TimeRange& range = ruler->range();
        const QPointF pointer(ruler->xOfTick(90), 10);
        turnWheel(ruler, pointer, {0, 5 * 120});
        QVERIFY(range.shown().length() < 180);
        COMPARE_NEAR(ruler->xOfTick(90), pointer.x(), 1e-9);
        editor.drag(ruler, Qt::MiddleButton, {200, 10}, {120, 10});
        COMPARE_NEAR(ruler->xOfTick(90), pointer.x() - 80, 1e-9);
        turnWheel(ruler, pointer, {-100000, 0});
        COMPARE_NEAR(range.shown().last, 360, 1e-9);
        QCOMPARE(editor.workspace().clock().moment().tick, 0);

        editor.enter("frame", "20");
        QVERIFY(range.shown().contains(20));
        const double edge = range.shown().last;
        editor.workspace().clock().setSpeed(4);
        editor.workspace().clock().setLooping(false);
        editor.press(Qt::Key_Space);
        QTRY_VERIFY(editor.workspace().clock().moment().tick > edge);
        QVERIFY(range.isZoomed() && range.shown().contains(editor.workspace().clock().moment().tick));
        editor.press(Qt::Key_F, Qt::ShiftModifier);
        QVERIFY((range.shown() == TickSpan{0, 360}));
    }

    void jointsAreKeyedOneOrAllAndAPoseMovesAsOne() {
        Editor editor(robot());
        editor.clickRow("Link2");
        editor.press(Qt::Key_I);
        QCOMPARE(laneNames(editor), QStringList("Link2"));
        QCOMPARE(editor.scene().node(3).animators.size(), 1U);
        editor.chooseFromMenu("key-joint");
        editor.type("Link4");
        editor.press(Qt::Key_Return);
        editor.clickRow("Base");
        QCOMPARE(laneNames(editor), (QStringList{"Link2", "Link4"}));
        editor.enter("frame", "60");
        editor.press(Qt::Key_I, Qt::ShiftModifier);
        QCOMPARE(laneNames(editor), QStringList("Joints"));

        auto* strip = editor.window().findChild<KeyframeStrip*>();
        editor.drag(strip, Qt::LeftButton, strip->pointOf(0, 1).toPoint(), strip->pointOf(0, 3).toPoint());
        QCOMPARE(savedBytes(editor.scene()).count(R"("times": [3])"), 3);
        QCOMPARE(savedBytes(editor.scene()).count(R"("times": [0, 3])"), 2);
        QCOMPARE(editor.steps(), 4);
    }

    void rotationKeysSwitchBetweenAnglesAndQuaternions() {
        Editor editor;
        editor.open(R"({"orrery": 2, "nodes": [{"id": 1, "name": "Door", "animators": [{"kind": "keyframes",
            "property": "angles", "times": [0, 2], "values": [[0, 0, 0], [0, 0, 270]]}]}]})");
        editor.clickRow("Door");
        QVERIFY(!editor.action("keys-as-angles")->isEnabled());
        QSignalSpy remarks(&editor.workspace(), &Workspace::remarked);
        editor.chooseFromMenu("keys-as-quaternions");
        COMPARE_NEAR(placeOf(editor.scene(), "Door", 0.5), reference::turn('z', -22.5), 1e-12);
        QCOMPARE(remarks.size(), 1);
        editor.chooseFromMenu("keys-as-angles");
        VERIFY_CONTAINS(savedBytes(editor.scene()), "[0, 0, -90]");
    }

    void aKeyPastTheEndCanBeReached() {
        Editor editor(R"({"id": 1, "name": "Box", "animators": [{"kind": "keyframes", "property": "position",
            "times": [0, 8, 10], "values": [[0, 0, 0], [1, 0, 0], [2, 0, 0]]}]})");
        editor.clickRow("Box");
        auto* strip = editor.window().findChild<KeyframeStrip*>();
        QTRY_VERIFY(strip->isVisible() && strip->pointOf(0, 10).x() < strip->width());
        QTest::mouseClick(strip, Qt::RightButton, {}, strip->pointOf(0, 10).toPoint());
        editor.settle();
        editor.chooseFromMenu("lengthen-timeline");
        QTest::mouseClick(strip, Qt::LeftButton, {}, strip->pointOf(0, 8).toPoint());
        QCOMPARE(editor.workspace().clock().length(), 480);
        QCOMPARE(editor.workspace().clock().moment().tick, 480);
    }

    void aPartIsHandedOverAndItsMarksAreDraggedAndDeleted() {
        Editor editor(partAndLift_);
        const auto heightAtEnd = [&editor] { return worldOf(editor.scene(), 1, 6)[3].y; };
        editor.clickRow("Part");
        for (const auto& [frame, holder] : {std::pair("60", "Lift"), std::pair("180", "World")}) {
            editor.enter("frame", frame);
            editor.press(Qt::Key_H, Qt::ControlModifier);
            editor.type(holder);
            editor.press(Qt::Key_Return);
        }
        COMPARE_NEAR(heightAtEnd(), 4, 1e-12);

        auto* strip = editor.window().findChild<HandoverStrip*>();
        QTRY_VERIFY(strip->isVisible());
        editor.settle();
        const auto markAt = [strip](double seconds) { return QPoint(qRound(strip->xOf(seconds)), 6); };
        QCOMPARE(strip->grab().toImage().pixelColor(markAt(1)), Theme::dark().frameColor(2));
        QTest::mousePress(strip, Qt::LeftButton, {}, markAt(3));
        editor.moveHeld(strip, Qt::LeftButton, markAt(5));
        COMPARE_NEAR(heightAtEnd(), 8, 0.04);
        editor.press(Qt::Key_Escape);
        QTest::mouseRelease(strip, Qt::LeftButton, {}, markAt(5));
        COMPARE_NEAR(heightAtEnd(), 4, 1e-12);
        editor.drag(strip, Qt::LeftButton, markAt(1), markAt(2));
        COMPARE_NEAR(heightAtEnd(), 2, 0.04);
        editor.press(Qt::Key_Delete);
        QTest::mouseClick(strip, Qt::RightButton, {}, markAt(3));
        QVERIFY(editor.scene().node(1).animators.empty());
        QCOMPARE(editor.steps(), 5);
    }

    void thePresentHolderShowsInTheOutlinerAndInExplain() {
        Editor editor(partAndLift_);
        editor.clickRow("Part");
        editor.enter("frame", "60");
        editor.chooseFromMenu("ride-with");
        editor.type("Lift");
        editor.press(Qt::Key_Return);
        editor.chooseFromMenu("explain");
        const auto tagPixels = [&editor] {
            QRect row = editor.outliner().visualRect(editor.outliner().sceneModel().indexOf(1));
            row.setLeft(row.center().x());
            return patchOf(editor.outliner().viewport()->grab(row).toImage(),
                           [](const QColor& color) { return color.green() > 170 && color.red() < 110; })
                .area;
        };
        QVERIFY(tagPixels() > 15);
        QTRY_VERIFY(editor.widget("holder"));
        VERIFY_CONTAINS(qobject_cast<QLabel*>(editor.widget("holder"))->text(), R"("Part" now rides with "Lift")");
        editor.canvas().setFocus();
        editor.press(Qt::Key_Comma);
        QVERIFY(tagPixels() < 15);
        QTRY_VERIFY(!editor.widget("holder"));

        editor.press(Qt::Key_Period);
        editor.clickRow("Lift");
        QSignalSpy refusals(&editor.workspace(), &Workspace::refused);
        editor.chooseFromMenu("ride-with");
        editor.type("Part");
        editor.press(Qt::Key_Return);
        VERIFY_CONTAINS(refusals.last().at(0).toString(), R"("Part" rides on "Lift")");
        QCOMPARE(editor.steps(), 1);
    }

    /// The target passes behind a gun that turns 150° each way, at 2.01 s, so the nearest limit changes at frame 121.
    void aFlipOfAReachIsMarked() {
        Editor editor;
        auto* ruler = editor.window().findChild<Scrubber*>();
        QSignalSpy marked(editor.window().findChild<FlipWatch*>(), &FlipWatch::marked);
        editor.open(R"({"orrery": 2, "nodes": [
            {"id": 3, "name": "Watcher", "position": [0, 5, 0], "animators": [{"kind": "lookAt", "target": 2}]},
            {"id": 1, "name": "Gun", "animators": [{"kind": "joint", "name": "yaw", "channel": "rotate", "axis": [0, 1, 0],
                "min": -150, "max": 150}, {"kind": "reach", "target": 2, "match": "aim"}]},
            {"id": 2, "name": "Bird", "position": [-2.01, 0, -3],
                "animators": [{"kind": "linear", "channel": "move", "axis": [1, 0, 0], "rate": 1}]}]})");
        QTRY_COMPARE(ruler->warnings().size(), 1U);
        const QPoint mark(qRound(ruler->xOfTick(121)), ruler->height() - 9);
        QCOMPARE(ruler->warnings().front().tick, 121);
        QCOMPARE(ruler->grab().toImage().pixelColor(mark), Theme::dark().warning);
        QHelpEvent help(QEvent::ToolTip, mark, ruler->mapToGlobal(mark));
        QCoreApplication::sendEvent(ruler, &help);
        VERIFY_CONTAINS(QToolTip::text(), "Gun");

        editor.clickRow("Bird");
        editor.enter("position", "3", 2);
        marked.clear();
        QVERIFY(marked.wait());
        QVERIFY(ruler->warnings().empty());
    }
};

} // namespace orrery

ORRERY_TEST(ui_timeline_lanes_test, QApplication, TimelineLanesTest)
#include "timeline_lanes_test.moc"
