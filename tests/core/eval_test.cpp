#include "core/edit/document.h"
#include "core/eval/pose.h"
#include "tests/support/reference.h"
#include "tests/support/testing.h"

namespace orrery {

class EvalTest : public QObject {
    Q_OBJECT

private slots:
    void randomTreesAgreeWithThePlainEvaluator() {
        constexpr int count = 12;
        std::mt19937 random(2);
        for (int round = 0; round < 60; ++round) {
            const nlohmann::json file = reference::randomFile(random, count);
            const Rig rig(projectFrom(reference::bytesOf(file)).scene);
            const Moment moment = Moment::atSeconds(std::uniform_real_distribution(0.0, 6.0)(random), 60);
            std::vector<glm::dmat4> worlds;
            for (int id = 0; id <= count; ++id) {
                worlds.push_back(reference::world(file, id, moment.seconds));
            }
            for (int in = 0; in <= count; ++in) {
                const Pose pose = poseIn(rig, in, moment).value();
                for (int of = 0; of <= count; ++of) {
                    const Affine matrix = transform(rig, of, in, moment).value();
                    COMPARE_NEAR(matrix, glm::inverse(worlds[in]) * worlds[of], 1e-12);
                    QVERIFY(matrix == pose[rig.slot(of)]);
                }
                QVERIFY(pose[rig.slot(in)] == Affine());
            }
        }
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
        const Rig rig(
            sceneOf(R"({"id": 1, "name": "", "animators": [{"channel": "move", "axis": [0, 7, 0], )" + wave + "}]}"));
        COMPARE_NEAR(transform(rig, 1, worldId, Moment::atSeconds(seconds, 60))->origin, Vec3(0, value, 0), 1e-13);
    }

    void nodesFarFromTheOriginKeepTheirPrecision() {
        const Rig rig(sceneOf(R"({"id": 1, "name": "Planet", "position": [1e15, 0, 0], "rotation": [10, 20, 30]},
            {"id": 2, "name": "A", "parent": 1, "position": [1e9, 0, 0], "rotation": [0, 0, 40]},
            {"id": 3, "name": "B", "parent": 1, "position": [1e9, 0.001, 0]})"));
        COMPARE_NEAR(transform(rig, 3, 2, {})->origin, Vec3(reference::sind(40), reference::cosd(40), 0) * 0.001,
                     1e-18);
    }

    void aZeroScaleIsNamed() {
        const Scene scene =
            sceneOf(R"({"id": 1, "name": "Flat", "scale": [1, 0, 1]}, {"id": 2, "name": "On", "parent": 1})");
        const Rig rig(scene);
        VERIFY_CONTAINS(transform(rig, worldId, 2, {}).error().message(scene, {}), "\"Flat\" has a zero scale");
        QVERIFY(!poseIn(rig, 1, {}));
        QVERIFY(isFinite(transform(rig, 2, worldId, {}).value()));
    }

    void anOverflowIsAnErrorAndNotInfinity() {
        const Rig rig(sceneOf(
            R"({"id": 1, "name": "", "scale": [1e200, 1, 1]}, {"id": 2, "name": "", "parent": 1, "scale": [1e200, 1, 1]})"));
        QCOMPARE(transform(rig, 2, worldId, {}).error().cause, FrameError::Cause::Overflow);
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
        const Rig rig(document.scene());
        QCOMPARE(transform(rig, length, worldId, {})->origin, Vec3(length, 0, 0));
        QCOMPARE(poseIn(rig, length, {}).value()[worldSlot].origin, Vec3(-length, 0, 0));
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
