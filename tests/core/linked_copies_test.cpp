#include "core/animators/animator.h"
#include "core/edit/copies.h"
#include "core/edit/copy_edits.h"
#include "core/edit/node_edits.h"
#include "core/edit/repeat.h"
#include "core/edit/source_loading.h"
#include "core/scene/instance.h"
#include "core/shapes/shape.h"
#include "tests/support/testing.h"

#include <QSignalSpy>
#include <QTemporaryDir>

#include <nlohmann/json.hpp>

#include <random>

namespace orrery {

class LinkedCopiesTest : public QObject {
    Q_OBJECT

    using json = nlohmann::json;

    QTemporaryDir folder_;
    Document document_;
    const Scene& scene_ = document_.scene();

    const QByteArray crane_ = R"({"id": 1, "name": "Crane"},
        {"id": 2, "name": "Boom", "parent": 1, "position": [0, 2, 0], "shapes": [{"kind": "box"}, {"kind": "sphere"}]},
        {"id": 3, "name": "Hook", "parent": 2, "position": [1, 0, 0], "animators": [{"kind": "lookAt", "target": 2}]})";

    NodeId child(NodeId parent, int row = 0) const { return scene_.children(parent).at(row); }
    NodeId addCopy(NodeId source) {
        duplicateLinked(document_, {source});
        return scene_.siblings(scene_.after(source), 1).front();
    }
    void set(const Address& address, const Property& property, const Value& value) {
        QVERIFY(document_.setValues("", {{address, &property, value}}));
    }
    Reading read(const QString& name, const QByteArray& nodes, const QByteArray& version = "2") {
        writeFile(folder_.filePath(name), R"({"orrery": )" + version + R"(, "nodes": [)" + nodes + "]}");
        return loadLinkedProject(folder_.filePath(name));
    }
    static QString problemsOf(const Reading& reading) {
        QStringList texts;
        std::ranges::transform(reading.problems, std::back_inserter(texts), &Problem::text);
        return texts.join(u'\n');
    }

