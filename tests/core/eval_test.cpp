#include "core/animators/kinds.h"
#include "core/edit/document.h"
#include "core/eval/dependency_subset.h"
#include "core/eval/evaluator.h"
#include "core/explain/product.h"
#include "tests/support/reference.h"
#include "tests/support/testing.h"

#include <future>
#include <set>

namespace orrery {

class EvalTest : public QObject {
    Q_OBJECT

private slots:
    void randomTreesAgreeWithThePlainEvaluator() {
        constexpr int count = 12;
        std::mt19937 random(2);
        for (int round = 0; round < 60; ++round) {
            const nlohmann::json file = reference::randomFile(random, count);
            const Evaluator evaluator(projectFrom(reference::bytesOf(file)).scene);
            const Moment moment = Moment::atSeconds(std::uniform_real_distribution(0.0, 6.0)(random), 60);
            std::vector<glm::dmat4> worlds;
            for (int id = 0; id <= count; ++id) {
                worlds.push_back(reference::world(file, id, moment.seconds));
            }
            for (int in = 0; in <= count; ++in) {
                const Pose pose = evaluator.poseIn(in, moment).value();
                for (int of = 0; of <= count; ++of) {
                    const Affine matrix = evaluator.transform(of, in, moment).value();
                    COMPARE_NEAR(matrix, glm::inverse(worlds[in]) * worlds[of], 1e-12);
                    QVERIFY(matrix == pose[evaluator.rig().slot(of)]);
                }
                QVERIFY(pose[evaluator.rig().slot(in)] == Affine());
            }
        }
    }

    void everyKindOfAnimatorAgreesWithThePlainEvaluator() {
        constexpr int count = 8;
        std::mt19937 random(5);
        std::set<const Schema*> seen;
        for (int round = 0; round < 40; ++round) {
            const nlohmann::json file = reference::randomFileOfEveryKind(random, count);
            const Scene scene = projectFrom(reference::bytesOf(file)).scene;
            const Evaluator evaluator(scene);
            reference::Player player(file);
            for (int visit = 0; visit < 5; ++visit) {
                const Moment moment = Moment::atTick(static_cast<double>(random() % 130) / 2, 60);
                const int in = static_cast<int>(random() % (count + 1));
                const Pose pose = evaluator.poseIn(in, moment).value();
                for (int of = 1; of <= count; ++of) {
                    const Affine matrix = evaluator.transform(of, in, moment).value();
                    COMPARE_NEAR(matrix,
                                 glm::inverse(player.world(in, moment.seconds)) * player.world(of, moment.seconds),
                                 1e-10);
                    QVERIFY(matrix == pose[evaluator.rig().slot(of)]);
                    QVERIFY(matrix ==
                            Evaluator(dependencySubset(scene, {of, in}).value_or(scene)).transform(of, in, moment));
                    COMPARE_NEAR(productOf(explain(scene, evaluator, of, in, moment)->terms), fullMatrix(matrix),
                                 1e-10);
                    std::ranges::for_each(scene.node(of).animators,
                                          [&](const Record& each) { seen.insert(&each.schema()); });
                }
            }
        }
        QCOMPARE(seen.size(), animatorKinds().size());
    }

    void threadsShareOneRig() {
        std::mt19937 random(6);
        const Scene scene = projectFrom(reference::bytesOf(reference::randomFileOfEveryKind(random, 40))).scene;
        const Rig rig(scene);
        const auto play = [&] {
            const Evaluator evaluator(rig, scene.input);
            std::vector<Pose> poses;
            for (int tick = 0; tick < 100; ++tick) {
                poses.push_back(evaluator.poseIn(worldId, Moment::atTick(tick, 60)).value());
            }
            return poses;
        };
        auto one = std::async(std::launch::async, play);
        auto other = std::async(std::launch::async, play);
        const std::vector<Pose> expected = play();
        QVERIFY(one.get() == expected && other.get() == expected);
    }

    void anEditMakesANewRigThatSharesTheRest() {
        Scene scene = projectFrom(chainOf(3000)).scene;
        const Rig before(scene);
        scene.editRecord({2000}).set(nodes::position, Vec3(5, 0, 0));
        const Rig after = before.edited(scene, std::array{NodeId(2000)});
        QCOMPARE(Evaluator(before).transform(3000, worldId, {})->origin.x, 3000);
        QCOMPARE(Evaluator(after).transform(3000, worldId, {})->origin.x, 3004);
        QVERIFY(after.hasTreeOf(before));
        QVERIFY(after.factors(1).data() == before.factors(1).data() &&
                after.factors(3000).data() == before.factors(3000).data());
    }

    void anEditedRigIsLikeOneCompiledAfresh() {
        std::mt19937 random(8);
        Scene scene = projectFrom(reference::bytesOf(reference::randomFileOfEveryKind(random, 40))).scene;
        Rig rig(scene);
        // The nodes lose their animators one by one, which moves the others' parts of the block's lists.
        std::vector<NodeId> ids = scene.subtree(worldId);
        ids.erase(ids.begin());
        std::ranges::shuffle(ids, random);
        for (const NodeId id : ids) {
            scene.editParts(id, Part::Animator).clear();
            rig = rig.edited(scene, std::array{id});
            const Rig fresh(scene);
            const Moment moment = Moment::atTick(30, 60);
            QVERIFY(Evaluator(rig, scene.input).poseIn(worldId, moment).value() ==
                    Evaluator(fresh, scene.input).poseIn(worldId, moment).value());
            QVERIFY(rig.formulaOwners() == fresh.formulaOwners());
            QVERIFY(rig.blocks().front()->constrainedOrSolid == fresh.blocks().front()->constrainedOrSolid);
            QCOMPARE(rig.joints().size(), fresh.joints().size());
            QCOMPARE(rig.keyboardUses().size(), fresh.keyboardUses().size());
            QCOMPARE(rig.hasKeyframes(), fresh.hasKeyframes());
        }
    }

