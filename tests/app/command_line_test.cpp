#include "tests/support/pixels.h"
#include "tests/support/program.h"
#include "tests/support/reference.h"
#include "tests/support/testing.h"

namespace orrery {

class CommandLineTest : public QObject, ProgramRunner {
    Q_OBJECT

    const QString arm_ = examplePath("arm-and-sphere");

    QString fileWith(const QByteArray& nodes) {
        writeFile(folder_.filePath("シーン 1.ORRERY"), R"({"orrery": 1, "nodes": [)" + nodes + "]}");
        return "シーン 1.ORRERY";
    }

private slots:
    void explainPrintsFactorsThatMultiplyToItsMatrix() {
        VERIFY_CONTAINS(run({"explain", arm_, "--node", "Sphere", "--step", "3"}).out,
                        "T(3, 0, -3) * Ry(-60) * T(5, 4, 0) * S(2) =");
        const nlohmann::json result = nlohmann::json::parse(
            run({"explain", arm_, "--node", "/", "--in", "Sphere", "--frame", "90", "--json"}).out.toStdString());
        const auto matrixOf = [](const nlohmann::json& rows) {
            glm::dmat4 matrix;
            for (int cell = 0; cell < 16; ++cell) {
                matrix[cell % 4][cell / 4] = rows[cell / 4][cell % 4].get<double>();
            }
            return matrix;
        };
        glm::dmat4 product(1);
        for (const nlohmann::json& factor : result["factors"]) {
            product *= matrixOf(factor["matrix"]);
        }
        COMPARE_NEAR(product, matrixOf(result["matrix"]), 1e-13);
        COMPARE_NEAR(product,
                     glm::inverse(reference::translation(3, 0, -3) * reference::turn('y', -90) *
                                  reference::translation(5, 4, 0) * reference::scale(2, 2, 2)),
                     1e-13);
        QCOMPARE(run({"explain", arm_}).status, 2);
        VERIFY_CONTAINS(run({"eval", arm_, "--step", "9"}).err, "6  All in motion");
    }

    void renderDrawsATrailAndExposuresInTheViewedFrame() {
        const QString file = fileWith(
            R"({"id": 1, "name": "Table", "animators": [{"kind": "linear", "channel": "rotate", "axis": [0, 0, 1], "rate": 60}]},
    {"id": 3, "name": "Post", "position": [2, 0, 0], "shapes": [{"kind": "sphere", "radius": 0.1}]})");
        const auto pictureWith = [&](const QStringList& more) {
            run(QStringList{"render", file, "-o", "a.png", "--in", "Table", "--size", "400x400", "--camera", "0,0,4",
                            "--look-at", "0,0,0", "--fov", "90"} +
                    more,
                {});
            return QImage(folder_.filePath("a.png"));
        };
        const QImage plain = pictureWith({});
        for (const char* option : {"--trail", "--exposure"}) {
            const QImage picture = pictureWith({option, "Post"});
            for (int degrees = 105; degrees < 270; degrees += 30) {
                // The circle's radius of 2 is half of the way to the picture's edge.
                const auto patchAt = [&](double radius) {
                    return QRect(qRound(198 + radius * reference::cosd(degrees)),
                                 qRound(198 + radius * reference::sind(degrees)), 4, 4);
                };
                QVERIFY(differingPixels(picture.copy(patchAt(100)), plain.copy(patchAt(100)), 3) > 0);
                QCOMPARE(differingPixels(picture.copy(patchAt(130)), plain.copy(patchAt(130))), 0);
            }
        }
    }

