#include "core/eval/evaluator.h"
#include "core/io/formats.h"
#include "core/io/gltf/gltf_builder.h"
#include "core/io/gltf/gltf_file.h"
#include "tests/support/reference.h"
#include "tests/support/rigged_scenes.h"
#include "tests/support/testing.h"

#include <QBuffer>
#include <QDirIterator>
#include <QTemporaryDir>
#include <QtEndian>

#include <glm/gtc/type_ptr.hpp>

namespace orrery {

class GltfExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_{PACKAGES_DIR "/run-XXXXXX"};
    /// Of the last export.
    QString warnings_;

    /// What the validator and three.js make of the exported project.
    nlohmann::json played(const Project& project, const QStringList& times, const QString& name = "a.glb") {
        WriteRequest request{project, folder_.filePath(name)};
        request.replacesItsSource = true;
        warnings_ = saveProject(request).value().join(u'\n');
        return played(name, times);
    }

    nlohmann::json played(const QString& name, const QStringList& times) {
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

    /// The text of a .glb file that the validator accepts.
    nlohmann::json validText(const QString& name = "a.glb") {
        if (const nlohmann::json errors = played(name, {})["errors"]; !errors.empty()) {
            qFatal("%s", errors.dump().c_str());
        }
        const QByteArray bytes = readFile(folder_.filePath(name));
        return nlohmann::json::parse(bytes.mid(20, qFromLittleEndian<quint32>(bytes.data() + 12)).toStdString());
    }

    QByteArray viewIn(const nlohmann::json& file, const nlohmann::json& user) const {
        const QByteArray bytes = readFile(folder_.filePath("a.glb"));
        const nlohmann::json& view = file["bufferViews"][user["bufferView"].get<int>()];
        return bytes.mid(28 + qFromLittleEndian<quint32>(bytes.data() + 12) + view["byteOffset"].get<int>(),
                         view["byteLength"].get<int>());
    }

    std::vector<float> floatsIn(const nlohmann::json& file, const nlohmann::json& accessor) const {
        const QByteArray bytes = viewIn(file, file["accessors"][accessor.get<int>()]);
        std::vector<float> numbers(bytes.size() / 4);
        std::memcpy(numbers.data(), bytes.data(), bytes.size());
        return numbers;
    }

    static Texture textureAs(const char* format, const QColor& color) {
        QImage image(4, 4, QImage::Format_ARGB32);
        image.fill(color);
        QBuffer file;
        image.save(&file, format, 30);
        return {image, file.data()};
    }

    static Mesh triangleOf(const Material& material) {
        Mesh mesh{.vertices = {}, .indices = {}, .material = material};
        addFace(mesh, {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {0, 0, 1});
        return mesh;
    }

    /// A file of one node with these pieces.
    static QByteArray glbOf(const std::vector<const Mesh*>& pieces) {
        GltfBuilder builder;
        nlohmann::json mesh;
        for (const Mesh* piece : pieces) {
            mesh["primitives"].push_back(builder.primitive(*piece, piece->material.color, 1, false));
        }
        const int node = builder.addNode(std::nullopt, "A");
        builder.file["nodes"][node]["mesh"] = builder.add("meshes", mesh);
        return builder.bytes(true);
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

    void riggedScenesPlayAsTheyDoHere() {
        for (const char* text : {riggedScene, reachingScene}) {
            const Project project = projectFrom(text);
            const QStringList times{"0", "0.25", "0.6", "0.95", "1", "1.35", "2.25", "2.55", "2.9"};
            const nlohmann::json result = played(project, times);
            QCOMPARE(QString::fromStdString(result["errors"].dump()), "[]");
            QVERIFY2(warnings_.startsWith("joints that move keep") && !warnings_.contains(u'\n'),
                     qPrintable(warnings_));
            for (int index = 0; index < times.size(); ++index) {
                for (NodeId id = 1; id <= static_cast<NodeId>(project.scene.size()); ++id) {
                    const QString name = project.scene.name(id);
                    COMPARE_NEAR(placeOf(project.scene, name, times[index].toDouble()),
                                 matrixIn(result["poses"][index], name), 1e-3);
                }
            }
        }
    }

    void anglesAndEasingKeepFewKeysEvenPastTheTimeline() {
        const nlohmann::json poses =
            played(projectFrom(R"({"orrery": 2, "frames": 60, "nodes": [{"id": 1, "name": "A", "animators": [
    {"kind": "keyframes", "property": "position", "interpolation": ["ease", "step", "linear"], "times": [0, 4, 6, 8],
     "values": [[0, 0, 0], [32, 0, 0], [0, 5, 0], [0, 9, 0]]},
    {"kind": "keyframes", "property": "angles", "interpolation": "ease", "times": [0, 8], "values": [[0, 0, 0], [0, 270, 0]]}]}]})"),
                   {"1", "5.999", "7"})["poses"];
        QCOMPARE(warnings_, "");
        const auto turned = [](double seconds) {
            return reference::turn('y', 270 * glm::smoothstep(0.0, 8.0, seconds));
        };
        COMPARE_NEAR(matrixIn(poses[0], "A"), reference::translation(5, 0, 0) * turned(1), 2e-4);
        COMPARE_NEAR(matrixIn(poses[1], "A"), reference::translation(32, 0, 0) * turned(5.999), 2e-4);
        COMPARE_NEAR(matrixIn(poses[2], "A"), reference::translation(0, 7, 0) * turned(7), 2e-4);
        const nlohmann::json file = validText();
        QCOMPARE(floatsIn(file, file["animations"][0]["samplers"][0]["input"]).size(), 5U);
        QVERIFY(floatsIn(file, file["animations"][0]["samplers"][1]["input"]).size() <= 16);
    }

    void aJointsStepStaysOneAndItsKeysPastTheTimelineAreToldOf() {
        const nlohmann::json poses =
            played(projectFrom(R"({"orrery": 2, "frames": 120, "nodes": [{"id": 1, "name": "A", "animators": [
    {"kind": "joint", "channel": "move", "axis": [1, 0, 0], "interpolation": "step", "times": [0, 1, 9], "values": [0, 4, 8]}]}]})"),
                   {"0.995", "1.001"})["poses"];
        COMPARE_NEAR(matrixIn(poses[0], "A")[3].x, 0, 1e-6);
        COMPARE_NEAR(matrixIn(poses[1], "A")[3].x, 4, 1e-6);
        VERIFY_CONTAINS(warnings_, "baked over the timeline");
    }

    void steppedMotionIsBakedOverTheFramesAskedFor() {
        const Project chain = projectAt(examplePath("follow-chain"));
        Record options = gltfOptions(chain.scene);
        options.setValue(*options.schema().properties.back(), Vec2(60, 180));
        QVERIFY(saveProject({chain, folder_.filePath("c.glb"), options}));
        COMPARE_NEAR(placeOf(projectAt(folder_.filePath("c.glb")).scene, "Ball10", 1).origin,
                     placeOf(chain.scene, "Ball10", 2).origin * Vec3(1, 1, -1), 1e-4);
    }

    void everyClipIsKeptWithTheChosenOneFirstEvenOntoTheSameFile() {
        nlohmann::json file = nlohmann::json::parse(R"({"orrery": 1, "clip": "c7", "nodes": [
    {"id": 1, "name": "A", "position": [0, 9, 0]}, {"id": 2, "name": "B", "position": [0, 0, 9]}]})");
        std::vector<std::string> order{"c7"};
        for (int clip = 0; clip < 50; ++clip) {
            const std::string name = "c" + std::to_string(clip);
            file["clips"].push_back(name);
            order.insert(order.end(), clip == 7 ? 0 : 1, name);
            // In the last, nothing moves.
            if (clip < 49) {
                file["nodes"][clip % 2]["animators"].push_back({{"kind", "keyframes"},
                                                                {"property", "position"},
                                                                {"clip", name},
                                                                {"times", {0, 20}},
                                                                {"values", {{0, 0, 0}, {clip, 0, 0}}}});
            }
        }
        played(projectFrom(QByteArray::fromStdString(file.dump())), {});
        const nlohmann::json result = played(projectAt(folder_.filePath("a.glb")), {"10@0", "10@49", "10@48"});
        QCOMPARE(warnings_, "");
        QVERIFY(result["errors"].empty());
        QCOMPARE(result["clips"].get<std::vector<std::string>>(), order);
        const std::array<std::pair<Vec3, Vec3>, 3> places{
            {{{0, 9, 0}, {3.5, 0, 0}}, {{0, 9, 0}, {0, 0, 9}}, {{24, 0, 0}, {0, 0, 9}}}};
        for (int pose = 0; pose < 3; ++pose) {
            COMPARE_NEAR(Vec3(matrixIn(result["poses"][pose], "A")[3]), places.at(pose).first, 1e-6);
            COMPARE_NEAR(Vec3(matrixIn(result["poses"][pose], "B")[3]), places.at(pose).second, 1e-6);
        }
    }

    void keysStayKeysEvenBesideAWave() {
        played(Project{sceneOf(R"({"id": 1, "name": "A", "animators": [
    {"kind": "keyframes", "property": "position", "interpolation": "cubic", "times": [0.1, 70], "values": [[1, 2, 3], [4, 5, 6], [7, 8, 9], [9, 8, 7], [6, 5, 4], [3, 2, 1]]},
    {"kind": "keyframes", "property": "scale", "interpolation": "step", "times": [0.1, 70], "values": [[1, 1, 1], [2, 3, 4]]}]},
    {"id": 2, "name": "B", "animators": [{"kind": "linear", "channel": "rotate", "axis": [0, 1, 0], "rate": 10},
    {"kind": "keyframes", "property": "position", "times": [0.1, 70], "values": [[1, 1, 1], [2, 3, 4]]}]})")},
               {});
        QCOMPARE(warnings_, "");
        const nlohmann::json file = validText();
        const nlohmann::json& samplers = file["animations"][0]["samplers"];
        QCOMPARE(samplers.size(), 4U);
        for (int index = 0; index < 3; ++index) {
            QVERIFY(samplers[index]["interpolation"] == (std::array{"CUBICSPLINE", "STEP", "LINEAR"}.at(index)));
            QCOMPARE(floatsIn(file, samplers[index]["input"]), std::vector<float>({0.1F, 70}));
            QCOMPARE(floatsIn(file, samplers[index]["output"]),
                     index == 0 ? std::vector<float>({1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 8, 7, 6, 5, 4, 3, 2, 1})
                                : std::vector<float>({1, 1, 1, 2, 3, 4}));
        }
        QCOMPARE(floatsIn(file, samplers[3]["input"]).size(), 361U);
    }

    void keyedClipsPlayTheSameInAnyAxes_data() {
        QTest::addColumn<QString>("up");
        QTest::addColumn<QString>("handedness");
        QTest::addColumn<Mat3>("axes");
        QTest::newRow("glTF's") << "y" << "right" << Mat3(1);
        QTest::newRow("z up") << "z" << "right" << Mat3(1, 0, 0, 0, 0, -1, 0, 1, 0);
        QTest::newRow("left") << "y" << "left" << Mat3(1, 0, 0, 0, 1, 0, 0, 0, -1);
        QTest::newRow("both") << "z" << "left" << Mat3(1, 0, 0, 0, 0, 1, 0, 1, 0);
    }

    void keyedClipsPlayTheSameInAnyAxes() {
        QFETCH(const QString, up);
        QFETCH(const QString, handedness);
        QFETCH(const Mat3, axes);
        nlohmann::json file = nlohmann::json::parse(R"({"orrery": 1, "fps": 60, "clips": ["a", "b"], "nodes": [
    {"id": 1, "name": "n1", "position": [1, 2, 3], "rotation": [10, 20, 30], "scale": [1, -2, 3], "animators": [
      {"kind": "keyframes", "property": "rotation", "clip": "a", "interpolation": "cubic", "times": [0, 1, 2, 3], "values": [[0, 0, 0, 1], [-0.6, 0, 0, -0.8], [0.5, 0.5, 0.5, 0.5], [0, -0.8, 0, -0.6]]},
      {"kind": "keyframes", "property": "position", "clip": "b", "interpolation": "cubic", "times": [0, 1, 3], "values": [[0, 0, 0], [1, 2, 3], [5, 0, 1]]}]},
    {"id": 2, "name": "n2", "parent": 1, "animators": [
      {"kind": "keyframes", "property": "scale", "times": [0, 1, 1, 3], "values": [[1, 1, 1], [1, 2, 3], [3, 1, 2], [1, 1, 1]]},
      {"kind": "keyframes", "property": "rotation", "clip": "b", "times": [0, 3], "values": [[0, 0, 0, 2], [1, 2, 3, 4]]},
      {"kind": "keyframes", "property": "position", "clip": "a", "interpolation": "cubic", "times": [1], "values": [[1, 2, 3]]}]},
    {"id": 3, "name": "n3", "animators": [{"kind": "linear", "channel": "move", "axis": [0, 1, 0], "rate": 1},
      {"kind": "keyframes", "property": "scale", "clip": "b", "times": [-1, 3], "values": [[1, 1, 1], [1, 2, 3]]},
      {"kind": "keyframes", "property": "rotation", "clip": "a", "times": [0], "values": [[0.6, 0, 0, 0.8]]}]}]})");
        file["up"] = up.toStdString();
        file["handedness"] = handedness.toStdString();
        const QStringList times{"0.5@0", "1.25@0", "2.5@0", "0.5@1", "1.25@1", "2.5@1"};
        const nlohmann::json result = played(projectFrom(reference::bytesOf(file)), times);
        QCOMPARE(QString::fromStdString(result["errors"].dump()), "[]");
        QVERIFY2(warnings_.contains("\"n3\" moves in a way") && !warnings_.contains(u'\n'), qPrintable(warnings_));
        // The plain evaluator knows no clips, and not that a quaternion and its negative are one turn.
        file["nodes"][0]["animators"][0]["values"][1] = {0.6, 0, 0, 0.8};
        file["nodes"][0]["animators"][0]["values"][3] = {0, 0.8, 0, 0.6};
        for (int pose = 0; pose < times.size(); ++pose) {
            const std::string clip = pose < 3 ? "a" : "b";
            for (nlohmann::json& node : file["nodes"]) {
                for (nlohmann::json& animator : node["animators"]) {
                    animator["enabled"] = animator.value("clip", clip) == clip;
                }
            }
            for (int id = 1; id <= 3; ++id) {
                COMPARE_NEAR(matrixIn(result["poses"][pose], QStringLiteral("n%1").arg(id)),
                             glm::dmat4(axes) * reference::world(file, id, times[pose].chopped(2).toDouble()) *
                                 glm::dmat4(glm::transpose(axes)),
                             1e-5);
            }
        }
    }

    void publicModelsPlayAsTheirOriginalsDo() {
        const QString corpus = qEnvironmentVariable("ORRERY_CORPUS");
        if (corpus.isEmpty() || !QFileInfo(corpus).isDir()) {
            QSKIP("ORRERY_CORPUS names no folder of public models");
        }
        for (QDirIterator files(corpus, {"*.gltf", "*.glb", "*.urdf", "*.bvh"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            const Project project = projectAt(path);
            const nlohmann::json samples =
                nlohmann::json::parse(readFile(path.section(u'.', 0, -2) + ".expected.json").toStdString())["samples"];
            QStringList times;
            for (const nlohmann::json& sample : samples) {
                const nlohmann::json clip = sample.value("clip", nlohmann::json());
                times << QString::number(sample.value("time", 0.0), 'g', 17) + u'@' +
                             QString::number(clip.is_number() ? clip.get<int>() : 0);
            }
            const nlohmann::json result = played(project, times);
            QVERIFY2(result["errors"].empty(), qPrintable(path + result["errors"].dump().c_str()));
            const QStringList clips = project.scene.settings()[settings::clips];
            QVERIFY2(clips.isEmpty() || std::ssize(result["clips"]) == clips.size(), qPrintable(path));
            const glm::dmat4 axes(project.scene.convention().into({}));
            for (std::size_t index = 0;
                 index < samples.size() && samples[index].value("joints", nlohmann::json()).empty(); ++index) {
                for (const auto& [name, numbers] :
                     samples[index]["world"].get<std::map<std::string, std::vector<double>>>()) {
                    const glm::dmat4 expected =
                        axes * glm::transpose(glm::make_mat4(numbers.data())) * glm::transpose(axes);
                    const QString mismatch = difference(matrixIn(result["poses"][index], QString::fromStdString(name)),
                                                        expected, 1e-4 * glm::length(expected[3]));
                    QVERIFY2(mismatch.isEmpty(), qPrintable(path + u' ' + name.c_str() + u' ' + mismatch));
                }
            }
        }
    }

    void whatIsAtMapCoordinatesKeepsItsPlaceAndMovesSmoothly() {
        const Project project{sceneOf(R"(
    {"id": 1, "name": "Car", "position": [500000, 0, 6000000], "animators": [{"kind": "linear", "channel": "move", "axis": [0, 0, 1], "rate": 0.05}]},
    {"id": 2, "name": "Bus", "animators": [{"kind": "keyframes", "property": "position", "times": [0, 1], "values": [[500000.1, 0, 6000000.1], [500000.1, 0, 6000001.1]]}]},
    {"id": 3, "name": "Post", "position": [500000.123, 0, 6000000.123]},
    {"id": 4, "name": "House", "shapes": [{"kind": "box", "size": [0.1, 0.1, 0.1], "offset": [500000.123, 0, 6000000.123]}]})")};
        const nlohmann::json pose = played(project, {"0.11"})["poses"][0];
        QCOMPARE(warnings_, "");
        COMPARE_NEAR(Vec3(matrixIn(pose, "Car")[3]), Vec3(500000, 0, 6000000.0055), 1e-6);
        COMPARE_NEAR(Vec3(matrixIn(pose, "Bus")[3]), Vec3(500000.1, 0, 6000000.21), 1e-6);
        COMPARE_NEAR(Vec3(matrixIn(pose, "Post")[3]), Vec3(500000.123, 0, 6000000.123), 1e-6);
        COMPARE_NEAR(Vec3(matrixIn(pose, "House (shapes)")[3]), Vec3(500000.123, 0, 6000000.123), 1e-6);
        const nlohmann::json file = validText();
        const int corners = file["meshes"][0]["primitives"][0]["attributes"]["POSITION"];
        COMPARE_NEAR(file["accessors"][corners]["max"][2].get<double>(), 0.05, 1e-7);

        writeFile(folder_.filePath("far.obj"),
                  "v 500000.1 0 6000000.1\nv 500000.2 0 6000000.1\nv 500000.1 0.1 6000000.123\nf 1 2 3\n");
        const nlohmann::json marker = played(projectAt(folder_.filePath("far.obj")), {"0"})["poses"][0];
        const auto high = validText()["accessors"][0]["max"].get<std::vector<double>>();
        COMPARE_NEAR(Vec3(matrixIn(marker, "far (shapes)")[3]) + glm::make_vec3(high.data()),
                     Vec3(500000.2, 0.1, 6000000.123), 1e-6);

        played(
            Project{sceneOf(
                R"({"id": 1, "name": "Probe", "animators": [{"kind": "linear", "channel": "move", "axis": [1, 0, 0], "rate": 1234567.8}]})")},
            {});
        VERIFY_CONTAINS(warnings_, "\"Probe\" travels so far");
    }

    void aMaterialIsWrittenWhole() {
        Texture photo = textureAs("JPEG", Qt::red);
        photo.wrapU = Wrap::Clamp;
        photo.wrapV = Wrap::Mirror;
        photo.isSmooth = false;
        Mesh leaf = triangleOf({.color = 0xff0000,
                                .opacity = 0.75F,
                                .alpha = Material::Alpha::Mask,
                                .cutoff = 0.25F,
                                .texture = photo,
                                .emissive = 0x00ff00,
                                .emissiveTexture = textureAs("BMP", Qt::blue),
                                .isDoubleSided = false});
        leaf.vertices[0].tint.a = 0.5F;
        leaf.vertices[0].emissiveUv = {7, 8};
        const Mesh sign =
            triangleOf({.alpha = Material::Alpha::Blend, .texture = textureAs("JPEG", Qt::red), .isUnlit = true});
        writeFile(folder_.filePath("a.glb"), glbOf({&leaf, &sign}));
        const nlohmann::json file = validText();
        QVERIFY2(file["materials"] == nlohmann::json::parse(R"([
    {"pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 0.75], "baseColorTexture": {"index": 0}, "metallicFactor": 0, "roughnessFactor": 0.6},
     "alphaMode": "MASK", "alphaCutoff": 0.25, "doubleSided": false, "emissiveFactor": [0, 1, 0], "emissiveTexture": {"index": 1, "texCoord": 1}},
    {"pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 1], "baseColorTexture": {"index": 2}, "metallicFactor": 0, "roughnessFactor": 0.6},
     "alphaMode": "BLEND", "doubleSided": true, "extensions": {"KHR_materials_unlit": {}}}])"),
                 file["materials"].dump().c_str());
        QVERIFY(file["samplers"][0] ==
                nlohmann::json::parse(R"({"wrapS": 33071, "wrapT": 33648, "magFilter": 9728, "minFilter": 9986})"));
        QCOMPARE(file["images"].size(), 2U);
        QCOMPARE(viewIn(file, file["images"][0]), photo.encoded);
        QCOMPARE(QImage::fromData(viewIn(file, file["images"][1]), "PNG").pixelColor(0, 0), QColor(Qt::blue));
        const nlohmann::json& attributes = file["meshes"][0]["primitives"][0]["attributes"];
        QCOMPARE(floatsIn(file, attributes["COLOR_0"]).at(3), 0.5F);
        QCOMPARE(floatsIn(file, attributes["TEXCOORD_1"]).at(1), 8.0F);
    }

    void materialsSurviveBeingReadAndWrittenAgain() {
        Texture tiles = textureAs("PNG", QColor(0, 255, 0, 100));
        tiles.wrapV = Wrap::Clamp;
        tiles.isSmooth = false;
        Mesh gold = triangleOf({.color = 0xd4af37, .isDoubleSided = false, .metallic = 1, .roughness = 0.25});
        Mesh glass = triangleOf({.color = 0x102030, .opacity = 0.5F, .alpha = Material::Alpha::Blend, .isUnlit = true});
        Mesh lamp = triangleOf({.alpha = Material::Alpha::Mask,
                                .cutoff = 0.125F,
                                .texture = tiles,
                                .emissive = 0x804020,
                                .emissiveTexture = textureAs("JPEG", Qt::blue)});
        glass.vertices[1].tint.a = 0.25F;
        lamp.vertices[2].emissiveUv = {3, 4};
        writeFile(folder_.filePath("a.glb"), glbOf({&gold, &glass, &lamp}));
        const nlohmann::json before = validText();
        played(projectAt(folder_.filePath("a.glb")), {});
        QCOMPARE(warnings_, "");
        const nlohmann::json after = validText();
        for (const char* list : {"materials", "textures", "samplers", "images", "meshes"}) {
            QCOMPARE(QString::fromStdString(after[list].dump()), QString::fromStdString(before[list].dump()));
        }
        const nlohmann::json& primitives = after["meshes"][0]["primitives"];
        QCOMPARE(floatsIn(after, primitives[1]["attributes"]["COLOR_0"]).at(7), 0.25F);
        QCOMPARE(floatsIn(after, primitives[2]["attributes"]["TEXCOORD_1"]).at(5), 4.0F);
        const nlohmann::json& finish = after["materials"][0]["pbrMetallicRoughness"];
        QVERIFY(finish["metallicFactor"] == 1 && finish["roughnessFactor"] == 0.25);
    }

    void aShapesOpacityAndTextureAreApplied() {
        const Texture texture = textureAs("PNG", QColor(255, 0, 0, 100));
        writeFile(folder_.filePath("t.png"), texture.encoded);
        Project project{sceneOf(
            R"({"id": 1, "name": "A", "shapes": [{"kind": "box"}, {"kind": "box"}, {"kind": "box", "color": "#0000ff"}]})")};
        std::vector<Record>& list = project.scene.editParts(1, Part::Shape);
        list[0].set(shapes::texture, folder_.filePath("t.png"));
        const Mesh opaque = triangleOf({.texture = texture});
        writeFile(folder_.filePath("opaque.glb"), glbOf({&opaque}));
        list[1] =
            Record(shapeKindNamed("mesh")).set(shapes::file, folder_.filePath("opaque.glb")).set(shapes::opacity, 0.5);
        list[2].set(shapes::opacity, 0.25);
        played(project, {});
        const nlohmann::json file = validText();
        QVERIFY(file["materials"][0]["alphaMode"] == "BLEND" && file["materials"][1]["alphaMode"] == "BLEND");
        QVERIFY(file["materials"][2]["pbrMetallicRoughness"]["baseColorFactor"] == nlohmann::json({0, 0, 1, 0.25}));
        QCOMPARE(viewIn(file, file["images"][0]), texture.encoded);
        // The alpha that an opaque material ignores must not come to count.
        QCOMPARE(QImage::fromData(viewIn(file, file["images"][1])).pixelColor(0, 0), QColor(Qt::red));
    }

    void aCameraWithNoFarPlaneHasNone() {
        played(
            Project{sceneOf(
                R"({"id": 1, "name": "A", "camera": {"fov": 40, "far": 1e30}}, {"id": 2, "name": "B", "camera": {"fov": 40, "far": 50}})")},
            {});
        const nlohmann::json cameras = validText()["cameras"];
        QVERIFY(!cameras[0]["perspective"].contains("zfar") && cameras[1]["perspective"]["zfar"] == 50);
    }

    void whatIsLeftOutIsNamed() {
        const Project project = projectFrom(R"({"orrery": 1, "notes": "Hello", "clips": ["Walk", "Run"], "nodes": [
    {"id": 1, "name": "Ghost", "visible": false, "shapes": [{"kind": "box"}]},
    {"id": 2, "name": "Hull", "shapes": [{"kind": "box", "collision": true}], "camera": {"fov": 40}},
    {"id": 3, "name": "Lost", "shapes": [{"kind": "mesh", "file": "/no/such.stl"}]},
    {"id": 4, "name": "Elbow", "animators": [{"kind": "joint", "channel": "rotate", "axis": [1, 0, 0]}]},
    {"id": 5, "name": "Idle", "animators": [{"kind": "linear", "channel": "move", "axis": [1, 0, 0], "rate": 1, "enabled": false}]}]})");
        Record options = gltfOptions(project.scene);
        options.setValue(*options.schema().properties.front(), true);
        const QString ofGltf = saveProject({project, folder_.filePath("a.glb"), options})->join(u'\n');
        const QString ofCode = saveProject({project, folder_.filePath("a.js")})->join(u'\n');
        for (const char* part : {"limits: \"Elbow\"", "left out: \"Idle\"", "the notes"}) {
            VERIFY_CONTAINS(ofGltf, part);
            VERIFY_CONTAINS(ofCode, part);
        }
        for (const char* part : {"left out: \"Run\"", "shapes: \"Ghost\"", "left out: \"Hull\"", "read: \"Lost\""}) {
            VERIFY_CONTAINS(ofGltf, part);
        }
        VERIFY_CONTAINS(ofCode, R"(shapes are left out: "Ghost", "Hull", "Lost")");
        VERIFY_CONTAINS(ofCode, "lenses: \"Hull\"");
    }

    void aTextureTooLongForPngIsLeftOut() {
        QImage strip(1'500'000, 1, QImage::Format_RGB32);
        strip.fill(Qt::red);
        GltfBuilder builder;
        builder.primitive(triangleOf({.texture = {strip}}), 0xffffff, 1, false);
        QVERIFY(!builder.file.contains("textures"));
        VERIFY_CONTAINS(builder.warnings.join(u' '), "1500000 x 1 pixels cannot be written");

        QVERIFY(strip.save(folder_.filePath("strip.bmp")));
        writeFile(folder_.filePath("a.orrery"), R"({"orrery": 2, "nodes": [
            {"id": 1, "name": "Tape", "shapes": [{"kind": "box", "texture": "strip.bmp"}]}]})");
        VERIFY_CONTAINS(saveProject({projectAt(folder_.filePath("a.orrery")), folder_.filePath("a.glb")})->join(u' '),
                        "longer than the limit of 32767 pixels");
    }

    void aSourcesCopyrightIsKeptAndItsUnreadPartsAreNamed() {
        const Mesh brick = triangleOf({.texture = textureAs("PNG", Qt::red)});
        GltfBuilder source;
        source.add("meshes", {{"primitives", {source.primitive(brick, 0xffffff, 1, false)}}});
        source.addNode(std::nullopt, "Wall");
        source.file["nodes"][0].update({{"mesh", 0}, {"extras", {{"health", 3}}}});
        source.file["materials"][0]["normalTexture"]["index"] = 0;
        source.file["asset"]["copyright"] = "The mason";
        writeFile(folder_.filePath("a.glb"), source.bytes(true));
        played(projectAt(folder_.filePath("a.glb")), {});
        QCOMPARE(warnings_,
                 "these parts of a.glb are not read, and so are left out: normal maps, custom properties (extras)");
        QVERIFY(validText()["asset"]["copyright"] == "The mason");

        writeFile(folder_.filePath("gone.glb"), source.bytes(true));
        const Project project = projectAt(folder_.filePath("gone.glb"));
        ProjectFiles files;
        files.refresh(fileUsesOf(project.scene, {}));
        QVERIFY(QFile::remove(folder_.filePath("gone.glb")));
        VERIFY_CONTAINS(
            saveProject({.project = project, .path = folder_.filePath("a.glb"), .files = &files})->join(u' '),
            "normal maps");
        QVERIFY(validText()["asset"]["copyright"] == "The mason");
    }

    void aSceneWrittenOverItsOwnMeshesKeepsTheirNumbersOrSaysSo() {
        played(
            Project{sceneOf(
                R"({"id": 1, "name": "A", "shapes": [{"kind": "box"}]}, {"id": 2, "name": "B", "shapes": [{"kind": "sphere"}]})")},
            {});
        Project project = projectAt(folder_.filePath("a.glb"));
        project.scene.move({worldId, 0}, 1, {worldId, 1});
        played(project, {});
        QCOMPARE(warnings_, "");
        const nlohmann::json first = validText()["nodes"][0];
        QVERIFY(first["name"] == "B" && first["mesh"] == 1);
        project.scene.take({worldId, 1}, 1);
        played(project, {});
        VERIFY_CONTAINS(warnings_, "the file that has been replaced");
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
