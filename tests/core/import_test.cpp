#include "core/animators/keyframes.h"
#include "core/edit/copies.h"
#include "core/edit/mirror.h"
#include "core/edit/reparent.h"
#include "core/eval/compiled_scene.h"
#include "core/eval/evaluator.h"
#include "core/io/formats.h"
#include "core/io/meshes/mesh_paths.h"
#include "core/meshes/mesh_file.h"
#include "core/view/posed_scene.h"
#include "tests/support/reference.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace orrery {

namespace {

using reference::scale;
using reference::translation;
using reference::turn;

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString changedSample(const QString& name, const QByteArray& from, const QByteArray& to) {
        const QString path = folder_.filePath("モデル 1." + QFileInfo(name).suffix().toUpper());
        writeFile(path, readFile(samplePath(name)).replace(from, to));
        return path;
    }

private slots:
    void keyframesPlayByTheirOwnInterpolationAndHoldAtTheEnds() {
        const QString path = samplePath("version-1-keyframes.orrery");
        const Project project = projectAt(path);
        const auto expected = [](double x, double degrees, double width) {
            return translation(x, 0, 0) * turn('y', degrees) * scale(width, 1, 1);
        };
        // Hermite's weights at a quarter are 27/32 and 5/32 for the values, and 9/64 for the first tangent.
        COMPARE_NEAR(placeOf(project.scene, "Walker", 0.5), expected(2, 0, 27.0 / 32 + 3 * 5.0 / 32 + 2 * 4 * 9.0 / 64),
                     1e-12);
        COMPARE_NEAR(placeOf(project.scene, "Walker", 99), expected(8, 180, 3), 1e-12);
        QCOMPARE(formats().front().write({project, path})->bytes, readFile(path));
    }

    void gltfKeepsItsNodesClipsAndCameras() {
        Scene scene = projectAt(samplePath("sail.gltf")).scene;
        QCOMPARE(scene.settings()[settings::clips], QStringList({"Bend", "Hop"}));
        COMPARE_NEAR(placeOf(scene, "node3"), translation(1, 2, 3) * turn('z', 90) * scale(2, -2, 2), 1e-12);
        COMPARE_NEAR(scene.node(4).values[nodes::fov], glm::degrees(0.5), 1e-12);
        COMPARE_NEAR(placeOf(scene, "Tip", 0.5), translation(0, 1, 0), 1e-12);
        COMPARE_NEAR(placeOf(scene, "Tip", 1.5), translation(0, 1, 0) * turn('z', 45), 1e-12);
        scene.editRecord({worldId}).set(settings::clip, "Hop");
        COMPARE_NEAR(placeOf(scene, "Tip", 2.9), translation(0, 1, 0), 1e-12);
        COMPARE_NEAR(placeOf(scene, "Tip", 3), translation(4, 1, 0), 1e-12);
    }

    void aSkinMovesWithItsJoints() {
        const Scene scene = projectAt(samplePath("sail.gltf")).scene;
        const CompiledScene compiled(scene);
        const PosedScene posed = posedSceneOf(compiled, {}, Moment::atSeconds(2, 60)).value();
        // Asking for another moment leaves this one as it is.
        QVERIFY(posedSceneOf(compiled, {}, {}));
        const ShapeInstance& sail = posed.shapes(compiled.rig().slot(3)).front();
        COMPARE_NEAR(Vec3(sail.mesh->mesh.vertices[1].position), Vec3(1, 0, 0), 1e-6);
        COMPARE_NEAR(Vec3(sail.mesh->mesh.vertices[2].position), Vec3(-1, 1, 0), 1e-6);
        QCOMPARE(sail.color, 0xff0000);
        QVERIFY(compiled.shapes().shapes(compiled.rig().slot(1)).front().isBone);
    }

    void urdfJointsStartWithinLimitsAndMimicAcrossUnits() {
        const Reading reading = loadProject(samplePath("gripper.urdf"));
        QVERIFY(reading.problems.empty());
        const Scene& scene = reading.project->scene;
        const glm::dmat4 arm = translation(0, 0, 0.2) * turn('z', glm::degrees(0.3)) * turn('y', glm::degrees(0.2)) *
                               turn('x', glm::degrees(0.1 + 0.5));
        COMPARE_NEAR(placeOf(scene, "left"), arm * translation(0, 0.01, 0), 1e-12);
        COMPARE_NEAR(placeOf(scene, "right"), arm * turn('z', glm::degrees(10 * 0.01 + 0.25)), 1e-12);
        const CompiledScene compiled(scene);
        QCOMPARE(compiled.shapes().shapes(1).size(), 1U);
        QCOMPARE(compiled.shapes().shapes(1).front().color, 0xff8000);
        COMPARE_NEAR(compiled.shapes().shapes(1).front().nodeFromMesh * Vec3(0, 0.5, 0), Vec3(0, 0, 0.2), 1e-12);
        QCOMPARE(compiled.shapes().shapes(2).front().color, 0x00ff00);
    }

