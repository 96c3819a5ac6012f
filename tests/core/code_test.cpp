#include "core/eval/evaluator.h"
#include "core/io/formats.h"
#include "tests/support/reference.h"
#include "tests/support/rigged_scenes.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace orrery {

class CodeTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_{PACKAGES_DIR "/run-XXXXXX"};
    const QStringList names_{"class", "Arm", "Arm", "a\"b\\\n?\?/ </script> %1", "腕 🪐", "", "7 up", "t"};

    /// Of the last export.
    QStringList warnings_;
    QByteArray code_;

    Project awkwardProject() const {
        std::mt19937 random(11);
        nlohmann::json file = reference::randomFile(random, 40);
        for (qsizetype index = 0; index < names_.size(); ++index) {
            file["nodes"][index]["name"] = names_[index].toStdString();
        }
        for (const char* expression :
             {"1/2 + -t^2^0.5 - -3", "t > 1 && floor(frame) == 123 || 0 ? mod(-t, 0.7) : (t < 1) * 2",
              "round(-t) * sign(t - 1) + clamp(t, 1, 2) + min(t, (1 + t) / 2, 3) + max(t)",
              "SIND(t) * cosd(.5) + ln(exp(1e-1)) + atan2(t, pi) + ceil(t) + abs(floor(-t)) + sqrt(t)"}) {
            file["nodes"][0]["animators"].push_back(
                {{"kind", "formula"}, {"channel", "move"}, {"axis", {1, -2, 0}}, {"expression", expression}});
        }
        file["nodes"][1]["animators"].push_back(
            {{"kind", "joint"}, {"channel", "rotate"}, {"axis", {1, 1, 0}}, {"value", -50}});
        return projectFrom(reference::bytesOf(file));
    }

    /// What the exported code prints: a line for each time and node, with the name in hexadecimal after an "x", and
    /// then the matrix by columns.
    QByteArray outputOfCode(const QString& language, const std::vector<double>& times) {
        QByteArrayList numbers;
        std::ranges::transform(times, std::back_inserter(numbers),
                               [](double t) { return QByteArray::number(t, 'e', 17); });
        const QString main = folder_.filePath("main." + language);
        const QString program = folder_.filePath("main.exe");
        const auto writeMain = [&](QByteArray text) { writeFile(main, text.replace("TIMES", numbers.join(", "))); };
        if (language == u"js") {
            writeMain(R"(import { poseAt } from './scene.js';
                for (const t of [TIMES]) for (const { name, worldFromNode } of poseAt(t))
                    console.log('x' + Buffer.from(name).toString('hex'), worldFromNode.elements.join(' '));)");
            return outputOf("node", {main});
        }
        if (language == u"cs") {
            writeMain(R"(using System;
                static class Program {
                    static void Main() {
                        foreach (double t in new[] { TIMES }) foreach (var node in ScenePose.PoseAt(t)) {
                            Console.Write("\nx" + BitConverter.ToString(System.Text.Encoding.UTF8.GetBytes(node.name)));
                            for (int cell = 0; cell < 16; ++cell)
                                Console.Write(FormattableString.Invariant($" {node.worldFromNode[cell % 4, cell / 4]:G9}"));
                        }
                    }
                })");
            const QString standIn = SOURCE_DIR "/tests/support/unity_stand_in.cs";
            outputOf("mcs", {"-warnaserror", "-out:" + program, main, folder_.filePath("scene.cs"), standIn});
            return outputOf("mono", {program});
        }
        writeMain(R"(#include "scene.cpp"
            #include <cstdio>
            int main() {
                for (double t : {TIMES}) for (const auto& [name, matrix] : scene::poseAt(t)) {
                    std::printf("\nx");
                    for (const char* at = name; *at; ++at) std::printf("%02x", *at & 255);
                    for (int cell = 0; cell < 16; ++cell) std::printf(" %.17g", matrix[cell / 4][cell % 4]);
                }
            })");
        outputOf(COMPILER, {"-std=c++17", "-Wall", "-Wextra", "-Werror", main, "-o", program});
        return outputOf(program, {});
    }

    /// Exports the project in the language of the present row, and runs it.
    void compareWithEval(const Project& project, const std::vector<double>& times, double tolerance = 1e-9) {
        QFETCH_GLOBAL(const QString, language);
        const QString path = folder_.filePath("scene." + language);
        warnings_ = saveProject({project, path}).value();
        code_ = readFile(path);
        const Evaluator evaluator(project.scene);
        QTextStream words(outputOfCode(language, times));
        for (const double seconds : times) {
            for (Slot slot = 1; slot < evaluator.rig().size(); ++slot) {
                const NodeId id = evaluator.rig().id(slot);
                QByteArray name;
                glm::dmat4 matrix;
                words >> name;
                for (int cell = 0; cell < 16; ++cell) {
                    words >> matrix[cell / 4][cell % 4];
                }
                QCOMPARE(QString::fromUtf8(QByteArray::fromHex(name.mid(1))), project.scene.name(id));
                const Affine expected = evaluator.transform(id, worldId, Moment::atSeconds(seconds, 60)).value();
                // Unity's matrices hold floats.
                const double rounding =
                    language == u"cs" ? 2e-5 * (longestAxis(expected.linear) + magnitude(expected.origin)) : 0;
                const QString mismatch = difference(expected, matrix, tolerance + rounding);
                QVERIFY2(mismatch.isEmpty(),
                         qPrintable(QStringLiteral("#%1 at %2 s: ").arg(id).arg(seconds) + mismatch));
            }
        }
    }

    static std::vector<double> timesFrom(double first, double step, int count) {
        std::vector<double> times(count);
        std::ranges::generate(times, [&, index = 0]() mutable { return first + step * index++; });
        return times;
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("language");
        for (const char* language : {"cpp", "js", "cs"}) {
            QTest::newRow(language) << language;
        }
    }

    void wavesAndFormulasGiveEvalsMatrices() {
        compareWithEval(awkwardProject(), {0, 0.75, 2.05});
        QCOMPARE(warnings_.size(), 3);
        VERIFY_CONTAINS(warnings_[0], "shapes are left out");
        VERIFY_CONTAINS(warnings_[1], "joints are fixed");
        VERIFY_CONTAINS(warnings_[2], "animators that are off");
        QVERIFY(!code_.contains("keyed") && !code_.contains("cell"));
    }

    void keysPathsLooksAndHandoversAreExactAtAnyTime() {
        std::vector<double> times = timesFrom(-0.3, 0.0731, 70);
        times.insert(times.end(), {0, 0.5, 0.6, 1, 1.31, 2.2, 2.7, 3, 100});
        compareWithEval(projectFrom(riggedScene), times, 1e-8);
        QCOMPARE(warnings_,
                 {"joints that move keep their motion, but lose their names and limits: \"Finger\", \"Thumb\""});
        QVERIFY(!code_.contains("baked"));
    }

    void nodesMayTakeTurnsToCarryEachOther() {
        // C cannot look at B while it carries B.
        compareWithEval(projectFrom(R"({"orrery": 2, "nodes": [
    {"id": 1, "name": "A", "scale": [1, 2, 3], "animators": [{"kind": "handover", "times": [1, 2], "to": [2, 0]},
        {"kind": "linear", "channel": "rotate", "axis": [0, 1, 1], "rate": 40}]},
    {"id": 2, "name": "B", "position": [2, 0, 0], "animators": [{"kind": "handover", "times": [1.5, 2.5, 3, 4], "to": [1, 1, 3, 0]},
        {"kind": "sine", "channel": "move", "axis": [1, 1, 0], "amplitude": 1, "period": 3}]},
    {"id": 3, "name": "C", "position": [0, 1, 4], "animators": [{"kind": "lookAt", "target": 2}]},
    {"id": 4, "name": "Lost", "animators": [{"kind": "lookAt", "target": 99}, {"kind": "handover", "times": [1], "to": [99]}]}]})"),
                        timesFrom(0, 0.25, 20));
    }

    void whatIsSolvedOrSteppedBecomesKeysAndTheFileSaysSo() {
        compareWithEval(projectFrom(reachingScene), timesFrom(0, 1 / 60.0, 181), 1e-4);
        VERIFY_CONTAINS(code_, "The result of a solver, baked to keys over frames 0 to 180");
        VERIFY_CONTAINS(code_, "Stepped motion, baked to keys over frames 0 to 180");
        VERIFY_CONTAINS(warnings_.join(u'\n'),
                        "as keys over frames 0 to 180, and then holds: \"Base\", \"Upper\", \"Lower\", \"Ball\"");
    }

    void randomScenesGiveEvalsMatrices() {
        for (const bool isExact : {true, false}) {
            std::mt19937 random(isExact ? 3 : 4);
            nlohmann::json file = reference::randomFileOfEveryKind(random, isExact ? 80 : 30);
            file["frames"] = 60;
            for (nlohmann::json& node : file["nodes"]) {
                for (nlohmann::json& animator : node["animators"]) {
                    animator.erase("control");
                    if (isExact && QStringList{"steer", "follow", "fall", "reach"}.contains(
                                       QString::fromStdString(animator["kind"]))) {
                        animator["enabled"] = false;
                    }
                }
            }
            compareWithEval(projectFrom(reference::bytesOf(file)),
                            isExact ? timesFrom(-0.1, 0.0917, 16) : timesFrom(0, 0.1, 11), isExact ? 1e-7 : 1e-3);
            QCOMPARE(code_.contains("baked"), !isExact);
        }
    }

    void eachLibraryGetsItsOwnAxesAndWhatIsLeftOutIsNamed() {
        Project endless = projectAt(examplePath("follow-chain"));
        endless.scene.editRecord({worldId}).set(settings::length, 1e6);
        VERIFY_CONTAINS(saveProject({endless, folder_.filePath("a.cs")})->join(u'\n'),
                        "\"Ball10\": its \"follow\" animator");
        VERIFY_CONTAINS(readFile(folder_.filePath("a.cs")), "UnityFromWorld = Matrix4x4.identity;");
        VERIFY_CONTAINS(
            saveProject({projectFrom(readFile(examplePath("propeller-ride"))), folder_.filePath("a.js")})->front(),
            "on J stands still");
        VERIFY_CONTAINS(readFile(folder_.filePath("a.js")), "threeFromWorld = product(scale(1, 1, -1));");
        QVERIFY(saveProject({projectFrom(readFile(examplePath("solar-system"))), folder_.filePath("a.cpp")}));
        VERIFY_CONTAINS(readFile(folder_.filePath("a.cpp")), "glFromWorld = rotate(-90, 1, 0, 0);");
    }
};

} // namespace orrery

ORRERY_TEST(core_code_test, QCoreApplication, CodeTest)
#include "code_test.moc"
