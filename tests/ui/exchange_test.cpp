#include "core/animators/keyframes.h"
#include "tests/support/editor.h"
#include "tests/support/pixels.h"
#include "tests/support/reference.h"
#include "ui/theme/theme.h"
#include "ui/timeline/keyframe_strip.h"
#include "ui/viewport/picture/snapshot.h"
#include "ui/widgets/banner.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>

namespace orrery {

class ExchangeTest : public QObject {
    Q_OBJECT

    static std::vector<double> timesOf(Editor& editor) {
        const Numbers times = editor.scene().node(1).animators.at(0)[keyframes::times];
        return {times.all().begin(), times.all().end()};
    }

    /// Deals with the next dialog that is a form, and with the next that asks for a file, in either order.
    static void willExport(Editor& editor, const QString& path, const std::function<void(QDialog&)>& fill) {
        editor.onNextDialog([&editor, path, fill](QDialog& dialog) {
            if (dialog.inherits("QFileDialog")) {
                QObject::connect(&dialog, &QDialog::accepted, [&editor, fill] { editor.onNextDialog(fill); });
            } else {
                fill(dialog);
            }
            editor.willChooseFile(path);
        });
    }

    static void pressButton(QDialog& dialog, QDialogButtonBox::StandardButton button) {
        QTest::mouseClick(dialog.findChild<QDialogButtonBox*>()->button(button), Qt::LeftButton);
    }

    /// As a.obj, from -1 to 1 in x and y. It is blue, with its top left quarter red.
    static void writeTexturedSquare(const QTemporaryDir& folder, const QSize& size) {
        QImage texture(size, QImage::Format_RGB32);
        texture.fill(Qt::blue);
        QPainter(&texture).fillRect(0, 0, (size.width() + 1) / 2, (size.height() + 1) / 2, Qt::red);
        QVERIFY(texture.save(folder.filePath("a b.png")));
        writeFile(folder.filePath("a.mtl"), "newmtl m\nmap_Kd a b.png\n");
        writeFile(folder.filePath("a.obj"), "mtllib a.mtl\nusemtl m\nv -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 "
                                            "0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n");
    }

private slots:
    void keysAreSetMovedAndDeletedOnTheTimeline() {
        Editor editor(R"({"id": 1, "name": "Box", "shapes": [{"kind": "box"}]})");
        editor.clickRow("Box");
        editor.chooseFromMenu("key-position");
        editor.workspace().clock().seek(120);
        editor.settle();
        editor.dragBy({Handle::Kind::Axis, 0}, "4");
        QCOMPARE(timesOf(editor), std::vector({0.0, 2.0}));
        COMPARE_NEAR(placeOf(editor.scene(), "Box", 0.5).origin, Vec3(4 * (3 / 16.0 - 2 / 64.0), 0, 0), 1e-12);

        auto* strip = editor.window().findChild<KeyframeStrip*>();
        const auto keyAt = [&](double seconds) { return strip->pointOf(0, seconds).toPoint(); };
        editor.drag(strip, Qt::LeftButton, keyAt(2), keyAt(4));
        COMPARE_NEAR(timesOf(editor).back(), 4, 0.02);
        editor.press(Qt::Key_Delete);
        QCOMPARE(timesOf(editor), std::vector({0.0}));
        QCOMPARE(editor.steps(), 4);
        editor.enter("animators/card0/clip", "Walk");
        QCOMPARE(editor.scene().clip(), "Walk");
    }

    void theClipChooserPlaysAnotherClip() {
        Editor editor;
        editor.willChooseFile(samplePath("sail.gltf"));
        editor.chooseFromMenu("open");
        editor.enter("frames", "600");
        editor.chooseInBox("clips", 1);
        QCOMPARE(editor.workspace().clock().length(), 600);
        COMPARE_NEAR(placeOf(editor.scene(), "Root", 3).origin, Vec3(4, 0, 0), 1e-12);
    }

