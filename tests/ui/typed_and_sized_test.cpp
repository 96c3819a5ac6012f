#include "core/shapes/shape.h"
#include "tests/support/editor.h"
#include "tests/support/reference.h"

#include <QStatusBar>

namespace orrery {

class TypedAndSizedTest : public QObject {
    Q_OBJECT

    static QByteArray nodeWith(const QByteArray& shapes) {
        return R"({"id": 1, "name": "Part", "shapes": [)" + shapes +
               R"(]}, {"id": 2, "name": "Child", "parent": 1, "position": [1, 2, 3]})";
    }

    static void typeAndEnter(Editor& editor, const QString& keys) {
        editor.type(keys);
        editor.press(Qt::Key_Return);
    }

    static Vec3 valueOf(Editor& editor, const Typed<Vec3>& property) { return editor.scene().node(1).values[property]; }

    /// The box that one of the part's shapes is drawn in.
    static Box drawnBox(Editor& editor, int index = 0) {
        const ShapeInstance& shape = editor.workspace().compiled().shapes().shapes(1)[index];
        return shape.mesh->bounds.mapped(shape.nodeFromMesh);
    }

    static void takeSizeTool(Editor& editor) {
        editor.clickRow("Part");
        editor.pane().setCamera({.distance = 12});
        editor.press(Qt::Key_D);
    }

private slots:
    void toolAxisAmountEnter() {
        Editor editor(nodeWith(R"({"kind": "box"})"));
        editor.clickRow("Part");
        editor.press(Qt::Key_1);
        const Mat3 view = editor.pane().projection().axes();
        // The pane looks straight along z, so that axis has no handle.
        typeAndEnter(editor, "wz-13.75");
        QCOMPARE(valueOf(editor, nodes::position), Vec3(0, 0, -13.75));
        typeAndEnter(editor, "ey30");
        QCOMPARE(valueOf(editor, nodes::rotation), Vec3(0, 30, 0));
        typeAndEnter(editor, "rx3");
        typeAndEnter(editor, "u0.5");
        QCOMPARE(valueOf(editor, nodes::scale), Vec3(1.5, 0.5, 0.5));
        QCOMPARE(editor.steps(), 4);
        QVERIFY(editor.pane().projection().axes() == view);
        QVERIFY(editor.outliner().hasFocus());
        editor.press(Qt::Key_3);
        QVERIFY(editor.pane().projection().axes() != view);
    }

    void theAxisAndItsFrameChangeOnTheWay() {
        Editor editor(R"({"id": 1, "name": "Part", "rotation": [0, 0, 90]})");
        editor.clickRow("Part");
        editor.type("wz2x");
        QCOMPARE(valueOf(editor, nodes::position), Vec3(0, 2, 0));
        typeAndEnter(editor, "x");
        QCOMPARE(valueOf(editor, nodes::position), Vec3(2, 0, 0));
        QCOMPARE(editor.steps(), 1);
    }

    void whatIsCancelledOrBadChangesNothing() {
        Editor editor(
            R"({"id": 1, "name": "Part", "position": [0.1, 0, 0]}, {"id": 2, "name": "Locked", "locked": true})");
        editor.clickRow("Part");
        typeAndEnter(editor, "sx");
        typeAndEnter(editor, "x2+");
        editor.press(Qt::Key_Escape);
        QCOMPARE(editor.selection(), std::vector<NodeId>{1});
        editor.type("x5");
        editor.clickRow("Locked");
        QCOMPARE(valueOf(editor, nodes::position), Vec3(0.1, 0, 0));
        editor.type("x");
        VERIFY_CONTAINS(editor.window().statusBar()->currentMessage(), "no handles");
        QCOMPARE(editor.steps(), 0);
    }

