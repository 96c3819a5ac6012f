#include "core/animators/presets.h"
#include "core/edit/node_edits.h"
#include "core/eval/evaluator.h"
#include "tests/support/editor.h"
#include "tests/support/reference.h"
#include "ui/outliner/scene_model.h"

#include <QAbstractItemModelTester>
#include <QScrollBar>
#include <QSignalSpy>

#include <random>

namespace orrery {

class OutlinerTest : public QObject {
    Q_OBJECT

    static const AnimatorPreset& anyPreset(std::mt19937& random) {
        const std::vector<AnimatorPreset>& presets = random() % 2 == 0 ? wavePresets() : otherPresets();
        return presets[random() % presets.size()];
    }

    using DropAt = Editor::DropAt;

    const QByteArray tree_ =
        R"({"id": 1, "name": "A"}, {"id": 2, "name": "A1", "parent": 1}, {"id": 3, "name": "A2", "parent": 2},
        {"id": 4, "name": "B"}, {"id": 5, "name": "B1", "parent": 4}, {"id": 6, "name": "C"})";

    static bool isOpen(Editor& editor, const QString& name) {
        return editor.outliner().isExpanded(editor.outliner().sceneModel().indexOf(editor.id(name)));
    }

    static void editAtRandom(Workspace& workspace, std::mt19937& random) {
        Document& document = workspace.document();
        const std::vector<NodeId> all = workspace.scene().subtree(worldId);
        const NodeId target = all[random() % all.size()];
        std::vector<NodeId> some;
        std::sample(all.begin() + 1, all.end(), std::back_inserter(some), 1 + random() % 4, random);
        const Place place{target, static_cast<int>(random() % (workspace.scene().children(target).size() + 1))};
        workspace.selection().set(some);
        switch (some.empty() ? 0 : random() % 12) {
        case 0:
        case 1:
        case 2:
        case 3:
            return document.insert("Add", place, {{.id = document.newId(), .parent = target}});
        case 4:
            return deleteNodes(document, {some.back()});
        case 5:
        case 6:
            return void(document.move("Move", some, place));
        case 7:
            return renameNode(document, some.front(), QString::number(random()));
        case 8:
            return setVisible(document, some, random() % 2);
        case 9:
            return void(document.preview("Drag", [&] {
                return document.setValues("Set", {{{some.front()}, &nodes::position, Vec3(random() % 9)}});
            }));
        case 10:
            return editParts(document, "Animate", some, Part::Animator,
                             [&](const Node& node, std::vector<Record>& records) {
                                 records.insert(records.begin(), anyPreset(random).make(node, {}));
                                 records.resize(std::min<std::size_t>(records.size(), 2), records.front());
                             });
        default:
            return random() % 2 ? document.undo() : deleteNodes(document, some);
        }
    }

private slots:
    void randomEditsKeepTheModelSoundAndUndoToTheSameBytes() {
        for (unsigned seed = 0; seed < 6; ++seed) {
            std::mt19937 random(seed);
            Workspace workspace;
            workspace.document().reset(projectFrom(reference::bytesOf(reference::randomFile(random, 15))).scene);
            Outliner outliner(workspace);
            const QAbstractItemModelTester tester(outliner.model());
            const QSignalSpy resets(outliner.model(), &QAbstractItemModel::modelReset);
            const QByteArray first = savedBytes(workspace.scene());
            for (int edit = 0; edit < 150; ++edit) {
                editAtRandom(workspace, random);
                const Moment moment = Moment::atTick(edit, 60);
                QVERIFY(workspace.compiled().evaluator().poseIn(worldId, moment).value() ==
                        Evaluator(workspace.scene()).poseIn(worldId, moment).value());
                outliner.expandAll();
                QCoreApplication::processEvents();
                QCOMPARE(outliner.selectionModel()->selectedRows().size(), std::ssize(workspace.selection().ids()));
            }
            QCOMPARE(resets.count(), 0);
            workspace.document().commitPreview();
            const QByteArray last = savedBytes(workspace.scene());
            const int steps = workspace.document().history().index();
            workspace.document().history().setIndex(0);
            QCOMPARE(savedBytes(workspace.scene()), first);
            workspace.document().history().setIndex(steps);
            QCOMPARE(savedBytes(workspace.scene()), last);
            QTRY_COMPARE(outliner.model()->rowCount(outliner.model()->index(0, 0)),
                         std::ssize(workspace.scene().children(worldId)));
        }
    }

