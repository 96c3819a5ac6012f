#include "core/io/recordings/recording_reader.h"
#include "core/recordings/findings.h"
#include "core/recordings/recording_builder.h"
#include "core/recordings/robot_joints.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QTemporaryDir>

#include <random>

namespace orrery {

/// The samples hold one drive, as the Python library rosbags and the JavaScript library @mcap/core wrote it. At s
/// seconds, ten times a second, "base" is at (s, 2s, 0) in "odom" and turned by s radians about z, with 2 added to x
/// from 1.2 s on. The joint "elbow" is at 0.7 s radians, of at most 1. Odometry that disagrees is there to be
/// overruled.
class RecordingsTest : public QObject {
    Q_OBJECT

    static constexpr Stamp date = 1'700'000'000'000'000'001;
    static constexpr Stamp tenMilliseconds = 10'000'000;
    const QStringList logs_{"plain.mcap", "zstd.mcap", "lz4.mcap", "big-endian-no-chunks.mcap",
                            "plain.bag",  "bz2.bag",   "lz4.bag",  "plain.db3"};
    QTemporaryDir folder_;

    static QString logPath(const QString& name) { return samplePath("recordings/" + name); }

    RecordingReading readBytes(const QString& name, const QByteArray& bytes) {
        writeFile(folder_.filePath(name), bytes);
        return readRecording(folder_.filePath(name));
    }

    static QString problemsOf(const RecordingReading& reading) {
        QStringList lines;
        std::ranges::transform(reading.problems, std::back_inserter(lines),
                               [](const Problem& problem) { return problem.describe("file"); });
        return lines.join(u'\n');
    }

    static const RecordedEdge* edgeOf(const Recording& recording, const QString& name) {
        const auto found = std::ranges::find(recording.edges, name, &RecordedEdge::name);
        return found == recording.edges.end() ? nullptr : &*found;
    }

    static bool followsTheDrive(const RecordedEdge& edge) {
        for (std::size_t index = 0; index < edge.stamps.size(); ++index) {
            const double s = toSeconds(edge.stamps[index] - date);
            const EdgeSample& sample = edge.samples[index];
            if (glm::distance(sample.position, Vec3(s + (s > 1.15 ? 2 : 0), 2 * s, 0)) > 1e-12 ||
                glm::length(sample.rotation - glm::angleAxis(s, Vec3(0, 0, 1))) > 1e-12) {
                return false;
            }
        }
        return true;
    }

    /// As "kind node seconds" for each.
    static QString findingsIn(const Recording& recording, const Scene& robot = {}) {
        QStringList list;
        for (const Finding& finding : findingsOf(recording, robot)) {
            list << QStringLiteral("%1 %2 %3")
                        .arg(finding.kind, finding.node, finding.seconds ? QString::number(*finding.seconds) : "-");
        }
        return list.join(", ");
    }

    struct Sent {
        QByteArray parent;
        QByteArray child;
        Stamp stamp;
        Vec3 position;
        glm::dquat rotation{1, 0, 0, 0};
    };
    using Fault = std::function<void(int row, std::vector<Sent>& sent)>;

    /// Ten noisy seconds at 100 Hz of an arm, a base and a wheel, with a localiser's usual habits.
    static Recording driveWith(const Fault& fault) {
        std::mt19937 random(5);
        std::normal_distribution<double> noise(0, 0.002);
        RecordingBuilder builder(0);
        for (int row = 0; row < 1000; ++row) {
            const double s = row / 100.0;
            const Stamp stamp = date + row * tenMilliseconds;
            std::vector<Sent> sent{{"base", "arm", stamp, {std::sin(s), noise(random), 1}},
                                   {"odom", "base", stamp, {s, noise(random), 0}},
                                   {"base", "wheel", stamp, {0, 1, 0}, glm::angleAxis(20 * s, Vec3(0, 1, 0))}};
            if (row % 5 == 0) {
                sent.push_back({"map", "odom", stamp + stampsPerSecond, {0.1 * std::floor(s / 2), 0, 0}});
            }
            fault(row, sent);
            for (const Sent& each : sent) {
                builder.addEdge(RecordingBuilder::tfSource, builder.frameNamed(each.child), each.stamp,
                                {each.position, each.rotation, builder.frameNamed(each.parent)});
            }
        }
        return std::move(builder).finish();
    }

private slots:
    void everyContainerGivesTheSameDrive() {
        for (const QString& name : logs_ + QStringList("split")) {
            const RecordingReading reading = readRecording(logPath(name));
            QCOMPARE(name + problemsOf(reading), name);
            const Recording& recording = *reading.recording;
            QCOMPARE(recording.start, date);
            QCOMPARE(recording.end, date + 190 * tenMilliseconds);
            QCOMPARE(recording.edges.size(), 3U);
            QCOMPARE(edgeOf(recording, "base")->stamps.size(), 20U);
            QVERIFY(followsTheDrive(*edgeOf(recording, "base")));
            QVERIFY(edgeOf(recording, "camera")->isStatic);
            QCOMPARE(edgeOf(recording, "goal")->samples.at(1).position, Vec3(1, 0, 3));
            COMPARE_NEAR(recording.joints.at(0).samples.at(10), 0.7, 1e-15);
            QCOMPARE(findingsIn(recording, reading.robot), "jump base 1.2, limit elbow 1.5");
        }
    }

