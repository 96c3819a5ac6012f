#include "core/edit/document.h"
#include "core/eval/checkpoints.h"
#include "core/eval/compiled_scene.h"
#include "core/eval/dependency_order.h"
#include "core/eval/evaluator.h"
#include "core/eval/problems.h"
#include "tests/support/edited_scene.h"
#include "tests/support/reference.h"
#include "tests/support/testing.h"

#include <numbers>

namespace orrery {

class SteppingTest : public QObject {
    Q_OBJECT

    static Affine at(const Evaluator& evaluator, NodeId id, double tick, double fps = 60) {
        return evaluator.transform(id, worldId, Moment::atTick(tick, fps)).value();
    }

    static Scene sceneWith(const QByteArray& settings, const QByteArray& nodes) {
        return projectFrom(R"({"orrery": 1, )" + settings + R"(, "nodes": [)" + nodes + "]}").scene;
    }

    static QByteArray ballAt(const QByteArray& position, const QByteArray& more = "") {
        return R"({"id": 1, "name": "Ball", "position": )" + position +
               R"(, "animators": [{"kind": "fall", "radius": 0.25})" + more + "]}";
    }

    static QByteArray solid(const QByteArray& shape, const QByteArray& rest = "") {
        return R"(, {"id": 2, "name": "Solid", "solid": true, )" + rest + R"("shapes": [)" + shape + "]}";
    }

    static std::vector<Record> randomKeys(std::mt19937& random, int length) {
        std::vector<Record> input;
        for (int tick = 0; tick < length; tick += static_cast<int>(random() % 25)) {
            const int key =
                std::array{Qt::Key_Up, Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right, Qt::Key_Space}.at(
                    random() % 6);
            input.push_back(newPress(key, false, tick, std::min(length, tick + static_cast<int>(random() % 50))));
        }
        return input;
    }

    static Scene randomLiveScene(std::mt19937& random) {
        nlohmann::json file = reference::randomFile(random, 10);
        for (nlohmann::json& node : file["nodes"]) {
            node["solid"] = random() % 2 == 0;
            for (nlohmann::json& wave : node["animators"] = node.value("animators", nlohmann::json::array())) {
                if (random() % 3 == 0) {
                    wave["control"] = {{"key", "Up"}, {"mode", random() % 2 ? "hold" : "toggle"}};
                }
            }
            for (const char* kind : {"steer", "follow", "fall", "lookAt"}) {
                if (random() % 4 == 0) {
                    node["animators"].push_back({{"kind", kind}, {"target", 1 + random() % 10}});
                }
            }
            if (random() % 3 == 0) {
                node["animators"].push_back(
                    {{"kind", "handover"},
                     {"times", {static_cast<double>(random() % 200) / 120 - 0.2, 2 + random() % 2}},
                     {"to", {random() % 11, random() % 11}}});
            }
        }
        file["orrery"] = 2;
        Scene scene = projectFrom(reference::bytesOf(file)).scene;
        scene.input = randomKeys(random, 200);
        return scene;
    }

private slots:
    void theOrderOfVisitsNeverChangesAPose() {
        for (int seed = 0; seed < 30; ++seed) {
            std::mt19937 random(seed);
            Document document;
            document.reset(randomLiveScene(random));
            CompiledScene compiled(document.scene());
            connect(&document, &Document::changed, [&](const Change& change) { compiled.follow(change); });
            for (int round = 0; round < 3; ++round) {
                const Evaluator played(document.scene());
                std::vector<Pose> poses;
                for (int half = 0; half <= 400; ++half) {
                    poses.push_back(played.poseIn(worldId, Moment::atTick(half / 2.0, 60)).value());
                }
                for (int visit = 0; visit < 20; ++visit) {
                    const std::size_t half = random() % poses.size();
                    QVERIFY(compiled.evaluator().poseIn(worldId, Moment::atTick(half / 2.0, 60)) == poses[half]);
                    QCOMPARE(at(compiled.evaluator(), 10, half / 2.0), poses[half][played.rig().slot(10)]);
                }
                std::vector<Record> input = document.scene().input;
                input.resize(input.size() / 2, input.front());
                round == 0 ? document.setInput("Keys", input)
                           : void(document.setValues("Move", {{{1 + seed % 10}, &nodes::position, Vec3(round)}}));
            }
        }
    }