    void aPackageIsFoundThroughRosPackagePathAndAMissingMeshOnlyWarns() {
        const QString path = changedSample("gripper.urdf", "\n", "\r\n");
        const Reading lost = loadProject(path);
        QVERIFY(lost.project);
        VERIFY_CONTAINS(lost.problems.at(0).text, "wedge.obj is missing");
        qputenv("ROS_PACKAGE_PATH", SOURCE_DIR "/tests");
        QVERIFY(loadProject(path).problems.empty());
        qunsetenv("ROS_PACKAGE_PATH");
    }

    void bvhChannelsActInTheirOwnOrder() {
        const Scene scene = projectAt(samplePath("leg.bvh")).scene;
        QCOMPARE(scene.settings()[settings::fps], 25.0);
        COMPARE_NEAR(placeOf(scene, "Knee", 0.04),
                     translation(1, 82, 3) * turn('z', 10) * turn('x', 20) * turn('y', 30) * translation(0, -40, 0) *
                         turn('y', 40) * turn('x', 50) * turn('z', 60),
                     1e-12);
    }

    void anImportedRobotStandsUpright() {
        Document document;
        importScene(document, projectAt(samplePath("gripper.urdf")).scene, "gripper", worldId);
        COMPARE_NEAR(placeOf(document.scene(), "arm").origin, Vec3(0, 0.2, 0), 1e-12);
        QCOMPARE(document.history().count(), 1);
    }

    void aSavedProjectFindsItsMeshesAfterItsFolderMoves() {
        QDir(folder_.path()).mkdir("here");
        QVERIFY(saveProject({projectAt(samplePath("gripper.urdf")), folder_.filePath("here/ロボット 1.orrery")}));
        QVERIFY(QDir(folder_.path()).rename("here", "there"));
        const Scene scene = projectAt(folder_.filePath("there/ロボット 1.orrery")).scene;
        QVERIFY(scene.node(2).shapes.front()[shapes::file].startsWith(folder_.filePath("there/")));
        const CompiledScene compiled(scene);
        QCOMPARE(compiled.shapes().shapes(2).front().mesh->bounds.high, Vec3(2, 3, 1));
        QCOMPARE(compiled.shapes().shapes(2).front().color, 0x00ff00);
    }

    void aSecondSaveNeedsOnlyTheCopies() {
        QDir(folder_.path()).mkdir("saved");
        const QString original = changedSample("sail.gltf", "Sail", "Jib");
        const Project project = projectAt(original);
        ProjectFiles files;
        const WriteRequest request{.project = project, .path = folder_.filePath("saved/a.orrery"), .files = &files};
        QVERIFY(saveProject(request) && QFile::remove(original) && saveProject(request));
        QVERIFY(loadProject(request.path).problems.empty());
    }

    void aMeshIsReadAgainWhenItsSceneIs() {
        Scene scene = projectAt(changedSample("wedge.obj", "v 2", "v 5")).scene;
        CompiledScene compiled(scene);
        QCOMPARE(compiled.shapes().shapes(1).front().mesh->bounds.high.x, 5);
        changedSample("wedge.obj", "v 2", "v 7");
        compiled.follow({});
        QCOMPARE(compiled.shapes().shapes(1).front().mesh->bounds.high.x, 7);
    }

    void aPackageIsFoundByItsManifestAndNotInAnotherPackage() {
        for (const auto& [place, name] : {std::pair("ws/src/repo/hand", "samples"), std::pair("arm", "arm")}) {
            QDir(folder_.path()).mkpath(place);
            writeFile(folder_.filePath(place) + "/package.xml",
                      QByteArray("<package><name>") + name + "</name></package>");
            writeFile(folder_.filePath(place) + "/wedge.obj", "");
        }
        writeFile(folder_.filePath("arm/a.urdf"), readFile(samplePath("gripper.urdf")));
        QCOMPARE(loadProject(folder_.filePath("arm/a.urdf")).problems.size(), 1U);
        qputenv("ROS_PACKAGE_PATH", folder_.filePath("ws").toUtf8());
        VERIFY_CONTAINS(projectAt(folder_.filePath("arm/a.urdf")).scene.node(2).shapes.front()[shapes::file],
                        "repo/hand");
        qunsetenv("ROS_PACKAGE_PATH");
    }

    void aMeshWhoseMaterialIsOutsideIsGathered() {
        QDir(folder_.path()).mkdir("inner");
        writeFile(folder_.filePath("inner/a.obj"),
                  readFile(samplePath("wedge.obj")).replace("wedge.mtl", "../far.mtl"));
        const Project project = projectAt(folder_.filePath("inner/a.obj"));
        VERIFY_CONTAINS(meshWarnings(project.scene).join(u' '), "far.mtl, which is missing");
        writeFile(folder_.filePath("far.mtl"), readFile(samplePath("wedge.mtl")));
        QVERIFY(saveProject({project, folder_.filePath("inner/a.orrery")}));
        VERIFY_CONTAINS(readFile(folder_.filePath("inner/a.orrery")), "a.meshes/");
    }