    void aFileThatIsCutAnywhereIsReadAsFarAsItGoes() {
        std::mt19937 random(1);
        for (const QString& name : logs_) {
            const QByteArray whole = readFile(logPath(name));
            std::size_t most = 0;
            for (int trial = 0; trial < 40; ++trial) {
                const RecordingReading reading = readBytes(name, whole.left(random() % (whole.size() - 8)));
                QVERIFY2(!reading.problems.empty(), qPrintable(name));
                const RecordedEdge* base = reading.recording ? edgeOf(*reading.recording, "base") : nullptr;
                QVERIFY(!reading.recording || reading.recording->frames.size() <= 4);
                QVERIFY2(!base || followsTheDrive(*base), qPrintable(name));
                most = std::max(most, base ? base->stamps.size() : 0);
            }
            QVERIFY2(most >= 5, qPrintable(name));
        }
        QCOMPARE(QDir(folder_.path()).entryList({"plain.db3*"}), QStringList("plain.db3"));
    }

    void anUnreadablePartCostsOnlyItself() {
        QVERIFY(QDir(folder_.path()).mkdir("parts"));
        writeFile(folder_.filePath("parts/a_0.mcap"), readFile(logPath("plain.mcap")));
        writeFile(folder_.filePath("parts/a_1.mcap"), QByteArray(4096, '\0'));
        const RecordingReading reading = readRecording(folder_.filePath("parts"));
        VERIFY_CONTAINS(problemsOf(reading), "warning: a_1.mcap: ");
        QCOMPARE(edgeOf(*reading.recording, "base")->stamps.size(), 20U);
    }

    void aDamagedChunkCostsOnlyItself() {
        QByteArray bytes = readFile(logPath("plain.mcap"));
        bytes[bytes.indexOf("/base", bytes.size() / 3)] = '!';
        const RecordingReading reading = readBytes("damaged.MCAP", bytes);
        QVERIFY(problemsOf(reading).contains(QRegularExpression(R"(^file: warning: at byte \d+, a chunk.*$)")));
        const RecordedEdge& base = *edgeOf(*reading.recording, "base");
        QVERIFY(base.stamps.size() >= 10 && base.stamps.size() < 20 && followsTheDrive(base));
        QCOMPARE(reading.recording->end, date + 190 * tenMilliseconds);

        VERIFY_CONTAINS(problemsOf(readBytes("a.mcap", readFile(logPath("zstd.mcap")).replace("zstd", "brot"))),
                        "\"brot\"");
        VERIFY_CONTAINS(
            problemsOf(readBytes("a.mcap", readFile(logPath("big-endian-no-chunks.mcap")).replace("cdr", "xml"))),
            "encoding \"xml\"");
        QByteArray vast = readFile(logPath("lz4.bag"));
        VERIFY_CONTAINS(problemsOf(readBytes("a.bag", vast.replace(vast.indexOf("size=") + 5, 4, "\xff\xff\xff\xff"))),
                        "limit of 256 MB");
    }

    void changedBytesGiveARecordingOrAnError() {
        std::mt19937 random(2);
        for (const QString& name : logs_) {
            for (int trial = 0; trial < 60; ++trial) {
                QByteArray bytes = readFile(logPath(name));
                for (int change = 0; change < 1 + trial / 4; ++change) {
                    bytes[random() % bytes.size()] = char(random());
                }
                const RecordingReading reading = readBytes(name, bytes);
                QCOMPARE(reading.recording.has_value(), !problemsOf(reading).contains("file: error"));
                for (const Finding& finding : findingsOf(reading.recording.value_or(Recording()), reading.robot)) {
                    QVERIFY(std::isfinite(finding.seconds.value_or(0)));
                }
            }
        }
    }

    void readingCanBeCancelled() {
        for (const QString& name : logs_) {
            const auto untilHalf = [](double share) { return share < 0.5; };
            QCOMPARE(problemsOf(readRecording(logPath(name), {}, untilHalf)), "file: error: cancelled");
        }
    }

