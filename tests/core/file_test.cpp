#include "core/eval/evaluator.h"
#include "core/io/formats.h"
#include "core/io/project/orrery_format.h"
#include "tests/support/reference.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace orrery {

class FileTest : public QObject {
    Q_OBJECT

    static QByteArray resaved(const QByteArray& text) {
        const Project project = projectFrom(text);
        return writeOrrery(project.scene, project.view, project.steps);
    }

    static QString problemsOf(const QByteArray& text) {
        QStringList lines;
        for (const Problem& problem : readOrrery(text).problems) {
            lines << problem.describe("f");
        }
        return lines.join(u'\n');
    }

private slots:
    void theFrozenSampleOpensWhole() {
        const QByteArray text = readFile(SOURCE_DIR "/tests/samples/version-1.orrery");
        QCOMPARE(resaved(text), text);
        QCOMPARE(problemsOf(text), "f:8: warning: unknown key \"author\"; it is kept, but has no effect");
        const Affine ball = Evaluator(projectFrom(text).scene).transform(3, worldId, Moment::atTick(36, 30)).value();
        COMPARE_NEAR(ball, reference::world(nlohmann::json::parse(text.toStdString()), 3, 1.2), 1e-12);
    }

    void theFrozenSampleOfMaterialsOpensWhole() {
        const QByteArray text = readFile(samplePath("version-2-materials.orrery"));
        QCOMPARE(resaved(text), text);
        const Project project = projectFrom(text);
        const std::vector<Record>& parts = project.scene.node(1).shapes;
        QCOMPARE(parts[0][shapes::opacity], 0.25);
        QCOMPARE(parts[0][shapes::texture], "tiles.png");
        QCOMPARE(parts[1][shapes::plainColor], 0x336699);
        QVERIFY(!project.view.panes.at(0).options[panes::shadow]);
    }

    void aKeyThatVersionOneKeptUnreadNeverTakesEffect() {
        Scene scene =
            projectFrom(
                R"({"orrery": 1, "nodes": [{"id": 1, "name": "", "shapes": [{"kind": "box", "opacity": "low"}, {"kind": "box"}]}]})")
                .scene;
        VERIFY_CONTAINS(savedBytes(scene), R"("orrery": 1)");
        VERIFY_CONTAINS(savedBytes(scene), R"("opacity": "low")");
        scene.editParts(1, Part::Shape)[1].set(shapes::opacity, 0.5);
        const QByteArray saved = savedBytes(scene);
        VERIFY_CONTAINS(saved, R"("orrery": 2)");
        VERIFY_CONTAINS(saved, R"("x-opacity": "low")");
        QCOMPARE(projectFrom(saved).scene.node(1).shapes[0][shapes::opacity], 1);
        QCOMPARE(projectFrom(saved).scene.node(1).shapes[1][shapes::opacity], 0.5);
    }

    void randomScenesReadBackExactly() {
        std::mt19937 random(3);
        for (int round = 0; round < 30; ++round) {
            const QByteArray text = reference::bytesOf(reference::randomFile(random, 10));
            const QByteArray saved = resaved(text);
            QCOMPARE(resaved(saved), saved);
            const Moment moment = Moment::atTick(77, 60);
            QVERIFY(Evaluator(projectFrom(text).scene).poseIn(worldId, moment).value() ==
                    Evaluator(projectFrom(saved).scene).poseIn(worldId, moment).value());
        }
    }

    void savingIsCanonical() {
        const QByteArray child =
            R"({"parent": 9, "name": "b", "id": 2.0, "scale": [1, 1, 1], "position": [1.60, 1e5, -0.0]})";
        QCOMPARE(resaved(R"({"nodes": [)" + child +
                         R"(, {"id": 9, "name": "a", "parent": null}], "fps": 60, "orrery": 1e0})"),
                 "{\n"
                 "  \"orrery\": 1,\n"
                 "  \"nodes\": [\n"
                 "    {\n"
                 "      \"id\": 9,\n"
                 "      \"name\": \"a\"\n"
                 "    },\n"
                 "    {\n"
                 "      \"id\": 2,\n"
                 "      \"name\": \"b\",\n"
                 "      \"parent\": 9,\n"
                 "      \"position\": [1.6, 100000, 0]\n"
                 "    }\n"
                 "  ]\n"
                 "}\n");
    }

