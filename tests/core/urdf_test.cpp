#include "core/eval/compiled_scene.h"
#include "core/io/formats.h"
#include "tests/support/reference.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace orrery {

class UrdfTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString put(const QString& name, const QByteArray& bytes) {
        const QString path = folder_.filePath(name);
        QDir().mkpath(QFileInfo(path).path());
        writeFile(path, bytes);
        return path;
    }

    static QByteArray robotShowing(const QByteArray& geometry, const QByteArray& more = {}) {
        return R"(<robot name="r"><link name="a"><visual><geometry>)" + geometry + "</geometry>" + more +
               "</visual></link></robot>";
    }

    static QByteArray meshNamed(const QString& name) { return "<mesh filename=\"" + name.toUtf8() + "\"/>"; }

    static QByteArray twoLinks(const QByteArray& origin) {
        return R"(<robot name="r"><link name="a"/><link name="b"/>
<joint name="j" type="fixed"><parent link="a"/><child link="b"/><origin )" +
               origin + "/></joint></robot>";
    }

    static Record shapeAt(const QString& path) { return projectAt(path).scene.node(1).shapes.at(0); }

    static QString problemsOf(const Reading& reading) {
        QStringList texts;
        for (const Problem& problem : reading.problems) {
            texts << problem.text;
        }
        return texts.join(u'\n');
    }