    void tablesAreReadAsPeopleSaveThem() {
        using Rows = QList<QStringList>;
        const auto forms = [](const Rows& rows) {
            const auto text = [&](const QString& separator, const QString& point = ".", const QString& quote = "") {
                QString lines;
                for (const QStringList& row : rows) {
                    lines += quote + row.join(quote + separator + quote).replace(u'.', point) + quote + u'\n';
                }
                return lines.toUtf8();
            };
            return QByteArrayList{text(","),
                                  text(", "),
                                  text(";", ","),
                                  text("\t"),
                                  text("\t", ","),
                                  text(",", ",", "\""),
                                  "\xEF\xBB\xBF" + text(",").replace("\n", "\r\n"),
                                  "Run 3, 2024\n\n" + text(","),
                                  text(";").replace("\n", ";\n;;;\n\n"),
                                  text(",").replace("deg", "DEG"),
                                  text(",").replace("0.000000001", "0000000001").replace("1.5,", "1500000000,"),
                                  text(",").replace("1700000001.5", "1.7000000015e+09")};
        };
        const std::vector<Stamp> stamps{date, 1'700'000'001'500'000'000};
        for (const QByteArray& bytes : forms(
                 {{"time", "a [deg]", "b"}, {"1700000000.000000001", "90", ""}, {"1700000001.5", "-22.25", "0.25"}})) {
            const RecordingReading reading = readBytes("joints.CSV", bytes);
            QCOMPARE(bytes + problemsOf(reading).toUtf8(), bytes);
            const std::vector<RecordedJoint>& joints = reading.recording->joints;
            QCOMPARE(joints.at(0).name + joints.at(1).name, "ab");
            QCOMPARE(joints[0].stamps, stamps);
            COMPARE_NEAR(joints[0].samples[1], -22.25 * M_PI / 180, 1e-15);
            QCOMPARE(joints[1].samples, std::vector{0.25});
        }
        QByteArrayList poses = forms({{"# stamp", "x"},
                                      {"1700000000.000000001", "1", "2", "3", "0", "0", "0", "1"},
                                      {"1700000001.5", "0.25", "2", "3", "0", "0.6", "0", "0.8"}});
        poses << QByteArray(poses[0]).replace(',', "  ") << QByteArray(poses[2]).replace(';', ' ');
        for (const QByteArray& bytes : poses) {
            const RecordingReading reading = readBytes("camera.1.txt", bytes);
            QCOMPARE(bytes + problemsOf(reading).toUtf8(), bytes);
            const RecordedEdge& edge = *edgeOf(*reading.recording, "camera.1");
            QCOMPARE(edge.stamps, stamps);
            QCOMPARE(edge.samples[1].position, Vec3(0.25, 2, 3));
            COMPARE_NEAR(edge.samples[1].rotation.y, 0.6, 1e-15);
        }
    }

    void anAmbiguousTableNamesTheCause() {
        VERIFY_CONTAINS(problemsOf(readBytes("a.csv", "time,a\n0,1\n0,5,1,5\n1,2\n")), "file:3: error: the row has 4");
        VERIFY_CONTAINS(problemsOf(readBytes("a.csv", "time,a\n1700000000000,1\n")), "cannot be in seconds");
        VERIFY_CONTAINS(problemsOf(readBytes("a.csv", "time,a\n0,1\n10000000,1\n20000000,1")), "cannot be in seconds");
        QCOMPARE(readBytes("a.csv", "time [ms],a\n0,1\n12.5,1\n").recording->end, 12'500'000);
        VERIFY_CONTAINS(problemsOf(readBytes("a.csv", "0,1\n1,2\n")), "must name the columns");
        VERIFY_CONTAINS(problemsOf(readBytes("a.csv", "time,a\nn/a,0.5\n1,2\n")), "must name the columns");
        VERIFY_CONTAINS(problemsOf(readBytes("a.csv", ",time,a\n0,0.5,1\n")), "the time is in column 2");
        const RecordingReading units = readBytes("a.csv", "time,mode,a\nms,,°\n0,AUTO,0\n500,OFF,180\n");
        QCOMPARE(problemsOf(units), "file: warning: line 3: the column \"mode\" has text, and is left out");
        QCOMPARE(units.recording->end, stampsPerSecond / 2);
        QCOMPARE(units.recording->joints.at(0).name, "a");
        COMPARE_NEAR(units.recording->joints[0].samples.at(1), M_PI, 1e-15);
        VERIFY_CONTAINS(problemsOf(readBytes("a.tum", "0 1 2 3 0 0 0 1\n1 1 2")), "warning: line 2: the last row");

        const Scene robot = readRecording(logPath("plain.mcap")).robot;
        const QStringList warnings =
            recordedJointWarnings(*readBytes("a.csv", "t,ELBOW,x,y\n0,40,1,1\n").recording, robot);
        QCOMPARE(warnings.size(), 2);
        VERIFY_CONTAINS(warnings[0], R"(: "x", "y")");
        VERIFY_CONTAINS(warnings[1], R"("ELBOW" look like degrees)");
    }