    void keysTakeThePlaceOfTheRecordedInput() {
        const auto positionIn = [](const Run& result) {
            const nlohmann::json position = nlohmann::json::parse(result.out.toStdString())["nodes"][0]["position"];
            return Vec3(position[0].get<double>(), position[1].get<double>(), position[2].get<double>());
        };
        const QStringList chain{"eval", examplePath("follow-chain"), "--json", "--node", "Player", "--frame", "300"};
        COMPARE_NEAR(positionIn(run(chain + QStringList{"--key", "down@1-30", "--key", "Shift+Down@100-129"})),
                     Vec3(0, 0.125, -2), 1e-9);
        VERIFY_CONTAINS(run(chain + QStringList{"--key", "Q@1"}).err, "no animator uses the key Q");
        for (const char* bad : {"J", "J@9-3", "Jump@1", "Ctrl+J@1"}) {
            QCOMPARE(run(chain + QStringList{"--key", bad}).status, 2);
        }
        VERIFY_CONTAINS(run({"eval", examplePath("follow-chain"), "--frame", "1e9"}).err, "up to frame 5000000");
    }

    void aRangeGivesNumberedPicturesOrAVideo() {
        const QStringList render{"render", arm_, "--size", "161x90", "--frames"};
        QCOMPARE(run(render + QStringList{"28-31", "-o", "walk.png"}, {}).status, 0);
        QCOMPARE(run(render + QStringList{"30-30", "-o", "alone##.png"}, {}).status, 0);
        QCOMPARE(readFile(folder_.filePath("alone30.png")), readFile(folder_.filePath("walk-0030.png")));
        QVERIFY(readFile(folder_.filePath("walk-0031.png")) != readFile(folder_.filePath("walk-0030.png")));
        for (const auto& [name, facts] :
             {std::pair("a.mp4", "h264,6"), std::pair("a.WEBM", "vp9,6"), std::pair("a.gif", "gif,3")}) {
            QCOMPARE(run(render + QStringList{"0-5", "-o", name}, {}).status, 0);
            QCOMPARE(outputOf("ffprobe", {"-v", "error", "-count_frames", "-show_entries",
                                          "stream=codec_name,nb_read_frames", "-of", "csv=p=0", folder_.filePath(name)})
                         .trimmed(),
                     facts);
        }
        VERIFY_CONTAINS(run(render + QStringList{"0-5", "-o", "b.mp4"}, {"PATH=/none"}).err,
                        "needs the program ffmpeg");
        QVERIFY(!QFile::exists(folder_.filePath("b.mp4")));
    }

    void jointsAreSetAndClamped() {
        const QStringList gimbal{"eval", examplePath("yaw-pitch-roll"), "--node", "Aircraft"};
        VERIFY_CONTAINS(run(gimbal + QStringList{"--joint", "yaw=30", "--joint", "Roll:roll=pi/4rad"}).out,
                        "(45, 0, 30)");
        const Run clamped = run(gimbal + QStringList{"--joint", "yaw=200"});
        QCOMPARE(clamped.status, 0);
        VERIFY_CONTAINS(clamped.out, "(0, 0, 180)");
        VERIFY_CONTAINS(clamped.err, "warning: joint \"yaw\": 200° is past");
        VERIFY_CONTAINS(run(gimbal + QStringList{"--joint", "jaw=1"}).err, "#6:pitch");
        QCOMPARE(run(gimbal + QStringList{"--joint", "yaw=much"}).status, 2);
    }

    void aFormulaWithNoValueFailsWhatDependsOnIt() {
        const QString file = fileWith(
            R"({"id": 1, "name": "Good"}, {"id": 2, "name": "Bad", "animators": [{"kind": "formula", "channel": "scale", "expression": "1 / t"}]})");
        const Run result = run({"eval", file});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.err, "\"Bad\" has no finite value at frame 0");
        QCOMPARE(run({"eval", file, "--node", "Good"}).status, 0);
    }

