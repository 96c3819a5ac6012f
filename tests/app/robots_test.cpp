#include "core/files/xml.h"
#include "tests/support/program.h"
#include "tests/support/reference.h"

#include <QDirIterator>

namespace orrery {

class RobotsTest : public QObject, ProgramRunner {
    Q_OBJECT

    const QString corpus_ = qEnvironmentVariable("ORRERY_CORPUS");

    /// Every element with its attributes as they were typed, in an order that does not depend on the file's.
    static QString contentsOf(XmlElement element) {
        QStringList parts;
        for (const pugi::xml_attribute attribute : element.attributes()) {
            parts << QStringLiteral("%1=%2").arg(attribute.name(), attribute.value());
        }
        std::ranges::transform(element, std::back_inserter(parts), contentsOf);
        parts.sort();
        return element.name() + QString(element.value()).simplified() + u'(' + parts.join(u'\n') + u')';
    }

    static QString contentsAt(const QString& path) { return contentsOf(XmlFile(readFile(path), 100).root()); }

    bool rosAccepts(const QString& name) { return runProgram("check_urdf", {name}, {}).status == 0; }

    nlohmann::json jsonOf(const QStringList& arguments) {
        return nlohmann::json::parse(run(arguments + QStringList("--json")).out.toStdString());
    }

    /// As "kind node" for each change.
    QString changesIn(const nlohmann::json& diff) {
        QStringList changes;
        for (const nlohmann::json& change : diff.at("changes")) {
            changes << QString::fromStdString(change["kind"].get<std::string>() + ' ' +
                                              change["node"].get<std::string>());
        }
        return changes.join(", ");
    }

private slots:
    void makersXacrosAgreeWithTheRealOne() {
        const QDir makers(corpus_ + "/../xacro");
        if (corpus_.isEmpty() || !makers.exists()) {
            QSKIP("there is no folder of makers' robots beside ORRERY_CORPUS");
        }
        QCOMPARE(makers.entryList({"*.expected.json"}).size(), 3);
        for (const QFileInfo& file : makers.entryInfoList({"*.expected.json"})) {
            const auto expected = nlohmann::json::parse(readFile(file.filePath()).toStdString());
            for (const nlohmann::json& sample : expected.at("samples")) {
                QStringList arguments{"eval", makers.filePath(expected.at("file").get<std::string>().c_str())};
                for (const auto& [name, value] : expected.value("args", std::map<std::string, std::string>())) {
                    arguments << "--arg" << QString::fromStdString(name + '=' + value);
                }
                for (const auto& [name, value] : sample.value("joints", std::map<std::string, double>())) {
                    arguments << "--joint"
                              << name.c_str() + QString::asprintf("=%.17g", value) +
                                     (std::ranges::count(sample.value("revolute", std::vector<std::string>()), name) > 0
                                          ? "rad"
                                          : "");
                }
                const nlohmann::json nodes = jsonOf(arguments).at("nodes");
                QCOMPARE(nodes.size(), sample["world"].size());
                for (const nlohmann::json& node : nodes) {
                    for (int cell = 0; const double number : sample["world"].at(node["name"].get<std::string>())) {
                        COMPARE_NEAR(node["matrix"][cell / 4][cell % 4].get<double>(), number, 1e-8);
                        ++cell;
                    }
                }
            }
        }
    }

