#include "core/recordings/playing.h"
#include "tests/support/editor.h"
#include "tests/support/pixels.h"
#include "ui/plots/chart.h"
#include "ui/shell/project/open_project.h"
#include "ui/theme/theme.h"
#include "ui/timeline/scrubber.h"

#include <QLabel>
#include <QListWidget>
#include <QSignalSpy>

namespace orrery {

/// The sample is the drive that core/recordings_test describes.
class HuntingTest : public QObject {
    Q_OBJECT

    static void dropFile(Editor& editor, const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QVERIFY(editor.drop(&editor.window(), {600, 300}, data));
        editor.settle();
    }

    static void awaitFindings(Editor& editor) {
        editor.workspace().clock().pauseAt(0);
        editor.settle();
        QSignalSpy spy(&editor.workspace().findings(), &FindingList::changed);
        QVERIFY(!editor.workspace().findings().isSearching() || spy.wait());
        editor.settle();
    }

    static QString textAt(Editor& editor, const QString& path) {
        return qobject_cast<QLabel*>(editor.widget(path))->text();
    }

    /// Ten minutes at 100 Hz of "probe" at rest, but for one sample at 370.01 s that is 2 higher.
    static QString writeSpike(Editor& editor) {
        QByteArray text;
        for (int row = 0; row <= 60'000; ++row) {
            text += QByteArray::number(row / 100.0, 'f', 2) + (row == 37'001 ? " 0 0 2" : " 0 0 0") + " 0 0 0 1\n";
        }
        writeFile(editor.path("probe.tum"), text);
        return editor.path("probe.tum");
    }

private slots:
    void aDropLeadsToTheJumpAndItsEdge() {
        Editor editor(R"({"id": 1, "name": "Other"})");
        dropFile(editor, samplePath("recordings/lz4.bag"));
        QCOMPARE(editor.childNames(), QStringList("odom"));
        QVERIFY(editor.workspace().clock().isPlaying());
        awaitFindings(editor);
        auto* list = qobject_cast<QListWidget*>(editor.widget("findings/list"));
        VERIFY_CONTAINS(list->item(0)->text(), "At 1.2 s, \"base\" jumps");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(0)).center());
        QCOMPARE(editor.selection(), std::vector{editor.id("base")});
        QCOMPARE(editor.workspace().clock().moment().tick, 72);
        QCOMPARE(textAt(editor, "stamp"), "1700000001.200");
        QCOMPARE(editor.outliner().currentIndex().data(Qt::AccessibleDescriptionRole).toString(), "10 Hz, 0 ms");

        auto* ruler = editor.window().findChild<Scrubber*>();
        const QPoint mark(qRound(ruler->xOfTick(90)), ruler->height() - 8);
        QCOMPARE(ruler->grab().toImage().pixelColor(mark), Theme::current().warning);
        QTest::mouseClick(ruler, Qt::LeftButton, {}, mark + QPoint(4, 0));
        QCOMPARE(editor.workspace().clock().moment().tick, 90);

        editor.clickRow("camera");
        editor.click(editor.widget("findings/why"));
        VERIFY_CONTAINS(textAt(editor, "findings/jump"), "From 1.1 to 1.2 s, \"camera\" moves by 2.11");
        VERIFY_CONTAINS(qobject_cast<QListWidget*>(editor.widget("findings/shares"))->item(0)->text(),
                        "100%  odom → base");
    }

    void aRecordingPlaysOnTheSceneAndCanBeCorrected() {
        Editor editor(
            R"({"id": 1, "name": "base", "shapes": [{"kind": "box"}]}, {"id": 2, "name": "Rider", "parent": 1, "position": [0, 0, 1]})");
        QVERIFY(QFile::copy(samplePath("recordings/plain.mcap"), editor.path("run.mcap")));
        dropFile(editor, editor.path("run.mcap"));
        awaitFindings(editor);
        QCOMPARE(editor.steps(), 1);
        COMPARE_NEAR(placeOf(editor.scene(), "Rider", 1).origin, Vec3(1, 2, 1), 1e-12);
        editor.clickRow("base");
        editor.window().findChild<QWidget*>("inspector")->raise();
        editor.settle();
        editor.enter("recorded/correctionShift", "0.5", 2);
        COMPARE_NEAR(placeOf(editor.scene(), "Rider", 1).origin, Vec3(1, 2, 1.5), 1e-12);

        QSignalSpy remarks(&editor.workspace(), &Workspace::remarked);
        editor.enter("inspector/name", "body");
        QVERIFY(!remarks.isEmpty() || remarks.wait());
        VERIFY_CONTAINS(remarks.at(0).at(0).toString(), "moves the node called \"base\"");
        editor.chooseFromMenu("undo");

        QVERIFY(editor.window().project().save());
        QVERIFY(QFile::rename(editor.path("run.mcap"), editor.path("moved.mcap")));
        editor.restart();
        QVERIFY(editor.window().project().open(editor.path("scene.orrery")));
        VERIFY_CONTAINS(editor.bannerText(), "run.mcap is not played: it is missing");
        awaitFindings(editor);
        editor.willChooseFile(editor.path("moved.mcap"));
        editor.click(editor.widget("findings/locate"));
        COMPARE_NEAR(placeOf(editor.scene(), "Rider", 1).origin, Vec3(1, 2, 1.5), 1e-12);
        awaitFindings(editor);
        editor.click(editor.widget("findings/remove"));
        QVERIFY(!editor.scene().replay());
        editor.chooseFromMenu("undo");
        QCOMPARE(playedIn(editor.scene()).size(), 1U);
    }