    void evalAsJson() {
        const Run result = run({"eval", arm_, "--time", "1", "--node", "Arm/Sphere", "--json"});
        QCOMPARE(result.status, 0);
        QCOMPARE(result.err, "");
        VERIFY_CONTAINS(
            result.out,
            R"({"frame": 60, "time": 1, "in": "World", "inId": null, "nodes": [{"id": 2, "name": "Sphere", "position": [5.5, 4, )");
        const nlohmann::json node = nlohmann::json::parse(result.out.toStdString())["nodes"].at(0);
        COMPARE_NEAR(node["position"][2].get<double>(), 5 * reference::sind(60) - 3, 1e-14);
        COMPARE_NEAR(node["quaternion"][1].get<double>(), -0.5, 1e-15);
        COMPARE_NEAR(node["quaternion"][3].get<double>(), reference::cosd(30), 1e-15);
        QCOMPARE(node["matrix"][0][3], 5.5);
    }

    void evalOverARangeInAnotherFrame() {
        QCOMPARE(run({"eval", arm_, "--frames", "3-5", "--json"}).out.count(u'\n'), 3);
        QCOMPARE(
            run({"eval", arm_, "--frames", "90-90", "--in", "#2", "--csv"}).out,
            "frame,time,id,name,x,y,z,qx,qy,qz,qw\n90,1.5,1,Arm,-2.5,-2,0,0,0,0,1\n90,1.5,2,Sphere,0,0,0,0,0,0,1\n");
        VERIFY_CONTAINS(run({"eval", arm_, "--frame", "90"}).out, "Sphere  (3, 4, 2)   (0, -90, 0)  (2, 2, 2)");
    }

    void namesStayText() {
        const QString file = fileWith(R"({"id": 1, "name": "=1+1"}, {"id": 2, "name": "a,\u0022b\u0022\n\u001b"})");
        const QString csv = run({"eval", file, "--csv"}).out;
        VERIFY_CONTAINS(csv, ",'=1+1,");
        VERIFY_CONTAINS(csv, ",\"a,\"\"b\"\"\n");
        VERIFY_CONTAINS(run({"eval", file}).out, R"(a,"b"\n\u001b)");
        QCOMPARE(nlohmann::json::parse(run({"eval", file, "--json"}).out.toStdString())["nodes"][1]["name"],
                 "a,\"b\"\n\x1b");
    }

    void aZeroScaleGivesAMessageAndNeverNaN() {
        const QString file = fileWith(R"({"id": 1, "name": "Flat", "scale": [0, 1, 1]})");
        const Run inWorld = run({"eval", file, "--json"});
        QCOMPARE(inWorld.status, 0);
        VERIFY_CONTAINS(inWorld.out, "\"quaternion\": [0, 0, 0, 1]");
        VERIFY_CONTAINS(inWorld.err, "warning");
        const Run inFlat = run({"eval", file, "--in", "Flat"});
        QCOMPARE(inFlat.status, 1);
        QCOMPARE(inFlat.out, "");
        VERIFY_CONTAINS(inFlat.err, "no inverse");
    }

