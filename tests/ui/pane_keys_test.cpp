#include "core/animators/keyframes.h"
#include "core/gizmo/route_marks.h"
#include "tests/support/editor.h"
#include "tests/support/pixels.h"
#include "ui/theme/theme.h"

namespace orrery {

class PaneKeysTest : public QObject {
    Q_OBJECT

    static QByteArray keyed(const QByteArray& times, const QByteArray& values, const QByteArray& more = {}) {
        return R"({"id": 1, "name": "Ball")" + more +
               R"(, "animators": [{"kind": "keyframes", "property": "position", "interpolation": "linear", "times": [)" +
               times + R"(], "values": [)" + values + "]}]}";
    }

    static QByteArray threeKeys(const QByteArray& more = {}) {
        return keyed("0, 1, 2", "[-4, 1, 0], [0, 3, 0], [4, 1, 0]", more);
    }

    static void selectFromTheFront(Editor& editor) {
        editor.clickRow("Ball");
        editor.pane().setCamera({.yaw = 0, .pitch = 0, .distance = 20});
    }

    static Vec3 ballAt(Editor& editor, double seconds) { return Vec3(worldOf(editor.scene(), 1, seconds)[3]); }
    static std::size_t keyCount(Editor& editor) {
        return editor.scene().node(1).animators.front()[keyframes::times].all().size();
    }

private slots:
    void theCurveShowsWhileItsNodeIsSelected() {
        Editor editor(threeKeys());
        const auto curvePixels = [&] {
            const QRect about(editor.pixelOf({2, 2, 0}) - QPoint(12, 12), QSize(24, 24));
            return patchOf(editor.picture().copy(about), hueOf(Theme::dark().frameColor(1))).area;
        };
        selectFromTheFront(editor);
        QVERIFY(curvePixels() > 10);
        const QPoint key = editor.pixelOf({0, 3, 0});
        editor.moveHeld(&editor.canvas(), Qt::NoButton, key);
        QVERIFY(hueOf(Theme::dark().outline)(editor.picture().pixelColor(key)));
        editor.press(Qt::Key_Escape);
        QCOMPARE(curvePixels(), 0);
    }

    void aKeyIsDraggedWithoutGoingToItsFrame() {
        Editor editor(R"({"id": 2, "name": "Cart", "scale": [0.5, 2, 1], "position": [0, -3, 0]},)" +
                      threeKeys(R"(, "parent": 2)"));
        selectFromTheFront(editor);
        editor.drag(&editor.canvas(), Qt::LeftButton, editor.pixelOf({0, 3, 0}), editor.pixelOf({1, 1, 0}),
                    Qt::ControlModifier);
        QCOMPARE(ballAt(editor, 1), Vec3(1, 1, 0));
        QCOMPARE(ballAt(editor, 0), Vec3(-2, -1, 0));
        QCOMPARE(keyCount(editor), 3);
        QCOMPARE(editor.steps(), 1);
        QCOMPARE(editor.workspace().clock().moment().tick, 0);

        editor.dragBy({Handle::Kind::Axis, 0}, "3");
        QCOMPARE(ballAt(editor, 1), Vec3(2.5, 1, 0));
        editor.press(Qt::Key_Delete);
        QCOMPARE(ballAt(editor, 1), Vec3(0, -1, 0));
        QCOMPARE(keyCount(editor), 2);
    }

    void draggingANodeThatRestsOnItsLastKeySetsANewOne() {
        Editor editor(threeKeys());
        selectFromTheFront(editor);
        editor.workspace().clock().seek(180);
        editor.drag(&editor.canvas(), Qt::LeftButton, editor.pixelOf({4, 1, 0}), editor.pixelOf({4, -2, 0}),
                    Qt::ControlModifier);
        QCOMPARE(ballAt(editor, 2), Vec3(4, 1, 0));
        QCOMPARE(ballAt(editor, 3), Vec3(4, -2, 0));
    }

    void ofThousandsOfKeysOnlyAFewNearThePresentAreMarked() {
        QByteArrayList times;
        QByteArrayList values;
        for (int key = 0; key < 5000; ++key) {
            times << QByteArray::number(key / 100.0);
            values << '[' + QByteArray::number(key / 50.0 - 50) + ", 1, 0]";
        }
        Editor editor;
        editor.open(R"({"orrery": 1, "frames": 3000, "nodes": [)" + keyed(times.join(','), values.join(',')) + "]}");
        selectFromTheFront(editor);
        editor.workspace().clock().seek(1500);
        const RouteMarks marks = RouteMarks::of(*editor.pane().posed(), editor.pane().projection(), 1).value();
        QVERIFY(marks.points.size() >= 3);
        for (const RouteMarks::Mark& mark : marks.points) {
            QVERIFY(std::abs(mark.point.index - 2500) <= 120);
            QCOMPARE(std::ranges::count_if(
                         marks.points,
                         [&](const RouteMarks::Mark& other) { return glm::distance(other.pixel, mark.pixel) < 16; }),
                     1);
        }
        const int key = marks.points.back().point.index;
        const Vec3 place(key / 50.0 - 50, 1, 0);
        editor.drag(&editor.canvas(), Qt::LeftButton, editor.pixelOf(place), editor.pixelOf(place + Vec3(0, 2, 0)));
        COMPARE_NEAR(ballAt(editor, key / 100.0), place + Vec3(0, 2, 0), 0.05);
        QCOMPARE(keyCount(editor), 5000);
    }
};

} // namespace orrery

ORRERY_TEST(ui_pane_keys_test, QApplication, PaneKeysTest)
#include "pane_keys_test.moc"
