#include "core/animators/joint_values.h"
#include "core/animators/recorded_nodes.h"
#include "core/edit/keyframe_edits.h"
#include "core/edit/placement_solver.h"
#include "core/edit/recording_edits.h"
#include "core/eval/compiled_scene.h"
#include "core/eval/recorded_data.h"
#include "core/explain/jump.h"
#include "core/explain/product.h"
#include "core/io/formats.h"
#include "core/io/recordings/recorded_scene.h"
#include "core/io/recordings/recordings_as_keys.h"
#include "core/overlays/series.h"
#include "core/recordings/recording_builder.h"
#include "tests/support/testing.h"
#include "tests/support/tf2_buffer.h"

#include <QDir>

#include <glm/gtc/matrix_transform.hpp>
#include <nlohmann/json.hpp>

#include <random>

namespace orrery {

class ReplayTest : public QObject {
    Q_OBJECT

    static constexpr Stamp date = 1'700'000'000'000'000'001;
    static constexpr Stamp millisecond = 1'000'000;

    struct Log : RecordingBuilder {
        Log() : RecordingBuilder(0) {}

        void edge(const QByteArray& parent, const QByteArray& child, Stamp offset, const Vec3& position,
                  const glm::dquat& turn = {1, 0, 0, 0}, int source = tfSource) {
            addEdge(source, frameNamed(child), date + offset, {position, turn, frameNamed(parent)});
        }

        PlayedRecording played(const QString& path = "/log.mcap") {
            return {Record(recordings::schema).set(recordings::file, path),
                    std::make_shared<const Recording>(std::move(*this).finish())};
        }
    };

    static Scene playing(Log& log, Scene scene = {}) {
        play(scene, {log.played()});
        return scene;
    }

    static NodeId idOf(const Scene& scene, const QString& name) { return nodesByName(scene).value(name); }

    static glm::dmat4 matrixOf(const Tf2Buffer::Transform& t) {
        return fullMatrix({glm::mat3_cast(glm::dquat(t[6], t[3], t[4], t[5])), {t[0], t[1], t[2]}});
    }

    /// A minute at 100 Hz of a base that drives along x at 1 m/s, with a camera 2 m to its left.
    static Scene drive(const std::function<void(int row, Vec3& shift, double& yaw)>& fault) {
        Log log;
        log.edge("base", "camera", 0, {0, 2, 0}, {1, 0, 0, 0}, Log::staticSource);
        for (int row = 0; row <= 6000; ++row) {
            Vec3 shift(0);
            double yaw = 0;
            fault(row, shift, yaw);
            log.edge("map", "odom", row * 10 * millisecond, shift);
            log.edge("odom", "base", row * 10 * millisecond, {row / 100.0, 0, 0}, glm::angleAxis(yaw, Vec3(0, 0, 1)));
        }
        return playing(log);
    }

private slots:
    void slerpIsExactAtEveryAngle() {
        for (double angle = 1e-9; angle < 1.5; angle *= 1.1) {
            for (const double sign : {1, -1}) {
                const glm::dvec4 turn =
                    slerp({0, 0, 0, 1}, sign * glm::dvec4(std::sin(angle), 0, 0, std::cos(angle)), 0.3);
                COMPARE_NEAR(turn.x, std::sin(0.3 * angle), 1e-15);
                COMPARE_NEAR(turn.w, std::cos(0.3 * angle), 1e-15);
            }
        }
    }

