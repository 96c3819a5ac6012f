#include "core/io/project/recovery_copy.h"
#include "tests/support/editor.h"
#include "ui/forms/node_picker.h"
#include "ui/shell/project/open_project.h"
#include "ui/shell/project/progress.h"

#include <QClipboard>
#include <QProcess>
#include <QSemaphore>

#include <csignal>

namespace orrery {

/// Everyday moves that must not lose work, or change what they were not aimed at.
class AccidentsTest : public QObject {
    Q_OBJECT

    const QByteArray nodes_ = R"({"id": 1, "name": "A", "shapes": [{"kind": "box"}]},
                                 {"id": 2, "name": "B", "parent": 1}, {"id": 3, "name": "C", "parent": 1})";

    static void pointAt(Editor& editor, QWidget& target) {
        // Qt drops a move to where it last saw the pointer.
        QTest::mouseMove(editor.window().windowHandle(), QPoint(5, 5));
        QTest::mouseMove(editor.window().windowHandle(), target.mapTo(&editor.window(), target.rect().center()));
        QVERIFY(QTest::qWaitFor([&] { return target.underMouse(); }));
    }

    static void startRenaming(Editor& editor) {
        editor.clickRow("A");
        editor.press(Qt::Key_F2);
        editor.type("Boom");
    }

    static bool looksFromTheSide(Editor& editor) { return editor.pane().projection().axes()[2] == Vec3(1, 0, 0); }

private slots:
    void aViewKeyOverAPaneLeavesTheFieldAlone_data() {
        QTest::addColumn<Qt::Key>("ending");
        QTest::addColumn<double>("kept");
        QTest::newRow("Enter") << Qt::Key_Return << 6.0;
        QTest::newRow("Escape") << Qt::Key_Escape << 0.0;
    }

    void aViewKeyOverAPaneLeavesTheFieldAlone() {
        QFETCH(Qt::Key, ending);
        QFETCH(double, kept);
        Editor editor(nodes_);
        editor.clickRow("A");
        editor.click(editor.field("transform/position"));
        pointAt(editor, editor.canvas());
        editor.type("6");
        editor.press(ending);
        editor.press(Qt::Key_3);
        QCOMPARE(placeOf(editor.scene(), "A").origin.x, kept);
        QVERIFY(looksFromTheSide(editor));
        QVERIFY(editor.canvas().hasFocus());
    }

    void aClickOnAHeaderTakesTheKeys() {
        Editor editor(nodes_);
        editor.clickRow("A");
        Pane& pane = editor.window().panes().pane(0);
        editor.enter("transform/position", "6");
        QTest::mouseClick(&pane, Qt::LeftButton, {}, {pane.width() / 2, 10});
        QVERIFY(editor.canvas().hasFocus());
        editor.enter("transform/position", "6");
        editor.pickNode(pane.findChild<NodePicker*>(), "World");
        editor.press(Qt::Key_3);
        QCOMPARE(placeOf(editor.scene(), "A").origin.x, 6);
        QVERIFY(looksFromTheSide(editor));
    }

    void aSaveTakesWhatIsBeingTyped() {
        Editor editor(nodes_);
        const auto saved = [&] { return projectAt(editor.path("scene.orrery")).scene; };
        startRenaming(editor);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(saved().name(1), "Boom");
        QVERIFY(editor.outliner().hasFocus());

        editor.click(editor.field("transform/position"));
        editor.type("6");
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(placeOf(saved(), "Boom").origin.x, 6);
        QCOMPARE(editor.steps(), 2);

        editor.clickRow("/");
        editor.widget("notes")->setFocus();
        editor.type("Dig");
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(saved().settings()[settings::notes], "Dig");
        QVERIFY(!editor.window().isWindowModified());
    }

    void anExportTakesWhatIsBeingTyped() {
        Editor editor(nodes_);
        startRenaming(editor);
        QString nameWhenAsked;
        editor.onNextDialog([&](QDialog& dialog) {
            nameWhenAsked = editor.scene().name(1);
            dialog.reject();
        });
        editor.chooseFromMenu("export");
        QCOMPARE(nameWhenAsked, "Boom");
    }

