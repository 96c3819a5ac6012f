#include "core/edit/copies.h"
#include "core/edit/mirror.h"
#include "core/edit/repeat.h"
#include "core/scene/node_lookup.h"
#include "tests/support/clipboard.h"
#include "tests/support/edited_scene.h"
#include "tests/support/reference.h"
#include "tests/support/testing.h"

namespace orrery {

class ArrangeTest : public QObject {
    Q_OBJECT

    static Scene randomScene(int seed, bool animated = true) {
        std::mt19937 random(seed);
        nlohmann::json file = reference::randomFile(random, 8);
        for (nlohmann::json& node : file["nodes"]) {
            node.erase(animated ? "" : "animators");
        }
        return projectFrom(reference::bytesOf(file)).scene;
    }

    static QStringList namesUnder(const Scene& scene, NodeId root) {
        QStringList names;
        for (const NodeId id : scene.subtree(root)) {
            names << scene.name(id);
        }
        return names.mid(1);
    }

private slots:
    void reparentingKeepsEveryNodeInPlace() {
        for (int seed = 0; seed < 60; ++seed) {
            EditedScene edited(randomScene(seed), 45);
            const Scene before = edited.scene;
            const NodeId parent = seed % 9;
            const std::vector<NodeId> moved{1 + seed % 8, 1 + seed / 8};
            const Remark remark = edited.reparenter().move(moved, {parent, 0});
            QCOMPARE(remark.has_value(), edited.document.canMove(moved, parent).has_value());
            for (NodeId id = 1; id <= 8; ++id) {
                COMPARE_NEAR(worldOf(edited.scene, id, 0.75), worldOf(before, id, 0.75), 1e-10);
            }
            edited.document.undo();
            QCOMPARE(savedBytes(edited.scene), savedBytes(before));
        }
    }