    void randomTreesWithChangingParentsAgreeWithTf2() {
        constexpr int frames = 9;
        constexpr Stamp end = 2 * stampsPerSecond;
        for (int seed = 0; seed < 25; ++seed) {
            std::mt19937 random(seed);
            std::normal_distribution<double> normal;
            // The frames are ranked anew halfway, so that two may swap their places.
            std::array<std::array<int, frames>, 2> ranks{};
            for (auto& rank : ranks) {
                std::iota(rank.begin(), rank.end(), 0);
                std::shuffle(rank.begin() + 1, rank.end(), random);
            }
            Log log;
            Tf2Buffer tf2;
            std::vector<Stamp> offsets;
            const auto nameOf = [](int frame) { return "f" + std::to_string(frame); };
            for (int frame = 1; frame < frames; ++frame) {
                const bool isStatic = random() % 5 == 0;
                glm::dquat turn(1, 0, 0, 0);
                int parent = 0;
                for (Stamp offset = 0, last = -1; offset <= end && (!isStatic || last < 0);) {
                    const auto& rank = ranks[offset >= end / 2];
                    if (!isStatic && (offset % (end / 2) == 0 || random() % 12 == 0)) {
                        parent = rank[random() % (std::ranges::find(rank, frame) - rank.begin())];
                    }
                    const double wildness = random() % 4 == 0 ? 1 : 0.03;
                    turn = glm::normalize(turn + wildness * glm::dquat(normal(random), normal(random), normal(random),
                                                                       normal(random))) *
                           (random() % 2 ? 1.0 : -1.0);
                    const Vec3 place(normal(random), normal(random), normal(random));
                    log.edge(nameOf(parent).c_str(), nameOf(frame).c_str(), offset, place, turn,
                             isStatic ? Log::staticSource : Log::tfSource);
                    tf2.insert(nameOf(parent), nameOf(frame), date + offset,
                               {place.x, place.y, place.z, turn.x, turn.y, turn.z, turn.w}, isStatic);
                    offsets.push_back(last = offset);
                    offset = std::min<Stamp>(offset + 1000 + random() % (120 * millisecond),
                                             (offset / (end / 2) + 1) * (end / 2));
                    offset = last == end ? end + 1 : offset;
                }
            }
            const Scene scene = playing(log);
            const Evaluator evaluator(scene);
            const Evaluator keyed(withRecordingsAsKeys(scene).value());
            for (int trial = 0; trial < 150; ++trial) {
                const Stamp sample = offsets[random() % offsets.size()];
                const Stamp offset =
                    std::array<Stamp, 3>{sample, std::max<Stamp>(0, sample - 1), Stamp(random() % end)}[trial % 3];
                const std::string node = nameOf(random() % frames), in = nameOf(random() % frames);
                const NodeId id = idOf(scene, node.c_str()), frame = idOf(scene, in.c_str());
                const Moment moment = Moment::exactlyAt(toSeconds(offset), 60);
                const glm::dmat4 expected = matrixOf(tf2.lookUp(node, in, date + offset));
                COMPARE_NEAR(evaluator.transform(id, frame, moment).value(), expected, 1e-7);
                QCOMPARE(evaluator.poseIn(frame, moment).value()[evaluator.rig().slot(id)],
                         *evaluator.transform(id, frame, moment));
                COMPARE_NEAR(productOf(explain(scene, evaluator, id, frame, moment).value().terms), expected, 1e-7);

                const Stamp onFrame = trial % 40 * 50 * millisecond;
                COMPARE_NEAR(keyed.transform(id, frame, Moment::atSeconds(toSeconds(onFrame), 60)).value(),
                             matrixOf(tf2.lookUp(node, in, date + onFrame)), 1e-7);
            }
        }
    }

    void publicRecordingsAgreeWithTf2() {
        const QDir folder(qEnvironmentVariable("ORRERY_CORPUS") + "/../recordings");
        if (qEnvironmentVariableIsEmpty("ORRERY_CORPUS") || !folder.exists()) {
            QSKIP("there is no folder of recordings beside ORRERY_CORPUS");
        }
        const auto textOf = [](const nlohmann::json& value) {
            return QString::fromStdString(value.get<std::string>());
        };
        int lookups = 0;
        for (const QFileInfo& file : folder.entryInfoList({"*.bag", "*.db3", "*.mcap"})) {
            const QString stem = folder.filePath(file.baseName());
            const bool hasRobot = QFile::exists(stem + ".urdf");
            Scene scene = projectAt(hasRobot ? stem + ".urdf" : file.filePath()).scene;
            if (hasRobot) {
                play(scene, {readToPlay(file.filePath()).played});
            }
            const auto expected = nlohmann::json::parse(readFile(stem + ".expected.json").toStdString());
            const Stamp start = textOf(expected["start"]).remove(u'.').toLongLong();
            QCOMPARE(playedIn(scene).at(0).zero, start);
            const Evaluator evaluator(scene);
            for (const nlohmann::json& lookup : expected["lookups"]) {
                const Stamp stamp = textOf(lookup["stamp"]).remove(u'.').toLongLong();
                const std::vector<double> p = lookup["position"], q = lookup["quaternion"];
                COMPARE_NEAR(evaluator
                                 .transform(idOf(scene, textOf(lookup["node"])), idOf(scene, textOf(lookup["in"])),
                                            Moment::exactlyAt(toSeconds(stamp - start), 60))
                                 .value(),
                             matrixOf({p[0], p[1], p[2], q[0], q[1], q[2], q[3]}), 1e-6);
                ++lookups;
            }
        }
        QVERIFY(lookups > 50);
    }

