#include "core/io/formats.h"
#include "core/io/project/recovery_copy.h"
#include "tests/support/parts.h"
#include "tests/support/reference.h"
#include "tests/support/testing.h"

#include <QDirIterator>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace orrery {

class ProjectFilesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    QString path(const QString& name) const { return folder_->filePath(name); }

    QStringList filesUnder(const QString& folder) const {
        QStringList found;
        for (QDirIterator files(path(folder), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            found << files.next();
        }
        return found;
    }

    static QString meshOf(const Project& project) { return project.scene.node(1).shapes.front()[shapes::file]; }

    /// With the originals and the place where it was saved both gone.
    Project sentAway() {
        QDir(path("cad")).removeRecursively();
        QDir().rename(path("home"), path("away"));
        return projectAt(path("away/a.orrery"));
    }

    Result<QStringList> save(const Project& project, ProjectFiles* files = nullptr) {
        return saveProject({.project = project, .path = path("home/a.orrery"), .files = files});
    }

    static ProjectFiles filesOf(const Project& project) {
        ProjectFiles files;
        files.refresh(fileUsesOf(project.scene, project.steps));
        return files;
    }

private slots:
    void init() {
        folder_.emplace();
        for (const char* name : {"cad", "home", "links"}) {
            QDir().mkdir(path(name));
        }
    }

    void theCopiesAreTheOriginalsByteForByte() {
        QCOMPARE(save(projectAt(writePart(path("cad"), 7))).value(), QStringList());
        QCOMPARE(filesUnder("home/a.meshes").size(), 3);
        for (const QString& copy : filesUnder("home/a.meshes")) {
            QCOMPARE(readFile(copy), readFile(path("cad/") + copy.section(u'/', -2)));
        }
        const Project project = sentAway();
        QCOMPARE(widthOf(CompiledScene(project.scene), 1), 7);
        QCOMPARE(redOf(CompiledScene(project.scene), 1), 7);
    }

    void aGltfFileTakesItsBufferAndPictureAlong() {
        nlohmann::json file = nlohmann::json::parse(readFile(samplePath("sail.gltf")).toStdString());
        writeFile(path("cad/a b.bin"),
                  QByteArray::fromBase64(QByteArray::fromStdString(file["buffers"][0]["uri"]).split(',').back()));
        writePicture(path("cad/maps/skin.png"), 7);
        file["buffers"][0]["uri"] = "a%20b.bin";
        file["images"][0]["uri"] = "maps/skin.png";
        writeFile(path("cad/sail.gltf"), reference::bytesOf(file));
        QVERIFY(save(projectAt(path("cad/sail.gltf"))));
        QCOMPARE(filesUnder("home/a.meshes").size(), 3);
        const Scene scene = sentAway().scene;
        QCOMPARE(missingMeshes(scene).size(), 0U);
        QCOMPARE(meshWarnings(scene), QStringList());
    }

    void aBufferOfAnyNameIsCopiedBesideATextureThatIsLeftOut() {
        nlohmann::json file = nlohmann::json::parse(readFile(samplePath("sail.gltf")).toStdString());
        writeFile(path("cad/numbers"),
                  QByteArray::fromBase64(QByteArray::fromStdString(file["buffers"][0]["uri"]).split(',').back()));
        writeFile(path("cad/skin.png"), "a format of the future");
        file["buffers"][0]["uri"] = "numbers";
        file["images"][0]["uri"] = "skin.png";
        file["textures"][0]["source"] = 0;
        file["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["index"] = 0;
        file["meshes"][0]["primitives"][0]["material"] = 0;
        writeFile(path("cad/sail.gltf"), reference::bytesOf(file));
        QVERIFY(save(projectAt(path("cad/sail.gltf"))));
        QCOMPARE(filesUnder("home/a.meshes").size(), 3);
        VERIFY_CONTAINS(meshWarnings(sentAway().scene).join(u' '), "skin.png is left out");
    }

    void aRobotBehindALinkIsSavedWithItsMeshes() {
        writePart(path("cad"), 7);
        writeFile(path("cad/r.urdf"), R"(<robot name="r"><link name="a"><visual><geometry>
            <mesh filename="mesh/part.obj"/></geometry></visual></link></robot>)");
        QFile::link(path("cad/r.urdf"), path("links/r.urdf"));
        QVERIFY(save(projectAt(path("links/r.urdf"))));
        QCOMPARE(redOf(CompiledScene(sentAway().scene), 1), 7);
    }

    void aTextureComesAlongHoweverItIsNamed_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"CAD/skins/skin.png", "CAD//skins/skin.png", "CAD/x/../skins/skin.png",
                                 "../../cad/skins/skin.png", "../../cad/x/../skins/skin.png", R"(..\SKINS\Skin.png)"}) {
            QTest::newRow(name) << name;
        }
    }
    void aTextureComesAlongHoweverItIsNamed() {
        QFETCH(QString, name);
        const QString mesh = writePart(path("cad"), 7);
        writeFile(path("cad/mesh/part.mtl"), "newmtl skin\nmap_Kd " + name.replace("CAD", path("cad")).toUtf8() + '\n');
        QVERIFY(save(projectAt(mesh)));
        QCOMPARE(redOf(CompiledScene(sentAway().scene), 1), 7);
    }

    void aTextureBesideTheTargetOfALinkedMaterialComesAlong() {
        const QString mesh = writePart(path("cad"), 7);
        writeFile(mesh, readFile(mesh).replace("usemtl skin", "usemtl skin.png"));
        writeFile(path("cad/skins/real.mtl"), "newmtl skin.png\nmap_Kd skin.png\n");
        QVERIFY(QFile::remove(path("cad/mesh/part.mtl")));
        QVERIFY(QFile::link(path("cad/skins/real.mtl"), path("cad/mesh/part.mtl")));
        QVERIFY(save(projectAt(mesh)));
        QCOMPARE(redOf(CompiledScene(sentAway().scene), 1), 7);
    }

    void aMaterialAndAPictureOfAnyNameAreCopiedWhateverIsWarnedOf() {
        const QString mesh = writePart(path("cad"), 7);
        writeFile(mesh, readFile(mesh).replace("part.mtl", "part"));
        QVERIFY(QFile::rename(path("cad/skins/skin.png"), path("cad/skins/skin.txt")));
        writeFile(path("cad/mesh/part"), "newmtl skin\nKe none\nmap_Kd ../skins/skin.txt\n");
        QVERIFY(save(projectAt(mesh)));
        QCOMPARE(redOf(CompiledScene(sentAway().scene), 1), 7);
    }

    void aMapThatIsNeverDrawnIsCopiedButNotMissed() {
        const QString mesh = writePart(path("cad"), 7);
        writePicture(path("cad/mesh/bumps.png"), 1);
        writeFile(path("cad/mesh/part.mtl"), "newmtl skin\nbump bumps.png\nnorm gone.png\nmap_Ka gone.png\n");
        QCOMPARE(save(projectAt(mesh)).value(), QStringList());
        QCOMPARE(filesUnder("home").filter("bumps.png").size(), 1);
        QCOMPARE(meshWarnings(sentAway().scene), QStringList());
    }

    void aGltfImageThatIsNoPictureStaysBehindAndIsOnlyMissedIfDrawn() {
        nlohmann::json file = nlohmann::json::parse(readFile(samplePath("sail.gltf")).toStdString());
        writeFile(path("cad/diary.txt"), "private");
        file["images"] = {{{"uri", "diary.txt"}}, {{"uri", "gone.png"}}};
        file["textures"] = {{{"source", 0}}, {{"source", 1}}};
        file["materials"][0]["normalTexture"]["index"] = 0;
        file["materials"][0]["emissiveTexture"]["index"] = 1;
        writeFile(path("cad/sail.gltf"), reference::bytesOf(file));
        QVERIFY(save(projectAt(path("cad/sail.gltf"))));
        QCOMPARE(filesUnder("home").filter("diary"), QStringList());
        const QStringList warnings = meshWarnings(sentAway().scene);
        QCOMPARE(warnings.size(), 1);
        VERIFY_CONTAINS(warnings.front(), "gone.png");
    }

    void aTextureThatFailedToLoadIsCopiedAllTheSame() {
        const QString mesh = writePart(path("cad"), 7);
        writeFile(path("cad/skins/skin.png"), "a format of the future");
        QVERIFY(save(projectAt(mesh)));
        const Project project = sentAway();
        VERIFY_CONTAINS(meshWarnings(project.scene).join(u' '), "skin.png is left out");
        QCOMPARE(readFile(QFileInfo(meshOf(project)).path() + "/../skins/skin.png"), "a format of the future");
    }

    void aMissingTextureIsNamedAndCanStillBeAdded() {
        const QString mesh = writePart(path("cad"), 7);
        QFile::remove(path("cad/skins/skin.png"));
        VERIFY_CONTAINS(save(projectAt(mesh)).value().join(u' '), "skin.png, which is missing");
        const Project project = sentAway();
        writePicture(QFileInfo(meshOf(project)).path() + "/../skins/skin.png", 9);
        QCOMPARE(redOf(CompiledScene(project.scene), 1), 9);
    }

    void aFileThatIsNoPictureDoesNotTravelAsATexture() {
        const QString mesh = writePart(path("cad"), 7);
        writeFile(path("cad/diary.txt"), "private");
        for (const char* statement : {"map_Kd ../diary.txt", "bump ../diary.txt"}) {
            writeFile(path("cad/mesh/part.mtl"), QByteArray("newmtl skin\n") + statement);
            QVERIFY(save(projectAt(mesh)));
        }
        writeFile(mesh, "mtllib ../diary.txt\n" + readFile(mesh));
        QVERIFY(save(projectAt(mesh)));
        QCOMPARE(filesUnder("home").filter("diary"), QStringList());
    }

    void aStepFindsItsFilesBesideTheProjectAndTheyAreCopied() {
        writePart(path("cad/one"), 1);
        writePart(path("cad/two"), 2);
        writeFile(path("cad/a.orrery"), R"({"orrery": 2, "nodes": [{"id": 1, "name": "Part", "shapes": [
            {"kind": "mesh", "file": "one/mesh/part.obj"}, {"kind": "box", "texture": "one/label.png"}]}],
            "steps": [{"name": "Two", "values": [{"node": 1, "shape": 0, "file": "two/mesh/part.obj"},
                                                 {"node": 1, "shape": 1, "texture": "two/label.png"}]}]})");
        const Project first = projectAt(path("cad/a.orrery"));
        QCOMPARE(widthOf(CompiledScene(sceneAtStep(first.scene, first.steps.at(0))), 1), 2);
        QVERIFY(save(first));
        const Project project = sentAway();
        QCOMPARE(redOf(CompiledScene(project.scene), 1, 1), 1);
        const Scene stepped = sceneAtStep(project.scene, project.steps.at(0));
        QCOMPARE(widthOf(CompiledScene(stepped), 1), 2);
        QCOMPARE(redOf(CompiledScene(stepped), 1, 1), 2);
    }

    void aProjectBehindALinkIsReadAndSavedWhereItReallyIs() {
        QVERIFY(save(projectAt(writePart(path("home"), 7))));
        QFile::link(path("home/a.orrery"), path("links/b.orrery"));
        Project project = projectAt(path("links/b.orrery"));
        QCOMPARE(widthOf(CompiledScene(project.scene), 1), 7);
        project.scene.editRecord({1, Part::Shape, 0}).set(shapes::file, writePart(path("cad"), 8));
        QVERIFY(saveProject({project, path("links/b.orrery")}));
        QCOMPARE(filesUnder("links"), QStringList(path("links/b.orrery")));
        QVERIFY(QFileInfo(path("links/b.orrery")).isSymLink());
        QCOMPARE(widthOf(CompiledScene(sentAway().scene), 1), 8);
    }

    void aMeshBehindALinkKeepsItsTexture() {
        QFile::link(writePart(path("cad"), 7), path("links/part.obj"));
        QVERIFY(save(projectAt(path("links/part.obj"))));
        QCOMPARE(redOf(CompiledScene(sentAway().scene), 1), 7);
    }

    void aSaveLoadsNothingAgainAndCopiesOnce() {
        const Project project = projectAt(writePart(path("cad"), 7));
        ProjectFiles files = filesOf(project);
        const LoadedFiles loaded = files.loaded();
        QVERIFY(save(project, &files));
        const FileStamps stamps = files.stamps();
        QVERIFY(save(project, &files));
        QVERIFY(files.loaded() == loaded);
        QVERIFY(files.stamps() == stamps);
        QCOMPARE(filesUnder("home/a.meshes").size(), 3);
        // Each file that is read counts as a share of the work.
        QVERIFY(files.refresh(files.uses(), [](double share) { return share == 0; }));
    }

    void aDamagedOriginalIsShownAndSavedAsItWas() {
        const QString mesh = writePart(path("cad"), 7);
        const Project project = projectAt(mesh);
        ProjectFiles files = filesOf(project);
        writeFile(mesh, "v 0 0");
        files.refresh(files.uses());
        VERIFY_CONTAINS(files.warnings().join(u' '), "shown as it was");
        QVERIFY(save(project, &files));
        QCOMPARE(widthOf(CompiledScene(sentAway().scene), 1), 7);
    }

    void aCopyThatWasWorkedOnIsNeverWrittenOver() {
        writeFile(path("cad/part.stl"), stlOf(7));
        const Project project = projectAt(path("cad/part.stl"));
        ProjectFiles files;
        QVERIFY(save(project, &files));
        const QString copy = filesUnder("home/a.meshes").at(0);
        writeFile(copy, stlOf(20));
        files.refresh(files.uses());
        VERIFY_CONTAINS(files.warnings().join(u' '), copy + " has been changed");
        QVERIFY(save(project, &files));
        QCOMPARE(readFile(copy), stlOf(20));
        QCOMPARE(widthOf(CompiledScene(sentAway().scene), 1), 7);
    }

    void aGltfFileThatGainsAMeshIsWarnedOf() {
        nlohmann::json file = nlohmann::json::parse(readFile(samplePath("sail.gltf")).toStdString());
        writeFile(path("cad/sail.gltf"), reference::bytesOf(file));
        ProjectFiles files = filesOf(projectAt(path("cad/sail.gltf")));
        file["meshes"].push_back(file["meshes"][0]);
        writeFile(path("cad/sail.gltf"), reference::bytesOf(file));
        files.refresh(files.uses());
        VERIFY_CONTAINS(files.warnings().join(u' '), "another number of meshes");
    }

    void aRecoveryFolderInsideTheProjectsIsNoPlaceForItsMeshes() {
        const auto putBack = qScopeGuard([old = qgetenv("XDG_DATA_HOME")] { qputenv("XDG_DATA_HOME", old); });
        qputenv("XDG_DATA_HOME", path("home/.local/share").toUtf8());
        const Project project = projectAt(writePart(path("cad"), 7));
        RecoveryCopy copy;
        VERIFY_CONTAINS(copy.path(), path("home"));
        QVERIFY(copy.write(savedBytes(project.scene), {}, filesOf(project)));
        QDir(path("cad")).removeRecursively();
        ProjectFiles restored(path("home/a.orrery"), copy.standIns());
        QVERIFY(save(project, &restored));
        copy.discard();
        QCOMPARE(redOf(CompiledScene(sentAway().scene), 1), 7);
    }

    void aCancelledLoadChangesNothing() {
        ProjectFiles files;
        QVERIFY(!files.refresh({{writePart(path("cad"), 7)}}, [](double share) { return share == 0; }));
        QVERIFY(files.uses().empty() && files.loaded().empty());
    }

    void aCopyThatCannotBeMadeFailsTheSave() {
        writeFile(path("home/a.meshes"), "in the way");
        VERIFY_CONTAINS(save(projectAt(writePart(path("cad"), 7))).error(), "a.meshes cannot be written");
        QVERIFY(!QFile::exists(path("home/a.orrery")));
    }

    void locatingLeavesAMeshThatIsStillShown() {
        const QString mesh = writePart(path("cad"), 7);
        const QString namesake = writePart(path("home"), 8);
        const ProjectFiles files = filesOf(projectAt(mesh));
        QFile::remove(mesh);
        QCOMPARE(filesFoundIn(path("home"), files.loaded())(mesh), mesh);
        QCOMPARE(filesFoundIn(path("home"), {})(mesh), namesake);
    }
};

} // namespace orrery

ORRERY_TEST(core_project_files_test, QCoreApplication, ProjectFilesTest)
#include "project_files_test.moc"
