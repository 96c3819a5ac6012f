#include "core/edit/copies.h"
#include "core/edit/document.h"
#include "core/io/project/orrery_format.h"
#include "core/scene/node_lookup.h"
#include "tests/support/clipboard.h"
#include "tests/support/testing.h"

namespace orrery {

class DocumentTest : public QObject {
    Q_OBJECT

    Document document_;

    const Scene& scene() const { return document_.scene(); }
    Vec3 position(NodeId id) const { return scene().node(id).values[nodes::position]; }
    static std::vector<ValueEdit> placeAt(double x) { return {{{1}, &nodes::position, Vec3(x, 0, 0)}}; }

    void previewAt(double x) {
        document_.preview("Drag", [&] { return document_.setValues("Set", placeAt(x)); });
    }

    /// Its Fox walks along x at one unit a second for 8 seconds, or runs at three for 10.
    static Scene fox(const QString& playing) {
        Scene source =
            projectFrom(
                R"({"orrery": 1, "fps": 24, "clips": ["Nap", "Walk", "Run"], "nodes": [{"id": 1, "name": "Fox", "animators": [
    {"kind": "keyframes", "property": "position", "clip": "Run", "times": [0, 10], "values": [[0, 0, 0], [30, 0, 0]]},
    {"kind": "keyframes", "property": "position", "clip": "Walk", "times": [0, 8], "values": [[0, 0, 0], [8, 0, 0]]}]},
    {"id": 2, "name": "Rock"}]})")
                .scene;
        source.editRecord({worldId}).set(settings::clip, playing);
        return source;
    }

