#include "tests/support/program.h"

#include <nlohmann/json.hpp>

namespace orrery {

class ReachCommandTest : public QObject, ProgramRunner {
    Q_OBJECT

    static std::vector<nlohmann::json> linesOf(const Run& ran) {
        std::vector<nlohmann::json> lines;
        for (const QString& line : ran.out.split(u'\n', Qt::SkipEmptyParts)) {
            lines.push_back(nlohmann::json::parse(line.toStdString()));
        }
        return lines;
    }

    static double jointIn(const nlohmann::json& line, const char* name) { return line.at("joints").at(name); }

    Run reach(const QStringList& options) {
        return run(QStringList{"reach", "arm.orrery", "--node", "Hand"} + options);
    }

private slots:
    void initTestCase() {
        // Two bones of length 1, on a base at (10, 0, 0).
        writeFile(folder_.filePath("arm.orrery"), R"({"orrery": 2, "nodes": [
            {"id": 1, "name": "Base", "position": [10, 0, 0]},
            {"id": 2, "name": "Upper", "parent": 1, "animators": [
                {"kind": "joint", "name": "shoulder", "channel": "rotate", "axis": [0, 0, 1], "min": -100, "max": 100}]},
            {"id": 3, "name": "Lower", "parent": 2, "position": [1, 0, 0], "animators": [
                {"kind": "joint", "name": "elbow", "channel": "rotate", "axis": [0, 0, 1], "min": 0, "max": 150}]},
            {"id": 4, "name": "Hand", "parent": 3, "position": [1, 0, 0]}]})");
        writeFile(folder_.filePath("keyed.orrery"), R"({"orrery": 2, "fps": 2, "nodes": [
            {"id": 1, "name": "A", "animators": [{"kind": "joint", "name": "j", "channel": "rotate", "axis": [0, 0, 1],
                "times": [0, 1], "values": [0, 90], "interpolation": "linear"}]},
            {"id": 2, "name": "B", "parent": 1, "position": [1, 0, 0], "animators": [{"kind": "joint", "name": "j",
                "channel": "rotate", "axis": [0, 0, 1], "mimic": {"node": 1, "multiplier": -2}}]},
            {"id": 3, "name": "Tip", "parent": 2, "position": [1, 0, 0]},
            {"id": 4, "name": "=lift, high", "animators": [{"kind": "joint", "channel": "move", "axis": [0, 1, 0]},
                {"kind": "reach", "target": 5}]},
            {"id": 5, "name": "Goal", "position": [0, 0.25, 0]}]})");
    }

    void findsTheAnglesOfTheLawOfCosines() {
        for (const QStringList& goal : {QStringList{"--to", "11,0,0"}, {"--to", "1,0,0", "--in", "Base"}}) {
            const Run ran = reach(goal + QStringList{"--json"});
            QCOMPARE(ran.status, 0);
            const nlohmann::json line = linesOf(ran).at(0);
            QVERIFY(line["reached"] == true && line["distance"] < 1e-9 && line["angle"] == 0);
            COMPARE_NEAR(jointIn(line, "shoulder"), -60, 1e-7);
            COMPARE_NEAR(jointIn(line, "elbow"), 120, 1e-7);
        }
        QCOMPARE(reach({"--to", "11,1,0"}).out, "Reached.\n  shoulder  0°\n  elbow     90°\n");
    }

    void aMissListsEveryJointAndFails() {
        Run ran = reach({"--to", "10,5,0", "--json"});
        QCOMPARE(ran.status, 1);
        COMPARE_NEAR(linesOf(ran).at(0)["distance"].get<double>(), 3, 1e-9);
        COMPARE_NEAR(jointIn(linesOf(ran).at(0), "shoulder"), 90, 1e-6);
        VERIFY_CONTAINS(ran.err, "\"Hand\" does not reach");
        VERIFY_CONTAINS(reach({"--to", "10,0,0"}).out, "At its limit: elbow");

        // At (1, 1) the hand is turned by 90 degrees, and position comes first.
        ran = reach({"--to", "11,1,0,0,0,0,2", "--json"});
        QVERIFY(ran.status == 1 && linesOf(ran).at(0)["distance"] < 1e-9);
        COMPARE_NEAR(linesOf(ran).at(0)["angle"].get<double>(), 90, 1e-6);
        QCOMPARE(reach({"--to", "11,1,0,0,0,1,1"}).status, 0);
    }

    void jointsThatAreHeldOrCarryTheFrameStay() {
        nlohmann::json line = linesOf(reach({"--to", "9,1,0", "--joint", "shoulder=90", "--json"})).at(0);
        QCOMPARE(jointIn(line, "shoulder"), 90);
        COMPARE_NEAR(jointIn(line, "elbow"), 90, 1e-7);
        line = linesOf(reach({"--to", "0,2,0", "--in", "Upper", "--json"})).at(0);
        QVERIFY(line["reached"] == false && jointIn(line, "shoulder") == 0);
        QCOMPARE(linesOf(reach({"--to", "11,1,0", "--from", "Lower", "--json"})).at(0)["joints"].size(), 1);
    }

    void mimicsAreListedUnderNamesThatDiffer() {
        const nlohmann::json line =
            linesOf(run({"reach", "keyed.orrery", "--node", "Tip", "--to", "1,0,0", "--time", "0.5", "--json"})).at(0);
        COMPARE_NEAR(jointIn(line, "A:j"), 60, 1e-7);
        COMPARE_NEAR(jointIn(line, "B:j"), -120, 1e-7);
    }

    void targetsAreReadAsPeopleSaveThem() {
        const QString plain = "11,1,0\n11.5,-0.5,0\n15,0,0,0,0,0,1\n";
        const QByteArray wide = "\xff\xfe" + QByteArray(reinterpret_cast<const char*>(plain.utf16()), 2 * plain.size());
        for (const QByteArray& text :
             {plain.toUtf8(), wide, QByteArray("name,z,y,x,qw,qx,qy,qz\na,0,1,11\nb,0,-0.5,11.5\nc,0,0,15,1,0,0,0\n"),
              QByteArray("\xef\xbb\xbfX;Y;Z\r\n11;1;0;;;;\r\n\r\n11,5;-0,5;0\r\n15;0;0;0;0;0;1"),
              QByteArray("# mine\n 11 1  0\n\"11.5\", -5e-1, +0\n15\t0\t0\t0\t0\t0\t1\n")}) {
            writeFile(folder_.filePath("targets.csv"), text);
            const Run ran = reach({"--targets", "targets.csv", "--json"});
            VERIFY_CONTAINS(ran.err, "1 of the 3 targets");
            QCOMPARE(ran.status, 1);
            const std::vector<nlohmann::json> lines = linesOf(ran);
            COMPARE_NEAR(jointIn(lines.at(0), "elbow"), 90, 1e-7);
            COMPARE_NEAR(jointIn(lines.at(1), "elbow"), glm::degrees(std::acos(0.25)), 1e-7);
            COMPARE_NEAR(lines.at(2)["distance"].get<double>(), 3, 1e-9);
        }
    }

    void badInputIsNamed() {
        for (const QStringList& options : {QStringList{},
                                           {"--to", "1,2"},
                                           {"--to", "1,2,nan"},
                                           {"--to", "1,2,3,0,0,0,0"},
                                           {"--to", "1,2,3", "--targets", "a"}}) {
            QCOMPARE(reach(options).status, 2);
        }
        writeFile(folder_.filePath("bad.csv"), "11,1,0\n\n#N/A,1,0\n");
        const Run ran = reach({"--targets", "bad.csv"});
        QVERIFY(ran.status == 1 && ran.out.isEmpty());
        VERIFY_CONTAINS(ran.err, "bad.csv:3: error: \"#N/A\"");
        VERIFY_CONTAINS(reach({"--targets", "gone.csv"}).err, "gone.csv");
        VERIFY_CONTAINS(run({"reach", "arm.orrery", "--node", "Base", "--to", "1,2,3"}).err,
                        "no joints on the way down to \"Base\"");
    }

    void evalPrintsJointsAfterKeysMimicsAndReaches() {
        const QStringList command{"eval", "keyed.orrery", "--joints"};
        const nlohmann::json line = linesOf(run(command + QStringList{"--time", "0.5", "--json"})).at(0);
        QVERIFY(line["frame"] == 1 && line["time"] == 0.5);
        QVERIFY(line["joints"][1] == nlohmann::json({{"node", "B"}, {"nodeId", 2}, {"name", "B:j"}, {"value", -90}}));
        COMPARE_NEAR(line["joints"][2]["value"].get<double>(), 0.25, 1e-9);
        QCOMPARE(run(command + QStringList{"--csv", "--frames", "1-2", "--joint", "=lift, high=3"}).out,
                 "time,A:j [deg],B:j [deg],\"'=lift, high\"\n0.5,45,-90,3\n1,90,-180,3\n");
        QCOMPARE(run(command + QStringList{"--node", "B", "--frame", "1"}).out, "Frame 1, 0.5 s\nB:j  -90°\n");
        QCOMPARE(run(command + QStringList{"--bounds"}).status, 2);
    }
};

} // namespace orrery

ORRERY_TEST(app_reach_command_test, QCoreApplication, ReachCommandTest)
#include "reach_command_test.moc"