    void importGoesUnderTheSelectionAndItsMeshIsDrawnAndPicked() {
        Editor editor(R"({"id": 1, "name": "Table"})");
        editor.clickRow("Table");
        editor.willChooseFile(samplePath("wedge.obj"));
        editor.chooseFromMenu("import");
        QCOMPARE(editor.childNames("Table"), QStringList("wedge"));
        editor.clickRow("Table");
        editor.press(Qt::Key_Q);
        const QPoint onIt = editor.pixelOf({0.7, 0.7, 0.2});
        QVERIFY(patchOf(editor.picture().copy(onIt.x() - 5, onIt.y() - 5, 10, 10), hueOf(Qt::green)).area > 50);
        QTest::mouseClick(&editor.canvas(), Qt::LeftButton, {}, onIt);
        QCOMPARE(editor.scene().name(editor.selection().at(0)), "wedge");
    }

    void aTextureIsDrawnTheRightWayUp() {
        const QTemporaryDir folder;
        writeTexturedSquare(folder, {8, 8});
        outputOf(PROGRAM, {"convert", folder.filePath("a.obj"), folder.filePath("a.glb")});
        for (const char* name : {"a.obj", "a.glb"}) {
            outputOf(PROGRAM, {"render", folder.filePath(name), "-o", folder.filePath("out.png"), "--size", "100x100",
                               "--camera", "0,0,1", "--look-at", "0,0,0", "--fov", "90", "--no-overlays"});
            const QImage picture(folder.filePath("out.png"));
            QVERIFY(hueOf(Qt::red)(picture.pixelColor(25, 25)));
            QVERIFY(hueOf(Qt::blue)(picture.pixelColor(25, 75)));
            QVERIFY(hueOf(Qt::blue)(picture.pixelColor(75, 25)));
        }
    }