    void statuses_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("text");
        const auto row = [](const char* line, int status, const char* text) {
            QTest::newRow(line) << line << status << text;
        };
        row("--help", 0, "convert");
        row("--version", 0, "orrery 0.");
        row("render --help", 0, "Usage: orrery render");
        row("check ARM", 0, "valid");
        row("evaluate ARM", 2, "neither a command nor a file");
        row("eval", 2, "missing");
        row("eval ARM --bogus", 2, "bogus");
        row("eval ARM --frame x", 2, "--frame takes a number");
        row("eval ARM --frame 1,000", 2, "decimals or thousands");
        row("eval ARM --frames 5-1", 2, "--frames takes");
        row("eval ARM --frame 1 --time 1", 2, "together");
        row("eval ARM --json --csv", 2, "together");
        row("render ARM", 2, "-o OUT.png");
        row("render ARM -o a.png --size 0x5", 2, "--size");
        row("render ARM -o a.png --size 99999x5", 2, "8192");
        row("render ARM -o a.png --camera 1,2", 2, "--camera");
        row("render ARM -o a.png --fov 180", 2, "--fov");
        row("convert ARM a.txt", 2, ".orrery");
        row("eval ARM --node Spher", 1, "#2  /Arm/Sphere");
        row("check nowhere.orrery", 1, "nowhere.orrery: error: cannot be read");
        row("convert ARM no/a.orrery", 1, "no/a.orrery: error: cannot be written");
        row("ARM", 1, "cannot open the display");
    }

    void statuses() {
        QFETCH(QString, line);
        QFETCH(int, status);
        QFETCH(QString, text);
        const Run result = run(line.split(u' ').replaceInStrings("ARM", arm_));
        QCOMPARE(result.status, status);
        VERIFY_CONTAINS(status == 0 ? result.out : result.err, text);
        QCOMPARE(status == 0 ? result.err : result.out, "");
    }

    void checkReportsEveryProblem() {
        const Run result =
            run({"check",
                 fileWith(R"({"id": 1, "name": "A", "scale": 2, "colour": 1}, {"id": 2, "name": "B", "parent": 9})")});
        QCOMPARE(result.status, 1);
        QCOMPARE(result.err.count("error:"), 2);
        QCOMPARE(result.err.count("warning:"), 1);
    }

    void convertKeepsTheClipsUnlessItIsGivenFrames() {
        const auto clipsAfter = [&](const QStringList& options) {
            run(QStringList{"convert", samplePath("sail.gltf"), "a.glb", "--clip", "Hop"} + options);
            return projectAt(folder_.filePath("a.glb")).scene.settings()[settings::clips].join(u' ');
        };
        QCOMPARE(clipsAfter({"--frames", "0-200"}), "Hop");
        QCOMPARE(clipsAfter({}), "Hop Bend");
        QCOMPARE(clipsAfter({"--bake"}), "Hop");
    }

    void convertKeepsEveryByteOfACanonicalFile() {
        QCOMPARE(run({"convert", arm_, "copy.orrery"}).status, 0);
        QCOMPARE(readFile(folder_.filePath("copy.orrery")), readFile(arm_));
    }

    void renderPutsThingsWhereTheCameraSays() {
        const QString file = fileWith(
            R"({"id": 1, "name": "Ball", "position": [2, 1, 0], "shapes": [{"kind": "sphere", "color": "red"}]})");
        const Run result = run({"render", file, "-o", "a.png", "--size", "401x200", "--camera", "0,0,10", "--look-at",
                                "0,0,0", "--fov", "90", "--no-overlays", "--in", "/", "--in", "Ball"},
                               {});
        QCOMPARE(result.status, 0);
        QCOMPARE(result.err, "");
        const QImage image(folder_.filePath("a.png"));
        QCOMPARE(image.size(), QSize(401, 200));
        // At a distance of 10, a unit is 10 pixels.
        const auto centerIn = [&](int left) {
            return QRectF(patchOf(image.copy(left, 0, 200, 200), hueOf(Qt::red)).bounds).center();
        };
        QVERIFY(QLineF(centerIn(0), {120, 90}).length() <= 1);
        QVERIFY(QLineF(centerIn(200), {100, 100}).length() <= 1);
    }

    void renderFindsItselfADisplay() {
        QCOMPARE(run({"render", arm_, "-o", "b.png", "--size", "64x64"}).status, 0);
        QCOMPARE(QImage(folder_.filePath("b.png")).size(), QSize(64, 64));
        const Run result = run({"render", arm_, "-o", "c.png"}, {"DISPLAY=", "PATH=" + folder_.path()});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.err, "Install xvfb-run");
    }

    void renderSaysWhenOpenGlIsMissingOrOld() {
        for (const char* change : {"QT_XCB_GL_INTEGRATION=none", "MESA_GL_VERSION_OVERRIDE=2.1"}) {
            const Run result = run({"render", arm_, "-o", "c.png"}, {change});
            QCOMPARE(result.status, 1);
            VERIFY_CONTAINS(result.err, "needs OpenGL 3.3");
            QVERIFY(!QFile::exists(folder_.filePath("c.png")));
        }
    }
};

} // namespace orrery

ORRERY_TEST(app_command_line_test, QCoreApplication, CommandLineTest)
#include "command_line_test.moc"