    void leavingAsksAboutWhatIsBeingTyped() {
        const std::vector<std::function<void(Editor&)>> ways{
            [](Editor& editor) {
                editor.willAnswer(QMessageBox::Save);
                editor.window().close();
            },
            [](Editor& editor) {
                editor.willAnswer(QMessageBox::Save);
                editor.press(Qt::Key_N, Qt::ControlModifier);
            },
            [](Editor& editor) { editor.chooseExample("arm-and-sphere", QMessageBox::Save); }};
        for (const auto& leave : ways) {
            Editor editor(nodes_);
            startRenaming(editor);
            leave(editor);
            QCOMPARE(projectAt(editor.path("scene.orrery")).scene.name(1), "Boom");
        }
    }

    void closedPanesComeBackAsTheyWere() {
        Editor editor(nodes_);
        editor.press(Qt::Key_3, Qt::ControlModifier);
        for (const int index : {1, 2}) {
            editor.pane(index).viewFrom(4 - index);
            editor.pane(index).setCamera({.distance = 70.0 + index});
        }
        editor.press(Qt::Key_1, Qt::ControlModifier);
        editor.press(Qt::Key_3, Qt::ControlModifier);
        editor.click(&editor.canvas(2));
        editor.chooseFromMenu("close-pane");
        editor.press(Qt::Key_3, Qt::ControlModifier);
        for (const int index : {1, 2}) {
            QCOMPARE(editor.pane(index).frame(), 4 - index);
            QCOMPARE(editor.pane(index).projection().camera().distance, 70.0 + index);
        }
    }

    void aListOfNodesOpensOnThePresentChoice() {
        Editor editor(nodes_);
        NodePicker* picker = editor.window().panes().pane(0).findChild<NodePicker*>();
        editor.pickNode(picker, "B");
        editor.pickNode(picker, "");
        QCOMPARE(editor.pane().frame(), 2);
        editor.click(picker);
        editor.press(Qt::Key_Down);
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.pane().frame(), 3);

        editor.clickRow("B");
        editor.press(Qt::Key_P, Qt::ControlModifier);
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.childNames("A"), QStringList({"B", "C"}));
        QCOMPARE(editor.steps(), 0);
    }

    void aSignalLeavesARecoveryCopy_data() {
        QTest::addColumn<int>("number");
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGHUP") << SIGHUP;
        QTest::newRow("SIGINT") << SIGINT;
    }

    void aSignalLeavesARecoveryCopy() {
        QFETCH(int, number);
        const QTemporaryDir folder;
        qputenv("XDG_DATA_HOME", folder.path().toUtf8());
        writeFile(folder.filePath("signalled.orrery"), R"({"orrery": 1, "nodes": [{"id": 1, "name": "A"}]})");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CONFIG_HOME", folder.path());
        QProcess program;
        program.setProcessEnvironment(environment);
        program.setChildProcessModifier([number] { std::signal(number, SIG_DFL); });
        program.start(PROGRAM, {folder.filePath("signalled.orrery")});

        const QString name = QStringLiteral("boom%1").arg(number);
        outputOf("xdotool", {"search", "--sync", "--onlyvisible", "--name", "signalled", "windowfocus", "--sync"});
        outputOf("xdotool", {"key", "ctrl+a", "F2", "type", name});
        // The clipboard shows when the editor has had all the keys.
        outputOf("xdotool", {"key", "ctrl+a", "ctrl+c"});
        QVERIFY(QTest::qWaitFor([&] { return QApplication::clipboard()->text() == name; }, 60'000));
        QCOMPARE(kill(static_cast<pid_t>(program.processId()), number), 0);
        QVERIFY(program.waitForFinished(60'000));
        QCOMPARE(program.exitStatus(), QProcess::CrashExit);

        const auto copies = RecoveryCopy::claimOrphans();
        QCOMPARE(copies.size(), 1);
        QCOMPARE(projectAt(copies.front()->path()).scene.name(1), name);
    }

    void noFileIsFollowedWhileASaveOrALoadIsAwaited() {
        Editor editor;
        QSemaphore asked;
        bool wasBusy = false;
        QTimer::singleShot(0, this, [&] {
            wasBusy = isUserBusy();
            asked.release();
        });
        QVERIFY(runWithProgress(editor.window(), {}, [&](const Progress&) { asked.acquire(); }));
        QVERIFY(wasBusy && !isUserBusy());
    }
};

} // namespace orrery

ORRERY_TEST(ui_accidents_test, QApplication, AccidentsTest)
#include "accidents_test.moc"
