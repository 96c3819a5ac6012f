#include "core/animators/kinds.h"
#include "core/edit/document.h"
#include "core/eval/compiled_scene.h"
#include "core/eval/dependency_subset.h"
#include "core/io/project/orrery_format.h"
#include "core/scene/links.h"
#include "core/scene/representatives.h"
#include "tests/support/reference.h"
#include "tests/support/testing.h"

namespace orrery {

namespace {

/// Half of the tracks have the same times, and half turn only a little from key to key.
nlohmann::json randomTrack(std::mt19937& random, const std::string& property) {
    std::uniform_real_distribution share(0.0, 1.0);
    const double spread = random() % 2 ? 0.05 : 2;
    nlohmann::json track{{"kind", "keyframes"},
                         {"property", property},
                         {"interpolation", std::array{"linear", "linear", "step", "smooth"}[random() % 4]},
                         {"times", {0.5, random() % 2 ? 1 : 1 + share(random), 3, 4}}};
    for (int key = 0; key < 4; ++key) {
        track["values"][key] = {0.6 + spread * share(random), 0.5, 1 - spread * share(random) / 3};
        if (property == "rotation") {
            track["values"][key].push_back(spread * (share(random) - 0.5));
        }
    }
    return track;
}

/// Some nodes are still, some only spin about one axis, and the rest have anything. Any of them may have keys too.
Scene mixedScene(std::mt19937& random, int count) {
    const nlohmann::json samples = reference::randomFile(random, 60)["nodes"];
    nlohmann::json list;
    for (int id = 1; id <= count; ++id) {
        nlohmann::json node = id % 4 == 0 || id % 8 == 3 ? samples[random() % 60]
                                                         : nlohmann::json{{"name", ""}, {"position", {1, 2, id % 5}}};
        node["id"] = id;
        node["parent"] = id < 4 ? nlohmann::json() : nlohmann::json(1 + random() % (id - 1));
        if (id % 4 == 2) {
            const int axis = random() % 3;
            node["animators"][0] = {{"kind", "linear"},
                                    {"channel", "rotate"},
                                    {"axis", {axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0}},
                                    {"rate", id % 90}};
        }
        for (const char* property : {"position", "rotation", "angles", "scale"}) {
            if (id % 8 < 4 && random() % 3 == 0) {
                node["animators"].push_back(randomTrack(random, property));
            }
        }
        list.push_back(node);
    }
    return projectFrom(reference::bytesOf({{"orrery", 2}, {"nodes", list}})).scene;
}

} // namespace

class KernelTest : public QObject {
    Q_OBJECT

private slots:
    void sinesAgreeWithLongDoubles() {
        std::mt19937 random(1);
        for (int round = 0; round < 20'000; ++round) {
            const double degrees = std::uniform_real_distribution(-1.0, 1.0)(random) * std::pow(10.0, round % 25 - 3);
            const long double radians = std::fmod(degrees, 360.0) * std::numbers::pi_v<long double> / 180;
            COMPARE_NEAR(sinCosDegrees(degrees).sin, static_cast<double>(std::sin(radians)), 2.3e-16);
            COMPARE_NEAR(sinCosDegrees(degrees).cos, static_cast<double>(std::cos(radians)), 2.3e-16);
        }
    }

