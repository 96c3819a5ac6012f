#include "core/edit/measured.h"
#include "core/edit/selection_transform.h"
#include "core/shapes/shape.h"
#include "tests/support/edited_scene.h"
#include "tests/support/reference.h"
#include "tests/support/testing.h"

namespace orrery {

class SelectionTransformTest : public QObject {
    Q_OBJECT

    static constexpr double seconds = 0.75;

    struct Held {
        explicit Held(int seed) : edited(sceneFor(seed), 60 * seconds), before(edited.scene), id(1 + seed % 6) {}

        static Scene sceneFor(int seed) {
            std::mt19937 random(seed);
            return projectFrom(reference::bytesOf(reference::randomFile(random, 6))).scene;
        }

        /// On the world's axes, about the point (1, 2, 3).
        SelectionTransform selectionTransform(const std::vector<NodeId>& ids) {
            const Evaluator& evaluator = edited.compiled.evaluator();
            const Moment moment = edited.moment;
            return SelectionTransform::of(edited.scene, evaluator, moment, evaluator.poseIn(worldId, moment).value(),
                                          ids, {.pivot = {1, 2, 3}})
                .value();
        }
        void apply(std::vector<ValueEdit> edits) { QVERIFY(edited.document.setValues("Edit", std::move(edits))); }
        glm::dmat4 now(NodeId node) const { return worldOf(edited.scene, node, seconds); }
        glm::dmat4 then(NodeId node) const { return worldOf(before, node, seconds); }

        EditedScene edited;
        Scene before;
        NodeId id;
    };

    static glm::dmat4 aboutPivot(const glm::dmat4& map) {
        return reference::translation(1, 2, 3) * map * reference::translation(-1, -2, -3);
    }

private slots:
    void aSubtreeMovesOnceHoweverMuchOfItIsHeld() {
        for (int seed = 0; seed < 30; ++seed) {
            Held held(seed);
            const std::vector<NodeId> subtree = held.before.subtree(held.id);
            const std::vector<ValueEdit> edits = held.selectionTransform(subtree).moved({1, -2, 0.5});
            QCOMPARE(edits.size(), 1U);
            QCOMPARE(edits.front().property, &nodes::position);
            held.apply(edits);
            for (const NodeId id : subtree) {
                COMPARE_NEAR(held.now(id), reference::translation(1, -2, 0.5) * held.then(id), 1e-11);
            }
        }
    }

    void turnsAndScalesAreExactUnderAnyParent() {
        for (int seed = 0; seed < 30; ++seed) {
            Held held(seed);
            const SelectionTransform selectionTransform = held.selectionTransform({held.id});
            held.apply(selectionTransform.turned({0, 0, 1}, 400));
            COMPARE_NEAR(held.now(held.id), aboutPivot(reference::turn('z', 400)) * held.then(held.id), 1e-10);
            for (const Vec3 factors : {Vec3(2), Vec3(1, 3, 1)}) {
                held.edited.document.undo();
                held.apply(selectionTransform.scaled(factors, worldId));
                COMPARE_NEAR(held.now(held.id),
                             aboutPivot(reference::scale(factors.x, factors.y, factors.z)) * held.then(held.id), 1e-10);
            }
        }
    }

    void movingAnOriginLeavesShapesAndChildren() {
        for (int seed = 0; seed < 30; ++seed) {
            Held held(seed);
            const Scene& scene = held.edited.scene;
            held.apply(held.selectionTransform({held.id}).originsMoved(scene, {1, 0, -2}).value());
            COMPARE_NEAR(held.now(held.id), reference::translation(1, 0, -2) * held.then(held.id), 1e-11);
            for (const NodeId child : scene.children(held.id)) {
                COMPARE_NEAR(held.now(child), held.then(child), 1e-11);
            }
            if (!scene.node(held.id).shapes.empty()) {
                const auto center = [&](const Scene& of) {
                    return glm::dvec4(of.node(held.id).shapes[0][shapes::offset], 1);
                };
                COMPARE_NEAR(Vec3(held.now(held.id) * center(scene)), Vec3(held.then(held.id) * center(held.before)),
                             1e-11);
            }
        }
    }

    void aMeasuredRotationAndScaleCanBeSet() {
        EditedScene edited(sceneOf(
            R"({"id": 1, "name": "A", "rotation": [0, 0, 30], "scale": [2, 2, 2]}, {"id": 2, "name": "B", "parent": 1})"));
        for (const auto& [property, value] :
             {std::pair(&measured::rotation, Vec3(40, 0, 0)), std::pair(&measured::scale, Vec3(1, 3, 5))}) {
            QVERIFY(edited.document.setValues(
                "Edit", editsToMeasure(edited.compiled, {}, 2, worldId, *property, value).value()));
        }
        COMPARE_NEAR(worldOf(edited.scene, 2), reference::turn('x', 40) * reference::scale(1, 3, 5), 1e-13);
    }

    void aMeasuredPositionCanBeSetInAnyOtherFrame() {
        for (int seed = 0; seed < 40; ++seed) {
            Held held(seed);
            const NodeId frame = seed % 7;
            const auto edits =
                editsToMeasure(held.edited.compiled, held.edited.moment, held.id, frame, measured::position, {4, 5, 6});
            QCOMPARE(edits.has_value(), std::ranges::count(held.before.subtree(held.id), frame) == 0);
            if (edits) {
                held.apply(*edits);
                COMPARE_NEAR(Vec3((glm::inverse(held.now(frame)) * held.now(held.id))[3]), Vec3(4, 5, 6), 1e-10);
            }
        }
    }
};

} // namespace orrery

ORRERY_TEST(core_selection_transform_test, QCoreApplication, SelectionTransformTest)
#include "selection_transform_test.moc"