    void anEdgeReplacesThePlaceAndKeepsTheRest() {
        Log log;
        log.edge("odom", "base", 0, {1, 0, 0});
        log.edge("odom", "base", stampsPerSecond, {3, 0, 0});
        log.edge("base", "lamp", 0, {0, 0, 9}, {1, 0, 0, 0}, Log::staticSource);
        const Scene own = sceneOf(R"({"id": 1, "name": "table", "position": [0, 50, 0]},
            {"id": 2, "name": "base", "parent": 1, "position": [7, 7, 7], "rotation": [0, 0, 90], "scale": [2, 2, 2],
             "animators": [{"kind": "joint", "channel": "rotate", "axis": [1, 0, 0], "value": 30}]},
            {"id": 3, "name": "lamp", "parent": 2, "position": [0, 0, 1]})");
        Document document;
        document.reset(own);
        const QStringList warnings = playRecording(document, log.played());
        VERIFY_CONTAINS(warnings.join(u'\n'), "/tf_static gives these another place");
        const Scene& scene = document.scene();
        QCOMPARE(scene.name(scene.node(2).parent), "odom");
        COMPARE_NEAR(placeOf(scene, "lamp", 0.5).origin, Vec3(2, 0, 2), 1e-12);
        QCOMPARE(scene.settings()[settings::length], 60);

        document.move({}, {2}, {1, 0});
        COMPARE_NEAR(placeOf(scene, "lamp", 0.5).origin, Vec3(2, 0, 2), 1e-12);
        document.undo();

        CompiledScene compiled(scene);
        connect(&document, &Document::changed, [&](const Change& change) { compiled.follow(change); });
        QVERIFY(compiled.rig().recordedEdge(compiled.rig().slot(2)));
        document.setValues({}, {{{2}, &nodes::name, QString("other")}});
        QVERIFY(!compiled.rig().recordedEdge(compiled.rig().slot(2)));
        document.undo();
        document.undo();
        QCOMPARE(savedBytes(scene), savedBytes(own));
        QVERIFY(!scene.replay());
    }

