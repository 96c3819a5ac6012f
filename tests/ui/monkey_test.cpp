#include "core/io/project/orrery_format.h"
#include "tests/support/monkey.h"
#include "tests/support/testing.h"
#include "ui/shell/project/file_messages.h"
#include "ui/shell/project/open_project.h"

namespace orrery {

namespace {

/// The kept rig, with all its patches, against a new one.
bool sameOrOverflowing(const Evaluator& kept, const Evaluator& fresh, const Moment& moment) {
    const Pose expected = fresh.poseIn(worldId, moment).value();
    const Pose pose = kept.poseIn(worldId, moment).value();
    for (Slot slot = 0; slot < fresh.rig().size(); ++slot) {
        if (isFinite(expected[slot]) && pose[slot] != expected[slot]) {
            return false;
        }
    }
    return true;
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void randomActionsKeepTheSceneValidAndCanAllBeUndone_data() {
        QTest::addColumn<QString>("example");
        for (const char* example : {"arm-and-sphere", "propeller-ride", "follow-chain", "yaw-pitch-roll"}) {
            QTest::newRow(example) << example;
        }
    }
    void randomActionsKeepTheSceneValidAndCanAllBeUndone() {
        QFETCH(QString, example);
        // Each edit steps a scene again, so the timeline is short.
        Project project = projectAt(examplePath(example));
        project.scene.editRecord({worldId}).set(settings::length, 20);
        const QTemporaryDir folder;
        const QString path = folder.filePath("scene.orrery");
        writeFile(path, writeOrrery(project.scene, project.view, project.steps));
        Monkey monkey(path, example.size() + 100 * qEnvironmentVariableIntValue("ORRERY_MONKEY_SEED"));
        Editor& editor = monkey.editor;
        Document& document = editor.workspace().document();
        const auto saved = [&] {
            return writeOrrery(document.lessonEditor().ownScene(), {}, document.lessonEditor().steps());
        };
        for (int life = 0; life < 3; ++life) {
            const QByteArray first = saved();
            for (int step = 0; step < 170; ++step) {
                monkey.act();
                const Reading reading = readOrrery(saved());
                QVERIFY2(reading.project, qPrintable(problemsInWords(reading.problems, "saved")));
                QVERIFY(
                    std::ranges::all_of(editor.selection(), [&](NodeId id) { return editor.scene().contains(id); }));
            }
            editor.workspace().take().discard();
            document.commitPreview();
            const Moment now = Moment::atTick(9, 60);
            QVERIFY(sameOrOverflowing(editor.workspace().compiled().evaluator(), Evaluator(editor.scene()), now));

            const QByteArray last = saved();
            const int steps = editor.steps();
            QVERIFY(steps > 5);
            document.history().setIndex(0);
            QCOMPARE(saved(), first);
            document.history().setIndex(steps);
            QCOMPARE(saved(), last);
            QVERIFY(editor.window().project().save());
            QVERIFY(editor.window().project().open(path));
            QCOMPARE(saved(), last);
        }
    }
};

} // namespace orrery

ORRERY_TEST(ui_monkey_test, QApplication, MonkeyTest)
#include "monkey_test.moc"
