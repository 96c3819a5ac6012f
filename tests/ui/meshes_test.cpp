#include "tests/support/editor.h"
#include "tests/support/parts.h"
#include "tests/support/pixels.h"
#include "tests/support/program.h"
#include "ui/shell/project/open_project.h"

#include <QClipboard>
#include <QProgressDialog>
#include <QPushButton>
#include <QSignalSpy>

namespace orrery {

class MeshesTest : public QObject, ProgramRunner {
    Q_OBJECT

    static void choose(Editor& editor, const QString& command, const QString& path) {
        QFileInfo(path).dir().mkpath(".");
        editor.willChooseFile(path);
        editor.chooseFromMenu(command);
    }

    static QString writeStl(Editor& editor, int number) {
        QDir().mkdir(editor.path("cad"));
        writeFile(editor.path("cad/part.stl"), stlOf(number));
        return editor.path("cad/part.stl");
    }

    static QList<int> widthsIn(const CompiledScene& compiled) {
        QList<int> widths;
        for (const Node* node : compiled.scene().nodesInOrder()) {
            if (!node->shapes.empty() && isMeshFile(node->shapes.front())) {
                widths << widthOf(compiled, node->id);
            }
        }
        return widths;
    }

    static QList<int> shownWidths(Editor& editor) { return widthsIn(editor.workspace().compiled()); }
    static QList<int> savedWidths(const QString& path) { return widthsIn(CompiledScene(projectAt(path).scene)); }

