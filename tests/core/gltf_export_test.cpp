#include "core/eval/evaluator.h"
#include "core/io/formats.h"
#include "core/io/gltf/gltf_file.h"
#include "tests/support/reference.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QTemporaryDir>

#include <glm/gtc/type_ptr.hpp>

namespace orrery {

class GltfExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_{PACKAGES_DIR "/run-XXXXXX"};

    /// What the validator and three.js make of the exported project.
    nlohmann::json played(const Project& project, const QStringList& times, const QString& name = "a.glb") {
        saveProject({project, folder_.filePath(name)}).value();
        writeFile(folder_.filePath("play.js"), readFile(SOURCE_DIR "/tests/support/play_gltf.js"));
        return nlohmann::json::parse(
            outputOf("node", QStringList{folder_.filePath("play.js"), folder_.filePath(name)} + times).toStdString());
    }

    static glm::dmat4 matrixIn(const nlohmann::json& pose, const QString& name) {
        const auto found = std::ranges::find(pose, name.toStdString(),
                                             [](const nlohmann::json& node) { return node.value("name", ""); });
        return found == pose.end() ? glm::dmat4(0)
                                   : glm::make_mat4(found->at("matrix").get<std::vector<double>>().data());
    }

private slots:
    void theValidatorFindsNoError_data() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(SOURCE_DIR "/resources/examples").entryInfoList({"*.orrery"}) +
                                         QDir(samplePath({})).entryInfoList({"*.gltf", "*.urdf", "*.bvh"})) {
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
        }
    }

    void theValidatorFindsNoError() {
        QFETCH(const QString, path);
        for (const char* name : {"a.glb", "a.gltf"}) {
            QCOMPARE(QString::fromStdString(played(projectAt(path), {}, name)["errors"].dump()), "[]");
        }
    }

    void threeJsPlaysShearedAndMirroredNodesAsTheyAre() {
        std::mt19937 random(5);
        nlohmann::json file = reference::randomFile(random, 25);
        for (nlohmann::json& node : file["nodes"]) {
            node["name"] = "n" + node["id"].dump();
        }
        file["fps"] = 60;
        file["up"] = "y";
        file["handedness"] = "right";
        const nlohmann::json poses = played(projectFrom(reference::bytesOf(file)), {"0", "1.5", "3"})["poses"];
        for (int step = 0; step < 3; ++step) {
            for (int id = 1; id <= 25; ++id) {
                const glm::dmat4 expected = reference::world(file, id, 1.5 * step);
                const double size = glm::length(expected[0]) + glm::length(expected[1]) + glm::length(expected[2]) +
                                    glm::length(expected[3]);
                COMPARE_NEAR(matrixIn(poses[step], QStringLiteral("n%1").arg(id)), expected, 1e-5 * size);
            }
        }
    }

    void otherAxesBecomeGltfs() {
        for (const auto& [setting, expected] :
             {std::pair(R"("up": "z")", Vec3(1, 3, -2)), std::pair(R"("handedness": "left")", Vec3(1, 2, -3))}) {
            const Project project =
                projectFrom(QByteArray(R"({"orrery": 1, "nodes": [{"id": 1, "name": "A", "position": [1, 2, 3]}], )") +
                            setting + '}');
            COMPARE_NEAR(Vec3(matrixIn(played(project, {"0"})["poses"][0], "A")[3]), expected, 1e-6);
        }
    }

    void aFastSpinKeepsItsDirectionAndRestHasNoKeys() {
        const Project project{sceneOf(
            R"({"id": 1, "name": "Rotor", "animators": [{"kind": "linear", "channel": "rotate", "axis": [0, 1, 0], "rate": 18000}]}, {"id": 2, "name": "Blade", "parent": 1})")};
        COMPARE_NEAR(matrixIn(played(project, {"0.005"})["poses"][0], "Blade"), reference::turn('y', 90), 1e-4);
        QVERIFY(saveProject({project, folder_.filePath("b.gltf")}));
        QCOMPARE(nlohmann::json::parse(readFile(folder_.filePath("b.gltf")).toStdString())["animations"][0]["channels"]
                     .size(),
                 1U);
    }

    void keysBetweenFramesAndStepsAreKept() {
        const Project project{sceneOf(R"({"id": 1, "name": "A", "animators": [
    {"kind": "keyframes", "property": "rotation", "times": [0, 0.005, 0.01, 0.015], "values": [[0, 0, 0, 1], [0, 1, 0, 1], [0, 1, 0, 0], [0, 1, 0, -1]]},
    {"kind": "keyframes", "property": "position", "interpolation": "step", "times": [0, 1], "values": [[0, 0, 0], [10, 0, 0]]}]})")};
        const nlohmann::json poses = played(project, {"0.0025", "0.995"})["poses"];
        COMPARE_NEAR(matrixIn(poses[0], "A"), reference::turn('y', 45), 1e-4);
        COMPARE_NEAR(matrixIn(poses[1], "A"), reference::turn('y', 270), 1e-4);
    }

    void steppedMotionIsBakedOverTheFramesAskedFor() {
        const Project chain = projectAt(examplePath("follow-chain"));
        Record options = gltfOptions(chain.scene);
        options.setValue(*options.schema().properties.front(), Vec2(60, 180));
        QVERIFY(saveProject({chain, folder_.filePath("c.glb"), options}));
        COMPARE_NEAR(placeOf(projectAt(folder_.filePath("c.glb")).scene, "Ball10", 1).origin,
                     placeOf(chain.scene, "Ball10", 2).origin * Vec3(1, 1, -1), 1e-4);
    }

    void aCancelledExportLeavesNoFile() {
        QVERIFY(!saveProject({.project = projectAt(examplePath("follow-chain")),
                              .path = folder_.filePath("d.glb"),
                              .progress = [](double share) { return share < 0.5; }}));
        QVERIFY(!QFile::exists(folder_.filePath("d.glb")));
    }
};

} // namespace orrery

ORRERY_TEST(core_gltf_export_test, QCoreApplication, GltfExportTest)
#include "gltf_export_test.moc"
