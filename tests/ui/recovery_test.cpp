#include "core/files/files.h"
#include "tests/support/editor.h"
#include "tests/support/reference.h"
#include "tests/support/testing.h"
#include "ui/shell/project/open_project.h"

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

// Under the sanitizers, one frame of the largest scene takes a second.
#ifdef __SANITIZE_ADDRESS__
constexpr int patienceMilliseconds = 280'000;
#else
constexpr int patienceMilliseconds = 30'000;
#endif

bool waitForCopy(Editor& editor) {
    return QSignalSpy(&editor.window().project().autosave(), &Autosave::written).wait(patienceMilliseconds);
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
        editor.chooseFromMenu("save");
        QCOMPARE(projectAt(editor.path("scene.orrery")).scene.name(7), "Seven");
        QCOMPARE(copiesOf(editor), QStringList());
    }

    /// On a pretend clock, a second of work shares the thread with frames of each length.
    void slowFramesDoNotStarveTheCopy() {
        for (const qint64 frame : {0, 5, 20, 60, 150}) {
            qint64 now = 1000;
            for (qint64 work = 1000; work > 0;) {
                now += frame;
                const qint64 slice = Autosave::sliceMilliseconds(now, frame);
                QVERIFY(slice <= std::max<qint64>(frame, 3));
                now += slice;
                work -= slice;
            }
            QVERIFY2(now < 5000, qPrintable(QString::number(frame)));
        }
    }

    void editsWithoutABreakDoNotStarveTheCopy() {
        Editor editor;
        editor.open(treeOf(100'000));
        const NodeId last = editor.scene().nodesInOrder().back()->id;
        QTimer typing;
        int edits = 0;
        connect(&typing, &QTimer::timeout, this, [&] {
            const QString name = QString::number(++edits);
            editor.workspace().document().setValues("", {{{1}, &nodes::name, name}, {{last}, &nodes::name, name}});
        });
        typing.start(10);
        QVERIFY(waitForCopy(editor));
        typing.stop();
        const Scene copy = projectAt(copiesOf(editor).value(0)).scene;
        QVERIFY(copy.name(1).toInt() > 0);
        QCOMPARE(copy.name(1), copy.name(last));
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
            QCOMPARE(editor.window().focusWidget(), &editor.canvas());
            QCOMPARE(editor.pane().projection().camera().distance, 77);
        }
    }

    void aChangedFileAsksBeforeItReplacesEdits() {
        Editor editor(R"({"id": 1, "name": "Old"})");
        editor.chooseFromMenu("add-node-box");
        for (const bool reloads : {false, true}) {
            writeFile(editor.path("scene.orrery"),
                      R"({"orrery": 1, "nodes": [{"name": "New", "id": )" + QByteArray(reloads ? "77" : "7") + "}]}");
            QVERIFY(QTest::qWaitFor([&] { return editor.widget("changed-file") != nullptr; }));
            QVERIFY(!QApplication::activeModalWidget() &&
                    !editor.widget("changed-file")->isAncestorOf(QApplication::focusWidget()));
            editor.click(editor.widget(reloads ? "changed-file/reload" : "changed-file/keep"));
            QVERIFY(!editor.widget("changed-file"));
            QCOMPARE(editor.childNames(), reloads ? QStringList{"New"} : (QStringList{"Old", "Box"}));
            QCOMPARE(editor.window().isWindowModified(), !reloads);
        }
    }

    void restoredWorkLetsGoOfAFileThatHasChanged() {
        Editor editor(R"({"id": 1, "name": "Old"})");
        editor.chooseFromMenu("add-node-box");
        QVERIFY(waitForCopy(editor));
        editor.restart(Editor::Ending::Crash);
        QFile file(editor.path("scene.orrery"));
        QVERIFY(file.open(QIODevice::Append) &&
                file.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        editor.click(editor.widget("recovery/restore"));
        QCOMPARE(editor.childNames(), (QStringList{"Old", "Box"}));
        QCOMPARE(editor.window().project().path(), "");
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

    void savingOverAFileThatDidNotReloadAsksFirst() {
        Editor editor(R"({"id": 1, "name": "Old"})");
        writeFile(editor.path("scene.orrery"), "{typo");
        QVERIFY(QTest::qWaitFor([&] { return editor.bannerText().contains("not loaded again"); }));
        editor.willAnswer(QMessageBox::No);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(editor.dialogsPending(), 0);
        QCOMPARE(readFile(editor.path("scene.orrery")), "{typo");
    }

    void aFileThatComesBackReloadsUnasked() {
        Editor editor(R"({"id": 1, "name": "Old"})");
        QFile::remove(editor.path("scene.orrery"));
        QVERIFY(QTest::qWaitFor([&] { return editor.bannerText().contains("deleted"); }));
        writeFile(editor.path("scene.orrery"), R"({"orrery": 1, "nodes": [{"id": 1, "name": "New"}]})");
        QVERIFY(QSignalSpy(&editor.window().project(), &OpenProject::reloaded).wait());
        QCOMPARE(editor.childNames(), QStringList{"New"});
    }

    void aLinkThatIsDeletedDoesNotBecomeAnother() {
        Editor editor;
        writeFile(editor.path("r.urdf"), R"(<robot><link name="a"/><link name="b"/></robot>)");
        QVERIFY(editor.window().project().open(editor.path("r.urdf")));
        editor.clickRow("a");
        writeFile(editor.path("r.urdf"), R"(<robot><link name="b"/></robot>)");
        QVERIFY(QSignalSpy(&editor.window().project(), &OpenProject::reloaded).wait());
        QVERIFY(editor.selection().empty());
    }

    void aDoubleClickDiscardsOneCopy() {
        Editor editor;
        for (int copy = 0; copy < 2; ++copy) {
            QVERIFY(RecoveryCopy().write(treeOf(2), {}, ProjectFiles()));
        }
        editor.restart();
        const QWidget* discard = editor.widget("recovery/discard");
        QTest::mouseDClick(editor.window().windowHandle(), Qt::LeftButton, {},
                           discard->mapTo(&editor.window(), discard->rect().center()));
        QCOMPARE(copiesOf(editor).size(), 1);
    }

    void theCopyLeavesOutWhatALessonStepShows() {
        Editor editor;
        editor.open(
            R"({"orrery": 1, "nodes": [{"id": 1, "name": "Own"}], "steps": [{"name": "", "values": [{"node": 1, "name": "Shown"}, {"node": 0, "fps": 7}]}]})");
        editor.chooseFromMenu("add-node-box");
        editor.press(Qt::Key_PageDown);
        QCOMPARE(editor.scene().name(1), "Shown");
        QVERIFY(waitForCopy(editor));
        const Scene copy = projectAt(copiesOf(editor).value(0)).scene;
        QCOMPARE(copy.name(1), "Own");
        QCOMPARE(copy.settings()[settings::fps], 60);
    }

    void aCopyThatFailsIsTriedAgain() {
        Editor editor;
        QVERIFY(QDir(editor.path({})).mkpath("orrery"));
        writeFile(editor.path("orrery/recovery"), "in the way");
        editor.chooseFromMenu("add-node-box");
        QVERIFY(QSignalSpy(&editor.window().project().autosave(), &Autosave::failed).wait(30'000));
        VERIFY_CONTAINS(editor.bannerText(), "not protected");
        QFile::remove(editor.path("orrery/recovery"));
        QVERIFY(waitForCopy(editor));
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
        VERIFY_CONTAINS(editor.bannerText(), qt_error_string(EFBIG));
        QCOMPARE(readFile(editor.path("scene.orrery")), old);
        QVERIFY(editor.window().isWindowModified());
    }
};

} // namespace orrery

ORRERY_TEST(ui_recovery_test, QApplication, RecoveryTest)
#include "recovery_test.moc"