    void aRecordedJointPassesItsLimitsAndItsLeader() {
        Log log;
        for (const int second : {0, 1}) {
            log.addJoint(0, "A", date + second * stampsPerSecond, 2.0 * second);
            log.addJoint(0, "b", date + second * stampsPerSecond, -0.25);
        }
        const Scene scene = playing(log, sceneOf(R"(
            {"id": 1, "name": "a", "animators": [{"kind": "joint", "channel": "rotate", "axis": [0, 0, 1], "max": 10}]},
            {"id": 2, "name": "b", "animators": [{"kind": "joint", "channel": "move", "axis": [1, 0, 0], "mimic": {"node": 1}}]},
            {"id": 3, "name": "c", "animators": [{"kind": "joint", "channel": "move", "axis": [1, 0, 0], "mimic": {"node": 1, "multiplier": 2}}]})"));
        for (const Scene& each : {scene, withRecordingsAsKeys(scene).value()}) {
            COMPARE_NEAR(placeOf(each, "a", 0.5), glm::rotate(glm::dmat4(1), 1.0, Vec3(0, 0, 1)), 1e-12);
            COMPARE_NEAR(placeOf(each, "b", 0.5).origin.x, -0.25, 1e-12);
            COMPARE_NEAR(placeOf(each, "c", 0.5).origin.x, 2 * 180 / M_PI, 1e-12);
        }
    }

    void aRecordingReplacesOnlyOneThatItCovers() {
        const auto moving = [](const QByteArrayList& names) {
            Log log;
            std::ranges::for_each(names, [&](const QByteArray& name) { log.edge("map", name, 0, {}); });
            return log.played('/' + names.join());
        };
        Document document;
        playRecording(document, moving({"a", "b"}));
        QCOMPARE(playRecording(document, moving({"a"})).size(), 1);
        QCOMPARE(playedIn(document.scene()).size(), 2U);
        playRecording(document, moving({"b", "a"}));
        QCOMPARE(playedIn(document.scene()).size(), 1U);
        QVERIFY(!addKeyframes(document, Evaluator(document.scene()), {},
                              {{{idOf(document.scene(), "a")}, &nodes::position}}));
    }

    void onlyClocksThatOverlapAreShared() {
        std::vector<PlayedRecording> played;
        for (const int start : {3, 0, 100}) {
            Log log;
            log.edge("", QByteArray::number(start), start * stampsPerSecond, {0, 0, 0});
            log.edge("", QByteArray::number(start), (start + 10) * stampsPerSecond, {10, 0, 0});
            played.push_back(log.played());
        }
        Scene scene;
        QCOMPARE(play(scene, played), QStringList());
        QCOMPARE(scene.size(), 3U);
        QCOMPARE(scene.settings()[settings::length], 13 * 60);
        for (const auto& [name, x] : {std::pair("0", 5), std::pair("3", 2), std::pair("100", 5)}) {
            COMPARE_NEAR(placeOf(scene, name, 5).origin.x, x, 1e-12);
        }
        QVERIFY(Evaluator(scene).transform(1, 2, {}));
    }

    void whatIsNotRecordedIsSaidSo() {
        Log log;
        for (int row = 0; row <= 100; ++row) {
            log.edge("dock", "pad", row * 100 * millisecond, {});
            if (row >= 10 && (row <= 40 || row >= 60) && row <= 80) {
                log.edge("odom", "base", row * 100 * millisecond, {row, 0, 0});
            }
        }
        const Scene scene = playing(log);
        const Evaluator evaluator(scene);
        const Rig& rig = evaluator.rig();
        const EdgeTrack& base = *rig.recordedEdge(rig.slot(idOf(scene, "base")));
        QString states;
        for (const double seconds : {0.5, 0.9, 2.0, 4.1, 5.0, 8.2, 8.21}) {
            states += base.isMissingAt(seconds)  ? "m"
                      : base.isSilentAt(seconds) ? "s"
                      : base.covers(seconds)     ? "c"
                                                 : "-";
        }
        QCOMPARE(states, "m-ccs-m");
        QCOMPARE(placeOf(scene, "base", 9).origin.x, 80);
        QCOMPARE(rateAndAge(*rig.recordedEdge(rig.slot(idOf(scene, "pad"))), 3.025), "10 Hz, 25 ms");
        VERIFY_CONTAINS(evaluator.transform(idOf(scene, "base"), idOf(scene, "pad"), {}).error().message(scene, {}),
                        R"(under "odom" is not joined to the tree under "dock")");
    }

    void aMoveOfARecordedNodeBecomesItsCorrection() {
        Scene scene = drive([](int, Vec3&, double& yaw) { yaw = M_PI / 2; });
        const NodeId base = idOf(scene, "base");
        const PlacementSolver solver(scene, Evaluator(scene), base, Moment::atSeconds(3, 60));
        std::vector<ValueEdit> edits;
        solver.addEdits(edits, solver.shiftedBy({0, 0.5, 0}));
        std::ranges::for_each(
            edits, [&](const ValueEdit& edit) { scene.editRecord(edit.address).setValue(*edit.property, edit.value); });
        QCOMPARE(scene.node(base).values[nodes::correctionShift], Vec3(0.5, 0, 0));
        scene.editRecord({base}).set(nodes::correctionTurn, Vec3(0, 0, 90));
        for (const Scene& each : {scene, withRecordingsAsKeys(scene).value()}) {
            COMPARE_NEAR(placeOf(each, "camera", 10).origin, Vec3(10, -1.5, 0), 1e-12);
        }
    }

    void theFrozenSampleOpensWhole() {
        const QString path = samplePath("version-2-recordings.orrery");
        ProjectFiles files;
        const Reading reading = loadProject(path, files);
        QVERIFY(reading.problems.empty());
        const Scene& scene = reading.project.value().scene;
        VERIFY_CONTAINS(savedBytes(scene), R"("correctionTurn": [0, 0, 90])");
        // The camera's turn has the cosine 0.28 and the sine 0.96. In its frame, the corrected lens is at (1, 2, 0).
        COMPARE_NEAR(placeOf(scene, "lens", 0.1).origin, Vec3(0.11 + 0.28 - 2 * 0.96, 0.2 + 0.96 + 2 * 0.28, 1.5),
                     1e-7);
    }

    void aJumpIsPutDownToItsEdge() {
        const Scene scene = drive([](int row, Vec3& shift, double& yaw) {
            shift.y = row >= 3700 ? 0.3 : 0;
            yaw = row == 5000 ? 0.1 : 0;
        });
        const auto jumpAt = [&](const char* node, const char* in, double seconds) {
            return jumpNear(scene, Evaluator(scene), idOf(scene, node), idOf(scene, in), Moment::atSeconds(seconds, 60))
                .value();
        };
        for (const Jump& jump : {jumpAt("camera", "map", 36.4), jumpAt("map", "camera", 37.9)}) {
            QCOMPARE(jump.toSeconds, 37);
            QCOMPARE(jump.shares.size(), 2U);
            QCOMPARE(jump.shares[0].source, "map → odom");
            COMPARE_NEAR(jump.shares[0].share, 0.3 / 0.31, 1e-9);
        }
        QCOMPARE(jumpAt("camera", "map", 49.5).shares.at(0).source, "odom → base");
        COMPARE_NEAR(jumpAt("camera", "map", 49.5).shares.at(0).degrees, 0.1 * 180 / M_PI, 1e-9);
        QVERIFY(jumpAt("camera", "base", 37).shares.empty());
        VERIFY_CONTAINS(jumpAt("camera", "map", 5).summary, "No step stands out");

        Log log;
        for (int row = 0; row < 100; ++row) {
            log.edge("map", "odom", row * 10 * millisecond, {2, 0, 0});
            log.edge(row % 2 ? "map" : "odom", "base", row * 10 * millisecond, {});
        }
        const Scene torn = playing(log);
        const Jump jump =
            jumpNear(torn, Evaluator(torn), idOf(torn, "base"), worldId, Moment::atSeconds(0.505, 60)).value();
        QCOMPARE(jump.shares.at(0).source, "base, which goes from odom to map");
        QCOMPARE(jump.shares.at(0).distance, 2);
    }

    void aPlotKeepsASpikeOfOneSample() {
        const Scene scene = drive([](int row, Vec3& shift, double&) { shift.z = row == 3701 ? 2 : 0; });
        Record plot = Record(overlays::plot).set(overlays::node, idOf(scene, "odom"));
        const Series place(scene, Evaluator(scene), plot, AngleUnit::Degrees, 3600);
        QCOMPARE(std::ranges::max(place.curves.at(2).values), 2);
        COMPARE_NEAR(place.peakBetween(0, 3600).value(), 37.01 * 60, 1e-9);
        const Series speed(scene, Evaluator(scene), plot.set(overlays::quantity, Quantity::Speed), AngleUnit::Degrees,
                           3600);
        COMPARE_NEAR(std::ranges::max(speed.curves.at(0).values), 200, 1e-5);
    }
};

} // namespace orrery

ORRERY_TEST(core_replay_test, QCoreApplication, ReplayTest)
#include "replay_test.moc"
