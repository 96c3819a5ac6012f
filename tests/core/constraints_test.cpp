#include "core/animators/formulas.h"
#include "core/animators/path.h"
#include "core/edit/copies.h"
#include "core/edit/node_edits.h"
#include "core/eval/dependency_subset.h"
#include "core/eval/problems.h"
#include "core/explain/product.h"
#include "tests/support/edited_scene.h"
#include "tests/support/reference.h"
#include "tests/support/testing.h"

namespace orrery {

class ConstraintsTest : public QObject {
    Q_OBJECT

    static Scene newScene(const QByteArray& nodes) {
        return projectFrom(R"({"orrery": 2, "nodes": [)" + nodes + "]}").scene;
    }

    /// Bones of 2 and 1.5 along x, which turn about z.
    static Scene legScene(const QByteArray& reach, const QByteArray& goal, const QByteArray& more = {}) {
        return newScene(R"(
            {"id": 1, "name": "Hip", "animators": [{"kind": "joint", "name": "hip", "channel": "rotate", "axis": [0, 0, 1], "value": -10}]},
            {"id": 2, "name": "Knee", "parent": 1, "position": [2, 0, 0],
             "animators": [{"kind": "joint", "name": "knee", "channel": "rotate", "axis": [0, 0, 1], "value": 20, "min": 0, "max": 120}]},
            {"id": 3, "name": "Foot", "parent": 2, "position": [1.5, 0, 0], "animators": [{"kind": "reach", )" +
                        reach + R"(}]},
            {"id": 4, "name": "Goal", )" +
                        goal + "}" + more);
    }

    static double jointAt(const Scene& scene, const QString& name, double seconds = 0) {
        const Evaluator evaluator(scene);
        const std::vector<Joint>& joints = evaluator.rig().joints();
        return evaluator.jointValue(*std::ranges::find(joints, findJoint(scene, name).value(), &Joint::address),
                                    Moment::atSeconds(seconds, 60));
    }

    static QString problemsOf(const Scene& scene) {
        QStringList texts;
        for (const auto& [address, text] : standingProblems(scene, Rig(scene))) {
            texts << scene.name(address.node) + ": " + text;
        }
        for (const Fault& fault : faultsAt(scene, Evaluator(scene), {})) {
            texts << fault.text;
        }
        return texts.join(u'\n');
    }

private slots:
    void aPathIsRiddenAtASteadySpeed() {
        const nlohmann::json path = nlohmann::json::parse(
            R"({"kind": "path", "points": [[0, 0, 0], [0.2, 0, 0], [5, 1, 0], [5, 1, 0.3], [-2, 4, 1]], "speed": 2, "axis": [0, 0, 1]})");
        const Scene scene = newScene(R"({"id": 1, "name": "Car", "animators": [)" + reference::bytesOf(path) + "]}");
        const reference::Spline spline(path);
        for (const double seconds : {-1.0, 0.0, 0.05, 1.3, 2.65, 2.75, 5.0, 99.0}) {
            const auto [place, heading] = spline.at(2 * seconds);
            const Affine car = placeOf(scene, "Car", seconds);
            COMPARE_NEAR(car.origin, place, 1e-10);
            COMPARE_NEAR(car.linear[2], glm::normalize(heading), 1e-9);
            COMPARE_NEAR(car.linear[0].y, 0, 1e-15);
        }
    }

    void repeatedPointsCountOnceAndNoPathGivesNaN() {
        const auto placeOn = [](const QByteArray& path, double seconds) {
            return placeOf(newScene(R"({"id": 1, "name": "Car", "animators": [{"kind": "path", "axis": [0, 0, 1], )" +
                                    path + "}]}"),
                           "Car", seconds);
        };
        COMPARE_NEAR(placeOn(R"("points": [[0, 0, 0], [0, 0, 0], [1, 0, 0], [1, 0, 0], [9, 0, 0]])", 4).origin,
                     Vec3(4, 0, 0), 1e-12);
        QVERIFY(placeOn(R"("closed": true, "points": [[0, 0, 0], [1, 0, 0], [0, 0, 1], [0, 0, 0]])", 7.3) ==
                placeOn(R"("closed": true, "points": [[0, 0, 0], [1, 0, 0], [0, 0, 1]])", 7.3));
        for (const double seconds : {0.0, 1.0, 2.0, 3.0, 4.0, 5.0}) {
            // There and back, with a cusp at each end.
            const Affine car = placeOn(R"("closed": true, "points": [[0, 0, 0], [0, 2, 0]])", seconds);
            QVERIFY(isFinite(car));
            COMPARE_NEAR(car.origin.y, 2 - std::abs(2 - std::fmod(seconds, 4)), 1e-9);
        }
        QVERIFY(isFinite(placeOn(R"("points": [[-1e308, 0, 0], [1e308, 0, 0]])", 1)));
        QVERIFY(isFinite(placeOn(R"("closed": true, "speed": 1e308, "points": [[0, 0, 0], [1, 0, 0]])", 100)));
        VERIFY_CONTAINS(
            problemsOf(newScene(
                R"({"id": 1, "name": "Car", "animators": [{"kind": "path", "points": [[1, 1, 1], [1, 1, 1]]}]})")),
            "Car: the points of its path are all the same");
    }

    void aPathKeepsItsCourseUnderANewParent() {
        EditedScene edited(newScene(R"({"id": 2, "name": "Ship", "position": [1, 2, 3], "rotation": [20, 30, 40]},
            {"id": 1, "name": "Car", "animators": [{"kind": "path", "axis": [0, 0, 1], "points": [[0, 0, 0], [2, 1, 0], [3, 0, 2]]}]})"));
        const glm::dmat4 before = worldOf(edited.scene, 1, 1.5);
        QVERIFY(edited.reparenter().move({1}, edited.scene.endOf(2)));
        COMPARE_NEAR(placeOf(edited.scene, "Car", 1.5), before, 1e-10);
    }

    void aLegObeysTheLawOfCosinesAndItsWeightBlendsItsJoints() {
        const Scene scene =
            legScene(R"("target": 4, "weight": {"times": [1, 2], "values": [1, 0]})", R"("position": [2.4, 1, 0])");
        const double knee = glm::degrees(std::acos((2.6 * 2.6 - 4 - 2.25) / (2 * 2 * 1.5)));
        const double hip = glm::degrees(std::atan2(1, 2.4) - std::acos((2.6 * 2.6 + 4 - 2.25) / (2 * 2.6 * 2)));
        COMPARE_NEAR(jointAt(scene, "knee"), knee, 1e-8);
        COMPARE_NEAR(jointAt(scene, "hip"), hip, 1e-8);
        COMPARE_NEAR(jointAt(scene, "knee", 1.75), 0.25 * knee + 0.75 * 20, 1e-8);
        QCOMPARE(jointAt(scene, "hip", 2), -10);
        QCOMPARE(problemsOf(scene), QString());
        // The hip is above the reach, and knows nothing of it.
        COMPARE_NEAR(placeOf(dependencySubset(scene, {1}).value_or(scene), "Hip"), reference::turn('z', hip), 1e-9);
        const Terms terms = explain(scene, Evaluator(scene), 1, worldId, {})->terms;
        QCOMPARE(terms.front().source(scene), R"(joint "hip", set by the reach of "Foot")");
    }

    void aJointThatIsHeldOrTakenIsLeftAlone() {
        Scene scene = legScene(R"("target": 4)", R"("position": [2.4, 1, 0])", R"(,
            {"id": 5, "name": "Fin", "parent": 1, "position": [0, 1, 0], "animators": [
                {"kind": "joint", "name": "fin", "channel": "move", "axis": [0, 1, 0]}, {"kind": "reach", "target": 4}]})");
        COMPARE_NEAR(placeOf(scene, "Foot").origin, Vec3(2.4, 1, 0), 1e-9);
        const Vec3 along = placeOf(scene, "Hip").linear[1];
        COMPARE_NEAR(jointAt(scene, "fin"), glm::dot(along, Vec3(2.4, 1, 0)) - 1, 1e-8);
        scene.editRecord({2, Part::Animator, 0}).set(joint::isHeld, true);
        QCOMPARE(jointAt(scene, "knee"), 20);
    }

    void aMimicMovesThroughItsLeader() {
        const Scene scene = newScene(R"(
            {"id": 1, "name": "Left", "animators": [{"kind": "joint", "name": "grip", "channel": "move", "axis": [1, 0, 0]}]},
            {"id": 2, "name": "Right", "animators": [{"kind": "joint", "channel": "move", "axis": [1, 0, 0], "mimic": {"node": 1, "multiplier": -2, "offset": 1}},
                {"kind": "reach", "target": 3}]},
            {"id": 3, "name": "Goal", "position": [5, 0, 0]})");
        COMPARE_NEAR(placeOf(scene, "Left").origin.x, -2, 1e-9);
    }

    void badReachesAreNamed() {
        const QByteArray far = R"("position": [0.5, 0, 0])";
        VERIFY_CONTAINS(problemsOf(legScene(R"("target": 4)", R"("position": [0, 5, 0])")),
                        R"("Foot" is 1.5 short of "Goal" at frame 0.)");
        VERIFY_CONTAINS(problemsOf(legScene(R"("target": 4)", far)), "At its limit: knee.");
        VERIFY_CONTAINS(problemsOf(legScene(R"("target": 9)", far)), "Foot: the target #9");
        VERIFY_CONTAINS(problemsOf(legScene(R"("match": "aim")", far)), "Foot: it has no target");
        VERIFY_CONTAINS(problemsOf(legScene(R"("target": 4, "pole": 9)", far)), "Foot: the pole #9");
        VERIFY_CONTAINS(problemsOf(legScene(R"("target": 4, "from": 4)", far)), "not above it");
        VERIFY_CONTAINS(problemsOf(legScene(R"("target": 4, "from": 3)", far)), "Foot: its reach has no joints");
        const Scene loop = legScene(R"("target": 4)", R"("parent": 2, "position": [1, 1, 0])");
        VERIFY_CONTAINS(problemsOf(loop), "Foot: what it needs to reach \"Goal\" depends on the joints that it sets");
        VERIFY_CONTAINS(problemsOf(loop), "Goal → Knee");
        QCOMPARE(jointAt(loop, "knee"), 20);
    }

    void twoTurretsAimAtEachOtherAndALookAtOverALimitIsAWarning() {
        const QByteArray yaw = R"({"kind": "joint", "channel": "rotate", "axis": [0, 1, 0], "min": -170, "max": 170})";
        const Scene scene = newScene(R"({"id": 1, "name": "A", "animators": [)" + yaw +
                                     R"(, {"kind": "reach", "match": "aim", "target": 2}]},
            {"id": 2, "name": "B", "position": [1, 0, 1], "animators": [)" +
                                     yaw + R"(, {"kind": "reach", "match": "aim", "target": 1}]})");
        QCOMPARE(problemsOf(scene), QString());
        COMPARE_NEAR(jointAt(scene, "A"), 45, 1e-8);
        COMPARE_NEAR(jointAt(scene, "B"), -135, 1e-8);
        VERIFY_CONTAINS(problemsOf(newScene(R"({"id": 1, "name": "A", "animators": [)" + yaw +
                                            R"(, {"kind": "lookAt", "target": 2}]}, {"id": 2, "name": "B"})")),
                        "A: Look At overrides the joint \"A\" and its limits");
    }

    void aFormulaMayScaleANodeByItsOwnDistance() {
        const Scene scene = newScene(R"({"id": 2, "name": "Eye", "position": [1, 0, 0], "scale": [2, 2, 2]},
            {"id": 1, "name": "Sign", "position": [4, 4, 0], "animators": [{"kind": "formula", "channel": "scale", "expression": "2 * GAP",
             "inputs": [{"name": "gap", "node": 1, "in": 2, "quantity": "distance"}]}]})");
        QCOMPARE(problemsOf(scene), QString());
        COMPARE_NEAR(placeOf(scene, "Sign"), reference::translation(4, 4, 0) * reference::scale(5, 5, 5), 1e-15);
    }

    void inALoopTheLastReaderIsLeftOut() {
        const auto slide = [](int id, const char* name, int other) {
            return QStringLiteral(
                       R"({"id": %1, "name": "%2", "position": [%1, 0, 0], "animators": [{"kind": "formula", "channel": "move",
                "axis": [1, 0, 0], "expression": "10 * a", "inputs": [{"name": "a", "node": %3, "quantity": "x"}]}]})")
                .arg(id)
                .arg(name)
                .arg(other)
                .toUtf8();
        };
        const Scene scene = newScene(slide(2, "First", 1) + "," + slide(1, "Second", 2));
        VERIFY_CONTAINS(problemsOf(scene), "Second: what its formula reads depends on the formula itself, so it is "
                                           "left out (the loop: Second → First → Second)");
        QCOMPARE(placeOf(scene, "Second").origin.x, 1);
        QCOMPARE(placeOf(scene, "First").origin.x, 12);
        VERIFY_CONTAINS(problemsOf(newScene(slide(1, "Lone", 7))),
                        "Lone: the node #7 that its formula reads as \"a\" is gone");
    }

    void aFormulaKeepsItsJointThroughACopyAndANewName() {
        EditedScene edited(newScene(
            R"({"id": 1, "name": "Crank", "animators": [{"kind": "joint", "channel": "rotate", "axis": [0, 0, 1], "value": 30}]},
            {"id": 2, "name": "Rod", "parent": 1, "animators": [{"kind": "formula", "channel": "move", "axis": [0, 0, 1], "expression": "a",
             "inputs": [{"name": "a", "node": 1, "joint": "Crank"}]}]})"));
        renameNode(edited.document, 1, "Wheel");
        duplicateNodes(edited.document, {1});
        const NodeId copy = edited.scene.children(worldId).back();
        QVERIFY(edited.document.setValues({}, {{{copy, Part::Animator, 0}, &joint::value, 50.0}}));
        const Evaluator& evaluator = edited.compiled.evaluator();
        QCOMPARE(evaluator.transform(2, worldId, {})->origin.z, 30);
        QCOMPARE(evaluator.transform(edited.scene.children(copy).front(), worldId, {})->origin.z, 50);
    }

    /// Here anything may read anything, so there are loops of every sort.
    void tangledScenesGiveTheSameBitsInAnyOrder() {
        std::mt19937 random(11);
        constexpr int count = 9;
        const auto anyId = [&] { return 1 + static_cast<int>(random() % count); };
        for (int round = 0; round < 60; ++round) {
            nlohmann::json file = reference::randomFileOfEveryKind(random, count);
            for (nlohmann::json& node : file["nodes"]) {
                for (nlohmann::json& animator : node["animators"]) {
                    if (animator["kind"] == "reach") {
                        animator.update({{"from", 0}, {"match", std::array{"position", "pose", "aim"}[random() % 3]}});
                    }
                    for (const char* link : {"/target", "/to/0", "/inputs/0/node", "/inputs/1/in"}) {
                        if (const nlohmann::json::json_pointer pointer(link);
                            animator.contains(pointer) && random() % 3 == 0) {
                            animator[pointer] = anyId();
                        }
                    }
                }
            }
            const Scene scene = projectFrom(reference::bytesOf(file)).scene;
            const Evaluator evaluator(scene);
            for (int visit = 0; visit < 4; ++visit) {
                const Moment moment = Moment::atTick(static_cast<double>(random() % 80) / 2, 60);
                const int id = anyId();
                const Affine alone =
                    Evaluator(dependencySubset(scene, {id}).value_or(scene)).transform(id, worldId, moment).value();
                QVERIFY(alone == evaluator.poseIn(worldId, moment).value()[evaluator.rig().slot(id)]);
            }
        }
    }
};

} // namespace orrery

ORRERY_TEST(core_constraints_test, QCoreApplication, ConstraintsTest)
#include "constraints_test.moc"
