#include "core/edit/copies.h"
#include "core/edit/mirror.h"
#include "core/edit/node_edits.h"
#include "core/eval/problems.h"
#include "tests/support/clipboard.h"
#include "tests/support/edited_scene.h"
#include "tests/support/testing.h"

namespace orrery {

class LinksTest : public QObject {
    Q_OBJECT

    /// The follower is at x = 6 for as long as it finds its leader, which is not its node's first joint.
    static Scene mimicking() {
        return sceneOf(R"({"id": 1, "name": "Left", "animators": [
            {"kind": "joint", "name": "other", "channel": "move", "axis": [0, 1, 0], "value": 0}, {"kind": "joint", "channel": "move", "axis": [0, 0, 1], "value": 3}]},
            {"id": 2, "name": "Follower", "parent": 1, "animators": [{"kind": "joint", "channel": "move", "axis": [1, 0, 0],
            "mimic": {"node": 1, "joint": "Left", "multiplier": 2}}]})");
    }

private slots:
    void aMimicKeepsItsLeaderThroughARename() {
        EditedScene edited(mimicking());
        const QByteArray before = savedBytes(edited.scene);
        QCOMPARE(edited.compiled.rig().joints().back().value, 6);
        renameNode(edited.document, 1, "Renamed");
        QCOMPARE(edited.compiled.rig().joints().back().value, 6);
        QCOMPARE(placeOf(projectFrom(savedBytes(edited.scene)).scene, "Follower").origin.x, 6);
        edited.document.undo();
        QCOMPARE(savedBytes(edited.scene), before);
    }

    void aMimicKeepsItsLeaderInCopiesWithOtherNames() {
        EditedScene edited(mimicking());
        duplicateNodes(edited.document, {1});
        QVERIFY(mirrorNodes(edited.document, {1}, Record(mirror::schema)));
        QVERIFY(pasteNodes(edited.document, nodesAsText(edited.scene, {1}), {}));
        QCOMPARE(std::ranges::count(Rig(edited.scene).joints(), 6, &Joint::value), 4);
        QVERIFY(standingProblems(edited.scene, Rig(edited.scene)).empty());
    }

    void aNameThatIsSetAloneActsAtOnce() {
        EditedScene edited(mimicking());
        QCOMPARE(edited.compiled.rig().joints().back().value, 6);
        edited.document.setValues("Step", {{{1}, &nodes::name, QString("Other")}});
        QCOMPARE(edited.compiled.rig().joints().back().value, Rig(edited.scene).joints().back().value);
    }

    void aNewNodeNeverTakesAnIdThatIsStillNamed() {
        QCOMPARE(
            sceneOf(R"({"id": 1, "name": "Skin", "shapes": [{"kind": "mesh", "file": "a.glb", "joints": [1, 2]}]})")
                .newId(),
            3);
        QCOMPARE(projectFrom(R"({"orrery": 1, "nodes": [{"id": 1, "name": "Eye", "animators": [{"kind": "lookAt"}]}],
            "steps": [{"name": "", "values": [{"node": 1, "animator": 0, "target": 2}]}]})")
                     .scene.newId(),
                 3);
    }
};

} // namespace orrery

ORRERY_TEST(core_links_test, QCoreApplication, LinksTest)
#include "links_test.moc"