    void groupingManyScatteredNodesLeavesTheRowsAsTheyWere() {
        Editor editor;
        editor.open(treeOf(400));
        const auto isShown = [&](NodeId id) {
            return !editor.outliner().visualRect(editor.outliner().sceneModel().indexOf(id)).isEmpty();
        };
        std::vector<NodeId> leaves;
        for (NodeId id = 200; id < 400; id += 2) {
            leaves.push_back(id);
        }
        editor.workspace().selection().set(leaves);
        const std::vector<NodeId> open = editor.outliner().unfolded();
        const QSignalSpy moves(editor.outliner().model(), &QAbstractItemModel::rowsMoved);
        editor.chooseFromMenu("group");
        QTRY_COMPARE(editor.outliner().selectionModel()->selectedRows().size(), 1);
        QCOMPARE(editor.scene().children(editor.selection().front()).size(), leaves.size());
        QVERIFY(moves.count() < 50);
        QVERIFY(std::ranges::includes(editor.outliner().unfolded(), open));
        QVERIFY(std::ranges::all_of(leaves, isShown));
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_VERIFY(std::ranges::all_of(open, isShown));
        QVERIFY(std::ranges::is_permutation(editor.selection(), leaves));
    }

    void deletingALongOpenBranchDoesNotScroll() {
        QByteArray nodes = R"({"id": 1, "name": "First"})";
        for (int id = 2; id < 400; ++id) {
            nodes += QStringLiteral(R"(, {"id": %1, "name": "", "parent": %2})")
                         .arg(id)
                         .arg(id < 200 ? "1" : "null")
                         .toUtf8();
        }
        Editor editor(nodes);
        editor.outliner().expandAll();
        editor.clickRow("First");
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.scene().size(), 200U);
        QCOMPARE(editor.outliner().verticalScrollBar()->value(), 0);
    }

    void addRenameHideAndDelete() {
        Editor editor(tree_);
        editor.clickRow("C");
        editor.chooseFromMenu("add-node-torus");
        QCOMPARE(editor.childNames("C"), QStringList{"Torus"});
        QCOMPARE(editor.selection(), std::vector{editor.id("Torus")});
        editor.press(Qt::Key_F2);
        editor.type("<b>R&D %2");
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.childNames("C"), QStringList{"<b>R&D %2"});
        editor.clickRow("B", {}, SceneModel::VisibleColumn);
        QVERIFY(!editor.scene().node(editor.id("B")).values[nodes::visible]);
        editor.press(Qt::Key_Delete);
        QVERIFY(editor.childNames("C").isEmpty());
        QCOMPARE(editor.action("undo")->text(), "&Undo Delete \"<b>R&&D %2\"");
        QCOMPARE(editor.steps(), 4);
    }

    void draggingReordersAndReparents() {
        Editor editor(tree_);
        editor.clickRow("C");
        QVERIFY(editor.dropSelection("A", DropAt::Above));
        QCOMPARE(editor.childNames(), QStringList({"C", "A", "B"}));
        editor.clickRow("B");
        editor.clickRow("C", Qt::ControlModifier);
        QVERIFY(editor.dropSelection("A2", DropAt::On));
        QCOMPARE(editor.childNames("A2"), QStringList({"C", "B"}));
        QCOMPARE(editor.selection(), std::vector<NodeId>({4, 6}));
        QVERIFY(isOpen(editor, "A2") && isOpen(editor, "B"));
        QVERIFY(editor.dropSelection("World", DropAt::On));
        QCOMPARE(editor.childNames(), QStringList({"A", "C", "B"}));
        QCOMPARE(editor.steps(), 3);
    }

    void aDropIntoItsOwnSubtreeIsRefusedWithAReason() {
        Editor editor(tree_);
        const QSignalSpy refusals(&editor.workspace(), &Workspace::refused);
        editor.clickRow("A");
        QVERIFY(!editor.dropSelection("A2", DropAt::On));
        QVERIFY(!editor.dropSelection("A1", DropAt::Above));
        QCOMPARE(editor.steps(), 0);
        VERIFY_CONTAINS(refusals.at(0).at(0).toString(), "\"A\" cannot go into its own subtree");
    }

    void editsKeepWhatIsExpanded() {
        Editor editor(tree_);
        editor.clickRow("B");
        editor.press(Qt::Key_Left);
        editor.clickRow("A");
        editor.press(Qt::Key_Delete);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(isOpen(editor, "A") && isOpen(editor, "A1") && !isOpen(editor, "B"));
        QCOMPARE(editor.selection(), std::vector<NodeId>{1});
    }

    void aChainOf100000CanBeSelectedAndDeleted() {
        Editor editor;
        editor.open(chainOf(100'000));
        editor.workspace().selection().set({100'000});
        QCOMPARE(editor.field("now/position")->text(), "100000");
        editor.press(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(editor.selection().size(), 100'000);
        editor.clickRow("top");
        editor.press(Qt::Key_Asterisk);
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.scene().size(), 0);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.scene().size(), 100'000);
    }
};

} // namespace orrery

ORRERY_TEST(ui_outliner_test, QApplication, OutlinerTest)
#include "outliner_test.moc"