    void aTextureOfAnySizeIsDrawn_data() {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(256, 256), QSize(1, 1), QSize(256, 1), QSize(1, 256), QSize(256, 128),
                                 QSize(30, 14), QSize(4100, 256)}) {
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
        }
    }

    /// In the large picture most of these are magnified, and in the small one they come from their mipmaps.
    void aTextureOfAnySizeIsDrawn() {
        QFETCH(QSize, size);
        const QTemporaryDir folder;
        writeTexturedSquare(folder, size);
        const Scene scene = projectAt(folder.filePath("a.obj")).scene;
        PaneState pane;
        pane.options.set(panes::fov, 90);
        for (const int side : {400, 32}) {
            const Snapshot snapshot{{pane}, {}, {side, side}, false, Vec3(0, 0, 1), Vec3(0)};
            const QImage picture = takeSnapshot(CompiledScene(scene), snapshot, Theme::dark()).value();
            QVERIFY(hueOf(Qt::red)(picture.pixelColor(side / 4, side / 4)));
            QVERIFY(hueOf(size.width() > 1 ? Qt::blue : Qt::red)(picture.pixelColor(3 * side / 4, side / 4)));
            QVERIFY(hueOf(size.height() > 1 ? Qt::blue : Qt::red)(picture.pixelColor(side / 4, 3 * side / 4)));
        }
    }

    void exportWritesAFileThatOpensAgain() {
        Editor editor;
        editor.openExample("solar-system");
        willExport(editor, editor.path("out.glb"), [](QDialog& form) { pressButton(form, QDialogButtonBox::Ok); });
        editor.chooseFromMenu("export");
        VERIFY_CONTAINS(editor.bannerText(), "Exported");
        COMPARE_NEAR(magnitude(placeOf(projectAt(editor.path("out.glb")).scene, "Moon", 1).origin),
                     magnitude(placeOf(editor.scene(), "Moon", 1).origin), 1e-4);
    }

    void exportKeepsTheClipsUnlessItIsToldToBake() {
        Editor editor;
        editor.willChooseFile(samplePath("sail.gltf"));
        editor.chooseFromMenu("open");
        for (const bool bakes : {false, true}) {
            const QString path = editor.path(bakes ? "baked.glb" : "kept.glb");
            willExport(editor, path, [&](QDialog& form) {
                if (bakes) {
                    editor.click(form.findChild<QCheckBox*>("bake"));
                }
                pressButton(form, QDialogButtonBox::Ok);
            });
            editor.chooseFromMenu("export");
            QCOMPARE(projectAt(path).scene.settings()[settings::clips].join(u' '), bakes ? "Bend" : "Bend Hop");
            QCOMPARE(editor.bannerText().contains("left out: \"Hop\""), bakes);
        }
    }

    void everyWarningOfAnExportCanBeRead() {
        QByteArrayList nodes;
        for (int id = 1; id <= 300; ++id) {
            nodes
                << R"({"id": @, "name": "n@", "animators": [{"kind": "linear", "channel": "scale", "offset": 1, "rate": 1, "control": {"key": "J", "mode": "hold"}}]})";
            nodes.back().replace("@", QByteArray::number(id));
        }
        Editor editor(nodes.join(','));
        editor.willChooseFile(editor.path(QString(240, u'W') + ".js"));
        editor.chooseFromMenu("export");
        editor.settle();
        QCOMPARE(editor.bannerText().count("stands still"), 300);
        auto* view = editor.window().findChild<Banner*>()->findChild<QPlainTextEdit*>();
        QVERIFY(view->height() < editor.window().height() / 3 && view->verticalScrollBar()->isVisible());
        QTest::keyClick(view, Qt::Key_End, Qt::ControlModifier);
        QTextCursor end(view->document());
        end.movePosition(QTextCursor::End);
        QVERIFY(view->viewport()->rect().contains(view->cursorRect(end).center()));
    }

    void aPictureOfOnePaneIsOfTheActiveOne() {
        Editor editor;
        editor.open(R"({"orrery": 1, "nodes": [
    {"id": 1, "name": "Red", "position": [-50, 0, 0], "shapes": [{"kind": "sphere", "color": "red"}]},
    {"id": 2, "name": "Blue", "position": [50, 0, 0], "shapes": [{"kind": "sphere", "color": "blue"}]}],
    "view": {"panes": [{"cameras": [{"target": [-50, 0, 0], "distance": 4}]}, {"cameras": [{"target": [50, 0, 0], "distance": 4}]}]}})");
        for (const int pane : {1, 0}) {
            QTest::mouseClick(&editor.canvas(pane), Qt::LeftButton, {}, {10, editor.canvas(pane).height() / 8});
            const QString path = editor.path(QString::number(pane) + ".png");
            willExport(editor, path, [&](QDialog& form) {
                for (const char* name : {"allPanes", "withOverlays"}) {
                    if (auto* box = form.findChild<QCheckBox*>(name); box->isChecked()) {
                        editor.click(box);
                    }
                }
                pressButton(form, QDialogButtonBox::Ok);
            });
            editor.chooseFromMenu("export-pictures");
            const QImage picture(path);
            QVERIFY(hueOf(pane == 0 ? Qt::red : Qt::blue)(picture.pixelColor(picture.rect().center())));
        }
    }

    void exportAsksForTheFramesToBake() {
        Editor editor(
            R"({"id": 1, "name": "Car", "animators": [{"kind": "linear", "channel": "move", "axis": [1, 0, 0], "rate": 3}]})");
        editor.enter("frames", "500");
        for (const auto button : {QDialogButtonBox::Cancel, QDialogButtonBox::Ok}) {
            willExport(editor, editor.path("out.glb"), [&](QDialog& form) {
                const QList<QLineEdit*> ends = form.findChild<QWidget*>("frames")->findChildren<QLineEdit*>();
                const QStringList offered{ends.at(0)->text(), ends.at(1)->text()};
                form.activateWindow();
                const bool isReady = QTest::qWaitFor([&] { return ends.at(0)->hasFocus(); });
                editor.type("60\t180");
                pressButton(form, button);
                QVERIFY(isReady);
                QCOMPARE(offered, (QStringList{"0", "500"}));
            });
            editor.chooseFromMenu("export");
            QCOMPARE(QFile::exists(editor.path("out.glb")), button == QDialogButtonBox::Ok);
        }
        const Scene baked = projectAt(editor.path("out.glb")).scene;
        COMPARE_NEAR(placeOf(baked, "Car", 0).origin.x, 3 * 1, 1e-5);
        COMPARE_NEAR(placeOf(baked, "Car", 10).origin.x, 3 * 3, 1e-5);
    }
};

} // namespace orrery

ORRERY_TEST(ui_exchange_test, QApplication, ExchangeTest)
#include "exchange_test.moc"