    void eachFaultIsFoundAtItsTime() {
        using List = std::vector<Sent>;
        const std::vector<std::pair<QString, Fault>> faults{
            {"", [](int, List&) {}},
            {"gap arm 2.99", [](int row, List& sent) { sent.erase(sent.begin(), sent.begin() + (row / 50 == 6)); }},
            {"gap arm 5.99", [](int row, List& sent) { sent.erase(sent.begin(), sent.begin() + (row >= 600)); }},
            {"jump arm 3.7", [](int row, List& sent) { sent[0].position.z += row >= 370 ? 0.3 : 0; }},
            {"jump arm 3.7",
             [](int row, List& sent) { sent[0].rotation = glm::angleAxis(row == 370 ? 0.5 : 0, Vec3(1, 0, 0)); }},
            {"jump arm 8.5",
             [](int row, List& sent) { sent[0].position.z += row % 100 == 50 ? (row == 850 ? 2 : 1) : 0; }},
            {"two-parents arm 4.01",
             [](int row, List& sent) { sent[0].parent = row > 400 && row % 2 ? "odom" : "base"; }},
            {"", [](int row, List& sent) { sent[0].parent = row / 200 == 2 ? "odom" : "base"; }},
            {"cycle base 5", [](int row, List& sent) { sent[1].parent = row >= 500 ? "arm" : "odom"; }},
            {"disconnected dock -", [](int, List& sent) { sent[0].parent = "dock"; }},
            {"two-sources arm 2", [](int row, List& sent) { sent.insert(sent.end(), row >= 200, Sent(sent[0])); }},
            {"two-sources arm 6.01", [](int row, List& sent) { sent[0].position.z += row > 600 && row % 2 ? 0.2 : 0; }},
            {"two-sources arm 6.01",
             [](int row, List& sent) {
                 sent[0].position.z += row > 600 && (row % 8 == 1 || row % 8 == 4 || row % 8 == 6) ? 1 : 0;
             }},
            {"gap arm 5.99",
             [](int row, List& sent) {
                 std::erase_if(sent,
                               [&](const Sent& each) { return each.child == "arm" ? row >= 600 : row % 10 != 0; });
             }},
            {"jump arm 3.7, jump arm 3.75",
             [](int row, List& sent) { sent[0].position.z += row == 370 || row == 375 ? 2 : 0; }},
            {"",
             [](int row, List& sent) {
                 sent[0].stamp = date + row / 4 * 4 * tenMilliseconds + row % 4;
                 sent[0].position = {};
             }},
            {"clock arm 5",
             [](int row, List& sent) {
                 sent[0].stamp -= row >= 700 ? 2 * stampsPerSecond : 0;
                 sent.resize(row < 700 ? sent.size() : row < 900);
             }},
            {"clock arm 6.975", [](int row, List& sent) { sent[0].stamp -= row == 700 ? 25'000'000 : 0; }},
            {"clock arm 3", [](int, List& sent) { sent[0].stamp += 3 * stampsPerSecond; }},
            {"clock arm 0", [](int, List& sent) { sent[0].stamp -= 3 * stampsPerSecond; }},
            {"clock arm 0", [](int row, List& sent) { sent[0].stamp = row == 0 ? 1000 : sent[0].stamp; }},
            {"clock arm -", [](int row, List& sent) { sent[0].stamp *= row != 5; }},
            {"quaternion arm 8", [](int row, List& sent) { sent[0].rotation *= row >= 800 ? 1.1 : 1; }},
            {"quaternion arm 8", [](int row, List& sent) { sent[0].rotation.x = row == 800 ? NAN : 0; }},
        };
        for (const auto& [expected, fault] : faults) {
            QCOMPARE(findingsIn(driveWith(fault)), expected);
        }
    }

    void aStaticEdgeMayBeRepeatedButNotChanged() {
        for (const double height : {1.0, 2.0}) {
            RecordingBuilder builder(0);
            for (const double z : {1.0, height}) {
                builder.addEdge(RecordingBuilder::staticSource, builder.frameNamed("camera"), 0,
                                {{0, 0, z}, {1, 0, 0, 0}, builder.frameNamed("base")});
            }
            QCOMPARE(findingsIn(std::move(builder).finish()), height == 1 ? "" : "two-sources camera -");
        }
    }

    void aSilenceOfAllIsOneFinding() {
        const Recording recording =
            driveWith([](int row, std::vector<Sent>& sent) { sent.resize(row / 50 == 6 ? 0 : 3); });
        QCOMPARE(findingsIn(recording), "gap arm 2.99");
        VERIFY_CONTAINS(findingsOf(recording, {}).at(0).message, R"(for 0.51 s. The same goes for "base", "wheel")");
    }
};

} // namespace orrery

ORRERY_TEST(core_recordings_test, QCoreApplication, RecordingsTest)
#include "recordings_test.moc"
