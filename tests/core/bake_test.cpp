#include "core/animators/keyframes.h"
#include "core/edit/bake.h"
#include "core/motion/key_fitting.h"
#include "tests/support/edited_scene.h"
#include "tests/support/reference.h"
#include "tests/support/rigged_scenes.h"
#include "tests/support/testing.h"

namespace orrery {

class BakeTest : public QObject {
    Q_OBJECT

    static Record within(double distance, double degrees, bool withDescendants = true) {
        return Record(bake::schema)
            .set(bake::distance, distance)
            .set(bake::angle, degrees)
            .set(bake::withDescendants, withDescendants);
    }

    static Bake bakeIn(EditedScene& edited, const std::vector<NodeId>& ids, const Record& options) {
        const Result<Bake> baked = bakeToKeys(edited.scene, {}, ids, options);
        if (!baked || !applyBake(edited.document, *baked)) {
            qFatal("%s", baked ? "refused" : qPrintable(baked.error()));
        }
        return *baked;
    }

    /// The kinds of a node's animators that are on, as they are saved.
    static QString kindsOf(const Scene& scene, NodeId id) {
        QStringList kinds;
        for (const Record& animator : scene.node(id).animators) {
            if (animator[animators::enabled]) {
                kinds << animator.schema().key;
            }
        }
        return kinds.join(u' ');
    }

    /// The largest distance between the same node's origins, and the largest angle between its axes, at any frame.
    static Vec2 errorsBetween(const Scene& before, const Scene& after) {
        const Evaluator first(before);
        const Evaluator second(projectFrom(savedBytes(after)).scene);
        Vec2 worst(0);
        for (int tick = 0; tick <= before.settings()[settings::length]; ++tick) {
            const Moment moment = Moment::atTick(tick, first.rig().fps());
            const Pose a = first.poseIn(worldId, moment).value();
            const Pose b = second.poseIn(worldId, moment).value();
            for (Slot slot = 1; slot < first.rig().size(); ++slot) {
                for (int axis = 0; axis < 3; ++axis) {
                    const double chord =
                        glm::distance(glm::normalize(a[slot].linear[axis]), glm::normalize(b[slot].linear[axis]));
                    worst = glm::max(worst, {glm::distance(a[slot].origin, b[slot].origin), glm::degrees(chord)});
                }
            }
        }
        return worst;
    }

    static FittedKeys fitted(double (*valueAt)(double), double tolerance) {
        std::vector<double> times;
        std::vector<glm::dvec4> samples;
        for (int tick = 0; tick <= 240; ++tick) {
            times.push_back(tick / 60.0);
            samples.emplace_back(valueAt(times.back()), 0, 0, 0);
        }
        return fitKeys(times, samples, 1, tolerance);
    }

private slots:
    void aJointsKeysInAnotherClipAreNotOverwritten() {
        const Scene scene = projectFrom(QByteArray(reachingScene)
                                            .replace(R"("frames": 180)", R"("clips": ["A", "B"], "clip": "B")")
                                            .replace(R"("value": 40)", R"("times": [0], "values": [40], "clip": "A")"))
                                .scene;
        const Result<Bake> baked = bakeToKeys(scene, {}, {1}, Record(bake::schema), [](double) { return true; });
        VERIFY_CONTAINS(baked.error(), "has its keys in the clip \"A\"");
    }

    void simpleCurvesGetTheFewestKeys() {
        QCOMPARE(fitted([](double) { return 3.0; }, 1e-3).numbers(), std::vector({3.0}));
        QCOMPARE(fitted([](double t) { return std::abs(t - 1); }, 1e-3).numbers(), std::vector({1.0, 0.0, 3.0}));
        // Each key has the slope before, the value and the slope after.
        QCOMPARE(fitted([](double t) { return t * t * t - t; }, 1e-3).numbers(),
                 std::vector({0.0, 0.0, -1.0, 47.0, 60.0, 0.0}));
    }

    void aJumpDoesNotSwingOutBetweenFrames() {
        const auto curve = fitted([](double t) { return std::floor(t) + t * t / 100; }, 1e-4).curve();
        for (int step = 0; step < 2400; ++step) {
            if (const double t = step / 600.0; step % 600 <= 590) {
                COMPARE_NEAR(curve->at(t).x, std::floor(t) + t * t / 100, 1e-3);
            }
        }
    }