    void reparentingSaysWhatItCannotKeep() {
        EditedScene edited(sceneOf(R"({"id": 1, "name": "Big", "scale": [2, 2, 2]},
            {"id": 2, "name": "Flat", "scale": [1, 0, 1]}, {"id": 3, "name": "Slider", "position": [1, 2, 3],
             "animators": [{"kind": "linear", "channel": "move", "axis": [1, 0, 0], "rate": 1}]})"));
        VERIFY_CONTAINS(edited.reparenter().move({3}, {2, 0}).error(), "zero scale");
        QCOMPARE(edited.document.history().count(), 0);
        VERIFY_CONTAINS(edited.reparenter().move({3}, {1, 0}).value(), "at this frame only");
        QCOMPARE(edited.reparenter().move({3}, {2, 0}, Reparenter::Keep::LocalValues).value(), "");
        QCOMPARE(edited.scene.node(3).values[nodes::position], Vec3(0.5, 1, 1.5));
        edited.document.history().setIndex(0);
        VERIFY_CONTAINS(edited.reparenter().attach({3}, {1, Vec3(0), unitAxis(1), Mat3(1.0)}, {}).value(),
                        "path differs");
    }

    void groupingAndUngroupingMoveNothing() {
        for (int seed = 0; seed < 20; ++seed) {
            EditedScene edited(randomScene(seed, false));
            const Scene before = edited.scene;
            QVERIFY(edited.reparenter().group({8, 3, 5}));
            const NodeId group = edited.scene.node(3).parent;
            QCOMPARE(edited.scene.children(group), before.topmost({3, 5, 8}));
            QVERIFY(edited.reparenter().ungroup({group}));
            QVERIFY(!edited.scene.contains(group));
            for (NodeId id = 1; id <= 8; ++id) {
                COMPARE_NEAR(worldOf(edited.scene, id), worldOf(before, id), 1e-10);
            }
        }
    }

    void pastedSubtreesAreWhole() {
        const Scene source = randomScene(4);
        Document document;
        QVERIFY(pasteNodes(document, nodesAsText(source, source.children(worldId)), {}));
        QCOMPARE(namesUnder(document.scene(), worldId), namesUnder(source, worldId));
        for (NodeId id = 1; id <= 8; ++id) {
            const NodeId copy = findNode(document.scene(), source.name(id)).value();
            QCOMPARE(worldOf(document.scene(), copy, 1.3), worldOf(source, id, 1.3));
        }
        VERIFY_CONTAINS(pasteNodes(document, "a shopping list", {}).error(), "Clipboard:1");
        QCOMPARE(document.history().count(), 1);
    }

    void aRepeatCarriesTheWholeMotion() {
        for (int seed = 0; seed < 10; ++seed) {
            Document document;
            document.reset(randomScene(seed));
            const Scene before = document.scene();
            const Record around = Record(repeat::schema).set(repeat::total, 5).set(repeat::center, {1, 0, 2});
            QVERIFY(repeatNodes(document, {1}, around));
            for (int copy = 1; copy < 5; ++copy) {
                const NodeId id = document.scene().children(worldId)[before.place(1).row + copy];
                const glm::dmat4 turn = reference::translation(1, 0, 2) * reference::turn('y', 72 * copy) *
                                        reference::translation(-1, 0, -2);
                COMPARE_NEAR(worldOf(document.scene(), id, 2.2), turn * worldOf(before, 1, 2.2), 1e-11);
            }
        }
    }

    void repeatsAlongALineAndAsAChain() {
        Document document;
        document.reset(sceneOf(R"({"id": 1, "name": "Link08"}, {"id": 2, "name": "Pin", "parent": 1})"));
        Record options = Record(repeat::schema).set(repeat::pattern, Pattern::Line).set(repeat::step, {0, 0, 2});
        QVERIFY(repeatNodes(document, {1}, options));
        QCOMPARE(namesUnder(document.scene(), worldId),
                 QStringList({"Link08", "Pin", "Link09", "Pin2", "Link10", "Pin3"}));
        QCOMPARE(worldOf(document.scene(), findNode(document.scene(), "Pin3").value()),
                 reference::translation(0, 0, 4));
        document.undo();

        QVERIFY(repeatNodes(document, {1}, options.set(repeat::pattern, Pattern::Chain).set(repeat::turn, {0, 90, 0})));
        const glm::dmat4 link = reference::translation(0, 0, 2) * reference::turn('y', 90);
        COMPARE_NEAR(worldOf(document.scene(), findNode(document.scene(), "Link08/Link09/Link10").value()), link * link,
                     1e-14);
        VERIFY_CONTAINS(repeatNodes(document, {1}, options.set(repeat::total, 100'000)).error(), "at most 200000");
    }

    void aMirroredCopyMovesAsTheMirrorImage() {
        const Vec3 normal = glm::normalize(Vec3(3, 1, -1));
        const glm::dmat4 mirror = reference::translation(0, 2, 0) *
                                  glm::dmat4(Mat3(1.0) - 2.0 * glm::outerProduct(normal, normal)) *
                                  reference::translation(0, -2, 0);
        for (int seed = 0; seed < 10; ++seed) {
            Document document;
            document.reset(randomScene(seed));
            const Scene& scene = document.scene();
            QVERIFY(mirrorNodes(document, {1},
                                Record(mirror::schema).set(mirror::normal, {3, 1, -1}).set(mirror::point, {0, 2, 0})));
            const std::vector<NodeId> originals = scene.subtree(1);
            const std::vector<NodeId> copies = scene.subtree(scene.children(worldId)[scene.place(1).row + 1]);
            QCOMPARE(copies.size(), originals.size());
            for (std::size_t index = 0; index < copies.size(); ++index) {
                COMPARE_NEAR(worldOf(scene, copies[index], 1.7),
                             mirror * worldOf(scene, originals[index], 1.7) * reference::scale(-1, 1, 1), 1e-10);
            }
        }
    }

    void mirroringSwapsSidesInNames() {
        Document document;
        document.reset(sceneOf(R"({"id": 1, "name": "LeftArm"}, {"id": 2, "name": "Leftover", "parent": 1})"));
        QVERIFY(mirrorNodes(document, {1}, Record(mirror::schema)));
        QCOMPARE(namesUnder(document.scene(), worldId), QStringList({"LeftArm", "Leftover", "RightArm", "Leftover"}));
    }
};

} // namespace orrery

ORRERY_TEST(core_arrange_test, QCoreApplication, ArrangeTest)
#include "arrange_test.moc"