    void filesAsPeopleSaveThem() {
        const QByteArray clean = readFile(examplePath("arm-and-sphere"));
        QCOMPARE(resaved("\xEF\xBB\xBF" + clean), clean);
        QCOMPARE(resaved(QByteArray(clean).replace("\n", "\r\n").replace("  ", "\t")), clean);
        QCOMPARE(resaved(QByteArray(clean)
                             .replace("\"left\"", "\"Left\"")
                             .replace("\"position\"", "\"Position\"")
                             .replace("ffab4a", "FFAB4A")),
                 clean);
        QVERIFY(formatOf("SCENE.ORRERY", Access::Read));
    }

    void unknownKeysWarnAndSurviveAtEveryLevel() {
        const QByteArray text =
            R"({"orrery": 1, "k1": 1, "view": {"k2": null, "panes": [{"k3": [], "cameras": [{"k4": {}}]}]},
            "nodes": [{"id": 1, "name": "", "k5": "\u00e9", "shapes": [{"kind": "box", "k6": [1.5, {"a": true}]}],
            "animators": [{"kind": "linear", "channel": "scale", "rate": 1, "k7": false}]}]})";
        QCOMPARE(readOrrery(text).problems.size(), 7);
        for (const char* member : {R"("k1": 1)", R"("k2": null)", R"("k3": [])", R"("k4": {})", R"("k5": "é")",
                                   R"("k6": [1.5, {"a": true}])", R"("k7": false)"}) {
            VERIFY_CONTAINS(resaved(text), member);
            VERIFY_CONTAINS(problemsOf(text), "unknown key " + QString(member).left(4));
        }
    }

    void badFiles_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto file = [](const char* name, const QByteArray& text, const char* message) {
            QTest::newRow(name) << text << QString(message);
        };
        const auto node = [&](const char* name, const QByteArray& members, const char* message) {
            file(name, "{\"orrery\": 1, \"nodes\": [\n{\"id\": 1, \"name\": \"A\",\n" + members + "\n}]}", message);
        };
        file("empty", "", "f:1:1: error: not valid JSON");
        file("cut short", "{\"orrery\": 1,\n\"nodes\": [", "f:2:11: error: not valid JSON");
        file("not an object", "[]", "must be an object");
        file("another program's", R"({"a": 1})", "f:1: error: the key \"orrery\" is missing");
        file("newer", R"({"nodes": [{"new": 1}], "orrery": 3})", "format version 3, which is newer");
        file("no nodes", R"({"orrery": 1})", "\"nodes\" is missing");
        file("zero fps", R"({"orrery": 1, "fps": 0, "nodes": []})", "\"fps\" must be greater than zero");
        file("UTF-16", QByteArray("\xFF\xFE{\0}\0", 6), "not UTF-8");
        file("deep", QByteArray(100'000, '['), "nested more than 100 deep");
        file("no id", R"({"orrery": 1, "nodes": [{"name": "A"}]})", "item 1 of \"nodes\": the key \"id\" is missing");
        file("fractional id", R"({"orrery": 1, "nodes": [{"id": 1.5, "name": "A"}]})", "\"id\" must be a whole number");
        node("comment", "// note", "f:3:1: error: not valid JSON: comments are not allowed");
        node("no-break space", "\u00a0", "f:3:1: error: not valid JSON: a no-break space");
        node("trailing comma", "", "a comma must not come before");
        node("huge number", R"("position": [1e999, 0, 0])", "f:3:");
        node("wrong type", R"("position": "up")",
             R"(f:3: error: node #1 "A": "position" must be a list of 3 numbers, not "up")");
        node("decimal comma", R"("position": [1,5, 0, 0])", "must be a list of 3 numbers");
        node("repeated key", R"("name": "B")", "\"name\" is given twice");
        node("missing parent", R"("parent": 5)",
             "f:2: error: node #1 \"A\": its parent is missing; no node has the id 5");
        node("own parent", R"("parent": 1)", "cycle: #1 → #1");
        node("cycle", R"("parent": 2}, {"id": 2, "name": "B", "parent": 1)", "cycle: #1 → #2 → #1");
        node("repeated id", R"("locked": true}, {"id": 1, "name": "B")",
             "f:3: error: node #1 \"B\": the id is repeated");
        node("unknown shape", R"("shapes": [{"kind": "cube"}])", "shape 1: \"kind\" must be one of box, sphere");
        node("bad colour", R"("shapes": [{"kind": "box", "color": "#11223344"}])", "must be a colour");
        node("clear colour", R"("shapes": [{"kind": "box", "color": "transparent"}])", "must be a colour");
        node("repeated unknown key", R"("x": 1, "x": 2)", "\"x\" is given twice");
        node("key control", R"("animators": [{"kind": "linear", "channel": "scale", "rate": 1, "control": {}}])",
             "\"control\": the key \"key\" is missing");
        node(
            "unknown key name",
            R"("animators": [{"kind": "linear", "channel": "scale", "rate": 1, "control": {"key": "Jump", "mode": "hold"}}])",
            "must be one key");
        node("bad formula", R"("animators": [{"kind": "formula", "channel": "scale", "expression": "1 + x"}])",
             "at character 5");
        node("two falls", R"("animators": [{"kind": "fall"}, {"kind": "fall"}])", "at most one");
        file("backward press", R"({"orrery": 1, "nodes": [], "input": [{"key": "J", "first": 9, "last": 2}]})",
             "key press 1");
        node("zero axis", R"("animators": [{"kind": "linear", "channel": "move", "axis": [0, 0, 0], "rate": 1}])",
             "animator 1: \"axis\" must not be zero");
        node("no axis", R"("animators": [{"kind": "linear", "channel": "move", "rate": 1}])", "\"axis\" is missing");
        node("zero period", R"("animators": [{"kind": "sine", "channel": "scale", "amplitude": 1, "period": 0}])",
             "\"period\" must be greater than zero");
    }

    void badFiles() {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        QVERIFY(!readOrrery(text).project);
        VERIFY_CONTAINS(problemsOf(text), message);
    }

    void everyProblemIsReported() {
        QCOMPARE(readOrrery(
                     R"({"orrery": 1, "up": "x", "nodes": [{"id": 1, "name": 5}, {"id": 1, "name": "", "parent": 3}]})")
                     .problems.size(),
                 4);
    }

    void aPaneOnAMissingNodeFallsBackToTheWorld() {
        const Reading reading = readOrrery(R"({"orrery": 1, "nodes": [], "view": {"panes": [{"from": 4}]}})");
        QCOMPARE(reading.project->view.panes.front().chosenFrame, worldId);
        QCOMPARE(reading.problems.size(), 1);
    }

    void aSaveReplacesTheFileRatherThanWritingIntoIt() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.orrery");
        writeFile(path, "old");
        QFile before(path);
        QVERIFY(before.open(QIODevice::ReadOnly));
        QVERIFY(saveProject({{}, path}));
        QCOMPARE(before.readAll(), "old");
        QCOMPARE(readFile(path), "{\n  \"orrery\": 1,\n  \"nodes\": []\n}\n");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a.orrery"});
        VERIFY_CONTAINS(saveProject({{}, folder.filePath("no/a.orrery")}).error(), "cannot be written");
    }
};

} // namespace orrery

ORRERY_TEST(core_file_test, QCoreApplication, FileTest)
#include "file_test.moc"