    void aWaveBecomesFewKeysInOneUndoStep() {
        EditedScene edited(sceneOf(R"({"id": 1, "name": "A", "position": [1, 0, 0], "animators": [
    {"kind": "sine", "channel": "move", "space": "parent", "axis": [0, 1, 0], "amplitude": 2, "period": 3},
    {"kind": "linear", "channel": "rotate", "axis": [0, 1, 0], "rate": 100}]})"));
        const QByteArray before = savedBytes(edited.scene);
        const Bake baked = bakeIn(edited, {1}, within(0.001, 0.1));
        QCOMPARE(kindsOf(edited.scene, 1), "keyframes keyframes");
        QVERIFY2(baked.keyCount <= 20, qPrintable(baked.summary()));
        QCOMPARE(edited.scene.node(1).animators.back()[keyframes::values], Numbers({0, 0, 0, 0, 600, 0}));
        double worst = 0;
        for (int tick = 0; tick <= 360; ++tick) {
            const double t = tick / 60.0;
            worst = std::max(worst,
                             glm::distance(placeOf(edited.scene, "A", t).origin, {1, 2 * reference::sind(120 * t), 0}));
        }
        QVERIFY(worst <= 0.001);
        COMPARE_NEAR(baked.distance, worst, 1e-12);
        QCOMPARE(edited.document.history().count(), 1);
        edited.document.undo();
        QCOMPARE(savedBytes(edited.scene), before);
    }

    void everyKindStaysWithinTheToleranceInTheWorld() {
        for (const Scene& scene :
             {projectFrom(riggedScene).scene, projectFrom(reachingScene).scene,
              projectAt(examplePath("follow-chain")).scene, projectAt(examplePath("solar-system")).scene}) {
            for (const double distance : {0.01, 1e-5}) {
                EditedScene edited(scene);
                const Bake baked = bakeIn(edited, scene.children(worldId), within(distance, 50 * distance));
                QCOMPARE(baked.caveats, {});
                QVERIFY(!canBake(edited.compiled.rig(), scene.children(worldId)));
                const Vec2 errors = errorsBetween(scene, edited.scene);
                QVERIFY2(errors.x <= distance && errors.y <= 50 * distance, qPrintable(baked.summary()));
                COMPARE_NEAR(baked.distance, errors.x, 1e-12);
            }
        }
    }

    void randomScenesStayWithinTheTolerance() {
        for (int seed = 0; seed < 4; ++seed) {
            std::mt19937 random(seed);
            nlohmann::json file = reference::randomFileOfEveryKind(random, 12);
            file["frames"] = 60;
            // Only an even scale makes no shear.
            for (nlohmann::json& node : file["nodes"]) {
                node.erase("shear");
                node["scale"] = {-1.2, 1.2, 1.2};
                for (nlohmann::json& animator : node["animators"]) {
                    if (animator.value("channel", animator.value("property", "")) == "scale") {
                        animator["enabled"] = false;
                    }
                }
            }
            const Scene scene = projectFrom(reference::bytesOf(file)).scene;
            EditedScene edited(scene);
            const Bake baked = bakeIn(edited, scene.children(worldId), within(0.001, 0.1));
            QCOMPARE(baked.caveats, {});
            QVERIFY(glm::all(glm::lessThanEqual(errorsBetween(scene, edited.scene), Vec2(0.001, 0.1))));
        }
    }

    void aReachBecomesKeysOfItsJointsFromAnyOfItsNodes() {
        const Scene scene = projectFrom(reachingScene).scene;
        for (const NodeId chosen : {2, 4}) {
            EditedScene edited(scene);
            const Bake baked = bakeIn(edited, {chosen}, within(0.001, 0.1, false));
            for (const NodeId id : {1, 2, 3, 6}) {
                QCOMPARE(kindsOf(edited.scene, id), "joint");
            }
            QCOMPARE(kindsOf(edited.scene, 4), "");
            QCOMPARE(kindsOf(edited.scene, 7), "follow");
            QVERIFY2(baked.keyCount < 60, qPrintable(baked.summary()));
            COMPARE_NEAR(placeOf(edited.scene, "Tool", 1.5).origin, Vec3(3, 3, -2), 0.001);
        }
    }

