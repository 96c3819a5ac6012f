#include "tests/support/program.h"

#include <QDir>

#include <nlohmann/json.hpp>

namespace orrery {

/// The sample is the drive that core/recordings_test describes.
class PlayOptionTest : public QObject, ProgramRunner {
    Q_OBJECT

    const QString log_ = samplePath("recordings/zstd.mcap");

    nlohmann::json jsonOf(const QStringList& arguments) {
        return nlohmann::json::parse(run(arguments + QStringList("--json")).out.toStdString());
    }

    Vec3 placeIn(const QStringList& arguments) {
        const std::vector<double> place = jsonOf(QStringList("eval") + arguments).at("nodes").at(0).at("position");
        return {place[0], place[1], place[2]};
    }

private slots:
    void aRecordingOpensAlone() {
        for (const QString& log : {log_, samplePath("recordings/split")}) {
            COMPARE_NEAR(placeIn({log, "--node", "base", "--in", "odom", "--time", "0.55"}), Vec3(0.55, 1.1, 0), 1e-12);
        }
        COMPARE_NEAR(placeIn({log_, "--node", "base", "--stamp", "1700000000.500000004"}).x, 0.500000003, 1e-14);
        QCOMPARE(run({"eval", log_, "--stamp", "soon"}).status, 2);
        QCOMPARE(run({"eval", log_, "--stamp", "1", "--time", "1"}).status, 2);
        VERIFY_CONTAINS(run({"eval", samplePath("gripper.urdf"), "--stamp", "1"}).err, "--stamp needs a recording");
        VERIFY_CONTAINS(run({"explain", log_, "--node", "arm", "--time", "0.55"}).out,
                        "base: recorded between 0.5 and 0.6 s");
        const nlohmann::json jump = jsonOf({"explain", log_, "--node", "arm", "--time", "1", "--jump"});
        QVERIFY(jump["to"] == 1.2 && jump["shares"][0]["node"] == "base" &&
                jump["shares"][1]["source"] == "joint \"elbow\"");
    }

    void aLackOfDataIsMarkedAndThenAWarning() {
        const QStringList late{"eval", log_, "--node", "base", "--strict", "--time"};
        QVERIFY(!jsonOf(late + QStringList("1.9"))["nodes"][0].contains("noData"));
        QVERIFY(jsonOf(late + QStringList("2"))["nodes"][0].value("noData", false));
        QCOMPARE(run(late + QStringList("2")).status, 0);
        VERIFY_CONTAINS(run(late + QStringList("2.2")).err, "\"base\" has no data at 2.2 s");
        QCOMPARE(run({"eval", log_, "--node", "camera", "--in", "base", "--strict", "--time", "9"}).status, 0);
    }

    void jointsThatWerePrintedPlayAgain() {
        writeFile(folder_.filePath("arm.orrery"), R"({"orrery": 2, "nodes": [
            {"id": 1, "name": "a", "animators": [{"kind": "joint", "name": "j", "channel": "rotate", "axis": [0, 0, 1], "times": [0, 1], "values": [0, 60]}]},
            {"id": 2, "name": "b", "animators": [{"kind": "joint", "name": "j", "channel": "move", "axis": [0, 0, 1], "times": [0, 1], "values": [0, 6]}]}]})");
        QString table = run({"eval", "arm.orrery", "--joints", "--csv", "--frames", "30-60"}).out;
        writeFile(folder_.filePath("joints.csv"), table.toUtf8());
        const QStringList played{"eval", "arm.orrery", "--play", "joints.csv", "--joints", "--strict", "--frame", "15"};
        COMPARE_NEAR(jsonOf(played)["joints"][0]["value"].get<double>(), 45, 1e-9);
        COMPARE_NEAR(jsonOf(played)["joints"][1]["value"].get<double>(), 4.5, 1e-9);
        QCOMPARE(jsonOf(played + QStringList{"--joint", "b:j=1"})["joints"][1]["value"].get<double>(), 1);
    }

    void aProjectNamesItsRecordingsAndHoldsNoSamples() {
        QVERIFY(QDir(folder_.path()).mkpath("work/logs"));
        writeFile(folder_.filePath("work/logs/run.tum"), "10 0 0 0 0 0 0 1\n12 4.125 0 0 0 0 0 1\n");
        QCOMPARE(
            run({"convert", samplePath("gripper.urdf"), "work/a.orrery", "--play", "tool=work/logs/run.tum"}).status,
            0);
        const QByteArray saved = readFile(folder_.filePath("work/a.orrery"));
        VERIFY_CONTAINS(saved, R"("recordings": [{"file": "logs/run.tum", "node": "tool"}])");
        QVERIFY(!saved.contains("4.125"));
        QVERIFY(QDir(folder_.path()).rename("work", "moved"));
        QCOMPARE(placeIn({"moved/a.orrery", "--node", "tool", "--time", "1"}).x, 2.0625);

        QVERIFY(QFile::remove(folder_.filePath("moved/logs/run.tum")));
        const Run missing = run({"convert", "moved/a.orrery", "moved/a.orrery"});
        VERIFY_CONTAINS(missing.err, "run.tum is not played: it is missing");
        QCOMPARE(readFile(folder_.filePath("moved/a.orrery")), saved);
    }

    void gltfPlaysARecording() {
        QCOMPARE(run({"convert", log_, "a.glb"}).status, 0);
        COMPARE_NEAR(placeIn({"a.glb", "--node", "base", "--time", "1.55"}), Vec3(3.55, 0, -3.1), 1e-5);
        VERIFY_CONTAINS(run({"convert", log_, "a.urdf"}).err, "corrections are left out");
        QCOMPARE(run({"convert", log_, "part.glb", "--node", "base"}).status, 0);
        COMPARE_NEAR(placeIn({"part.glb", "--node", "camera", "--time", "1.55"}), Vec3(0, 0.5, 0), 1e-6);
    }
};

} // namespace orrery

ORRERY_TEST(app_play_option_test, QCoreApplication, PlayOptionTest)
#include "play_option_test.moc"
