#include "tests/support/program.h"

#include <QDir>
#include <QImage>

namespace orrery {

class ShippingTest : public QObject, ProgramRunner {
    Q_OBJECT

private slots:
    /// The manual's commands run in a folder with the examples in it. In a console block, the output must match too.
    void theManualsCommandsRun() {
        for (const QFileInfo& example : QDir(SOURCE_DIR "/resources/examples").entryInfoList(QDir::Files)) {
            QFile::copy(example.filePath(), folder_.filePath(example.fileName()));
        }
        for (const QFileInfo& sample : QDir(samplePath({})).entryInfoList(QDir::Files)) {
            QFile::copy(sample.filePath(), folder_.filePath(sample.fileName()));
        }
        QFile::link(SOURCE_DIR "/resources", folder_.filePath("resources"));
        QFile::link(samplePath("recordings"), folder_.filePath("recordings"));
        QFile::link(BUILD_DIR, folder_.filePath("build"));
        const QRegularExpression command(R"(^(\$ )?((?:parallel .*|build/)?orrery [a-z]+\b.*)\n((?(1)[^`$]*)))",
                                         QRegularExpression::MultilineOption);
        int count = 0;
        for (const QFileInfo& page :
             QDir(SOURCE_DIR "/docs").entryInfoList({"*.md"}) + QFileInfoList{QFileInfo(SOURCE_DIR "/README.md")}) {
            for (const QRegularExpressionMatch& found :
                 command.globalMatch(QString::fromUtf8(readFile(page.filePath())))) {
                const Run result =
                    runProgram("bash", {"-c", found.captured(2)},
                               {"PATH=" BUILD_DIR ":" + qEnvironmentVariable("PATH"), "HOME=" + folder_.path()});
                QVERIFY2(result.status == 0, qPrintable(found.captured(2) + u'\n' + result.err));
                QVERIFY2(found.captured(1).isEmpty() || result.out == found.captured(3),
                         qPrintable(found.captured(2) + u'\n' + result.out));
                ++count;
            }
        }
        QVERIFY(count >= 7);
    }

    void thePublishedSchemaIsCurrentAndJudgesFiles() {
        QCOMPARE(run({"schema"}).out.toUtf8(), readFile(SOURCE_DIR "/docs/orrery.schema.json"));
        const auto judge = [&](const QString& path) {
            return runProgram("/usr/bin/jsonschema", {"-i", path, SOURCE_DIR "/docs/orrery.schema.json"}, {});
        };
        QCOMPARE(run({"convert", samplePath("gripper.urdf"), "robot.orrery"}).status, 0);
        QCOMPARE(run({"convert", samplePath("sail.gltf"), "sail.orrery"}).status, 0);
        for (const QFileInfo& file : QDir(SOURCE_DIR "/resources/examples").entryInfoList({"*.orrery"}) +
                                         QFileInfoList{QFileInfo(folder_.filePath("robot.orrery")),
                                                       QFileInfo(folder_.filePath("sail.orrery"))}) {
            const Run result = judge(file.filePath());
            QVERIFY2(result.status == 0, qPrintable(file.fileName() + result.err));
        }
        writeFile(
            folder_.filePath("bad.orrery"),
            R"({"$schema": "x", "orrery": 1, "nodes": [{"id": 1, "name": "", "shapes": [{"kind": "box", "radius": 1}]}]})");
        VERIFY_CONTAINS(judge("bad.orrery").err, "'radius' was unexpected");
        QVERIFY(!run({"check", "bad.orrery"}).err.contains("$schema"));
    }

    void theInstalledProgramRendersItsExamplesWithNoDisplay() {
        const QString prefix = folder_.filePath("installed");
        QCOMPARE(runProgram(CMAKE, {"--install", BUILD_DIR, "--prefix", prefix}, {}).status, 0);
        for (const char* file : {"applications/orrery.desktop", "mime/packages/orrery.xml", "man/man1/orrery.1",
                                 "icons/hicolor/scalable/apps/orrery.svg", "orrery/orrery.schema.json"}) {
            QVERIFY2(QFile::exists(prefix + "/share/" + file), file);
        }
        const Run result =
            runProgram(prefix + "/bin/orrery",
                       {"render", prefix + "/share/orrery/examples/solar-system.orrery", "-o", "a.png"}, {"DISPLAY="});
        QVERIFY2(result.status == 0, qPrintable(result.err));
        QCOMPARE(QImage(folder_.filePath("a.png")).size(), QSize(1280, 720));
    }

    void theCommandLineFollowsTheSystemsLanguage() {
        const QStringList japanese{"LANGUAGE=ja", "LC_ALL=ja_JP.UTF-8"};
        VERIFY_CONTAINS(run({"eval", examplePath("arm-and-sphere")}, japanese).out, "ワールド");
        const QStringList json{"eval", examplePath("arm-and-sphere"), "--json"};
        QCOMPARE(run(json, japanese).out, run(json).out);
    }
};

} // namespace orrery

ORRERY_TEST(app_shipping_test, QCoreApplication, ShippingTest)
#include "shipping_test.moc"