    void jointsAndKeysThatStillHoldAreKept() {
        const Scene scene = sceneOf(R"({"id": 1, "name": "A", "animators": [
    {"kind": "keyframes", "property": "position", "times": [0, 9], "values": [[1, 0, 0], [1, 9, 0]]}, {"kind": "lookAt", "target": 2}]},
    {"id": 2, "name": "B", "position": [0, 0, 5], "animators": [
    {"kind": "joint", "channel": "rotate", "axis": [1, 0, 0], "center": [0, 1, 0], "value": 30},
    {"kind": "sine", "channel": "rotate", "axis": [0, 0, 1], "center": [1, 0, 0], "amplitude": 50, "period": 2},
    {"kind": "joint", "channel": "move", "space": "parent", "axis": [1, 0, 0], "value": 2},
    {"kind": "joint", "channel": "scale", "axis": [1, 0, 0], "value": 3}]})");
        EditedScene edited(scene);
        bakeIn(edited, {1, 2}, within(0.001, 0.1));
        QCOMPARE(kindsOf(edited.scene, 1), "keyframes keyframes");
        QVERIFY(edited.scene.node(1).animators[0][animators::enabled]);
        QCOMPARE(kindsOf(edited.scene, 2), "joint joint joint keyframes keyframes");
        QVERIFY(glm::all(glm::lessThanEqual(errorsBetween(scene, edited.scene), Vec2(0.001, 0.1))));
    }

    void changingShearIsNamedAndLeftAlone() {
        EditedScene edited(projectFrom(R"({"orrery": 2, "nodes": [
    {"id": 1, "name": "Part", "animators": [{"kind": "handover", "times": [1], "to": [3]}]},
    {"id": 2, "name": "Stretch", "scale": [3, 1, 1]},
    {"id": 3, "name": "Wheel", "parent": 2, "animators": [{"kind": "linear", "channel": "rotate", "axis": [0, 0, 1], "rate": 30}]}]})")
                               .scene);
        const QString reason = "\"Part\" is not baked: its shear changes at frame 61";
        VERIFY_CONTAINS(bakeToKeys(edited.scene, {}, {1}, within(0.001, 0.1)).error(), reason);
        const Bake baked = bakeIn(edited, {1, 2}, within(0.001, 0.1));
        VERIFY_CONTAINS(baked.caveats.join(u'\n'), reason);
        QCOMPARE(kindsOf(edited.scene, 1), "handover");
        QCOMPARE(kindsOf(edited.scene, 3), "keyframes");
    }

    void otherClipsKeepTheirKeysAndAreToldOf() {
        EditedScene edited(
            projectFrom(R"({"orrery": 1, "clips": ["walk", "run"], "nodes": [{"id": 1, "name": "A", "animators": [
    {"kind": "keyframes", "property": "position", "clip": "run", "times": [0], "values": [[7, 0, 0]]},
    {"kind": "linear", "channel": "move", "axis": [0, 1, 0], "rate": 1}]}]})")
                .scene);
        const Bake baked = bakeIn(edited, {1}, within(0.001, 0.1));
        VERIFY_CONTAINS(baked.caveats.join(u'\n'), "belong to the clip \"walk\"");
        COMPARE_NEAR(placeOf(edited.scene, "A", 2).origin, Vec3(0, 2, 0), 1e-9);
        QVERIFY(edited.document.setValues({}, {{{worldId}, &settings::clip, QString("run")}}));
        COMPARE_NEAR(placeOf(edited.scene, "A", 2).origin, Vec3(7, 0, 0), 1e-9);
    }

    void itCanBeCancelledAtAnyPointAndHasALimit() {
        Scene scene = projectFrom(reachingScene).scene;
        for (const double last : {0.0, 0.4}) {
            QVERIFY(!bakeToKeys(scene, {}, {1}, within(0.001, 0.1), [last](double share) { return share < last; }));
        }
        scene.editRecord({worldId}).set(settings::length, 1e9);
        VERIFY_CONTAINS(bakeToKeys(scene, {}, {1}, within(0.001, 0.1)).error(), "at most 2 million");
        scene.editRecord({worldId}).set(settings::length, 0);
        QCOMPARE(bakeToKeys(scene, {}, {4}, within(0.001, 0.1, false))->keyCount, 3U);
    }
};

} // namespace orrery

ORRERY_TEST(core_bake_test, QCoreApplication, BakeTest)
#include "bake_test.moc"