    /// Judged from the saved text alone: empty if each copy equals its source, apart from what it says is its own.
    static std::string mismatchIn(const QByteArray& text) {
        std::map<NodeId, json> nodes{{0, json::object()}};
        std::map<NodeId, NodeId> copyOf;
        std::map<NodeId, std::map<NodeId, NodeId>> members;
        std::vector<NodeId> order;
        for (const json file = json::parse(text.toStdString()); const json& node : file["nodes"]) {
            const NodeId id = order.emplace_back(node["id"]);
            nodes[id] = node;
            copyOf[id] = node.contains("instance") ? id : copyOf[node.value("parent", 0)];
            if (node.contains("instance") || node.contains("sourceId")) {
                members[copyOf[id]][node.contains("instance") ? node["instance"]["node"] : node["sourceId"]] = id;
            }
        }
        for (const auto& [copy, own] : members) {
            const NodeId root = nodes[copy]["instance"]["node"];
            const json deleted = nodes[copy]["instance"].value("deleted", json::array());
            std::set<NodeId> inSource;
            for (const NodeId id : nodes.contains(root) ? order : std::vector<NodeId>()) {
                const NodeId parent = nodes[id].value("parent", 0);
                if (id != root && !inSource.contains(parent)) {
                    continue;
                }
                inSource.insert(id);
                if (!own.contains(id)) {
                    if (own.contains(parent) && std::count(deleted.begin(), deleted.end(), id) == 0) {
                        return "missing: " + nodes[id].dump();
                    }
                    continue;
                }
                std::array pair{nodes[id], nodes[own.at(id)]};
                const json overrides = pair[1].value("overrides", json::array());
                const bool hasOwnPlace = std::count(overrides.begin(), overrides.end(), "parent") > 0;
                if (id != root && !hasOwnPlace && own.contains(parent) && pair[1]["parent"] != own.at(parent) &&
                    text.count("\"parent\"]") + text.count("\"parent\",") == 0) {
                    return "misplaced: " + pair[1].dump();
                }
                for (json& node : pair) {
                    for (const char* key : {"id", "parent", "instance", "sourceId", "overrides"}) {
                        node.erase(key);
                    }
                    for (std::string path : id == root ? json{"name", "position", "rotation"} : json::array()) {
                        node.erase(path);
                    }
                    for (std::string path : overrides) {
                        std::ranges::replace(path, '.', '/');
                        node[json::json_pointer('/' + path)] = "own";
                    }
                }
                if (pair[0] != pair[1]) {
                    return pair[0].dump() + " is not " + pair[1].dump();
                }
            }
            if (nodes.contains(root) &&
                std::ranges::any_of(own, [&](const auto& member) { return !inSource.contains(member.first); })) {
                return "left over in " + nodes[copy].dump();
            }
        }
        return {};
    }

private slots:
    void aCopyKeepsItsKeysWholeWhenTheSourceGainsOne() {
        document_.reset(read("lift.orrery", R"({"id": 1, "name": "Lift", "animators": [{"kind": "keyframes",
            "property": "scale", "times": [0, 2], "values": [[1, 1, 1], [3, 3, 3]]}]})")
                            .project->scene);
        const NodeId copy = addCopy(1);
        const KeyProperties& keys = *kindOfAnimator(scene_.node(1).animators.front()).keys.front();
        set({copy, Part::Animator, 0}, keys.values, Numbers({1, 1, 1, 9, 9, 9}, 3));
        QVERIFY(
            document_.setValues("", {{{1, Part::Animator, 0}, &keys.times, Numbers({0, 1, 2})},
                                     {{1, Part::Animator, 0}, &keys.values, Numbers({1, 1, 1, 2, 2, 2, 3, 3, 3}, 3)}}));
        QCOMPARE(worldOf(projectFrom(savedBytes(scene_)).scene, copy, 1)[0].x, 5);
    }

    void init() { document_.reset(sceneOf(crane_)); }

    void aChangeOfTheSourceReachesCopiesOfCopiesInOneStep() {
        const NodeId copy = addCopy(1);
        addNode(document_, {.id = 100});
        QVERIFY(document_.move("", {copy}, {100, 0}));
        const NodeId inner = child(addCopy(100));
        const QByteArray before = savedBytes(scene_);
        set({2}, nodes::position, Vec3(0, 7, 0));
        QCOMPARE(scene_.node(child(inner)).values[nodes::position], Vec3(0, 7, 0));
        addNode(document_, {.id = 200, .parent = 3});
        QCOMPARE(scene_.subtree(inner).size(), 4);
        QCOMPARE(linksOf(scene_.node(child(child(inner)))), std::vector{child(inner)});
        document_.undo();
        document_.undo();
        QCOMPARE(savedBytes(scene_), before);
    }

    void anOverrideStaysWithItsShapeAndCanBeRevertedOrApplied() {
        const NodeId boom = child(addCopy(1));
        const NodeId other = child(addCopy(1));
        set({boom, Part::Shape, 1}, shapes::color, 0xff0000);
        set({2, Part::Shape, 1}, shapes::color, 0x00ff00);
        QCOMPARE(scene_.node(boom).values[instance::overrides], QStringList("shapes.1.color"));
        movePart(document_, "", {2}, Part::Shape, 0, std::nullopt);
        QCOMPARE(scene_.node(boom).values[instance::overrides], QStringList("shapes.0.color"));
        QCOMPARE(scene_.node(boom).shapes.at(0)[shapes::color], 0xff0000);
        revertOverride(document_, {boom}, "shapes.0.color");
        QCOMPARE(scene_.node(boom).shapes.at(0)[shapes::color], 0x00ff00);
        document_.undo();
        QVERIFY(applyToSource(document_, {boom, Part::Shape, 0}, shapes::color));
        QCOMPARE(scene_.node(other).shapes.at(0)[shapes::color], 0xff0000);
        QVERIFY(scene_.node(boom).values.isInitial(instance::overrides));
    }

    void whatTheUserAddsOrDeletesStaysSo() {
        const NodeId copy = addCopy(1);
        const NodeId boom = child(copy);
        deleteNodes(document_, {child(boom)});
        addNode(document_, {.id = 100, .parent = boom});
        addNode(document_, {.id = 101, .parent = 2});
        QCOMPARE(scene_.children(boom).size(), 2);
        QSignalSpy warnings(&document_, &Document::warned);
        deleteNodes(document_, {2});
        QCOMPARE(scene_.children(copy), std::vector<NodeId>{100});
        QCOMPARE(scene_.node(100).values[nodes::position], Vec3(0, 2, 0));
        VERIFY_CONTAINS(warnings.value(0).value(0).toStringList().join(u' '), "has moved up");
        document_.undo();
        revertAll(document_, {copy});
        QCOMPARE(scene_.children(boom).size(), 3);
        unlinkCopies(document_, {copy});
        deleteNodes(document_, {2});
        QCOMPARE(scene_.children(boom).size(), 3);
        VERIFY_CONTAINS(savedBytes(scene_), R"("orrery": 1)");
    }

    void aRepeatCanBeLinked() {
        QVERIFY(repeatNodes(document_, {1}, Record(repeat::schema).set(repeat::total, 4).set(repeat::linked, true)));
        addNode(document_, {.id = 100, .parent = 3});
        QCOMPARE(scene_.size(), 16);
        QCOMPARE(scene_.name(child(child(worldId, 3))), "Boom");
    }

    void aCopyInsideItsSourceIsRefusedWithTheChain() {
        const NodeId copy = addCopy(1);
        const QByteArray before = savedBytes(scene_);
        QSignalSpy refusals(&document_, &Document::refused);
        std::ignore = document_.move("", {copy}, {2, 0});
        QCOMPARE(savedBytes(scene_), before);
        VERIFY_CONTAINS(refusals.value(0).value(0).toString(), "Crane2 → Crane → Crane2");
        read("a.orrery", R"({"id": 1, "name": "", "instance": {"file": "b.orrery"}})");
        const Reading loop = read("b.orrery", R"({"id": 1, "name": "", "instance": {"file": "a.orrery"}})");
        QVERIFY(!loop.project);
        VERIFY_CONTAINS(problemsOf(loop), "b.orrery → a.orrery → b.orrery");
    }

    void aLoopThatOnlyFollowingWouldMakeIsRefused() {
        addNode(document_, {.id = 100, .parent = 1});
        const NodeId copy = addCopy(1);
        const NodeId other = child(copy, 1);
        QVERIFY(document_.move("", {addCopy(child(copy))}, {other, 0}));
        const QByteArray before = savedBytes(scene_);
        QSignalSpy refusals(&document_, &Document::refused);
        std::ignore = document_.move("", {100}, {2, 0});
        VERIFY_CONTAINS(refusals.value(0).value(0).toString(), "would contain itself");
        QCOMPARE(savedBytes(scene_), before);
    }

    void aCopyKeepsItsTurnWhenTheSourceTakesAnotherOrder() {
        const NodeId copy = addCopy(1);
        set({1}, nodes::rotationOrder, static_cast<int>(RotationOrder::Zyx));
        QCOMPARE(scene_.node(copy).values[nodes::rotationOrder], RotationOrder::Xyz);
    }

    void whatIsMissingOrDroppedIsSaidAtAnyDepth() {
        read("a.orrery", R"({"id": 1, "name": "", "instance": {"file": "gone.orrery"}})");
        const QString problems =
            problemsOf(read("b.orrery", R"({"id": 1, "name": "Top", "instance": {"file": "a.orrery"}},
            {"id": 2, "name": "Old", "parent": 1, "sourceId": 7, "overrides": ["scale"]})"));
        VERIFY_CONTAINS(problems, "a.orrery: the copies of");
        VERIFY_CONTAINS(problems, "changed in \"Old\" is dropped");
    }

    void copiesOfCopiesPastTheLimitAreRefused() {
        // Each level holds two copies of the one before.
        QByteArray nodes = R"({"id": 10, "name": ""})";
        for (int level = 2; level < 40; ++level) {
            nodes +=
                QByteArray(R"(, {"id": @0, "name": ""}, {"id": @1, "name": "", "parent": @0, "instance": {"node": #0}},
                                     {"id": @2, "name": "", "parent": @0, "instance": {"node": #0}})")
                    .replace('@', QByteArray::number(level))
                    .replace('#', QByteArray::number(level - 1));
        }
        VERIFY_CONTAINS(problemsOf(read("a.orrery", nodes)), "would pass the limit of 2000000 nodes");
    }

    void aCopyOfARobotFollowsItByNamesAndIsWholeWithoutIt() {
        QByteArray robot = readFile(samplePath("gripper.urdf"));
        writeFile(folder_.filePath("a.urdf"), robot);
        Project project = read("a.orrery", R"({"id": 1, "name": "G", "instance": {"file": "a.urdf"}})").project.value();
        const Vec3 zUp = placeOf(projectAt(folder_.filePath("a.urdf")).scene, "left").origin;
        COMPARE_NEAR(placeOf(project.scene, "left").origin, Vec3(zUp.x, zUp.z, -zUp.y), 1e-12);
        document_.reset(project.scene);
        const NodeId left = (*std::ranges::find(scene_.nodesInOrder(), "left", [](const Node* node) {
                                return node->values[nodes::name];
                            }))->id;
        set({left}, nodes::scale, Vec3(2));
        project.scene = scene_;
        QVERIFY(saveProject({project, folder_.filePath("a.orrery")}));

        writeFile(
            folder_.filePath("a.urdf"),
            robot.insert(
                robot.indexOf("<link"),
                R"(<link name="new"/><joint name="n" type="fixed"><parent link="base"/><child link="new"/></joint>)"));
        const Scene followed = loadLinkedProject(folder_.filePath("a.orrery")).project.value().scene;
        QCOMPARE(followed.size(), scene_.size() + 1);
        QCOMPARE(followed.name(left), "left");
        QCOMPARE(followed.node(left).values[nodes::scale], Vec3(2));

        QFile::remove(folder_.filePath("a.urdf"));
        const Reading alone = loadLinkedProject(folder_.filePath("a.orrery"));
        QCOMPARE(savedBytes(alone.project.value().scene), savedBytes(scene_));
        VERIFY_CONTAINS(problemsOf(alone), "stay as they were saved");
    }

    void versionOneKeepsTheKeysUnread() {
        const Reading old = read("a.orrery", crane_ + R"(, {"id": 9, "name": "", "instance": {"node": 1}})", "1");
        QCOMPARE(old.project.value().scene.size(), 4);
        VERIFY_CONTAINS(problemsOf(old), "Format version 2 reads it");
        document_.reset(old.project->scene);
        addCopy(1);
        VERIFY_CONTAINS(savedBytes(scene_), R"("x-instance")");
    }

    void theFrozenSampleOpensWhole() {
        const Reading reading = loadLinkedProject(samplePath("version-2-copies.orrery"));
        QCOMPARE(problemsOf(reading), "");
        QCOMPARE(savedBytes(reading.project.value().scene), readFile(samplePath("version-2-copies.orrery")));
    }

    void inARandomWalkEachCopyEqualsItsSource() {
        for (unsigned seed = 1; seed <= 25; ++seed) {
            std::mt19937 random(seed);
            document_.reset(
                sceneOf(R"({"id": 1, "name": "A", "shapes": [{"kind": "box"}]}, {"id": 2, "name": "B", "parent": 1})"));
            addCopy(1);
            for (int step = 0; step < 60 && scene_.size() > 0 && scene_.size() < 150; ++step) {
                const auto any = [&] { return scene_.nodesInOrder()[1 + random() % scene_.size()]->id; };
                const NodeId id = any();
                const int shapeCount = static_cast<int>(scene_.node(id).shapes.size());
                const QByteArray before = savedBytes(scene_);
                const int stepsBefore = document_.history().index();
                const std::vector<std::function<void()>> edits{
                    [&] { addCopy(id); },
                    [&] { duplicateNodes(document_, {id}); },
                    [&] { addNode(document_, {.id = document_.newId(), .parent = id}); },
                    [&] { addNode(document_, {.id = document_.newId(), .parent = id}); },
                    [&] { deleteNodes(document_, {id}); },
                    [&] { std::ignore = document_.move("", {id}, {any(), 0}); },
                    [&] { set({id}, nodes::position, Vec3(random() % 3)); },
                    [&] { set({id}, nodes::scale, Vec3(1 + random() % 3)); },
                    [&] {
                        shapeCount > 0 ? set({id, Part::Shape, shapeCount - 1}, shapes::color, int(random() % 3))
                                       : void();
                    },
                    [&] { shapeCount > 0 ? movePart(document_, "", {id}, Part::Shape, 0, std::nullopt) : void(); },
                    [&] {
                        editParts(document_, "", {id}, Part::Shape,
                                  [&](const Node&, auto& list) { list.emplace_back(*shapeKinds()[random() % 3]); });
                    },
                    [&] { revertAll(document_, {id}); }};
                const std::size_t choice = random() % edits.size();
                edits[choice]();
                const QByteArray after = savedBytes(scene_);
                const QString where =
                    QStringLiteral("seed %1, step %2, edit %3 of #%4: ").arg(seed).arg(step).arg(choice).arg(id);
                QVERIFY2(mismatchIn(after).empty(), qPrintable(where + mismatchIn(after).c_str()));
                if (document_.history().index() > stepsBefore) {
                    QCOMPARE(document_.history().index(), stepsBefore + 1);
                    document_.undo();
                    QCOMPARE(savedBytes(scene_), before);
                    document_.redo();
                }
                if (step % 5 == 0) {
                    writeFile(folder_.filePath("walk.orrery"), after);
                    document_.reset(loadLinkedProject(folder_.filePath("walk.orrery")).project.value().scene);
                }
                QVERIFY2(savedBytes(scene_) == after, qPrintable(where + "it changed when it was opened"));
            }
        }
    }
};

} // namespace orrery

ORRERY_TEST(core_linked_copies_test, QCoreApplication, LinkedCopiesTest)
#include "linked_copies_test.moc"
