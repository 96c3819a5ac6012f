#include "tests/support/editor.h"
#include "tests/support/reference.h"
#include "ui/shell/project/open_project.h"

#include <QDockWidget>
#include <QMimeData>
#include <QUndoView>

namespace orrery {

class ProjectsTest : public QObject {
    Q_OBJECT

    static void saveAs(Editor& editor, const QString& name) {
        editor.willChooseFile(editor.path(name));
        editor.chooseFromMenu("save-as");
    }

    static void open(Editor& editor, const QString& name) {
        editor.willChooseFile(editor.path(name));
        editor.press(Qt::Key_O, Qt::ControlModifier);
    }

private slots:
    void armAndSphereIsBuiltSavedAndReopened() {
        Editor editor;
        editor.chooseInBox("handedness", 1);
        editor.chooseFromMenu("add-node-empty");
        editor.press(Qt::Key_F2);
        editor.type("Arm");
        editor.press(Qt::Key_Return);
        editor.enter("transform/position", "3\t0\t-3");
        editor.chooseFromMenu("add-animator-spin");
        editor.enter("animators/card0/rate", "-60");
        editor.chooseFromMenu("add-node-sphere");
        editor.enter("transform/position", "5\t4");
        editor.enter("shapes/card0/radius", "1");
        editor.chooseFromMenu("add-animator-pulse");
        editor.enter("animators/card0/period", "6");
        editor.enter("animators/card0/offset", "1.5");
        editor.press(Qt::Key_3, Qt::ControlModifier);
        editor.willChooseFile(editor.path("mine"));
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!editor.window().isWindowModified());

        editor.restart();
        QCOMPARE(editor.scene().size(), 0);
        open(editor, "mine.orrery");
        editor.enter("frame", "60");
        editor.clickRow("Sphere");
        const Affine sphere = editor.workspace().transformNow(editor.id("Sphere"), worldId).value();
        COMPARE_NEAR(sphere.origin, Vec3(5.5, 4, 1.3301), 1e-4);
        COMPARE_NEAR(longestAxis(sphere.linear), 1.5 + 0.5 * reference::sind(60), 1e-12);
        QCOMPARE(editor.field("now/position")->text(), "5.5");
        QCOMPARE(editor.scene().convention().handedness, Handedness::Left);
        QCOMPARE(editor.pane(1).frame(), editor.id("Arm"));
        QCOMPARE(editor.pane(2).frame(), editor.id("Sphere"));
    }

    void savingDuringPlaybackWritesTheSameNodes() {
        Editor editor;
        editor.openExample("arm-and-sphere");
        editor.clickRow("Sphere");
        editor.enter("transform/scale", "1.6");
        saveAs(editor, "rest.orrery");
        editor.press(Qt::Key_Space);
        QTRY_VERIFY(editor.workspace().clock().moment().tick > 10);
        saveAs(editor, "v1.2");
        QVERIFY(editor.workspace().clock().isPlaying());
        const auto nodesOf = [&](const QString& name) {
            return QString(readFile(editor.path(name))).section("\"view\"", 0, 0);
        };
        QCOMPARE(nodesOf("v1.2.orrery"), nodesOf("rest.orrery"));
        VERIFY_CONTAINS(nodesOf("rest.orrery"), "\"scale\": [1.6, 1, 1]");
    }

    void openingAndSavingChangesNoByte() {
        Editor editor;
        for (const QString& path :
             {examplePath("solar-system"), QString(SOURCE_DIR "/tests/samples/version-1.orrery")}) {
            editor.open(readFile(path));
            editor.picture();
            QFile::remove(editor.path("scene.orrery"));
            editor.press(Qt::Key_S, Qt::ControlModifier);
            QCOMPARE(readFile(editor.path("scene.orrery")), readFile(path));
        }
        VERIFY_CONTAINS(editor.bannerText(), "unknown key \"author\"");
    }

    void whatIsStillBeingTypedIsSaved() {
        Editor editor(R"({"id": 1, "name": "A"})");
        editor.clickRow("A");
        editor.click(editor.field("transform/position"));
        editor.type("4");
        editor.press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(readFile(editor.path("scene.orrery")), "[4, 0, 0]");
        QVERIFY(!editor.workspace().document().isModified());
    }