    void aGuessAfterAnEditGivesWayToTheExactSteps() {
        constexpr int late = 500;
        for (int seed = 0; seed < 6; ++seed) {
            std::mt19937 random(seed);
            EditedScene edited(randomLiveScene(random));
            CompiledScene& compiled = edited.compiled;
            const Moment moment = Moment::atTick(late, 60);
            // With no steps to start from, it guesses all the same.
            if (seed < 4) {
                QVERIFY(compiled.evaluator().poseIn(worldId, moment));
            }
            compiled.allowGuesses([] { return 100'000; }, [] {});
            QVERIFY(!compiled.lastGuessedTick());
            std::vector<ValueEdit> edits;
            for (NodeId id = 1; id <= 10; ++id) {
                edits.push_back({{id}, &nodes::position, Vec3(id, seed, 1)});
            }
            QVERIFY(edited.document.setValues("Move", edits));
            QVERIFY(compiled.evaluator().poseIn(worldId, moment));
            QVERIFY(compiled.lastGuessedTick() > late / 2);
            if (seed % 2 == 0) {
                compiled.stopGuessing();
            } else {
                Evaluator exact(compiled.rig(), compiled.input());
                exact.stepToward(late, QDeadlineTimer::Forever);
                compiled.takeSteps(exact);
            }
            QVERIFY(!compiled.lastGuessedTick());
            for (const Moment& each : {moment, Moment::atTick(100, 60)}) {
                QVERIFY(compiled.evaluator().poseIn(worldId, each) ==
                        Evaluator(edited.scene).poseIn(worldId, each).value());
            }
        }
    }

    void aGuessOutlivesTheFloorThatItStoodOn() {
        EditedScene edited(sceneOf(ballAt("[0, 1, 0]") + solid(R"({"kind": "box"})")));
        COMPARE_NEAR(at(edited.compiled.evaluator(), 1, 700).origin.y, 0.75, 1e-3);
        edited.compiled.allowGuesses([] { return 100'000; }, [] {});
        QVERIFY(edited.document.setValues("Solid", {{{2}, &nodes::solid, false}}));
        QVERIFY(at(edited.compiled.evaluator(), 1, 700).origin.y < 0);
        QVERIFY(edited.compiled.lastGuessedTick());
    }

    void aStepSolvesOnlyTheReachesThatItDependsOn() {
        for (const int leader : {1, 3}) {
            const Scene scene = projectFrom(R"({"orrery": 2, "nodes": [{"id": 1, "name": "", "position": [0, 1, 0]},
                {"id": 2, "name": "", "animators": [{"kind": "joint", "channel": "rotate", "axis": [0, 0, 1]}]},
                {"id": 3, "name": "", "parent": 2, "position": [1, 0, 0], "animators": [{"kind": "reach", "target": 1}]},
                {"id": 4, "name": "", "animators": [{"kind": "follow", "rate": 1}], "parent": )" +
                                            QByteArray::number(leader) + "}]}")
                                    .scene;
            const Rig rig(scene);
            const auto tasks = DependencyOrder(*rig.constraintGraph()).steppedTasksFor(0);
            QCOMPARE(std::ranges::count(tasks, Aspect::Joints, &DependencyOrder::Task::aspect), leader == 3 ? 1 : 0);
            COMPARE_NEAR(at(Evaluator(scene), 4, 100).origin, Vec3(0, 1, 0), 1e-9);
        }
    }

    void checkpointsStayWithinTheirMemory() {
        Checkpoints<std::array<int, 1 << 18>> checkpoints;
        std::vector<std::array<int, 1 << 18>> megabyte(1);
        for (int tick = 0; tick <= 10'000; ++tick) {
            megabyte[0][0] = tick;
            checkpoints.offer(tick, megabyte);
        }
        // Fewer than 32 fit, so they must be 512 frames apart.
        QCOMPARE(checkpoints.latestUpTo(9000), 8704);
        QCOMPARE(checkpoints.at(8704)[0][0], 8704);
        checkpoints.forgetFrom(8704);
        QCOMPARE(checkpoints.latestUpTo(9000), 8192);
    }

    void aFollowerClosesTheSameShareAtAnyFrameRate() {
        const QByteArray nodes =
            R"({"id": 1, "name": "Leader", "scale": [3, 3, 3], "animators": [{"kind": "formula", "channel": "move", "axis": [1, 0, 0], "expression": "t > 0"}]},
            {"id": 2, "name": "Follower", "parent": 1, "position": [0, 0, 2], "animators": [{"kind": "follow", "rate": 0.2}]})";
        for (const int fps : {60, 30}) {
            const Evaluator evaluator(sceneWith("\"fps\": " + QByteArray::number(fps), nodes));
            for (int tick = 0; tick < 20; ++tick) {
                COMPARE_NEAR(at(evaluator, 2, tick, fps),
                             reference::translation(1 - std::pow(0.8, tick * 60 / fps), 0, 2), 1e-14);
            }
        }
    }

    void aFollowerOfACollapsedParentUsesTheWorldsAxes() {
        const Scene scene = sceneOf(R"({"id": 1, "name": "Flat", "rotation": [0, 90, 0], "scale": [0, 1, 1]},
            {"id": 2, "name": "Follower", "parent": 1, "position": [1, 0, 0], "animators": [{"kind": "follow"}]})");
        const Evaluator evaluator(scene);
        COMPARE_NEAR(at(evaluator, 2, 5), reference::translation(1, 0, 0), 0);
        VERIFY_CONTAINS(faultsAt(scene, evaluator, {}).at(0).text, "collapsed");
    }

    void leftTurnsLeftAsDrawnOnAnExactArc() {
        const QByteArray car =
            R"({"id": 1, "name": "Car", "animators": [{"kind": "steer", "speed": 2, "turnRate": 90}]})";
        const QByteArray keys =
            R"("input": [{"key": "up", "first": 0, "last": 999}, {"key": "Left", "first": 0, "last": 999}])";
        const double radius = 4 / std::numbers::pi;
        COMPARE_NEAR(at(Evaluator(sceneWith(keys, car)), 1, 60),
                     reference::translation(radius, 0, radius) * reference::turn('y', 90), 1e-12);
        COMPARE_NEAR(at(Evaluator(sceneWith(keys + R"(, "handedness": "left", "fps": 30)", car)), 1, 30, 30).origin,
                     Vec3(-radius, 0, radius), 1e-12);
        COMPARE_NEAR(at(Evaluator(sceneWith(keys + R"(, "up": "z")", car)), 1, 60).origin, Vec3(radius, radius, 0),
                     1e-12);
    }

    void aJumpIsTheSameParabolaAtAnyFrameRate() {
        const QByteArray jumper = R"({"kind": "steer", "jumpSpeed": 5})";
        for (const QByteArray& nodes :
             {QByteArray(ballAt("[0, 0.25, 0]", ", " + jumper) + solid(R"({"kind": "plane"})")),
              QByteArray(R"({"id": 1, "name": "Hopper", "position": [0, 0.25, 0], "animators": [)" + jumper + "]}")}) {
            for (const int fps : {30, 60}) {
                const Evaluator evaluator(sceneWith(
                    R"("input": [{"key": "Space", "first": 1, "last": 1}], "fps": )" + QByteArray::number(fps), nodes));
                COMPARE_NEAR(at(evaluator, 1, fps / 2.0, fps).origin.y, 0.25 + 5 * 0.5 - 9.8 * 0.125, 1e-12);
                COMPARE_NEAR(at(evaluator, 1, 2 * fps, fps).origin.y, 0.25, 1e-12);
            }
        }
    }

    void everyShapeHoldsABallStill() {
        const std::vector<std::pair<QByteArray, double>> tops{{R"("box")", 0.5},
                                                              {R"("sphere")", 0.5},
                                                              {R"("cylinder")", 0.5},
                                                              {R"("cone", "rotation": [180, 0, 0])", 0.5},
                                                              {R"("capsule")", 0.5},
                                                              {R"("prism")", 0.5},
                                                              {R"("plane")", 0},
                                                              {R"("torus", "offset": [0.375, 0, 0])", 0.125},
                                                              {R"("cylinder", "rotation": [90, 0, 0])", 0.5},
                                                              {R"("sphere", "rotation": [17, 29, 41])", 0.5}};
        for (const auto& [shape, top] : tops) {
            const Evaluator evaluator(
                sceneOf(ballAt("[0, 6, 0]") +
                        solid(R"({"kind": )" + shape + '}', R"("rotation": [0, 30, 0], "scale": [-2, 3, 2], )")));
            COMPARE_NEAR(at(evaluator, 1, 200).origin, Vec3(0, 3 * top + 0.25, 0), 0.001);
            QCOMPARE(at(evaluator, 1, 200), at(evaluator, 1, 201));
        }
    }

    void aBallWedgesInARingAndSlidesOffASteepSlope() {
        const Evaluator ring(
            sceneOf(ballAt("[0.01, 2, 0]") + solid(R"({"kind": "torus", "radius": 0.4, "tube": 0.2})")));
        COMPARE_NEAR(at(ring, 1, 200).origin, Vec3(0, std::sqrt(0.45 * 0.45 - 0.4 * 0.4), 0), 0.002);
        QCOMPARE(at(ring, 1, 200), at(ring, 1, 201));
        for (const int slope : {30, 60}) {
            const Evaluator evaluator(
                sceneOf(ballAt("[0, 1, 0]") + solid(R"({"kind": "plane", "size": [99, 99]})",
                                                    QString(R"("rotation": [0, 0, %1], )").arg(slope).toUtf8())));
            const Vec3 center = at(evaluator, 1, 120).origin;
            COMPARE_NEAR(glm::dot(center, Vec3(-reference::sind(slope), reference::cosd(slope), 0)), 0.25, 1e-9);
            QCOMPARE(center.x < -1, slope == 60);
        }
    }

    void nothingTunnels() {
        const Evaluator dropped(sceneWith(R"("fps": 5)", ballAt("[0, 5000, 0]") + solid(R"({"kind": "plane"})")));
        COMPARE_NEAR(at(dropped, 1, 200, 5).origin.y, 0.25, 1e-9);
        const Evaluator batted(sceneOf(
            ballAt("[0, 3, 0]") +
            solid(R"({"kind": "box", "size": [1, 0.001, 1]})",
                  R"("animators": [{"kind": "linear", "channel": "move", "axis": [0, 1, 0], "rate": 300}], )")));
        COMPARE_NEAR(at(batted, 1, 10).origin.y, 50.2505, 1e-6);
        const Evaluator buried(sceneOf(ballAt("[0, 3, 0]") + solid(R"({"kind": "box", "size": [20, 10, 20]})")));
        COMPARE_NEAR(at(buried, 1, 1).origin.y, 5.25, 1e-9);
    }

    void aBallRidesOnAMovingSolidOnce() {
        const QByteArray table =
            solid(R"({"kind": "cylinder", "radius": 3})",
                  R"("animators": [{"kind": "linear", "channel": "rotate", "axis": [0, 1, 0], "rate": 90},
            {"kind": "sine", "channel": "move", "axis": [0, 1, 0], "amplitude": 1, "period": 4}], )");
        for (const QByteArray position : {"[2, 0.75, 0]", R"([2, 0.75, 0], "parent": 2)"}) {
            const Evaluator evaluator(sceneOf(ballAt(position) + table));
            for (const int tick : {60, 150, 333}) {
                COMPARE_NEAR(evaluator.transform(1, 2, Moment::atTick(tick, 60))->origin, Vec3(2, 0.75, 0), 1e-6);
            }
        }
    }

    void aBallRidesWhateverElseIsInTheTree() {
        const QByteArray slides =
            R"({"kind": "linear", "channel": "move", "axis": [1, 0, 0], "space": "parent", "rate": 1})";
        const QByteArray ground =
            R"(, {"id": 9, "name": "Ground", "solid": true, "shapes": [{"kind": "plane", "size": [99, 99]}]})";
        const QByteArray turret =
            R"({"id": 8, "name": "Turret", "position": [0, 0, 9], "solid": true, "shapes": [{"kind": "box"}], "animators": [{"kind": "lookAt", "target": 1}]}, )";
        const QByteArray truck = solid(R"({"kind": "box"})",
                                       R"("position": [0, 0.5, 0], "animators": [{"kind": "fall"}, )" + slides + "], ");
        COMPARE_NEAR(at(Evaluator(sceneOf(turret + ballAt("[0, 1.25, 0]") + truck + ground)), 1, 240).origin,
                     Vec3(4, 1.25, 0), 1e-9);
        const QByteArray parent = R"(, {"id": 3, "name": "Parent", "animators": [)" + slides + "]}";
        COMPARE_NEAR(at(Evaluator(sceneOf(ballAt(R"([0, 2, 0], "parent": 3)") + parent + ground)), 1, 240).origin,
                     Vec3(4, 0.25, 0), 1e-9);
    }

    void aBallThatChangesSizeStaysOnTheGround() {
        const Evaluator evaluator(
            sceneOf(ballAt("[0, 0.25, 0]", R"(, {"kind": "linear", "channel": "scale", "rate": -1, "offset": 1})") +
                    solid(R"({"kind": "plane"})")));
        COMPARE_NEAR(at(evaluator, 1, 240).origin.y, 0.25 * 3, 1e-9);
    }

    void aCrushedBallStaysOnTheFloorAndAShrunkSolidThrowsNothing() {
        const QByteArray press =
            R"(, {"id": 3, "name": "Press", "position": [0, 2, 0], "solid": true, "shapes": [{"kind": "box"}],
    "animators": [{"kind": "triangle", "channel": "move", "axis": [0, -1, 0], "amplitude": 1.5, "period": 8}]})";
        const Evaluator crushed(sceneOf(ballAt("[0, 0.25, 0]") + solid(R"({"kind": "plane"})") + press));
        const Evaluator pulsed(sceneOf(
            ballAt("[0, 0.75, 0]") +
            solid(
                R"({"kind": "box"})",
                R"("animators": [{"kind": "sine", "channel": "scale", "amplitude": 1, "period": 4, "offset": 1.0001}], )")));
        for (int tick = 0; tick < 240; ++tick) {
            COMPARE_NEAR(at(crushed, 1, tick).origin.y, 0.25, 0.005);
            QVERIFY(at(pulsed, 1, tick).origin.y < 1.3);
        }
    }