private slots:
    void init() {
        document_.reset(sceneOf(R"({"id": 1, "name": "a"}, {"id": 2, "name": "b"}, {"id": 3, "name": "c"},
            {"id": 4, "name": "d"}, {"id": 5, "name": "e"}, {"id": 6, "name": "b", "parent": 1}, {"id": 7, "name": "x/y", "parent": 6})"));
    }

    void movedNodesKeepTheirOrder_data() {
        using Ids = std::vector<NodeId>;
        QTest::addColumn<Ids>("moved");
        QTest::addColumn<int>("row");
        QTest::addColumn<Ids>("order");
        QTest::newRow("down") << Ids{1} << 3 << Ids{2, 3, 1, 4, 5};
        QTest::newRow("up") << Ids{5, 4} << 0 << Ids{4, 5, 1, 2, 3};
        QTest::newRow("from both sides") << Ids{5, 1} << 2 << Ids{2, 1, 5, 3, 4};
        QTest::newRow("into their own midst") << Ids{2, 3, 5} << 2 << Ids{1, 2, 3, 5, 4};
        QTest::newRow("into a later run") << Ids{1, 3, 4} << 3 << Ids{2, 1, 3, 4, 5};
        QTest::newRow("with a descendant") << Ids{7, 1} << 5 << Ids{2, 3, 4, 5, 1};
    }

    void movedNodesKeepTheirOrder() {
        QFETCH(std::vector<NodeId>, moved);
        QFETCH(int, row);
        QFETCH(std::vector<NodeId>, order);
        QVERIFY(document_.move("Move", moved, {worldId, row}));
        QCOMPARE(scene().children(worldId), order);
        QCOMPARE(document_.history().count(), 1);
    }

    void refusedAndEmptyEditsLeaveNoStep() {
        VERIFY_CONTAINS(document_.move("Move", {1}, {7, 0}).error(), "own subtree");
        QVERIFY(!document_.setValues("Set", {placeAt(1).front(), {{worldId}, &settings::fps, 0.0}}));
        QCOMPARE(position(1), Vec3(0));
        QVERIFY(document_.move("Move", {2}, {worldId, 2}));
        QVERIFY(document_.setValues("Set", placeAt(0)));
        QCOMPARE(document_.history().count(), 0);
        QVERIFY(!document_.isModified());
    }

    void aPreviewIsOneStepOrNone() {
        previewAt(1);
        previewAt(2);
        QVERIFY(document_.isModified());
        document_.commitPreview();
        previewAt(3);
        QCOMPARE(position(1).x, 3);
        document_.cancelPreview();
        QCOMPARE(position(1).x, 2);
        QCOMPARE(document_.history().count(), 1);
        document_.undo();
        QCOMPARE(position(1).x, 0);
    }

    void anotherEditCommitsThePreviewFirst() {
        previewAt(1);
        document_.remove("Delete", {1});
        document_.undo();
        QCOMPARE(position(1).x, 1);
        document_.undo();
        QCOMPARE(position(1).x, 0);
    }

    void itKnowsWhetherOnlyOnePropertyWasSetSinceItWasSaved() {
        document_.remove("Delete", {2});
        QVERIFY(!document_.hasOnlySet(nodes::position));
        document_.markSaved();
        document_.setValues("Set", placeAt(1));
        previewAt(2);
        QVERIFY(document_.hasOnlySet(nodes::position) && !document_.hasOnlySet(nodes::scale));
        document_.setValues("Set", {placeAt(3).front(), {{1}, &nodes::scale, Vec3(2)}});
        QVERIFY(!document_.hasOnlySet(nodes::position));
        document_.undo();
        QVERIFY(document_.hasOnlySet(nodes::position));
    }

    void idsAreNotUsedAgain() {
        document_.remove("Delete", {7});
        QCOMPARE(document_.newId(), 8);
        document_.reset(sceneOf(R"({"id": 9007199254740991, "name": ""}, {"id": 1, "name": ""})"));
        QCOMPARE(document_.newId(), 2);
    }

    void pastedKeysPlayAsTheyDidWhereTheyWereCopied() {
        const QByteArray before = savedBytes(scene());
        QVERIFY(pasteNodes(document_, nodesAsText(fox("Run"), {1}), {}));
        COMPARE_NEAR(placeOf(scene(), "Fox", 2).origin.x, 3 * 2, 1e-12);
        QCOMPARE(scene().settings()[settings::clips], (QStringList{"Walk", "Run"}));
        QCOMPARE(scene().settings()[settings::length], 10 * 60);
        QVERIFY(readOrrery(savedBytes(scene())).problems.empty());
        document_.undo();
        QCOMPARE(savedBytes(scene()), before);
    }

    void pastedAndImportedClipsJoinThoseOfTheScene() {
        for (const bool imports : {false, true}) {
            for (const QString playing : {"Walk", "Swim"}) {
                init();
                document_.setValues("Set", {{{worldId}, &settings::clips, QStringList(playing)}});
                imports ? void(importScene(document_, fox("Run"), "File", worldId))
                        : void(pasteNodes(document_, nodesAsText(fox("Run"), {1}), {}));
                QCOMPARE(scene().clip(), playing);
                QCOMPARE(scene().settings()[settings::clips].count("Walk"), 1);
                QVERIFY(scene().settings()[settings::clips].contains("Run"));
                COMPARE_NEAR(placeOf(scene(), "Fox", 2).origin.x, playing == "Walk" ? 2 : 0, 1e-12);
                QCOMPARE(scene().settings()[settings::length], playing == "Walk" ? 8 * 60 : 360);
            }
        }
    }

    void aPasteSaysIfItsKeysWaitForTheirClip() {
        document_.setValues("Set", {{{worldId}, &settings::clips, QStringList("Swim")}});
        VERIFY_CONTAINS(pasteNodes(document_, nodesAsText(fox("Run"), {1}), {}).value(), R"("Run")");
        document_.setValues("Set", {{{worldId}, &settings::clip, QString("Walk")}});
        QCOMPARE(pasteNodes(document_, nodesAsText(fox("Run"), {1}), {}).value(), QString());
    }

    void pastedTextNeedNotListItsClips() {
        Scene unlisted = fox("Run");
        unlisted.editRecord({worldId}).set(settings::clips, {});
        QVERIFY(pasteNodes(document_, savedBytes(unlisted), {}));
        COMPARE_NEAR(placeOf(scene(), "Fox", 2).origin.x, 3 * 2, 1e-12);
    }

    void aPasteWithoutKeysLeavesTheClipsAndTheTimelineAlone() {
        document_.reset(fox("Run"));
        document_.setValues("Set",
                            {{{worldId}, &settings::length, 5.0}, {{worldId}, &settings::clips, QStringList("Run")}});
        QVERIFY(pasteNodes(document_, nodesAsText(fox("Walk"), {2}), {}));
        QCOMPARE(scene().settings()[settings::clips], QStringList("Run"));
        QCOMPARE(scene().settings()[settings::length], 5);
    }

    void nodesAreFoundByIdNameOrPath() {
        QCOMPARE(findNode(scene(), "#6"), 6);
        QCOMPARE(findNode(scene(), "c"), 3);
        QCOMPARE(findNode(scene(), "a/b"), 6);
        QCOMPARE(findNode(scene(), "/b"), 2);
        QCOMPARE(findNode(scene(), "x/y"), 7);
        QCOMPARE(findNode(scene(), "a/b/x/y"), 7);
        QCOMPARE(findNode(scene(), "World"), worldId);
        VERIFY_CONTAINS(findNode(scene(), "b").error(), "#6  /a/b");
        VERIFY_CONTAINS(findNode(scene(), "C").error(), "#3  /c");
        const Scene shadowed = sceneOf(R"({"id": 1, "name": "World"})");
        QCOMPARE(findNode(shadowed, "World"), 1);
        QCOMPARE(findNode(shadowed, "/"), worldId);
    }
};

} // namespace orrery

ORRERY_TEST(core_document_test, QCoreApplication, DocumentTest)
#include "document_test.moc"