    static bool waitForFiles(Editor& editor) {
        return QSignalSpy(&editor.workspace(), &Workspace::filesChanged).wait(30'000);
    }

    static bool waitForRecoveryCopy(Editor& editor) {
        return QSignalSpy(&editor.window().project().autosave(), &Autosave::written).wait(30'000);
    }

    /// It takes a good deal longer to load than the editor waits before it shows progress.
    static QByteArray heavyObj() { return "v 0 0 0\nv 9 0 0\nv 0 1 0\n" + QByteArray("f 1 2 3\n").repeated(3'000'000); }

    static void willCancel(Editor& editor) {
        editor.onNextDialog([](QDialog& dialog) {
            QVERIFY(qobject_cast<QProgressDialog*>(&dialog));
            QTest::mouseClick(dialog.findChild<QPushButton*>(), Qt::LeftButton);
        });
    }

private slots:
    void anExportDoesNotReplaceTheFileThatTheMeshesComeFrom() {
        QFile::copy(samplePath("sail.gltf"), folder_.filePath("a.gltf"));
        QCOMPARE(run({"convert", "a.gltf", "a.orrery"}).status, 0);
        const Run refused = run({"convert", "a.orrery", "a.gltf"});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, "takes its meshes from this file");
        QCOMPARE(readFile(folder_.filePath("a.gltf")), readFile(samplePath("sail.gltf")));
        QCOMPARE(run({"convert", "a.gltf", "a.gltf"}).status, 0);
    }

    void savingAfterTheFolderWasRenamedAsksWhereTo() {
        Editor editor;
        choose(editor, "import", writeStl(editor, 3));
        choose(editor, "save", editor.path("home/a.orrery"));
        QVERIFY(QDir().rename(editor.path("home"), editor.path("moved")));
        choose(editor, "import", writeStl(editor, 3));
        choose(editor, "save", editor.path("moved/b.orrery"));
        QCOMPARE(savedWidths(editor.path("moved/b.orrery")), QList({3, 3}));
    }

    void aChangedFileThatIsImportedAgainIsSavedAsItIsNow() {
        Editor editor;
        choose(editor, "import", writeStl(editor, 3));
        choose(editor, "save", editor.path("home/a.orrery"));
        choose(editor, "import", writeStl(editor, 5));
        editor.chooseFromMenu("save");
        QCOMPARE(shownWidths(editor), QList({5, 5}));
        QDir(editor.path("cad")).removeRecursively();
        QCOMPARE(savedWidths(editor.path("home/a.orrery")), QList({5, 5}));
    }

    void savingIntoARenamedFolderKeepsTheMeshesThatAreThere() {
        Editor editor;
        choose(editor, "import", writeStl(editor, 3));
        choose(editor, "save", editor.path("home/a.orrery"));
        choose(editor, "open", editor.path("home/a.orrery"));
        QDir(editor.path("cad")).removeRecursively();
        QVERIFY(QDir().rename(editor.path("home"), editor.path("renamed")));
        QVERIFY(waitForFiles(editor));
        choose(editor, "save-as", editor.path("renamed/b.orrery"));
        QCOMPARE(savedWidths(editor.path("renamed/b.orrery")), QList({3}));
        QVERIFY(!QFile::exists(editor.path("home")) && !QFile::exists(editor.path("renamed/b.meshes")));
        QVERIFY(!editor.window().isWindowModified());
        QCOMPARE(editor.bannerText(), QString());
    }

    void aRestoredProjectKeepsAMeshWhoseOriginalIsGone_data() {
        QTest::addColumn<bool>("wasSaved");
        QTest::newRow("saved") << true;
        QTest::newRow("untitled") << false;
    }

    void aRestoredProjectKeepsAMeshWhoseOriginalIsGone() {
        QFETCH(const bool, wasSaved);
        Editor editor;
        const QString project = editor.path("home/a.orrery");
        choose(editor, "import", writeStl(editor, 3));
        if (wasSaved) {
            choose(editor, "save", project);
        }
        QDir(editor.path("cad")).removeRecursively();
        editor.chooseFromMenu("add-node-box");
        QVERIFY(waitForRecoveryCopy(editor));
        editor.restart(Editor::Ending::Crash);
        editor.click(editor.widget("recovery/restore"));
        QCOMPARE(shownWidths(editor), QList({3}));
        wasSaved ? editor.chooseFromMenu("save") : choose(editor, "save", project);
        QCOMPARE(savedWidths(project), QList({3}));
        QVERIFY(QDir(editor.path("orrery/recovery")).isEmpty());
        // The files that stood in for it have gone with the recovery copy.
        QVERIFY(wasSaved || waitForFiles(editor));
        QCOMPARE(shownWidths(editor), QList({3}));
        QVERIFY(!editor.window().isWindowModified());
    }

    void aProjectOpenedThroughALinkIsSavedBehindIt() {
        Editor editor;
        choose(editor, "import", writeStl(editor, 3));
        choose(editor, "save", editor.path("home/a.orrery"));
        QFile::link(editor.path("home/a.orrery"), editor.path("link.orrery"));
        choose(editor, "open", editor.path("link.orrery"));
        choose(editor, "import", writeStl(editor, 5));
        editor.chooseFromMenu("save");
        QVERIFY(!QFile::exists(editor.path("link.meshes")) && !QFile::exists(editor.path("a.meshes")));
        QCOMPARE(savedWidths(editor.path("home/a.orrery")), QList({3, 5}));
    }

    void aMeshThatChangesIsDrawnAnewAndAwaitsASave() {
        Editor editor;
        choose(editor, "import", writeStl(editor, 1));
        choose(editor, "save", editor.path("home/a.orrery"));
        const QImage before = editor.picture();
        writeStl(editor, 2);
        QVERIFY(waitForFiles(editor));
        QCOMPARE(shownWidths(editor), QList({2}));
        QVERIFY(differingPixels(before, editor.picture()) > 100);
        QVERIFY(editor.window().isWindowModified());
        QCOMPARE(editor.steps(), 1);
    }

    void aTextureThatChangesIsLoadedAgainAndItsWarningGoes() {
        Editor editor;
        writePart(editor.path("part"), 7);
        writeFile(editor.path("part/skins/skin.png"), "no picture");
        editor.open(R"({"orrery": 2, "nodes": [{"id": 1, "name": "Part", "shapes": [
            {"kind": "mesh", "file": "part/mesh/part.obj"}, {"kind": "box", "texture": "part/label.png"}]}]})");
        VERIFY_CONTAINS(editor.bannerText(), "skin.png is left out");
        writePicture(editor.path("part/skins/skin.png"), 8);
        writePicture(editor.path("part/label.png"), 9);
        QVERIFY(waitForFiles(editor));
        QCOMPARE(redOf(editor.workspace().compiled(), 1), 8);
        QCOMPARE(redOf(editor.workspace().compiled(), 1, 1), 9);
        QCOMPARE(editor.bannerText(), QString());
        QVERIFY(!editor.window().isWindowModified());
    }

    void undoAndTheClipboardOutliveTheOriginal() {
        Editor editor(R"({"id": 1, "name": "Part", "shapes": [{"kind": "mesh", "file": "cad/part.stl"}]})");
        writeStl(editor, 3);
        QVERIFY(waitForFiles(editor));
        choose(editor, "save-as", editor.path("home/a.orrery"));
        QDir(editor.path("cad")).removeRecursively();
        editor.clickRow("Part");
        editor.chooseFromMenu("cut");
        choose(editor, "save-as", editor.path("other/a.orrery"));
        editor.chooseFromMenu("undo");
        editor.chooseFromMenu("save");
        QCOMPARE(savedWidths(editor.path("other/a.orrery")), QList({3}));
        editor.chooseFromMenu("new");
        editor.chooseFromMenu("paste");
        QTRY_COMPARE(shownWidths(editor), QList({3}));
    }

    void aStepShowsItsOwnMesh() {
        Editor editor;
        writePart(editor.path("one"), 1);
        writePart(editor.path("two"), 2);
        editor.open(R"({"orrery": 1, "nodes": [{"id": 1, "name": "Part", "shapes": [
            {"kind": "mesh", "file": "one/mesh/part.obj"}]}],
            "steps": [{"name": "Two", "values": [{"node": 1, "shape": 0, "file": "two/mesh/part.obj"}]}]})");
        editor.workspace().document().lessonEditor().edit(0);
        QCOMPARE(shownWidths(editor), QList({2}));
        choose(editor, "save-as", editor.path("home/a.orrery"));
        QCOMPARE(savedWidths(editor.path("home/a.orrery")), QList({1}));
        QCOMPARE(QDir(editor.path("home/a.meshes")).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), 2);
    }

    void loadingAHeavyMeshCanBeCancelled() {
        Editor editor(R"({"id": 1, "name": "Kept"})");
        writeFile(editor.path("heavy.obj"), heavyObj());
        const QByteArray text =
            R"({"orrery": 1, "nodes": [{"id": 1, "name": "Heavy", "shapes": [{"kind": "mesh", "file": "heavy.obj"}]}]})";
        writeFile(editor.path("heavy.orrery"), text);
        willCancel(editor);
        QVERIFY(!editor.window().project().open(editor.path("heavy.orrery")));
        QCOMPARE(editor.childNames(), QStringList("Kept"));

        QGuiApplication::clipboard()->setText(text);
        willCancel(editor);
        editor.chooseFromMenu("paste");
        QTRY_COMPARE(editor.dialogsPending(), 0);
        QCOMPARE(editor.childNames(), QStringList("Kept"));
    }

    void cancellingALoadLeavesALaterStepAlone() {
        Editor editor(R"({"id": 1, "name": "Kept"})");
        writeFile(editor.path("heavy.obj"), heavyObj());
        QGuiApplication::clipboard()->setText(
            R"({"orrery": 1, "nodes": [{"id": 1, "name": "Heavy", "shapes": [{"kind": "mesh", "file": "heavy.obj"}]}]})");
        editor.onNextDialog([&](QDialog& dialog) {
            editor.workspace().document().remove("Delete", {1});
            QTest::mouseClick(dialog.findChild<QPushButton*>(), Qt::LeftButton);
        });
        editor.chooseFromMenu("paste");
        QTRY_COMPARE(editor.dialogsPending(), 0);
        QCOMPARE(editor.childNames(), QStringList("Heavy"));
    }

    void checkAndRenderNameWhatIsLeftOut() {
        writePart(folder_.path(), 7);
        writeFile(folder_.filePath("skins/skin.png"), "no picture");
        writeFile(folder_.filePath("a.orrery"), R"({"orrery": 2, "nodes": [{"id": 1, "name": "Part", "shapes": [
            {"kind": "mesh", "file": "mesh/part.obj"}, {"kind": "box", "texture": "gone.png"}]}]})");
        for (const QStringList& command : {QStringList{"check", "a.orrery"}, {"render", "a.orrery", "-o", "a.png"}}) {
            const Run result = run(command, {});
            QCOMPARE(result.status, 0);
            VERIFY_CONTAINS(result.err, "skin.png is left out");
            QCOMPARE(result.err.count("gone.png is missing"), 1);
        }
    }
};

} // namespace orrery

ORRERY_TEST(ui_meshes_test, QApplication, MeshesTest)
#include "meshes_test.moc"