private slots:
    void whatUrdfdomAcceptsOpens_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* title, const char* from, const char* to, const char* warning = "") {
            QTest::newRow(title) << twoLinks(R"(xyz="1 2 3")").replace(from, to) << warning;
        };
        row("an unknown version", "<robot", R"(<?xml version="0.0" ?><robot)");
        row("a late declaration", "<robot", "\n<!-- a --><?xml version=\"1.0\"?><robot");
        row("dashes in a comment", "<joint", "<!-- ---- arm ---- --><joint");
        row("a bare ampersand", R"(name="r")", R"(name="nuts & bolts")");
        row("an undeclared prefix", "</joint>", "<drake:gear/></joint>");
        row("a plugin's own variables", "</robot>",
            R"xml(<gazebo><plugin name="${ns}" filename="$(find a)"><b size="${c}">${d}</b></plugin></gazebo></robot>)xml");
        row("no space", R"(" type)", R"("type)", "line 2: a space is missing");
        row("a second end", "</robot>", "</robot>\n</robot>", "line 3: what follows the top element is ignored");
        row("Latin-1", "<joint", "<!-- 90\xB0 --><joint", "Latin-1");
        row("a macro left over", "</robot>", "<xacro:arm/></robot>", "its xacro is left out: the macro \"arm\"");
        row("a shape that cannot be read", R"(<link name="a"/>)",
            R"(<link name="a"><visual><geometry><box size="1 1"/></geometry></visual></link>)",
            "so the <visual> is left out");
        row("no axis", R"("fixed">)", R"("continuous"><axis xyz="0 0 0"/>)", "is zero, so it is fixed");
    }
    void whatUrdfdomAcceptsOpens() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, warning);
        const Reading reading = loadProject(put("a.urdf", bytes));
        QVERIFY2(reading.project, qPrintable(problemsOf(reading)));
        QCOMPARE(placeOf(reading.project->scene, "b").origin, Vec3(1, 2, 3));
        QCOMPARE(reading.problems.size(), warning.isEmpty() ? 0U : 1U);
        VERIFY_CONTAINS(problemsOf(reading), warning);
    }

    void onlyAFileThatIsCutShortIsCalledTruncated() {
        const QByteArray whole = twoLinks(R"(xyz="1 2 3")");
        for (qsizetype size = whole.indexOf("<link") + 1; size < whole.size(); ++size) {
            VERIFY_CONTAINS(problemsOf(loadProject(put("a.urdf", whole.first(size)))), "truncated");
        }
        const Reading mismatched = loadProject(put("a.urdf", QByteArray(whole).replace("</joint>", "</link>")));
        QVERIFY(!mismatched.project);
        QVERIFY(!problemsOf(mismatched).contains("truncated"));
    }

    void aRobotThatNeedsItsMacrosIsRefused() {
        for (const QByteArray& bytes : {twoLinks(R"(xyz="${x} 0 0")"), QByteArray("<robot><xacro:arm/></robot>")}) {
            const Reading reading = loadProject(put("a.urdf", bytes));
            QVERIFY(!reading.project);
            VERIFY_CONTAINS(problemsOf(reading), "is not defined");
        }
    }

    void anOriginMayBeAQuaternion() {
        // A third of a turn about (1, 1, 1), not of unit length.
        const Scene scene = projectAt(put("a.urdf", twoLinks(R"(quat_xyzw="1 1 1 1")"))).scene;
        COMPARE_NEAR(placeOf(scene, "b") * Vec3(1, 2, 3), Vec3(3, 1, 2), 1e-12);
    }

    void aGltfMeshStandsAlongZBeforeItIsScaledAndPlaced() {
        const QByteArray geometry = "<mesh scale=\"2 3 4\" filename=\"" + samplePath("sail.gltf").toUtf8() + "\"/>";
        const Record shape = shapeAt(put("a.urdf", robotShowing(geometry, R"(<origin xyz="1 0 0" rpy="0 0 1"/>)")));
        COMPARE_NEAR(nodeFromShape(shape),
                     reference::translation(1, 0, 0) * reference::turn('z', glm::degrees(1.0)) *
                         reference::scale(2, 3, 4) * reference::turn('x', 90),
                     1e-12);
    }

    void aScaleMayBeOneNumber() {
        QCOMPARE(shapeAt(put("a.urdf", robotShowing(R"(<mesh filename="a.stl" scale=".5"/>)")))[shapes::scale],
                 Vec3(0.5));
    }

    void aMaterialColoursOnlyWhatHasNoColour() {
        for (const auto& [name, color] : {std::pair("wedge.obj", 0x00ff00), std::pair("triangle.dae", 0x0000ff),
                                          std::pair("triangle.stl", 0x0000ff)}) {
            const QByteArray robot =
                robotShowing(meshNamed(samplePath(name)), R"(<material name=""><color rgba="0 0 1 1"/></material>)");
            const Scene scene = projectAt(put("a.urdf", robot)).scene;
            QCOMPARE(CompiledScene(scene).shapes().shapes(1).front().color, color);
        }
    }

    void aNamedMaterialGivesItsAlphaAndItsTexture() {
        const QString picture = put("skins/dot.ppm", "P3 1 1 255 1 2 3\n");
        const Record shape = shapeAt(put("a.urdf", robotShowing(R"(<box size="1 1 1"/>)", R"(<material name="glass"/>)")
                                                       .replace("</robot>", R"(<material name="glass">
<color rgba="1 0 0 0.25"/><texture filename="package://skins/dot.ppm"/></material></robot>)")));
        QCOMPARE(shape[shapes::color], 0xff0000);
        QCOMPARE(shape[shapes::opacity], 0.25);
        QCOMPARE(shape[shapes::texture], QFileInfo(picture).canonicalFilePath());
    }

    void aPackageIsFoundThroughAmentAndAMissingOneIsNamedAsWritten() {
        const QString mesh = put("install/share/hand/meshes/palm.stl", readFile(samplePath("triangle.stl")));
        const QString robot = put("robots/a.urdf", robotShowing(meshNamed("package://hand/meshes/palm.stl")));
        QCOMPARE(problemsOf(loadProject(robot)),
                 "line 1: the mesh package://hand/meshes/palm.stl is missing, so a placeholder stands for it");
        qputenv("AMENT_PREFIX_PATH",
                (folder_.filePath("other") + QDir::listSeparator() + folder_.filePath("install")).toUtf8());
        const Record shape = shapeAt(robot);
        qunsetenv("AMENT_PREFIX_PATH");
        QCOMPARE(shape[shapes::file], mesh);
    }

    void aLinkToARobotFindsTheMeshesBesideTheOriginal() {
        const QString mesh = put("source/arm/meshes/a.stl", readFile(samplePath("triangle.stl")));
        QVERIFY(QFile::link(folder_.filePath("source/arm/urdf/a.urdf"), folder_.filePath("link.urdf")));
        for (const char* name : {"../meshes/a.stl", "meshes/a.stl", "package://arm/meshes/a.stl"}) {
            put("source/arm/urdf/a.urdf", robotShowing(meshNamed(name)));
            QCOMPARE(shapeAt(folder_.filePath("link.urdf"))[shapes::file], QFileInfo(mesh).canonicalFilePath());
        }
    }
};

} // namespace orrery

ORRERY_TEST(core_urdf_test, QCoreApplication, UrdfTest)
#include "urdf_test.moc"
