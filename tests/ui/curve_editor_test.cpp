#include "core/animators/keyframes.h"
#include "tests/support/editor.h"
#include "tests/support/pixels.h"
#include "tests/support/reference.h"
#include "ui/theme/theme.h"
#include "ui/timeline/curves/curve_canvas.h"
#include "ui/timeline/curves/curve_legend.h"

#include <QSignalSpy>

namespace orrery {

class CurveEditorTest : public QObject {
    Q_OBJECT

    /// Its x is 0, 2, 3 and 7 at the seconds 0, 1, 2 and 4.
    static QByteArray cart(const QByteArray& interpolation) {
        return R"({"orrery": 2, "nodes": [{"id": 1, "name": "Cart", "animators": [{"kind": "keyframes", "property": "position",
            "interpolation": ")" +
               interpolation +
               R"(", "times": [0, 1, 2, 4], "values": [[0, -3, -3], [2, -3, -3], [3, -3, -3], [7, -3, -3]]}]},
            {"id": 2, "name": "Twin"},
            {"id": 3, "name": "Elbow", "animators": [{"kind": "joint", "channel": "move", "axis": [1, 0, 0], "min": -1, "max": 2,
                "times": [0, 2], "values": [0, 1.8]}]}]})";
    }

    static CurveCanvas* showCurves(Editor& editor, const QString& name) {
        editor.clickRow(name);
        editor.chooseFromMenu("curve-editor");
        return qobject_cast<CurveCanvas*>(editor.widget("curve-canvas"));
    }

    static QPoint pixelAt(CurveCanvas* canvas, double seconds, double value) {
        return QPointF(canvas->plot().xOf(seconds), canvas->plot().yOfShown(value)).toPoint();
    }

    static void clickAt(Editor& editor, CurveCanvas* canvas, double seconds, double value,
                        Qt::KeyboardModifiers modifiers = {}) {
        QTest::mouseClick(canvas, Qt::LeftButton, modifiers, pixelAt(canvas, seconds, value));
        editor.settle();
    }

    static std::vector<double> framesOf(Editor& editor, NodeId id = 1) {
        std::vector<double> frames;
        const Numbers times = editor.scene().node(id).animators.at(0)[keyframes::times];
        std::ranges::transform(times.all(), std::back_inserter(frames),
                               [](double seconds) { return std::round(seconds * 6e10) / 1e9; });
        return frames;
    }

    /// By the plain evaluator.
    static double xAt(Editor& editor, double seconds, NodeId id = 1) {
        return worldOf(editor.scene(), id, seconds)[3].x;
    }

    static double hermite(double from, double to, double startRate, double endRate, double length, double u) {
        return (2 * u * u * u - 3 * u * u + 1) * from + (u * u * u - 2 * u * u + u) * length * startRate +
               (3 * u * u - 2 * u * u * u) * to + (u * u * u - u * u) * length * endRate;
    }