    void anExampleOpensAsAnUntitledCopy() {
        Editor editor;
        editor.chooseExample("walking-robot");
        QVERIFY(editor.window().project().path().isEmpty());
        QVERIFY(editor.workspace().clock().isPlaying());
        VERIFY_CONTAINS(editor.window().windowTitle(), "Untitled");
        VERIFY_CONTAINS(editor.bannerText(), "hangs from its joint");
    }

    void unsavedWorkIsNeverLostWithoutAsking() {
        Editor editor(R"({"id": 1, "name": "A"})");
        editor.chooseFromMenu("add-node-box");
        QVERIFY(editor.window().isWindowModified());
        editor.chooseExample("bouncing-ball", QMessageBox::Cancel);
        for (const char* command : {"new", "quit"}) {
            editor.willAnswer(QMessageBox::Cancel);
            editor.chooseFromMenu(command);
            QCOMPARE(editor.dialogsPending(), 0);
            QCOMPARE(editor.childNames(), QStringList({"A", "Box"}));
            QVERIFY(editor.window().isVisible());
        }
        editor.willAnswer(QMessageBox::Save);
        editor.chooseFromMenu("new");
        QCOMPARE(editor.scene().size(), 0);
        VERIFY_CONTAINS(readFile(editor.path("scene.orrery")), "Box");
        editor.chooseFromMenu("add-node-box");
        editor.willAnswer(QMessageBox::Discard);
        editor.chooseFromMenu("new");
        QCOMPARE(editor.scene().size(), 0);
    }

    void aBadFileLeavesTheOpenSceneAsItWas() {
        Editor editor(R"({"id": 1, "name": "A"})");
        editor.chooseFromMenu("add-node-box");
        const QByteArray before = savedBytes(editor.scene());
        writeFile(editor.path("bad.orrery"),
                  "{\"orrery\": 1, \"nodes\": [\n{\"id\": 1, \"name\": \"X\", \"parent\": 7}]}");
        open(editor, "bad.orrery");
        VERIFY_CONTAINS(editor.bannerText(), "bad.orrery:2: error: node #1 \"X\": its parent is missing");
        QCOMPARE(savedBytes(editor.scene()), before);
        QCOMPARE(editor.steps(), 1);
        QCOMPARE(editor.window().project().path(), editor.path("scene.orrery"));
    }

    void aFailedSaveSaysWhyAndStaysUnsaved() {
        Editor editor(R"({"id": 1, "name": "A"})");
        editor.chooseFromMenu("add-node-box");
        QVERIFY(QFile::remove(editor.path("scene.orrery")) && QDir().mkdir(editor.path("scene.orrery")));
        editor.press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(editor.bannerText(), "cannot be written");
        QVERIFY(editor.window().isWindowModified());
    }

    void aDroppedFileOpensAndIsRemembered() {
        Editor editor;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(examplePath("bouncing-ball"))});
        QVERIFY(editor.drop(&editor.window(), {300, 300}, data));
        QVERIFY(editor.childNames().contains("Ball"));

        editor.widget("history")->close();
        editor.restart();
        QVERIFY(!editor.widget("history"));
        editor.press(Qt::Key_F, Qt::AltModifier);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_R);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QVERIFY(editor.childNames().contains("Ball"));
    }

    void theHistoryNamesStepsAndGoesBack() {
        Editor editor;
        editor.chooseFromMenu("add-node-cone");
        editor.enter("shapes/card0/height", "2");
        auto* history = editor.window().findChild<QUndoView*>();
        QCOMPARE(history->model()->index(2, 0).data(), "Edit \"Cone\": Height (Cone)");
        QTest::mouseClick(history->viewport(), Qt::LeftButton, {},
                          history->visualRect(history->model()->index(0, 0)).center());
        QCOMPARE(editor.scene().size(), 0);
        QVERIFY(!editor.window().isWindowModified());
    }
};

} // namespace orrery

ORRERY_TEST(ui_projects_test, QApplication, ProjectsTest)
#include "projects_test.moc"