    void aFormulaThatFailedOnTheWayIsReported() {
        const Scene scene = sceneOf(ballAt(
            "[0, 0, 0]", R"j(, {"kind": "formula", "channel": "scale", "expression": "max(1, 0 / (frame - 30))"})j"));
        const Evaluator evaluator(scene);
        VERIFY_CONTAINS(faultsAt(scene, evaluator, Moment::atTick(99, 60)).at(0).text, "at frame 30");
        QVERIFY(faultsAt(scene, evaluator, Moment::atTick(29, 60)).empty());
    }

    void theLaterBallGivesWay() {
        const Evaluator evaluator(sceneOf(
            ballAt("[0, 2, 0]") + solid(R"({"kind": "plane", "size": [9, 9]})") +
            R"(, {"id": 3, "name": "Later", "position": [0.1, 0.25, 0], "animators": [{"kind": "fall", "radius": 0.25}]})"));
        COMPARE_NEAR(at(evaluator, 1, 120).origin, Vec3(0, 0.25, 0), 1e-9);
        COMPARE_NEAR(at(evaluator, 3, 120).origin, Vec3(0.5, 0.25, 0), 1e-6);
    }

    void howeverTheChainIsDrivenItEndsAtRestOnSomething() {
        Scene scene = projectFrom(readFile(examplePath("follow-chain"))).scene;
        for (int seed = 0; seed < 150; ++seed) {
            std::mt19937 random(seed);
            scene.input = {newPress(Qt::Key_Up, false, 1, 80 + seed % 50), newPress(Qt::Key_Space, false, 70, 70)};
            for (Record& press : randomKeys(random, 3 * seed)) {
                scene.input.push_back(press.set(presses::first, press[presses::first] + 100)
                                          .set(presses::last, press[presses::last] + 100));
            }
            const Evaluator evaluator(scene);
            for (int tick = 0; tick <= 1000; ++tick) {
                const Pose pose = evaluator.poseIn(worldId, Moment::atTick(tick, 60)).value();
                for (Slot ball = 3; ball < evaluator.rig().size(); ++ball) {
                    const Vec3& center = pose[ball].origin;
                    const double clearance =
                        std::min(center.y,
                                 glm::distance(center, glm::clamp(center, Vec3(-1, 0, 3), Vec3(1, 0.5, 4.5)))) -
                        0.125;
                    QVERIFY2(clearance > -0.00125 && (tick < 1000 || clearance < 0.00125),
                             qPrintable(QString("seed %1, frame %2: %3").arg(seed).arg(tick).arg(clearance)));
                }
            }
            COMPARE_NEAR(at(evaluator, 13, 1000).origin, at(evaluator, 13, 1007).origin, 1e-6);
        }
    }
};

} // namespace orrery

ORRERY_TEST(core_stepping_test, QCoreApplication, SteppingTest)
#include "stepping_test.moc"
