#include "tests/support/editor.h"
#include "tests/support/pixels.h"
#include "tests/support/reference.h"
#include "ui/plots/chart.h"
#include "ui/shell/project/open_project.h"

#include <QClipboard>
#include <QLabel>
#include <QTextDocument>

namespace orrery {

class ExplainingTest : public QObject {
    Q_OBJECT

    const QByteArray limb_ =
        R"({"id": 1, "name": "Limb", "position": [4, 0, 0], "rotation": [0, 0, 90], "shapes": [{"kind": "sphere", "radius": 0.3, "color": "#ff00ff", "offset": [2, 0, 0]}]})";

    static QString textOf(Editor& editor, const QString& path) {
        editor.settle();
        QTextDocument document;
        document.setHtml(qobject_cast<QLabel*>(editor.widget(path))->text());
        return document.toPlainText().replace(u'−', u'-').simplified();
    }

    /// The middle of what is drawn solid in the limb's colour.
    static QPoint limbIn(Editor& editor) {
        // Only the solid one has a bright side, and its dark side lies close to that.
        const QImage picture = editor.picture();
        const QRect about = patchOf(picture, [](const QColor& color) {
                                return hueOf(Qt::magenta)(color) && color.red() > 170;
                            }).bounds.adjusted(-20, -20, 20, 20);
        return about.topLeft() + patchOf(picture.copy(about), hueOf(Qt::magenta)).bounds.center();
    }

    static void explainLimb(Editor& editor) {
        editor.clickRow("Limb");
        editor.pane().setCamera({.target = {2, 2, 0}, .yaw = 0, .pitch = 0, .distance = 16});
        editor.pane().setOption(panes::labels, static_cast<int>(Labelling::None));
        editor.press(Qt::Key_E, Qt::ControlModifier);
    }

private slots:
    void theProductIsLiveAndLeadsToItsFields() {
        Editor editor;
        editor.openExample("arm-and-sphere");
        editor.chooseFromMenu("panes-1");
        editor.clickRow("Sphere");
        editor.press(Qt::Key_E, Qt::ControlModifier);
        editor.enter("frame", "60");
        QCOMPARE(textOf(editor, "explain/product"), "T(3, 0, -3) * Ry(-60) * T(5, 4, 0) * S(1.93)");
        editor.chooseFromMenu("copy-urdf");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "<origin xyz=\"5 4 0\"");
        editor.chooseInBox("explain/vectors", 1);
        editor.pickNode(editor.widget("explain/in"), "Arm");
        QCOMPARE(textOf(editor, "explain/product"), "S(1.93) * T(5, 4, 0)");
        editor.pickNode(editor.widget("explain/in"), "World");
        editor.click(editor.widget("explain/factor2/title"));
        QTRY_VERIFY(editor.field("animators/card0/rate")->hasFocus());
        QCOMPARE(editor.selection(), std::vector<NodeId>{1});
        QCOMPARE(editor.workspace().explainOptions()[explainOptions::node], 2);
    }

    void steppingAppliesOneFactorAtATime() {
        Editor editor(limb_);
        explainLimb(editor);
        editor.click(editor.widget("explain/stepping"));
        editor.widget("explain/step")->setFocus();
        for (const Vec3 center : {Vec3(0), Vec3(2, 0, 0), Vec3(0, 2, 0), Vec3(4, 2, 0)}) {
            QVERIFY((limbIn(editor) - editor.pixelOf(center)).manhattanLength() <= 4);
            editor.press(Qt::Key_PageUp);
        }
        editor.click(editor.widget("explain/back"));
        QTRY_COMPARE(editor.workspace().explainOptions()[explainOptions::step], 2);
        QVERIFY(editor.widget("explain/factor1")->property("lit").toBool());
    }

    void aSwapShowsAGhostAndEditsNothing() {
        Editor editor(limb_);
        explainLimb(editor);
        // Moved to (4, 0, 0) and then turned, the limb's origin is at (0, 4, 0).
        const QRect there(editor.pixelOf({0.1, 6.1, 0}), QSize(3, 3));
        const QImage before = editor.picture().copy(there);
        editor.click(editor.widget("explain/factor0/swap"));
        QCOMPARE(differingPixels(editor.picture().copy(there), before, 5), 9);
        QCOMPARE(editor.steps(), 0);
    }

    void thePredictedPixelIsWhereTheNodeIsDrawn() {
        Editor editor(limb_);
        editor.chooseFromMenu("add-camera");
        editor.enter("transform/position", "(1, 0, 9)");
        editor.enter("transform/rotation", "(0, 0, 0)");
        editor.enter("camera/fov", "50\t1\t20");
        editor.press(Qt::Key_V);
        explainLimb(editor);
        editor.click(editor.widget("explain/screen/open"));
        editor.enter("explain/point", "2");
        for (const bool throughCamera : {false, true}) {
            const QStringList words = textOf(editor, "explain/spaces").split(u' ');
            QCOMPARE(editor.pane().projection().camera().clip.has_value(), throughCamera);
            QVERIFY((limbIn(editor) - QPointF(words.end()[-2].toDouble(), words.back().toDouble()).toPoint())
                        .manhattanLength() <= 3);
            editor.chooseFromMenu("throughCamera");
        }
        VERIFY_CONTAINS(textOf(editor, "explain/spaces"), "Limb 2 0 0 World 4 2 0");
    }

    void aPlotScrubsSavesAndIsKeptWithTheProject() {
        Editor editor(
            R"({"id": 1, "name": "Car", "animators": [{"kind": "linear", "channel": "move", "axis": [3, 4, 0], "rate": 5}]})");
        editor.clickRow("Car");
        editor.press(Qt::Key_T, Qt::ShiftModifier);
        editor.enter("overlays/card0/past", "1");
        editor.chooseFromMenu("overlay-plot");
        editor.chooseInBox("plots/quantity", static_cast<int>(Quantity::Distance));
        auto* chart = qobject_cast<Chart*>(editor.widget("plots/chart"));
        chart->repaint();
        QTest::mouseClick(chart, Qt::LeftButton, {}, chart->pointOf(120, 10).toPoint());
        QCOMPARE(editor.workspace().clock().moment().tick, 120);
        for (const char* name : {"a.csv", "a.png"}) {
            editor.willChooseFile(editor.path(name));
            editor.click(editor.widget("plots/save"));
        }
        VERIFY_CONTAINS(readFile(editor.path("a.csv")), "\n120,2,10\n");
        QCOMPARE(QImage(editor.path("a.png")).width(), 1600);

        QVERIFY(editor.window().project().save());
        editor.restart();
        QVERIFY(editor.window().project().open(editor.path("scene.orrery")));
        QCOMPARE(editor.workspace().overlays().records().at(0)[overlays::past], 1);
        QVERIFY(editor.widget("plots/chart"));
    }
};

} // namespace orrery

ORRERY_TEST(ui_explaining_test, QApplication, ExplainingTest)
#include "explaining_test.moc"