    void aFrameWithNoDataIsFaded() {
        Editor editor(R"({"id": 1, "name": "probe", "shapes": [{"kind": "box", "color": "#ff00ff"}]})");
        writeFile(editor.path("probe.tum"), "0 0 0 0 0 0 0 1\n0.1 0 0 0 0 0 0 1\n0.2 0 0 0 0 0 0 1\n0.3 0 0 0 0 0 0 "
                                            "1\n0.4 0 0 0 0 0 0 1\n5 0 0 0 0 0 0 1\n");
        editor.willChooseFile(editor.path("probe.tum"));
        editor.chooseFromMenu("play-recording");
        awaitFindings(editor);
        const auto isBright = [](const QColor& color) {
            return std::min(color.red(), color.blue()) > color.green() + 125;
        };
        QVERIFY(patchOf(editor.picture(), isBright).area > 500);
        editor.enter("frame", "120");
        QCOMPARE(patchOf(editor.picture(), isBright).area, 0);
        QVERIFY(patchOf(editor.picture(), hueOf(Qt::magenta)).area > 500);
    }

    void aSpikeKeepsItsHeightAndTakesTheClick() {
        Editor editor;
        QVERIFY(editor.window().project().open(writeSpike(editor)));
        awaitFindings(editor);
        editor.clickRow("probe");
        editor.chooseFromMenu("overlay-plot");
        auto* chart = qobject_cast<Chart*>(editor.widget("plots/chart"));
        QSignalSpy refined(chart, &Chart::refined);
        editor.click(editor.widget("plots/peak"));
        QVERIFY(editor.workspace().clock().moment().tick > 0 || refined.wait());
        const double spike = 370.01 * 60;
        COMPARE_NEAR(editor.workspace().clock().moment().tick, spike, 1e-6);
        QCOMPARE(chart->series().valueAt(chart->series().curves.at(2), editor.workspace().clock().moment().tick), 2);

        for (int zooms = 0; zooms < 3; ++zooms) {
            editor.workspace().clock().seek(std::ceil(editor.workspace().timeRange().shown().first));
            const QPoint top = chart->pointOf(spike, 1.95).toPoint();
            QVERIFY(patchOf(chart->grab({top - QPoint(3, 3), QSize(7, 7)}).toImage(), hueOf(Theme::current().axes[2]))
                        .area > 0);
            QTest::mouseClick(chart, Qt::LeftButton, {}, top + QPoint(zooms < 2 ? 2 : 0, 0));
            COMPARE_NEAR(editor.workspace().clock().moment().tick, spike, 1e-6);
            const double before = editor.workspace().timeRange().shown().length();
            QWheelEvent wheel(chart->pointOf(spike, 1), {}, {}, {0, 120 * 15}, Qt::NoButton, {}, Qt::NoScrollPhase,
                              false);
            QApplication::sendEvent(chart, &wheel);
            QVERIFY(editor.workspace().timeRange().shown().length() < before / 10);
        }
    }

    void aJointIsPlottedWithItsLimits() {
        Editor editor;
        QVERIFY(editor.window().project().open(samplePath("recordings/plain.db3")));
        awaitFindings(editor);
        editor.clickRow("arm");
        editor.chooseFromMenu("overlay-plot");
        editor.chooseInBox("plots/quantity", static_cast<int>(Quantity::Joints));
        auto* chart = qobject_cast<Chart*>(editor.widget("plots/chart"));
        const Series::Curve& curve = chart->series().curves.at(0);
        COMPARE_NEAR(chart->series().valueAt(curve, 60), 0.7 * 180 / M_PI, 1e-9);
        const QPoint onLimit = chart->pointOf(30, 180 / M_PI).toPoint();
        QVERIFY(patchOf(chart->grab({onLimit - QPoint(10, 2), QSize(20, 5)}).toImage(),
                        hueOf(Theme::current().frameColor(editor.id("arm"))))
                    .area > 5);
    }
};

} // namespace orrery

ORRERY_TEST(ui_hunting_test, QApplication, HuntingTest)
#include "hunting_test.moc"