    void aPlayingSceneGetsNoneOfTheAmount() {
        Editor editor(R"({"id": 1, "name": "Part"}, {"id": 2, "name": "Fan", "animators": [{"kind": "linear",
            "channel": "rotate", "axis": [0, 1, 0], "rate": 40, "control": {"key": "2", "mode": "toggle"}}]})");
        editor.clickRow("Part");
        editor.press(Qt::Key_Space);
        QVERIFY(editor.canvas().hasFocus());
        typeAndEnter(editor, "x2");
        QCOMPARE(valueOf(editor, nodes::position), Vec3(2, 0, 0));
        QVERIFY(!editor.workspace().take().exists());
        QVERIFY(editor.workspace().clock().isPlaying());
    }

    void aSideFollowsThePointerAndTheChildrenStay() {
        Editor editor(nodeWith(R"({"kind": "box", "size": [2, 1, 1]})"));
        takeSizeTool(editor);
        editor.press(Qt::Key_1);
        const QPoint from = editor.handlePixel({Handle::Kind::Axis, 0, -1});
        editor.drag(&editor.canvas(), Qt::LeftButton, from,
                    from + editor.pixelOf({-1.4, 0, 0}) - editor.pixelOf(Vec3(0)), Qt::ControlModifier);
        QCOMPARE(drawnBox(editor).low, Vec3(-2.5, -0.5, -0.5));
        QCOMPARE(drawnBox(editor).high, Vec3(1, 0.5, 0.5));
        QCOMPARE(worldOf(editor.scene(), 2), reference::translation(1, 2, 3));
        QCOMPARE(editor.steps(), 1);
    }

    void everyKindOfShapeHasItsSize() {
        for (const ShapeKind* kind : shapeKinds()) {
            const QByteArray key = kind->key;
            const QByteArray file = R"(, "file": ")" SOURCE_DIR R"(/tests/samples/wedge.obj")";
            Editor editor(nodeWith(R"({"kind": ")" + key + R"(", "offset": [1, 0, 0], "scale": [-1, 1.5, 1])" +
                                   (key == "mesh" ? file : "") + "}"));
            QTRY_VERIFY(editor.workspace().compiled().shapes().shapes(1).size() == 1 &&
                        drawnBox(editor).halfSize().x > 0.1);
            takeSizeTool(editor);
            editor.pane().setCamera({.distance = 20});
            const Box before = drawnBox(editor);
            for (int axis = 0; axis < 3; ++axis) {
                if (key == "plane" && axis == 1) {
                    editor.type("y");
                    VERIFY_CONTAINS(editor.window().statusBar()->currentMessage(), "flat");
                    continue;
                }
                const QPoint from = editor.handlePixel({Handle::Kind::Axis, axis});
                const Vec3 grabbed = before.center() + unitAxis(axis) * (before.halfSize()[axis] + 0.3);
                editor.drag(&editor.canvas(), Qt::LeftButton, from,
                            from + editor.pixelOf(grabbed + unitAxis(axis)) - editor.pixelOf(grabbed));
                const Box after = drawnBox(editor);
                // A prism's faces are nearer than its radius.
                QVERIFY2(std::abs(after.high[axis] - before.high[axis] - 1) < 0.2, key + char('x' + axis));
                QVERIFY2(std::abs(after.low[axis] - before.low[axis]) < 1e-6 ||
                             std::abs(after.center()[axis] - before.center()[axis]) < 1e-6,
                         key + char('x' + axis));
                editor.press(Qt::Key_Z, Qt::ControlModifier);
            }
        }
    }

    void aMissingMeshHasNoSize() {
        Editor editor(nodeWith(R"({"kind": "mesh", "file": "missing.stl"})"));
        takeSizeTool(editor);
        QVERIFY(!editor.pane().gizmo(editor.pane().posed().value()));
    }

    void aSizeIsTypedForAnyOfTheShapes() {
        Editor editor(nodeWith(R"({"kind": "box"}, {"kind": "cylinder"})"));
        takeSizeTool(editor);
        typeAndEnter(editor, "y4");
        QCOMPARE(drawnBox(editor).high, Vec3(0.5, 2, 0.5));
        editor.press(Qt::Key_D, Qt::ShiftModifier);
        typeAndEnter(editor, "x3");
        COMPARE_NEAR(drawnBox(editor, 1).high, Vec3(3, 0.5, 3), 1e-6);
        typeAndEnter(editor, "x-1");
        editor.press(Qt::Key_Escape);
        QCOMPARE(editor.steps(), 2);
    }
};

} // namespace orrery

ORRERY_TEST(ui_typed_and_sized_test, QApplication, TypedAndSizedTest)
#include "typed_and_sized_test.moc"