private slots:
    void aDoorOpensBy270DegreesAndItsCurveIsTunedByEye() {
        Editor editor(R"({"id": 1, "name": "Door", "shapes": [{"kind": "box"}]})");
        editor.window().resize(1366, 768);
        editor.clickRow("Door");
        editor.press(Qt::Key_I);
        editor.enter("frame", "120");
        editor.press(Qt::Key_I);
        editor.press(Qt::Key_G);
        auto* canvas = qobject_cast<CurveCanvas*>(editor.widget("curve-canvas"));
        QVERIFY(canvas);
        auto* legend = editor.window().findChild<CurveLegend*>();
        QTest::mouseClick(legend->viewport(), Qt::LeftButton, Qt::ControlModifier, legend->chipRect(1, 1).center());
        clickAt(editor, canvas, 2, 0);
        editor.enter("key-value", "270");
        for (const double u : {0.0, 0.25, 0.5, 0.9, 1.0}) {
            COMPARE_NEAR(placeOf(editor.scene(), "Door", 2 * u),
                         reference::turn('y', 270 * (3 * u * u - 2 * u * u * u)), 1e-12);
        }

        const int steps = editor.steps();
        clickAt(editor, canvas, 0, 0);
        const CurvePlot plot = canvas->plot();
        const QPoint aim = pixelAt(canvas, 0.5, 100);
        editor.drag(canvas, Qt::LeftButton, plot.tangentHandles().at(0).to.toPoint(), aim);
        QCOMPARE(editor.steps(), steps + 1);
        const double rate = plot.shownAt(aim.y()) / plot.secondsAt(aim.x());
        COMPARE_NEAR(placeOf(editor.scene(), "Door", 1), reference::turn('y', hermite(0, 270, rate, 0, 2, 0.5)), 1e-3);
        COMPARE_NEAR(placeOf(editor.scene(), "Door", 2), reference::turn('y', 270), 1e-12);
        QVERIFY(editor.window().minimumSizeHint().width() <= 1366 && editor.window().minimumSizeHint().height() <= 700);
    }

    void aTangentChangesOnlyItsOwnSpans() {
        for (const char* interpolation : {"linear", "ease", "smooth", "cubic"}) {
            Editor editor;
            editor.open(cart(interpolation));
            CurveCanvas* canvas = showCurves(editor, "Cart");
            const std::array before{xAt(editor, 0.3), xAt(editor, 1.4), xAt(editor, 3)};
            clickAt(editor, canvas, 2, 3);
            const QPoint handle = canvas->plot().tangentHandles().at(1).to.toPoint();
            editor.drag(canvas, Qt::LeftButton, handle, handle - QPoint(0, 30), Qt::ControlModifier);
            COMPARE_NEAR(xAt(editor, 0.3), before[0], 1e-12);
            COMPARE_NEAR(xAt(editor, 1.4), before[1], 1e-12);
            QVERIFY(xAt(editor, 3) > before[2] + 0.1);
            VERIFY_CONTAINS(savedBytes(editor.scene()), R"("cubic")");
        }
    }

    void aKeyIsDraggedFromFrameToFrameAndEscapeCancels() {
        Editor editor;
        editor.open(cart("linear"));
        CurveCanvas* canvas = showCurves(editor, "Cart");
        const QByteArray before = savedBytes(editor.scene());
        QTest::mousePress(canvas, Qt::LeftButton, {}, pixelAt(canvas, 2, 3));
        editor.moveHeld(canvas, Qt::LeftButton, pixelAt(canvas, 3, 5));
        QVERIFY(savedBytes(editor.scene()) != before);
        editor.press(Qt::Key_Escape);
        QTest::mouseRelease(canvas, Qt::LeftButton, {}, pixelAt(canvas, 3, 5));
        QCOMPARE(savedBytes(editor.scene()), before);
        QCOMPARE(editor.selection().size(), 1U);

        editor.drag(canvas, Qt::LeftButton, pixelAt(canvas, 2, 3), pixelAt(canvas, 3, 3) + QPoint(0, 2));
        const double frame = framesOf(editor).at(2);
        QVERIFY(frame == std::round(frame) && std::abs(frame - 180) <= 1);
        COMPARE_NEAR(xAt(editor, frame / 60), 3, 1e-12);
        QCOMPARE(editor.steps(), 1);
        editor.enter("key-frame", "30");
        QCOMPARE(framesOf(editor), (std::vector<double>{0, 30, 60, 240}));
        COMPARE_NEAR(xAt(editor, 0.5), 3, 1e-12);
    }

    void manyKeysAreMovedAndStretched() {
        Editor editor;
        editor.open(cart("linear"));
        CurveCanvas* canvas = showCurves(editor, "Cart");
        editor.drag(canvas, Qt::LeftButton, pixelAt(canvas, 0.7, 5), pixelAt(canvas, 2.4, 1));
        clickAt(editor, canvas, 4, 7, Qt::ShiftModifier);
        editor.enter("key-last-frame", "420");
        QCOMPARE(framesOf(editor), (std::vector<double>{0, 60, 180, 420}));
        QCOMPARE(editor.workspace().clock().length(), 420);
        editor.enter("key-value", "+=1");
        COMPARE_NEAR(xAt(editor, 3), 4, 1e-12);
        COMPARE_NEAR(xAt(editor, 0), 0, 1e-12);
        QCOMPARE(editor.steps(), 2);

        const QRectF bar = canvas->plot().timeBar();
        const QPoint end(qRound(bar.right()), qRound(bar.center().y()));
        editor.drag(canvas, Qt::LeftButton, end, {qRound(canvas->plot().xOf(4)), end.y()});
        QVERIFY(std::abs(framesOf(editor).at(3) - 240) <= 1);
        QCOMPARE(framesOf(editor).at(2), 120);
        const QPoint middle = canvas->plot().timeBar().center().toPoint();
        editor.drag(canvas, Qt::LeftButton, middle, middle + pixelAt(canvas, 1, 0) - pixelAt(canvas, 0, 0));
        QVERIFY(std::abs(framesOf(editor).at(1) - 120) <= 1);
        QCOMPARE(framesOf(editor).at(2) - framesOf(editor).at(1), 60);
        QCOMPARE(editor.steps(), 4);
    }

    void eachSpanHasItsOwnEasing() {
        Editor editor;
        editor.open(cart("linear"));
        CurveCanvas* canvas = showCurves(editor, "Cart");
        clickAt(editor, canvas, 0.5, 1);
        editor.chooseInBox("easing", 2);
        clickAt(editor, canvas, 2, 3);
        editor.chooseFromMenu("easing-step");
        VERIFY_CONTAINS(savedBytes(editor.scene()), R"(["ease", "linear", "step"])");
        COMPARE_NEAR(xAt(editor, 0.25), 2 * (3 / 16.0 - 2 / 64.0), 1e-12);
        COMPARE_NEAR(xAt(editor, 1.25), 2.25, 1e-12);
        COMPARE_NEAR(xAt(editor, 3.9), 3, 1e-12);
    }

    void keysAreAddedCopiedPastedAndDeleted() {
        Editor editor;
        editor.open(cart("cubic"));
        CurveCanvas* canvas = showCurves(editor, "Cart");
        clickAt(editor, canvas, 2, 3);
        editor.chooseFromMenu("easing-cubic");
        const std::array before{xAt(editor, 2.4), xAt(editor, 3.6)};
        QTest::mouseDClick(canvas, Qt::LeftButton, {}, pixelAt(canvas, 3, xAt(editor, 3)));
        QCOMPARE(framesOf(editor).size(), 5U);
        COMPARE_NEAR(xAt(editor, 2.4), before[0], 1e-12);
        COMPARE_NEAR(xAt(editor, 3.6), before[1], 1e-12);
        editor.press(Qt::Key_Delete);
        editor.press(Qt::Key_Delete);
        QCOMPARE(framesOf(editor), (std::vector<double>{0, 60, 120, 240}));

        editor.press(Qt::Key_A, Qt::ControlModifier);
        editor.press(Qt::Key_C, Qt::ControlModifier);
        editor.clickRow("Twin");
        QTest::mouseClick(canvas, Qt::LeftButton, {}, {qRound(canvas->plot().xOf(3)), 4});
        const double now = editor.workspace().clock().moment().seconds;
        COMPARE_NEAR(now, 3, 0.02);
        const int steps = editor.steps();
        editor.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(editor.steps(), steps + 1);
        for (const double seconds : {0.0, 0.4, 1.7, 3.1, 4.0}) {
            COMPARE_NEAR(xAt(editor, now + seconds, 2), xAt(editor, seconds), 1e-12);
        }
        QCOMPARE(editor.scene().size(), 3U);
    }

    void aJointStaysWithinItsLimitsWhichShow() {
        Editor editor;
        editor.open(cart("linear"));
        CurveCanvas* canvas = showCurves(editor, "Elbow");
        const QImage line = canvas->grab().toImage().copy(QRect(pixelAt(canvas, 0.2, 2) - QPoint(0, 1), QSize(60, 3)));
        QVERIFY(patchOf(line, hueOf(Theme::dark().frameColor(3))).area > 20);
        editor.drag(canvas, Qt::LeftButton, pixelAt(canvas, 2, 1.8), pixelAt(canvas, 2, 1.8) - QPoint(0, 90));
        VERIFY_CONTAINS(savedBytes(editor.scene()), R"("values": [0, 2])");
        QSignalSpy refusals(&editor.workspace(), &Workspace::refused);
        editor.enter("key-value", "3");
        VERIFY_CONTAINS(refusals.last().at(0).toString(), "stops at its limit, 2");
        VERIFY_CONTAINS(savedBytes(editor.scene()), R"("values": [0, 2])");
    }

    void theLegendHidesACurveInBothThemes() {
        Editor editor;
        editor.open(cart("linear"));
        CurveCanvas* canvas = showCurves(editor, "Cart");
        auto* legend = editor.window().findChild<CurveLegend*>();
        for (const char* theme : {"light", "dark"}) {
            editor.chooseFromMenu(theme);
            const auto reds = [&] { return patchOf(canvas->grab().toImage(), hueOf(Theme::current().axes[0])).area; };
            QCOMPARE(canvas->grab().toImage().pixelColor(pixelAt(canvas, 2, 3)), Theme::current().axes[0]);
            const int shown = reds();
            QTest::mouseClick(legend->viewport(), Qt::LeftButton, {}, legend->chipRect(0, 0).center());
            QVERIFY(shown - reds() > 300);
            editor.chooseFromMenu("show-curves");
            QCOMPARE(reds(), shown);
        }
    }

    void aQuaternionKeepsItsLength() {
        Editor editor(
            R"({"id": 1, "name": "Lid", "animators": [{"kind": "keyframes", "property": "rotation", "times": [0, 2],
            "values": [[0, 0, 0, 1], [0, 0.6, 0, 0.8]]}]})");
        CurveCanvas* canvas = showCurves(editor, "Lid");
        clickAt(editor, canvas, 2, 0.6);
        editor.enter("key-value", "0.5");
        COMPARE_NEAR(placeOf(editor.scene(), "Lid", 2), reference::turn('y', 60), 1e-12);
    }
};

} // namespace orrery

ORRERY_TEST(ui_curve_editor_test, QApplication, CurveEditorTest)
#include "curve_editor_test.moc"
