#include "tests/support/program.h"

namespace orrery {

class RangesTest : public QObject, ProgramRunner {
    Q_OBJECT

private slots:
    void boundsHoldTheOriginsOverTheFrames() {
        // The sphere is 5 from the arm's axis, and goes round once in 360 frames.
        const QStringList command{"eval", examplePath("arm-and-sphere"), "--bounds", "--frames", "0-360"};
        QCOMPARE(run(command + QStringList{"--json"}).out, R"({"min": [-2, 0, -8], "max": [8, 4, 2]})"
                                                           "\n");
        QCOMPARE(run(command + QStringList{"--csv", "--node", "Sphere", "--in", "Arm"}).out,
                 "bound,x,y,z\nmin,5,4,0\nmax,5,4,0\n");
        VERIFY_CONTAINS(run(command).out, "Size  (10, 4, 10)");
        writeFile(folder_.filePath("empty.orrery"), R"({"orrery": 1, "nodes": []})");
        QCOMPARE(run({"eval", "empty.orrery", "--bounds"}).status, 1);
    }

    void evaluatedRangesJoinUp_data() {
        QTest::addColumn<QStringList>("options");
        QTest::newRow("table") << QStringList();
        QTest::newRow("json") << QStringList{"--json", "--in", "Player"};
        QTest::newRow("csv") << QStringList{"--csv", "--no-header", "--node", "Player"};
    }
    void evaluatedRangesJoinUp() {
        QFETCH(QStringList, options);
        const auto of = [&](const QString& frames) {
            return run(QStringList{"eval", examplePath("follow-chain"), "--key", "Up@5-150", "--frames", frames} +
                       options)
                .out;
        };
        QVERIFY(of("100-100").size() > 50);
        QCOMPARE(of("0-99") + of("100-100") + of("101-200"), of("0-200"));
    }

    void renderedRangesAreTheSameFiles() {
        const auto render = [&](const QString& name, const QString& frames) {
            return run({"render", examplePath("follow-chain"), "--key", "Up@5-150", "--trail", "Player", "--size",
                        "320x200", "--frames", frames, "-o", name + ".png"},
                       {})
                .status;
        };
        QCOMPARE(render("whole", "96-101"), 0);
        QCOMPARE(render("part", "100-101"), 0);
        for (const QString number : {"-0100.png", "-0101.png"}) {
            QVERIFY(readFile(folder_.filePath("part" + number)) == readFile(folder_.filePath("whole" + number)));
        }
        QVERIFY(readFile(folder_.filePath("whole-0100.png")) != readFile(folder_.filePath("whole-0096.png")));
    }

    void theNumberOfThreadsChangesNoByte() {
        writeFile(folder_.filePath("tree.orrery"), treeOf(20'000));
        const QStringList command{"eval", "tree.orrery", "--csv", "--frames", "60-61"};
        const QString alone = run(command, {"ORRERY_THREADS=1"}).out;
        QCOMPARE(alone.count(u'\n'), 40'001);
        QVERIFY(run(command, {"ORRERY_THREADS=7"}).out == alone);
    }
};

} // namespace orrery

ORRERY_TEST(app_ranges_test, QCoreApplication, RangesTest)
#include "ranges_test.moc"
