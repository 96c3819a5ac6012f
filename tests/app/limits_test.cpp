#include "core/limits.h"
#include "tests/support/program.h"

#include <QDir>

#include <random>

namespace orrery {

class LimitsTest : public QObject, ProgramRunner {
    Q_OBJECT

    Run runLimited(const QString& limit, const QStringList& arguments) {
#ifdef __SANITIZE_ADDRESS__
        // The sanitizer reserves terabytes of addresses.
        Q_UNUSED(limit)
        return run(arguments);
#else
        return runProgram("bash", QStringList{"-c", "ulimit " + limit + R"(; exec "$0" "$@")", PROGRAM} + arguments,
                          {});
#endif
    }

private slots:
    void whatIsPastALimitIsRefusedInLittleMemory_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto tooMany = [](const QByteArray& item) { return item.repeated(mostNodes + 1); };
        const auto nodeWith = [](const QByteArray& members) {
            return R"({"orrery": 1, "nodes": [{"id": 1, "name": "", )" + members + "}]}";
        };
        QTest::newRow("nodes") << "a.orrery" << R"({"orrery": 1, "nodes": [)" + tooMany(R"({"name": "\"]"},)") + "{}]}"
                               << "at most 2000000 nodes";
        QTest::newRow("glTF nodes") << "a.gltf" << R"({"nodes": [)" + tooMany("{},") + "{}]}"
                                    << "at most 2000000 nodes";
        QTest::newRow("links") << "a.urdf" << "<robot>" + tooMany("<link/>") + "</robot>" << "at most 2000000 nodes";
        QTest::newRow("joints") << "a.bvh" << "HIERARCHY\n" + tooMany("ROOT a\n{ OFFSET 0 0 0 }\n")
                                << "at most 2000000 nodes";
        QTest::newRow("JSON") << "a.orrery" << QByteArray(1'000'000, '[') << "nested more than 100";
        QTest::newRow("XML") << "a.urdf" << QByteArray("<robot>").repeated(1'000'000) << "nested more than 100";
        QTest::newRow("sides") << "a.orrery" << nodeWith(R"("shapes": [{"kind": "prism", "sides": 1e9}])")
                               << "at most 1024";
        QTest::newRow("formula") << "a.orrery"
                                 << nodeWith(
                                        R"("animators": [{"kind": "formula", "channel": "scale", "expression": ")" +
                                        QByteArray(100'000, '(') + "\"}]")
                                 << "at most 4000";
    }
    void whatIsPastALimitIsRefusedInLittleMemory() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        writeFile(folder_.filePath(name), bytes);
        const Run result = runLimited("-v 2000000", {"check", name});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.err, message);
    }

    void aHugeFileIsNotRead() {
        QFile file(folder_.filePath("huge.orrery"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize(largestFile + 1));
        VERIFY_CONTAINS(runLimited("-v 900000", {"check", "huge.orrery"}).err, "larger than the limit of 1000 MB");
    }

    void aRangePastTheLastStepPrintsNothing() {
        const Run result = run({"eval", examplePath("follow-chain"), "--frames", "0-5000001", "--json"});
        QCOMPARE(result.out, "");
        VERIFY_CONTAINS(result.err, "up to frame 5000000");
    }

    void aReadOnlyFolderLeavesTheOldFile() {
        const QString folder = folder_.filePath("locked");
        QDir().mkdir(folder);
        writeFile(folder + "/a.orrery", treeOf(3));
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::ExeOwner);
        // Root would write there all the same.
        const QString asOwner =
            R"sh([ $(id -u) != 0 ] || set -- setpriv --bounding-set=-dac_override --inh-caps=-dac_override "$@"; exec "$@")sh";
        const Run result = runProgram(
            "bash", {"-c", asOwner, "bash", PROGRAM, "convert", examplePath("solar-system"), "locked/a.orrery"}, {});
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        VERIFY_CONTAINS(result.err, "locked/a.orrery: error: cannot be written");
        QCOMPARE(readFile(folder + "/a.orrery"), treeOf(3));
    }

    void aKilledSaveLeavesTheOldFileOrTheNew() {
        const QString path = folder_.filePath("out.orrery");
        const QByteArray old = treeOf(3);
        writeFile(folder_.filePath("in.orrery"), treeOf(1500));
        QElapsedTimer stopwatch;
        stopwatch.start();
        QCOMPARE(run({"convert", "in.orrery", path}).status, 0);
        auto usualMicroseconds = static_cast<double>(stopwatch.nsecsElapsed()) / 1000;
        const QByteArray fresh = readFile(path);

        std::mt19937 random(5);
        int saved = 0;
        for (int round = 0; round < 200; ++round) {
            writeFile(path, old);
            QProcess process;
            process.start(PROGRAM, {"convert", folder_.filePath("in.orrery"), path});
            process.waitForStarted();
            QThread::usleep(
                static_cast<unsigned long>(usualMicroseconds * std::uniform_real_distribution(0.9, 1.1)(random)));
            process.kill();
            process.waitForFinished();
            const QByteArray found = readFile(path);
            QVERIFY(found == old || found == fresh);
            saved += found == fresh ? 1 : 0;
            // This keeps the kills around the moment of writing.
            usualMicroseconds *= found == fresh ? 0.95 : 1.05;
        }
        QVERIFY(saved > 20 && saved < 180);
    }
};

} // namespace orrery

ORRERY_TEST(app_limits_test, QCoreApplication, LimitsTest)
#include "limits_test.moc"