    void aQuerySaysWhatItLacks() {
        const Scene scene = sceneOf(
            R"({"id": 1, "name": "Flat", "scale": [1, 0, 1]}, {"id": 2, "name": "Ball", "animators": [{"kind": "fall"}]})");
        const Evaluator evaluator(scene);
        QCOMPARE(evaluator.transform(2, 1, {}).error().cause, FrameError::Cause::NoInverse);
        QCOMPARE(evaluator.transform(2, worldId, Moment::atTick(6e6, 60)).error().cause, FrameError::Cause::NoData);
        QCOMPARE(evaluator.transform(9, 2, {}).error().cause, FrameError::Cause::NotConnected);
        VERIFY_CONTAINS(evaluator.poseIn(9, {}).error().message(scene, {}), "#9");
    }

    void waves_data() {
        QTest::addColumn<QByteArray>("wave");
        QTest::addColumn<double>("seconds");
        QTest::addColumn<double>("value");
        const QByteArray triangle = R"("kind": "triangle", "amplitude": 30, "period": 4, "offset": 1)";
        QTest::newRow("triangle rising") << triangle << 0.5 << 16.0;
        QTest::newRow("triangle trough") << triangle << 3.0 << -29.0;
        const QByteArray half = R"("kind": "bounce", "speed": 10, "gravity": 10, "restitution": 0.5)";
        QTest::newRow("first peak") << half << 1.0 << 5.0;
        QTest::newRow("second peak") << half << 2.5 << 1.25;
        QTest::newRow("third peak") << half << 3.25 << 0.3125;
        QTest::newRow("at rest") << half << 4.0 << 0.0;
        QTest::newRow("before the throw") << half << -1.0 << 0.0;
        QTest::newRow("dead ball") << QByteArray(R"("kind": "bounce", "speed": 10, "gravity": 10, "restitution": 0)")
                                   << 2.5 << 0.0;
        QTest::newRow("no speed") << QByteArray(R"("kind": "bounce", "speed": 0, "gravity": 10)") << 1.0 << 0.0;
    }

    void waves() {
        QFETCH(QByteArray, wave);
        QFETCH(double, seconds);
        QFETCH(double, value);
        const Evaluator evaluator(
            sceneOf(R"({"id": 1, "name": "", "animators": [{"channel": "move", "axis": [0, 7, 0], )" + wave + "}]}"));
        COMPARE_NEAR(evaluator.transform(1, worldId, Moment::atSeconds(seconds, 60))->origin, Vec3(0, value, 0), 1e-13);
    }

    void nodesFarFromTheOriginKeepTheirPrecision() {
        const Evaluator evaluator(
            sceneOf(R"({"id": 1, "name": "Planet", "position": [1e15, 0, 0], "rotation": [10, 20, 30]},
            {"id": 2, "name": "A", "parent": 1, "position": [1e9, 0, 0], "rotation": [0, 0, 40]},
            {"id": 3, "name": "B", "parent": 1, "position": [1e9, 0.001, 0]})"));
        COMPARE_NEAR(evaluator.transform(3, 2, {})->origin, Vec3(reference::sind(40), reference::cosd(40), 0) * 0.001,
                     1e-18);
    }

    void aZeroScaleIsNamed() {
        const Scene scene =
            sceneOf(R"({"id": 1, "name": "Flat", "scale": [1, 0, 1]}, {"id": 2, "name": "On", "parent": 1})");
        const Evaluator evaluator(scene);
        VERIFY_CONTAINS(evaluator.transform(worldId, 2, {}).error().message(scene, {}), "\"Flat\" has a zero scale");
        QVERIFY(!evaluator.poseIn(1, {}));
        QVERIFY(isFinite(evaluator.transform(2, worldId, {}).value()));
    }

    void anOverflowIsAnErrorAndNotInfinity() {
        const Evaluator evaluator(sceneOf(
            R"({"id": 1, "name": "", "scale": [1e200, 1, 1]}, {"id": 2, "name": "", "parent": 1, "scale": [1e200, 1, 1]})"));
        QCOMPARE(evaluator.transform(2, worldId, {}).error().cause, FrameError::Cause::Overflow);
    }

    void aTimeNearAFrameIsThatFrame() {
        QVERIFY(Moment::atSeconds(0.33333334, 30).seconds == 10.0 / 30);
        QVERIFY(Moment::atSeconds(0.33333334, 30).tick == 10);
        QCOMPARE(Moment::atSeconds(0.35, 30).tick, 10.5);
    }

    void aChainOf100000LoadsEvaluatesSavesAndIsDeleted() {
        constexpr int length = 100'000;
        Document document;
        document.reset(projectFrom(chainOf(length)).scene);
        const Evaluator evaluator(document.scene());
        QCOMPARE(evaluator.transform(length, worldId, {})->origin, Vec3(length, 0, 0));
        QCOMPARE(evaluator.poseIn(length, {}).value()[worldSlot].origin, Vec3(-length, 0, 0));
        const QByteArray saved = savedBytes(document.scene());
        QCOMPARE(projectFrom(saved).scene.size(), length);
        document.remove("Delete", {1});
        QCOMPARE(document.scene().size(), 0);
        document.undo();
        QVERIFY(savedBytes(document.scene()) == saved);
    }
};

} // namespace orrery

ORRERY_TEST(core_eval_test, QCoreApplication, EvalTest)
#include "eval_test.moc"