    void aBufferMayHaveAPlusInItsName() {
        nlohmann::json file = nlohmann::json::parse(readFile(samplePath("sail.gltf")).toStdString());
        writeFile(folder_.filePath("a+b.bin"),
                  QByteArray::fromBase64(QByteArray::fromStdString(file["buffers"][0]["uri"]).split(',').back()));
        file["buffers"][0]["uri"] = "a+b.bin";
        writeFile(folder_.filePath("plus.gltf"), reference::bytesOf(file));
        QVERIFY(loadProject(folder_.filePath("plus.gltf")).project);
    }

    void aKeyedNodeKeepsItsPathUnderANewParent() {
        Document document;
        document.reset(sceneOf(R"({"id": 1, "name": "Shelf", "position": [1, 2, 3], "rotation": [10, 20, 30]},
    {"id": 2, "name": "Ball", "animators": [{"kind": "keyframes", "property": "position", "times": [0, 2], "values": [[0, 0, 0], [4, 0, 0]]}]})"));
        const CompiledScene compiled(document.scene());
        QCOMPARE(Reparenter(document, compiled, {}).move({2}, {1, 0}, Reparenter::Keep::Place).value(), QString());
        COMPARE_NEAR(placeOf(document.scene(), "Ball", 1.5), translation(3, 0, 0), 1e-12);
    }

    void aMirroredSkinBendsTheOtherWay() {
        Document document;
        importScene(document, projectAt(samplePath("sail.gltf")).scene, "sail", worldId);
        QVERIFY(mirrorNodes(document, {1}, Record(mirror::schema).set(mirror::normal, {1, 0, 0})));
        const CompiledScene compiled(document.scene());
        const Evaluator& evaluator = compiled.evaluator();
        const Pose pose = evaluator.poseIn(worldId, Moment::atSeconds(2, 60)).value();
        const BentShapes bent = evaluator.bentShapes(compiled.shapes(), Moment::atSeconds(2, 60));
        const Slot copy =
            evaluator.rig().slot(document.scene().children(document.scene().children(worldId).back()).at(1));
        const ShapeInstance& sail = bent.at(copy).front();
        COMPARE_NEAR(pose[copy] * sail.nodeFromMesh * Vec3(sail.mesh->mesh.vertices[2].position), Vec3(1, 1, 0), 1e-6);
    }

    void aBadFileNamesItsCause_data() {
        QTest::addColumn<QStringList>("change");
        for (const QStringList& change : std::vector<QStringList>{
                 {"sail.gltf", R"("children": [1])", R"("children": [7])", "index 7 is out of range"},
                 {"sail.gltf", R"("name": "Tip")", R"("children": [0])", "cycle"},
                 {"sail.gltf", R"("count": 3)", R"("count": 3000)", "past the end"},
                 {"sail.gltf", R"("uri": "data:)", R"("uri": "gone.bin", "name": ")", "gone.bin"},
                 {"sail.gltf", R"("scenes")", R"("extensionsRequired": ["EXT_meshopt_compression"], "scenes")",
                  "EXT_meshopt"},
                 {"sail.gltf", R"("count": 3)", R"("count": 66000000)", "too many elements"},
                 {"sail.gltf", "]\n}", "", "not valid JSON"},
                 {"gripper.urdf", "0 0 0.2", "0 0 0,2", "decimal points"},
                 {"gripper.urdf", R"(<parent link="base"/>)", R"(<parent link="left"/>)", "cycle"},
                 {"gripper.urdf", R"(<link name="left"/>)", "", "link \"left\""},
                 {"gripper.urdf", R"(radius="0.1")", R"(radius="${r}")", "the name \"r\" is not defined"},
                 {"gripper.urdf", "</robot>", "", "not valid XML"},
                 {"leg.bvh", " 50 60", "", "truncated"},
                 {"leg.bvh", "Zrotation\n", "Wrotation\n", "Wrotation"}}) {
            QTest::newRow(qPrintable(change[0] + u' ' + change[3])) << change;
        }
    }

    void aBadFileNamesItsCause() {
        QFETCH(const QStringList, change);
        const Reading reading = loadProject(changedSample(change[0], change[1].toUtf8(), change[2].toUtf8()));
        QVERIFY(!reading.project);
        VERIFY_CONTAINS(reading.problems.at(0).text, change[3]);
    }
};

} // namespace orrery

ORRERY_TEST(core_import_test, QCoreApplication, ImportTest)
#include "import_test.moc"