    void publicRobotsGoOutAsTheyCameIn() {
        if (corpus_.isEmpty() || !QFileInfo(corpus_).isDir()) {
            QSKIP("ORRERY_CORPUS names no folder of public models");
        }
        for (QDirIterator files(corpus_, {"*.urdf"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            QCOMPARE(run({"convert", path, "trip.orrery"}).status, 0);
            QCOMPARE(run({"convert", "trip.orrery", "out.urdf"}).status, 0);
            QVERIFY2(contentsAt(folder_.filePath("out.urdf")) == contentsAt(path), qPrintable(path));
            QVERIFY2(rosAccepts("out.urdf"), qPrintable(path));
            QCOMPARE(changesIn(jsonOf({"diff", path, "out.urdf"})), "");
        }
    }

    void onlyWhatWasEditedIsWrittenAnew() {
        const QByteArray robot = R"xml(<robot name="r"><material name="red"><color rgba="1 0 0 1.0"/></material>
<link name="a"><inertial><mass value="2.50"/><origin xyz="0 0 1e-1"/><inertia ixx="1" ixy="0" ixz="0" iyy="1" iyz="0" izz="1"/></inertial>
 <visual><geometry><mesh filename="package://p/m.stl"/></geometry><material name="red"/></visual></link><link name="b"/>
<joint name="j" type="revolute"><parent link="a"/><child link="b"/><origin xyz="1.0 2.00 3" rpy="1.5708 0 0"/><axis xyz="0 0 2"/>
 <limit lower="-1.0" upper="1.0" effort="87" velocity="2.175"/><dynamics damping="0.3"/></joint>
<gazebo reference="b"><mu1>0.2</mu1></gazebo><transmission name="t"><joint name="j"/></transmission></robot>)xml";
        writeFile(folder_.filePath("in.urdf"), robot);
        run({"convert", "in.urdf", "a.orrery"});
        nlohmann::json file = nlohmann::json::parse(readFile(folder_.filePath("a.orrery")).toStdString());
        file["nodes"][1]["position"][1] = 2.5;
        file["nodes"][1]["name"] = "b<&";
        file["nodes"][1]["animators"][0]["name"] = "k";
        writeFile(folder_.filePath("a.orrery"), reference::bytesOf(file));
        run({"convert", "a.orrery", "out.urdf"});
        writeFile(
            folder_.filePath("in.urdf"),
            QByteArray(robot).replace("2.00", "2.5").replace("\"b\"", "\"b&lt;&amp;\"").replace("\"j\"", "\"k\""));
        QCOMPARE(contentsAt(folder_.filePath("out.urdf")), contentsAt(folder_.filePath("in.urdf")));
    }

    void twoRobotsInOtherAxesKeepTheirOwn() {
        QFile::copy(samplePath("version-2-robot.orrery"), folder_.filePath("one.orrery"));
        run({"convert", "one.orrery", "one.urdf"});
        writeFile(folder_.filePath("two.orrery"), R"({"orrery": 2, "nodes": [
            {"id": 1, "name": "L", "instance": {"file": "one.urdf"}}, {"id": 2, "name": "R", "instance": {"file": "one.urdf"}}]})");
        VERIFY_CONTAINS(run({"convert", "two.orrery", "two.urdf"}).err, "joints must differ in name");
        const QByteArray text = readFile(folder_.filePath("two.urdf"));
        QVERIFY(rosAccepts("two.urdf") && text.contains(R"(<gazebo reference="b">)") &&
                text.contains(R"(<gazebo reference="b_2">)"));
        QCOMPARE(text.count(R"(<origin xyz="1.0 2.00 3" rpy="1.5708 0 0" />)"), 2);
    }

    void aMeshOfTheSameNameIsNotTheSameMesh() {
        for (const char* folder : {"pkg/v1", "v2"}) {
            QDir(folder_.path()).mkpath(folder);
            writeFile(folder_.filePath(folder) + "/f.stl",
                      readFile(samplePath("triangle.stl")) + QByteArray(qstrlen(folder), '\n'));
        }
        writeFile(folder_.filePath("m.urdf"), R"(<robot name="r"><link name="a"><visual><geometry>
            <mesh filename="package://pkg/v1/f.stl"/></geometry></visual></link></robot>)");
        run({"convert", "m.urdf", "m.orrery"});
        writeFile(folder_.filePath("m.orrery"),
                  readFile(folder_.filePath("m.orrery")).replace("\"pkg/v1/f.stl", "\"v2/f.stl"));
        run({"convert", "m.orrery", "m.urdf"});
        VERIFY_CONTAINS(readFile(folder_.filePath("m.urdf")), R"(<mesh filename="v2/f.stl" />)");
    }

    void theFrozenSampleOpensWhole() {
        const QString sample = samplePath("version-2-robot.orrery");
        QCOMPARE(run({"convert", sample, "same.orrery"}).err + run({"convert", sample, "out.urdf"}).err, "");
        QCOMPARE(readFile(folder_.filePath("same.orrery")), readFile(sample));
        VERIFY_CONTAINS(readFile(folder_.filePath("out.urdf")), R"(effort="87" velocity="2.175")");
    }

