#include "core/eval/evaluator.h"
#include "core/io/formats.h"
#include "tests/support/reference.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace orrery {

class CodeTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_{PACKAGES_DIR "/run-XXXXXX"};
    const QStringList names_{"class", "Arm", "Arm", "a\"b\\\n?\?/ </script> %1", "腕 🪐", "", "7 up", "t"};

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

    /// The output has a line for each time and node: the name in hexadecimal after an "x", and then the matrix by
    /// columns.
    static void compareWithEval(const Scene& scene, const QByteArray& output) {
        const Evaluator evaluator(scene);
        QTextStream words(output);
        for (const double seconds : {0.0, 0.75, 2.05}) {
            for (Slot slot = 1; slot < evaluator.rig().size(); ++slot) {
                QByteArray name;
                glm::dmat4 matrix;
                words >> name;
                for (int cell = 0; cell < 16; ++cell) {
                    words >> matrix[cell / 4][cell % 4];
                }
                QCOMPARE(QString::fromUtf8(QByteArray::fromHex(name.mid(1))), scene.name(evaluator.rig().id(slot)));
                COMPARE_NEAR(
                    evaluator.transform(evaluator.rig().id(slot), worldId, Moment::atSeconds(seconds, 60)).value(),
                    matrix, 1e-9);
            }
        }
    }

private slots:
    void theGlmCodeGivesEvalsMatrices() {
        const Project project = awkwardProject();
        const QStringList warnings = saveProject({project, folder_.filePath("scene.cpp")}).value();
        QCOMPARE(warnings.size(), 3);
        VERIFY_CONTAINS(warnings[0], "shapes are left out");
        VERIFY_CONTAINS(warnings[1], "joints are fixed");
        VERIFY_CONTAINS(warnings[2], "animators that are off");
        writeFile(folder_.filePath("main.cpp"), R"(#include "scene.cpp"
            #include <cstdio>
            int main() {
                for (double t : {0.0, 0.75, 2.05}) for (const auto& [name, matrix] : scene::poseAt(t)) {
                    std::printf("\nx");
                    for (const char* at = name; *at; ++at) std::printf("%02x", *at & 255);
                    for (int cell = 0; cell < 16; ++cell) std::printf(" %.17g", matrix[cell / 4][cell % 4]);
                }
            })");
        outputOf(COMPILER, {"-std=c++17", "-Wall", "-Wextra", "-Werror", folder_.filePath("main.cpp"), "-o",
                            folder_.filePath("main")});
        compareWithEval(project.scene, outputOf(folder_.filePath("main"), {}));
    }

    void theThreeJsCodeGivesEvalsMatrices() {
        const Project project = awkwardProject();
        QVERIFY(saveProject({project, folder_.filePath("scene.js")}));
        writeFile(folder_.filePath("main.js"), R"(import { poseAt } from './scene.js';
            for (const t of [0, 0.75, 2.05]) for (const { name, worldFromNode } of poseAt(t))
                console.log('x' + Buffer.from(name).toString('hex'), worldFromNode.elements.join(' '));)");
        compareWithEval(project.scene, outputOf("node", {folder_.filePath("main.js")}));
    }

    void eachLibraryGetsItsOwnAxesAndWhatIsLeftOutIsNamed() {
        const Project chain = projectFrom(readFile(examplePath("follow-chain")));
        VERIFY_CONTAINS(saveProject({chain, folder_.filePath("a.cs")})->join(u'\n'),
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