    void aLargeTreeHasItsKnownLastNode() {
        const Evaluator evaluator(projectFrom(treeOf(100'000)).scene);
        COMPARE_NEAR(evaluator.poseIn(worldId, Moment::atSeconds(1, 60)).value()[evaluator.rig().slot(100'000)].origin,
                     Vec3(2.855622017135, 5, -1.128393343385), 1e-11);
    }

    void threadsAndVectorsChangeNoBit() {
        std::mt19937 random(3);
        const Scene scene = mixedScene(random, 20'000);
        const Evaluator plain(scene);
        const Evaluator fast(scene);
        for (const NodeId frame : {0, 7, 19'000}) {
            for (const double seconds : {5.5, 0.0, 3.0, 1.37}) {
                const Moment moment = Moment::atSeconds(seconds, 60);
                const Pose expected = plain.poseIn(frame, moment, {.threads = 1, .wideVectors = false}).value();
                const Pose pose = fast.poseIn(frame, moment, {.threads = 5}).value();
                QCOMPARE(std::memcmp(&pose.rows(0), &expected.rows(0), fast.rig().size() * sizeof(Rows)), 0);
                for (Slot slot = 0; slot < fast.rig().size(); slot += 37) {
                    QVERIFY(pose[slot] == fast.transform(fast.rig().id(slot), frame, moment).value());
                }
            }
        }
    }

    void constraintsAreRightOnThreads() {
        std::mt19937 random(7);
        Scene scene = mixedScene(random, 20'000);
        const Scene others = projectFrom(reference::bytesOf(reference::randomFileOfEveryKind(random, 40))).scene;
        std::vector<Node> added;
        for (NodeId id = 1; id <= 40; ++id) {
            // Formulas would keep it to one thread.
            Node& node = added.emplace_back(others.node(id));
            std::erase_if(node.animators,
                          [](const Record& animator) { return animator.schema().key == std::string("formula"); });
            node.id += 20'000;
            node.parent += node.parent == worldId ? 0 : 20'000;
            relink(node, [](NodeId link) { return link * 499; });
        }
        scene.insert({}, std::move(added));
        const Evaluator evaluator(scene);
        for (const double tick : {50.0, 10.0, 30.5}) {
            const Pose pose = evaluator.poseIn(20'020, Moment::atTick(tick, 60), {.threads = 4}).value();
            for (Slot slot = 0; slot < evaluator.rig().size(); slot += slot < 50 ? 1 : 37) {
                QVERIFY(pose[slot] == evaluator.transform(evaluator.rig().id(slot), 20'020, Moment::atTick(tick, 60)));
            }
        }
    }

    void aChainIsRightOnThreads() {
        const Evaluator evaluator(projectFrom(chainOf(40'000)).scene);
        QCOMPARE(evaluator.poseIn(worldId, {}, {.threads = 4}).value()[40'000].origin, Vec3(40'000, 0, 0));
    }

    void keptPosesFollowTimeAndEdits() {
        std::mt19937 random(4);
        Document document;
        CompiledScene compiled(document.scene());
        connect(&document, &Document::changed, [&](const Change& change) { compiled.follow(change); });
        document.reset(mixedScene(random, 300));
        const Rig first = compiled.rig();
        for (int round = 0; round < 300; ++round) {
            const NodeId id = 1 + random() % 300;
            const NodeId frame = random() % 8;
            const Moment moment = Moment::atTick(random() % 3, 60);
            const Pose held = compiled.evaluator().poseIn(frame, moment).value();
            const Affine before = held[compiled.rig().slot(id)];
            if (round % 2 == 0) {
                document.setValues(
                    "Edit", {{{id}, round % 4 == 0 ? &nodes::position : &nodes::rotation, Vec3(random() % 2, 0, 0)}});
            }
            const Moment next = Moment::atTick(random() % 3, 60);
            QVERIFY(compiled.evaluator().poseIn(frame, next).value() ==
                    Evaluator(document.scene()).poseIn(frame, next).value());
            QVERIFY(held[compiled.rig().slot(id)] == before);
        }
        QVERIFY(compiled.rig().hasTreeOf(first));
    }

    void aSubsetPutsItsNodesWhereTheWholeSceneDoes() {
        const Scene scene = sceneOf(
            R"({"id": 1, "name": "Base", "animators": [{"kind": "joint", "channel": "rotate", "axis": [0, 1, 0], "value": 30}]},
{"id": 2, "name": "Mimic", "animators": [{"kind": "joint", "channel": "move", "axis": [1, 0, 0], "mimic": {"node": 1}}]},
{"id": 3, "name": "Target", "parent": 2, "position": [0, 0, 30]},
{"id": 4, "name": "Eye", "animators": [{"kind": "lookAt", "target": 3}]},
{"id": 5, "name": "Ball", "animators": [{"kind": "fall"}]})");
        const Scene subset = dependencySubset(scene, {4}).value();
        QCOMPARE(subset.size(), 4);
        COMPARE_NEAR(Evaluator(subset).transform(4, worldId, {}).value(), reference::turn('y', 45), 1e-15);
        QCOMPARE(dependencySubset(scene, {1})->size(), 1);
        QVERIFY(!dependencySubset(scene, {5}));
    }

    void representativesDisagreeWhereverAnyNodesDo() {
        const Scene scene = sceneOf(R"({"id": 1, "name": "", "shapes": [{"kind": "box"}]},
{"id": 2, "name": "", "shapes": [{"kind": "box"}], "position": [1, 0, 0]},
{"id": 3, "name": "", "shapes": [{"kind": "box"}], "position": [2, 0, 0]},
{"id": 4, "name": "", "shapes": [{"kind": "box"}], "position": [2, 1, 0]},
{"id": 5, "name": "", "shapes": [{"kind": "box"}, {"kind": "cone"}]},
{"id": 6, "name": "", "shapes": [{"kind": "box", "color": "red"}]},
{"id": 7, "name": "", "shapes": [{"kind": "cone"}]},
{"id": 8, "name": ""})");
        QCOMPARE(representativesOf(scene, {1, 2, 3, 4, 5, 6, 7, 8}), (std::vector<NodeId>{1, 2, 4, 5, 6, 7, 8}));
    }

    void readingTellsItsProgressAndCanBeCancelled() {
        const QByteArray file = treeOf(5000);
        std::vector<double> shares;
        QCOMPARE(readOrrery(file, [&](double share) { return shares.emplace_back(share) < 2; }).project->scene.size(),
                 5000);
        QVERIFY(shares.size() > 5 && std::ranges::is_sorted(shares) && shares.back() > 0.9 && shares.back() <= 1);
        QVERIFY(!readOrrery(file, [](double share) { return share < 0.5; }).project);
    }

    void aProblemDeepInALargeFileHasItsLine() {
        const Reading reading = readOrrery(treeOf(5000).replace(R"("n3210",)", R"("n3210", "scale": [1],)"));
        QCOMPARE(reading.problems.size(), 1);
        QCOMPARE(reading.problems.front().line, 3211);
    }

    void anglesOfVeryManyTurnsStayExact() {
        const Evaluator evaluator(sceneOf(
            R"({"id": 1, "name": "", "animators": [{"kind": "linear", "channel": "rotate", "axis": [0, 1, 0], "rate": 1e22}]},
{"id": 2, "name": "", "animators": [{"kind": "sine", "channel": "move", "axis": [1, 0, 0], "amplitude": 1, "period": 1, "phase": 1e22}]})"));
        // 10^22 leaves 280 when it is divided by 360.
        COMPARE_NEAR(evaluator.poseIn(worldId, Moment::atSeconds(1, 60)).value()[1], reference::turn('y', 280), 1e-15);
        COMPARE_NEAR(evaluator.poseIn(worldId, {}).value()[2].origin.x, reference::sind(280), 1e-15);
    }
};

} // namespace orrery

ORRERY_TEST(core_kernel_test, QCoreApplication, KernelTest)
#include "kernel_test.moc"