    void aSceneFromNothingBecomesARobot_data() {
        QTest::addColumn<QByteArray>("axes");
        QTest::newRow("y up") << QByteArray();
        QTest::newRow("left-handed") << QByteArray(R"("handedness": "left", )");
    }

    void aSceneFromNothingBecomesARobot() {
        QFETCH(const QByteArray, axes);
        writeFile(folder_.filePath("a.orrery"), R"({"orrery": 2, )" + axes + R"("nodes": [
{"id": 1, "name": "Base", "position": [1, 0, 2], "scale": [2, 2, 2], "shapes": [{"kind": "cone", "color": "#ff8000"}, {"kind": "cylinder"}]},
{"id": 2, "name": "Door", "parent": 1, "position": [0, 1, 0], "rotation": [10, 20, 30], "inertial": {"mass": 3}, "animators": [
 {"kind": "joint", "name": "hinge", "channel": "rotate", "axis": [0, 1, 0], "center": [0.5, 0, 0], "min": -90, "max": 90},
 {"kind": "joint", "name": "lift", "channel": "move", "space": "parent", "axis": [0, 1, 1], "min": 0, "max": 1}]},
{"id": 3, "name": "Knob", "parent": 2, "position": [1, 0, 0.2], "shapes": [{"kind": "mesh", "file": ")" +
                                                    samplePath("wedge.obj").toUtf8() + R"("}],
 "animators": [{"kind": "joint", "channel": "move", "axis": [1, 0, 0], "mimic": {"node": 2, "joint": "hinge", "multiplier": 0.01}}]},
{"id": 4, "name": "Fan", "animators": [{"kind": "linear", "channel": "rotate", "axis": [0, 1, 0], "rate": 9}]}]})");
        QDir(folder_.path()).mkdir("out");
        const Run conversion = run({"convert", "a.orrery", "out/a.urdf"});
        for (const char* warning : {"new link \"world\"", "no scale or shear", "at frame 0: \"Fan\""}) {
            VERIFY_CONTAINS(conversion.err, warning);
        }
        QVERIFY(rosAccepts("out/a.urdf"));
        QCOMPARE(run({"check", "--strict", "out/a.urdf"}).err, "");
        QVERIFY(!readFile(folder_.filePath("out/a.urdf")).contains(SOURCE_DIR));

        const auto knobIn = [&](const QString& file, const QString& lift) {
            const auto place = jsonOf({"eval", file, "--node", "Knob", "--joint", "hinge=40", "--joint",
                                       "lift=" + lift})["nodes"][0]["position"];
            return Vec3(place[0].get<double>(), place[1].get<double>(), place[2].get<double>());
        };
        // The slide is twice as long in metres, since its parent's scale is 2.
        const Vec3 own = knobIn("a.orrery", "0.3");
        COMPARE_NEAR(knobIn("out/a.urdf", "0.6"), Vec3(own.x, axes.isEmpty() ? -own.z : own.z, own.y), 1e-9);

        run({"convert", "a.orrery", "two.orrery", "--node", "Knob", "--node", "Fan"});
        QVERIFY(!changesIn(jsonOf({"diff", "a.orrery", "two.orrery"})).contains("carried Knob"));
        run({"convert", "a.orrery", "door.urdf", "--node", "Door"});
        VERIFY_CONTAINS(runProgram("check_urdf", {"door.urdf"}, {}).out.simplified(),
                        "world has 1 child(ren) child(1): Door child(1): Knob");
    }

    void diffSaysWhatChanged() {
        const QString before = samplePath("gripper.urdf");
        QFile::link(samplePath({}), folder_.filePath("samples"));
        const auto diffWith = [&](const char* from, const char* to) {
            writeFile(folder_.filePath("b.urdf"), readFile(before).replace(from, to));
            return jsonOf({"diff", before, "b.urdf"});
        };
        const nlohmann::json raised = diffWith("0 0 0.2", "0 0 0.20004");
        VERIFY_CONTAINS(changesIn(raised), QRegularExpression("^moved \\w+(, carried \\w+)+$"));
        for (const nlohmann::json& change : raised["changes"]) {
            COMPARE_NEAR(change["distance"].get<double>(), 4e-5, 1e-12);
        }
        QCOMPARE(run({"diff", before, "b.urdf"}).status, 0);
        QCOMPARE(run({"diff", before, "b.urdf", "--strict"}).status, 1);
        QCOMPARE(run({"diff", before, "b.urdf", "--strict", "--tolerance", "1e-4"}).status, 0);

        writeFile(folder_.filePath("a.orrery"),
                  R"({"orrery": 1, "up": "z", "nodes": [{"id": 1, "name": "L"}, {"id": 2, "name": "R"},
            {"id": 3, "name": "Tip", "parent": 1}, {"id": 4, "name": "Tip", "parent": 2, "position": [0, 0, 1]}, {"id": 5, "name": "Old"},
            {"id": 6, "name": "Cam", "parent": 1, "animators": [{"kind": "joint", "channel": "rotate", "axis": [0, 0, 1]}]}]})");
        writeFile(folder_.filePath("b.orrery"),
                  R"({"orrery": 1, "nodes": [{"id": 2, "name": "R"}, {"id": 1, "name": "L"},
            {"id": 3, "name": "Tip", "parent": 2, "position": [0, 1, 0]}, {"id": 4, "name": "Tip", "parent": 1, "rotation": [0, 2, 0]},
            {"id": 6, "name": "Cam", "parent": 2, "animators": [{"kind": "joint", "channel": "rotate", "axis": [0, -1, 0]}]}, {"id": 7, "name": "New"}]})");
        const nlohmann::json mixed = jsonOf({"diff", "a.orrery", "b.orrery"});
        QCOMPARE(changesIn(mixed), "parent Cam, joint Cam, moved Tip, added New, removed Old");
        COMPARE_NEAR(Vec3(mixed["changes"][1]["angle"].get<double>(), mixed["changes"][2]["angle"].get<double>(), 0),
                     Vec3(180, 2, 0), 1e-9);

        run({"convert", examplePath("solar-system"), "solar.glb"});
        QCOMPARE(changesIn(jsonOf({"diff", examplePath("solar-system"), "solar.glb"})), "");
    }

    void aBuildCanFailOnAWarning() {
        const QStringList check{"check", samplePath("cart.xacro"), "--arg", "wheel:=3"};
        QCOMPARE(run(check).status, 0);
        QCOMPARE(run(check + QStringList("--strict")).status, 1);
        QCOMPARE(run({"eval", samplePath("cart.xacro"), "--arg", "wheels=3", "--strict"}).status, 0);
        QVERIFY(jsonOf(check)["findings"] == R"([{"kind": "file", "severity": "warning", "node": null, "nodeId": null,
            "time": null, "message": "it takes no argument \"wheel\""}])"_json);
        QVERIFY(jsonOf({"check", "none.urdf"})["findings"][0]["severity"] == "error");
        QCOMPARE(run({"check", "none.urdf", "--json"}).status, 1);
    }

    void checkFindsTheFaultsOfARecording() {
        const QString log = samplePath("recordings/zstd.mcap");
        const nlohmann::json jump = jsonOf({"check", log}).at("findings").at(0);
        QVERIFY(jump["kind"] == "jump" && jump["node"] == "base" && jump["time"] == 1.2);
        VERIFY_CONTAINS(run({"check", log}).err, "zstd.mcap: warning: at 1.2 s, \"base\" jumps by 2.11 m");
        QCOMPARE(run({"check", log}).status, 0);
        QCOMPARE(run({"check", log, "--strict"}).status, 1);
        QCOMPARE(run({"check", "none.bag"}).status, 1);

        writeFile(folder_.filePath("a.tum"), "0 0 0 0 0 0 0 2\n");
        writeFile(folder_.filePath("b.csv"), "time,elbow,knee\n0,0,0\n");
        const Run played = run({"check", samplePath("gripper.urdf"), "--play", "b.csv", "--play", "tool=a.tum"});
        VERIFY_CONTAINS(played.err, "no joints of these names: \"knee\"\n");
        VERIFY_CONTAINS(played.err, "the quaternion of \"tool\" has the length 2");
    }
};

} // namespace orrery

ORRERY_TEST(app_robots_test, QCoreApplication, RobotsTest)
#include "robots_test.moc"
