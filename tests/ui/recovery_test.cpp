#include "core/io/files.h"
#include "tests/support/editor.h"
#include "tests/support/reference.h"
#include "tests/support/testing.h"
#include "ui/shell/open_project.h"

#include <QProcess>
#include <QSignalSpy>

#include <sys/resource.h>

#include <csignal>

namespace orrery {

namespace {

QStringList copiesOf(const Editor& editor) {
    QStringList paths;
    for (const QFileInfo& file : QDir(editor.path("orrery/recovery")).entryInfoList({"*.orrery"})) {
        paths << file.filePath();
    }
    return paths;
}

bool waitForCopy(Editor& editor) {
    return QSignalSpy(&editor.window().project().autosave(), &Autosave::written).wait(30'000);
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void unsavedWorkComesBackAfterACrash() {
        Editor editor;
        editor.chooseFromMenu("add-node-box");
        QVERIFY(waitForCopy(editor));
        QCOMPARE(projectAt(copiesOf(editor).value(0)).scene.name(1), "Box");
        for (int start = 0; start < 2; ++start) {
            editor.restart(Editor::Ending::Crash);
            QCOMPARE(editor.scene().size(), 0);
            editor.click(editor.widget("recovery/later"));
            QVERIFY(!editor.widget("recovery"));
        }
        editor.restart();
        editor.click(editor.widget("recovery/restore"));
        QCOMPARE(editor.childNames(), QStringList{"Box"});
        QVERIFY(editor.window().isWindowModified());

        editor.restart(Editor::Ending::Crash);
        editor.click(editor.widget("recovery/discard"));
        QCOMPARE(copiesOf(editor), QStringList());
    }

    void theCopyFollowsEveryKindOfEdit() {
        Editor editor;
        editor.open(treeOf(3000));
        Document& document = editor.workspace().document();
        const std::vector<std::function<void()>> edits{
            [&] { document.setValues("", {{{7}, &nodes::name, QString("Seven")}}); },
            [&] { document.move("", {7}, {3, 0}); }, [&] { document.remove("", {3}); },
            [&] {
                document.undo();
                document.setParts("", {7}, Part::Shape, {{}});
            }};
        for (const auto& edit : edits) {
            edit();
            QVERIFY(waitForCopy(editor));
            QVERIFY(savedBytes(projectAt(copiesOf(editor).value(0)).scene) == savedBytes(editor.scene()));
        }
        editor.restart(Editor::Ending::Crash);
        editor.click(editor.widget("recovery/restore"));
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(projectAt(editor.path("scene.orrery")).scene.name(7), "Seven");
        QCOMPARE(copiesOf(editor), QStringList());
    }

    void aRunningEditorKeepsItsCopyAndDropsItOnDiscard() {
        Editor editor;
        editor.chooseFromMenu("add-node-box");
        QVERIFY(waitForCopy(editor));
        QVERIFY(RecoveryCopy::claimOrphans().empty());
        editor.willAnswer(QMessageBox::Discard);
        editor.restart();
        QCOMPARE(copiesOf(editor), QStringList());
    }

    void theCopyOfAKilledProcessIsOffered() {
        Editor editor;
        editor.chooseFromMenu("add-node-box");
        QVERIFY(waitForCopy(editor));
        editor.restart(Editor::Ending::Crash);
        editor.click(editor.widget("recovery/later"));

        const QString lock = copiesOf(editor).front().replace(".orrery", ".lock");
        QProcess other;
        other.start(PROGRAM, {});
        QVERIFY(QTest::qWaitFor([&] { return QFileInfo(lock).size() > 0; }, 60'000));
        QVERIFY(RecoveryCopy::claimOrphans().empty());
        other.kill();
        other.waitForFinished();
        QVERIFY(QFile::exists(lock));
        QCOMPARE(RecoveryCopy::claimOrphans().size(), 1);
    }

    void aChangedRobotReloadsWithItsJointsCameraAndSelection() {
        Editor editor;
        const QByteArray robot =
            R"(<robot name="r"><link name="base"/><link name="arm"/><joint name="hinge" type="continuous">)"
            R"(<parent link="base"/><child link="arm"/><origin xyz="1 0 0"/></joint></robot>)";
        writeFile(editor.path("r.urdf"), robot);
        QVERIFY(editor.window().project().open(editor.path("r.urdf")));
        editor.clickRow("arm");
        editor.enter("animators/card0/value", "30");
        editor.pane().viewFrom(editor.id("arm"));
        editor.pane().setCamera({.distance = 77});

        for (const QByteArray x : {"2", "3"}) {
            QSignalSpy reloaded(&editor.window().project(), &OpenProject::reloaded);
            const QByteArray link = R"(<link name="new)" + x + R"("/><link name="base"/>)";
            QVERIFY(writeAtomically(
                editor.path("r.urdf"),
                QByteArray(robot).replace("1 0 0", x + " 0 0").replace(R"(<link name="base"/>)", link)));
            QVERIFY(reloaded.wait());
            COMPARE_NEAR(placeOf(editor.scene(), "arm"),
                         reference::translation(x.toInt(), 0, 0) * reference::turn('x', 30), 1e-12);
            QCOMPARE(editor.selection(), std::vector{editor.id("arm")});
            QCOMPARE(editor.pane().frame(), editor.id("arm"));
            QCOMPARE(editor.pane().projection().camera().distance, 77);
        }
    }

    void aChangedFileAsksBeforeItReplacesEdits() {
        Editor editor(R"({"id": 1, "name": "Old"})");
        editor.chooseFromMenu("add-node-box");
        for (const auto answer : {QMessageBox::No, QMessageBox::Yes}) {
            editor.willAnswer(answer);
            writeFile(editor.path("scene.orrery"),
                      R"({"orrery": 1, "nodes": [{"name": "New", "id": )" + QByteArray::number(answer) + "}]}");
            QVERIFY(QTest::qWaitFor([&] { return editor.dialogsPending() == 0; }));
            QCOMPARE(editor.childNames(), answer == QMessageBox::No ? (QStringList{"Old", "Box"}) : QStringList{"New"});
            QCOMPARE(editor.window().isWindowModified(), answer == QMessageBox::No);
        }
    }

    void aBrokenOrDeletedFileLeavesTheSceneOpen() {
        Editor editor(R"({"id": 1, "name": "Old"})");
        writeFile(editor.path("scene.orrery"), "{\n\"orrery\": ");
        QVERIFY(QTest::qWaitFor([&] { return editor.bannerText().contains("scene.orrery:2"); }));
        QFile::remove(editor.path("scene.orrery"));
        QVERIFY(QTest::qWaitFor([&] { return editor.bannerText().contains("deleted"); }));
        QCOMPARE(editor.childNames(), QStringList{"Old"});
        QVERIFY(editor.window().isWindowModified());
    }

    void aFullDiskLeavesTheOldFileAndTheEdits() {
        Editor editor(R"({"id": 1, "name": "Old"})");
        const QByteArray old = readFile(editor.path("scene.orrery"));
        editor.chooseFromMenu("add-node-box");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{20, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        setrlimit(RLIMIT_FSIZE, &usual);
        VERIFY_CONTAINS(editor.bannerText(), "not saved");
        QCOMPARE(readFile(editor.path("scene.orrery")), old);
        QVERIFY(editor.window().isWindowModified());
    }
};

} // namespace orrery

ORRERY_TEST(ui_recovery_test, QApplication, RecoveryTest)
#include "recovery_test.moc"
