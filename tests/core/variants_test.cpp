#include "core/io/formats.h"
#include "tests/support/exercise.h"
#include "tests/support/testing.h"

#include <QStringEncoder>

namespace orrery {

class VariantsTest : public QObject {
    Q_OBJECT

private slots:
    void aFileAsPeopleSaveItReadsTheSame_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"version-1.orrery", "gripper.urdf", "cart.xacro", "leg.bvh", "sail.gltf"}) {
            QTest::newRow(name) << name;
        }
    }
    void aFileAsPeopleSaveItReadsTheSame() {
        QFETCH(QString, name);
        const QByteArray clean = readFile(samplePath(name));
        const auto read = [&](const QByteArray& bytes) {
            const Reading reading = readAs(*formatOf(name.toUpper(), Access::Read).value(), bytes, samplePath(name));
            return reading.project ? savedBytes(reading.project->scene) : reading.problems.front().text.toUtf8();
        };
        const QByteArray expected = read(clean);
        QVERIFY(expected.startsWith('{'));
        QCOMPARE(read("\xEF\xBB\xBF" + clean), expected);
        QCOMPARE(read(QByteArray(clean).replace("\n", "\r\n")), expected);
        QCOMPARE(read(QByteArray(clean).replace("  ", "\t")), expected);
        if (clean.startsWith('{')) {
            const QRegularExpression wholeNumber(R"((": \[?\d{1,15})([,\]}\n]))");
            QCOMPARE(read(QString::fromUtf8(clean).replace(wholeNumber, "\\1.0\\2").toUtf8()), expected);
            QCOMPARE(read(QString::fromUtf8(clean).replace(wholeNumber, "\\1e0\\2").toUtf8()), expected);
        }
        const QByteArray wide =
            read(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(clean)));
        QVERIFY2(wide == expected || wide.contains("not UTF-8"), wide.constData());
    }

    void aDoubtfulFileGetsItsLineAndCause_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto gltf = [](const QByteArray& node) {
            return R"({"asset": {"version": "2.0"}, "nodes": [)"
                   "\n{" +
                   node + "}]}";
        };
        QTest::newRow("repeated") << "a.gltf" << gltf(R"("name": "a", "name": "b")")
                                  << "a.gltf:2: error: \"name\" is given twice";
        QTest::newRow("quoted") << "a.gltf" << gltf(R"("translation": [1, "2", 3])")
                                << "a.gltf:2: error: \"translation\" takes numbers";
        QTest::newRow("case") << "a.gltf" << gltf(R"("Scale": [1, 2, 3])")
                              << "a.gltf:2: error: \"Scale\" must be spelled";
        QTest::newRow("Latin-1") << "a.bvh"
                                 << QByteArray("HIERARCHY\nROOT h\xFC"
                                               "fte\n{")
                                 << "a.bvh:2: error: the file is not UTF-8";
        QTest::newRow("fraction") << "a.bvh" << QByteArray("HIERARCHY\nROOT a\n{ OFFSET 0 0 0 CHANNELS 1.5")
                                  << "a.bvh:3: error: expected a whole number";
    }
    void aDoubtfulFileGetsItsLineAndCause() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const Reading reading = readAs(*formatOf(name, Access::Read).value(), bytes, name);
        QVERIFY(!reading.project);
        VERIFY_CONTAINS(reading.problems.front().describe(name), message);
    }

    void aSlipInAUrdfGetsAWarning() {
        const auto warningFor = [](const QByteArray& inside) {
            const QByteArray robot =
                R"(<robot><link name="a"/><link name="b"/><joint name="j" type="fixed"><parent link="a"/><child link="b"/>)"
                "\n" +
                inside + "</joint></robot>";
            const Reading reading = readAs(*formatOf("a.urdf", Access::Read).value(), robot, "a.urdf");
            return reading.problems.empty() ? QString() : reading.problems.front().text;
        };
        QCOMPARE(warningFor(R"(<origin xyz="1 2 3"/><dynamics damping="1"/><drake:gear/>)"), "");
        VERIFY_CONTAINS(warningFor("<origin/><origin/>"), "line 2: \"origin\" is given twice in <joint>");
        VERIFY_CONTAINS(warningFor("<orgin/>"), "line 2: \"orgin\" is not known in <joint>");
        VERIFY_CONTAINS(warningFor(R"(<origin XYZ="1 2 3"/>)"), "line 2: \"XYZ\" is not known in <origin>");
    }

    void anyNameSurvivesSavingAndGltf() {
        const QString name = QStringLiteral("<b>\"a\" & 'b'\\\n%1 🪐 座標");
        Project project{sceneOf(R"({"id": 1, "name": ""})")};
        project.scene.editRecord({1}).set(nodes::name, name);
        const QTemporaryDir folder;
        for (const char* file : {"a.orrery", "a.gltf", "a.glb"}) {
            QVERIFY(saveProject({project, folder.filePath(file)}));
            const Scene scene = projectAt(folder.filePath(file)).scene;
            QCOMPARE(scene.name(scene.subtree(worldId).back()), name);
        }
    }

    void samplesAndWhatFuzzingFoundAreReadSoundly() {
        const QFileInfoList cases =
            QDir(samplePath({})).entryInfoList({"*.orrery", "*.urdf", "*.bvh", "*.gltf", "*.obj", "triangle.*"}) +
            QDir(samplePath("recordings")).entryInfoList(QDir::Files) +
            QDir(SOURCE_DIR "/tests/fuzz/cases").entryInfoList(QDir::Files);
        QVERIFY(!cases.isEmpty());
        for (const QFileInfo& file : cases) {
            QCOMPARE(file.fileName() + exercise(readFile(file.filePath()), file.filePath()), file.fileName());
        }
    }
};

} // namespace orrery

ORRERY_TEST(core_variants_test, QCoreApplication, VariantsTest)
#include "variants_test.moc"
