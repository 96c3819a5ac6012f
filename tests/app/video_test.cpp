#include "tests/support/program.h"

#include <QDir>
#include <QImage>

#include <unistd.h>

#include <csignal>

namespace orrery {

class VideoTest : public QObject, ProgramRunner {
    Q_OBJECT

    const QString arm_ = examplePath("arm-and-sphere");

    QStringList filesIn(const QString& folder) const {
        return QDir(folder_.filePath(folder)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    /// Makes the folder "out" anew, with only an older file of this name, and an empty folder "tmp".
    void prepare(const QString& name) {
        for (const char* folder : {"out", "tmp"}) {
            QDir(folder_.filePath(folder)).removeRecursively();
            QDir(folder_.path()).mkdir(folder);
        }
        writeFile(folder_.filePath("out/" + name), "older");
    }

    void verifyUntouched(const QString& name) {
        QCOMPARE(filesIn("out"), QStringList(name));
        QCOMPARE(readFile(folder_.filePath("out/" + name)), "older");
        QCOMPARE(filesIn("tmp"), QStringList());
    }

    /// The change to the environment under which this script is ffmpeg.
    QString pathWithFfmpegAs(const QByteArray& script) {
        QDir(folder_.path()).mkdir("bin");
        writeFile(folder_.filePath("bin/ffmpeg"), "#!/bin/bash\nPATH=${PATH#*:}\n" + script);
        QFile::setPermissions(folder_.filePath("bin/ffmpeg"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return "PATH=" + folder_.filePath("bin") + u':' + qEnvironmentVariable("PATH");
    }

private slots:
    void aVideoIsTaggedBt709AndHasThoseColours() {
        writeFile(
            folder_.filePath("a.orrery"),
            R"({"orrery": 1, "nodes": [{"id": 1, "name": "A", "shapes": [{"kind": "box", "size": [9, 9, 1], "color": "#20e040"}]}]})");
        const QStringList render{"render", "a.orrery",  "--size", "64x64",         "--camera",
                                 "0,0,3",  "--look-at", "0,0,0",  "--no-overlays", "-o"};
        QCOMPARE(run(render + QStringList{"a.png"}, {}).status, 0);
        const QColor drawn = QImage(folder_.filePath("a.png")).pixelColor(32, 32);
        const Vec3 color(drawn.red(), drawn.green(), drawn.blue());
        const double luma = glm::dot(color, Vec3(0.2126, 0.7152, 0.0722));
        const Vec3 bt709 = Vec3(16, 128, 128) +
                           Vec3(219 * luma, 224 * (color.b - luma) / 1.8556, 224 * (color.r - luma) / 1.5748) / 255.0;
        const auto middleOf = [&](const QString& name, const QString& format) {
            const QByteArray planes = outputOf("ffmpeg", {"-v", "error", "-i", folder_.filePath(name), "-frames:v", "1",
                                                          "-f", "rawvideo", "-pix_fmt", format, "-"});
            const auto at = [&](int plane) {
                return static_cast<unsigned char>(planes.at(64 * (64 * plane + 32) + 32));
            };
            return Vec3(at(0), at(1), at(2));
        };
        for (const char* name : {"a.mp4", "a.webm"}) {
            QCOMPARE(run(render + QStringList{name, "--frames", "0-2"}, {}).status, 0);
            QCOMPARE(outputOf("ffprobe", {"-v", "error", "-show_entries",
                                          "stream=color_range,color_space,color_transfer,color_primaries", "-of",
                                          "csv=p=0", folder_.filePath(name)})
                         .trimmed(),
                     "tv,bt709,bt709,bt709");
            COMPARE_NEAR(middleOf(name, "yuv444p"), bt709, 2);
        }
        // One frame at 60 a second is still a picture at 30.
        VERIFY_CONTAINS(run(render + QStringList{"a.gif", "--frames", "0-0"}, {}).err, "30 of the 60 frames");
        COMPARE_NEAR(middleOf("a.gif", "gbrp"), Vec3(color.g, color.b, color.r), 2);
    }

    void aGifTakesNoMoreMemoryForBeingLonger() {
        const QString path = pathWithFfmpegAs(R"(ffmpeg "$@" <&0 &
            while grep VmHWM /proc/$!/status 2>/dev/null; do sleep 0.02; done >>peaks; wait $!)");
        writeFile(folder_.filePath("empty.orrery"), R"({"orrery": 1, "fps": 30, "nodes": []})");
        const auto peakFor = [&](const QString& frames) {
            writeFile(folder_.filePath("peaks"), "");
            const int status =
                run({"render", "empty.orrery", "--no-overlays", "--size", "400x400", "--frames", frames, "-o", "a.gif"},
                    {path})
                    .status;
            double megabytes = 0;
            for (const QString& word : QString(readFile(folder_.filePath("peaks"))).simplified().split(u' ')) {
                megabytes = std::max(megabytes, word.toDouble() / 1000);
            }
            return status == 0 && megabytes > 0 ? megabytes : NAN;
        };
        // The pictures that the longer one adds are 128 MB.
        QVERIFY(peakFor("0-239") - peakFor("0-39") < 30);
    }

    void anInterruptedRenderLeavesNothing_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("signal");
        QTest::addColumn<bool>("hasDisplay");
        QTest::newRow("Ctrl+C") << "a.mp4" << SIGINT << true;
        QTest::newRow("Ctrl+C with no display") << "a.gif" << SIGINT << false;
        QTest::newRow("terminated") << "a-0000.png" << SIGTERM << true;
        QTest::newRow("terminated with no display") << "a.webm" << SIGTERM << false;
        QTest::newRow("killed") << "a.gif" << SIGKILL << true;
        QTest::newRow("killed with no display") << "a-0000.png" << SIGKILL << false;
    }

    void anInterruptedRenderLeavesNothing() {
        QFETCH(const QString, name);
        QFETCH(const int, signal);
        QFETCH(const bool, hasDisplay);
        prepare(name);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", folder_.filePath("tmp"));
        if (!hasDisplay) {
            environment.remove("DISPLAY");
        }
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setChildProcessModifier([] {
            setpgid(0, 0);
            std::signal(SIGINT, SIG_DFL);
        });
        process.setReadChannel(QProcess::StandardError);
        process.start(PROGRAM, {"render", arm_, "--size", "64x64", "--frames", "0-400", "-o",
                                folder_.filePath("out/" + QString(name).remove("-0000"))});
        for (QByteArray said; !said.contains("10%"); said += process.readAll()) {
            QVERIFY2(process.waitForReadyRead(120'000), said);
        }
        // A terminal sends Ctrl+C to the whole group.
        kill(static_cast<pid_t>(signal == SIGINT ? -process.processId() : process.processId()), signal);
        QVERIFY(process.waitForFinished(120'000));
        QCOMPARE(process.exitStatus(), QProcess::CrashExit);
        QVERIFY(signal == SIGKILL || process.readAll().contains("error: interrupted"));
        QTRY_COMPARE_WITH_TIMEOUT(filesIn("tmp"), QStringList(), 60'000);
        verifyUntouched(name);
    }

    void aFailureOfFfmpegLeavesNothing_data() {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("message");
        QTest::newRow("dies") << QByteArray(R"(head -c 20000 >"${@: -1}"; kill -9 $$)")
                              << "ffmpeg failed: it was stopped";
        QTest::newRow("writes nothing") << QByteArray("cat >/dev/null") << "an empty video";
        QTest::newRow("has no room") << QByteArray(R"(trap "" XFSZ; ulimit -f 1; exec ffmpeg "$@")")
                                     << "File too large";
    }

    void aFailureOfFfmpegLeavesNothing() {
        QFETCH(const QByteArray, script);
        QFETCH(const QString, message);
        for (const QString name : {"a.mp4", "a.webm", "a.gif"}) {
            prepare(name);
            const Run result = run({"render", arm_, "--size", "96x96", "--frames", "0-9", "-o", "out/" + name},
                                   {pathWithFfmpegAs(script), "TMPDIR=" + folder_.filePath("tmp")});
            QCOMPARE(result.status, 1);
            VERIFY_CONTAINS(result.err, message);
            verifyUntouched(name);
        }
    }

    void aFullDiskLeavesTheOlderPictures() {
        prepare("a-0000.png");
        const Run result = runProgram("bash",
                                      {"-c", R"(trap "" XFSZ; ulimit -f 300; exec "$@")", "bash", PROGRAM, "render",
                                       arm_, "--size", "200x200", "--frames", "0-999", "-o", "out/a.png"},
                                      {});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.err, "cannot be written: File too large");
        verifyUntouched("a-0000.png");
    }
};

} // namespace orrery

ORRERY_TEST(app_video_test, QCoreApplication, VideoTest)
#include "video_test.moc"
