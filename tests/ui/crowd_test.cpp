#include "tests/support/editor.h"
#include "tests/support/pixels.h"
#include "tests/support/testing.h"
#include "ui/shell/project/open_project.h"
#include "ui/theme/theme.h"
#include "ui/viewport/picture/snapshot.h"

#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>

namespace orrery {

class CrowdTest : public QObject {
    Q_OBJECT

    /// A square of so many cells a side, as OBJ.
    static QByteArray hillsOf(int side) {
        QString text;
        for (int corner = 0; corner < (side + 1) * (side + 1); ++corner) {
            const auto [z, x] = std::div(corner, side + 1);
            text += QString::asprintf("v %d %f %d\n", x, 9 * std::sin(x / 9.0) * std::cos(z / 7.0), z);
            if (x > 0 && z > 0) {
                text += QString::asprintf("f %d %d %d %d\n", corner + 1, corner - side, corner - side - 1, corner);
            }
        }
        return text.toUtf8();
    }

private slots:
    void smallShapesLookAsLargeOnesDo_data() {
        QTest::addColumn<QByteArray>("shape");
        QTest::addColumn<QByteArray>("scale");
        for (const char* shape : {"box", "sphere", "cylinder", "cone", "capsule", "prism", "torus", "plane", "bone"}) {
            QTest::addRow("%s", shape) << QByteArray(shape) << QByteArray("[1, 1, 1]");
        }
        QTest::newRow("mirrored") << QByteArray("box") << QByteArray("[-1, 1, 1]");
    }
    /// With others out of sight the scene is a crowd, and its shapes are drawn the cheap way.
    void smallShapesLookAsLargeOnesDo() {
        QFETCH(QByteArray, shape);
        QFETCH(QByteArray, scale);
        const auto picture = [&](int others) {
            QByteArray nodes = R"({"id": 1, "name": "", "rotation": [200, 20, 10], "scale": )" + scale +
                               R"(, "shapes": [{"color": "red", "kind": ")" + shape + "\"}]}";
            for (int id = 2; id < 2 + others; ++id) {
                nodes += R"(, {"name": "", "id": )" + QByteArray::number(id) + '}';
            }
            PaneState pane;
            pane.keepCamera(worldId, {.distance = 8});
            const Scene scene = sceneOf(nodes);
            return takeSnapshot(CompiledScene(scene), {{pane}, {}, {40, 40}, false}, Theme::dark()).value();
        };
        const QImage usual = picture(0);
        const int area = patchOf(usual, hueOf(Qt::red)).area;
        QVERIFY(area > 5);
        QVERIFY(differingPixels(usual, picture(600), 50) <= area / 5);
    }

    void aHeavySceneIsADraftInMotionAndWholeAtRest_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::newRow("many triangles") << treeOf(20'000);
        QByteArrayList capsules;
        for (int index = 0; index < 3600; ++index) {
            capsules
                << QStringLiteral(
                       R"({"id": %1, "name": "", "position": [%2, 0, %3], "shapes": [{"kind": "capsule", "color": "red", "radius": 0.2, "height": %4}]})")
                       .arg(index + 1)
                       .arg(index % 60 * 0.5)
                       .arg(std::floor(index / 60.0) * 0.5)
                       .arg(0.41 + index % 1200 * 1e-4)
                       .toUtf8();
        }
        QTest::newRow("many meshes") << R"({"orrery": 1, "frames": 300, "nodes": [)" + capsules.join(',') + "]}";
        QTest::newRow("one large mesh") << QByteArray(R"({"orrery": 1, "frames": 300, "nodes": [{"id": 1, "name": "",
            "shapes": [{"kind": "mesh", "file": "hills.obj", "color": "red"}]}]})");
        QTest::newRow("of glass") << QByteArray(R"({"orrery": 2, "frames": 300, "nodes": [{"id": 1, "name": "",
            "shapes": [{"kind": "mesh", "file": "hills.obj", "color": "red", "opacity": 0.8}]}]})");
    }

    void aHeavySceneIsADraftInMotionAndWholeAtRest() {
        QFETCH(QByteArray, file);
        Editor editor;
        if (file.contains("hills")) {
            writeFile(editor.path("hills.obj"), hillsOf(350));
        }
        editor.open(file);
        editor.pane().setOption(panes::grid, false);
        editor.pane().setOption(panes::labels, static_cast<int>(Labelling::None));
        editor.workspace().clock().seek(200);
        const QImage draft = editor.picture();
        QSignalSpy painted(&editor.canvas(), &PaneCanvas::painted);
        while (editor.picture() == draft) {
            QVERIFY(painted.wait(60'000));
        }

        PaneState pane = editor.pane().state();
        pane.keepCamera(worldId, editor.pane().projection().camera());
        const QImage whole = takeSnapshot(editor.workspace().compiled(),
                                          {{pane}, Moment::atTick(200, 60), draft.size(), false}, Theme::current())
                                 .value();
        const QRect middle = whole.rect().adjusted(100, 100, -100, -100);
        QCOMPARE(differingPixels(editor.picture().copy(middle), whole.copy(middle), 2), 0);
        QVERIFY(differingPixels(draft.copy(middle), whole.copy(middle), 2) > 1000);
        const double covered =
            patchOf(draft, hueOf(Qt::red)).area / static_cast<double>(patchOf(whole, hueOf(Qt::red)).area);
        COMPARE_NEAR(covered, 1, 0.2);
    }

    /// Many more meshes, which lie inside one of the others, have all the light ones drawn as one.
    void mergedMeshesLookAsTheyDoAlone() {
        QByteArray nodes =
            R"({"id": 1, "name": "", "shapes": [{"kind": "box"}]}, {"id": 2, "name": "", "visible": false,
            "shapes": [{"kind": "sphere", "radius": 0.1}]})";
        for (int id = 3; id < 100; ++id) {
            const bool isInside = id >= 19;
            nodes += QStringLiteral(
                         R"(, {"id": %1, "name": "", "parent": %2, "position": [%3, 0, %4], "rotation": [%1, 40, 70],
                "scale": [%5, 1, 0.6], "shapes": [{"kind": "%6", "color": "%7", "radius": 0.2, "height": %8, %9}]})")
                         .arg(id)
                         .arg(isInside ? "2" : "null")
                         .arg(isInside ? 0 : id % 4 - 1.5)
                         .arg(isInside ? 0 : std::floor(id / 4.0) - 2.4)
                         .arg(id % 2 == 0 ? 1 : -1)
                         .arg(isInside ? "capsule" : "prism", id % 3 == 0 ? "red" : "teal")
                         .arg(0.5 + id * 1e-3)
                         .arg(isInside ? QStringLiteral("\"opacity\": 1") : QStringLiteral("\"sides\": %1").arg(id))
                         .toUtf8();
        }
        Editor editor(nodes);
        editor.pane().setOption(panes::grid, false);
        editor.pane().setOption(panes::labels, static_cast<int>(Labelling::None));
        editor.pane().setCamera(editor.pane().projection().camera());
        editor.workspace().selection().set({4, 5, 9});
        const QImage alone = editor.picture();
        QVERIFY(patchOf(alone, hueOf(Qt::red)).area > 1000);
        QVERIFY(editor.workspace().document().setValues("Show", {{{2}, &nodes::visible, true}}));
        QVERIFY(differingPixels(editor.picture(), alone, 8) < 20);
    }

    void aVeryLargeMeshIsTintedWhenSelected() {
        Editor editor;
        writeFile(editor.path("hills.obj"), hillsOf(250));
        editor.open(
            R"({"orrery": 1, "nodes": [{"id": 1, "name": "Hills", "shapes": [{"kind": "mesh", "file": "hills.obj", "color": "red"}]}]})");
        const int red = patchOf(editor.picture(), hueOf(Qt::red)).area;
        editor.clickRow("Hills");
        QVERIFY(patchOf(editor.picture(), hueOf(Qt::red)).area < red / 10);
    }

    void labelsOfACrowdAreFewAndSpreadOut() {
        Editor editor;
        editor.open(treeOf(5000));
        editor.pane().setOption(panes::labels, static_cast<int>(Labelling::All));
        editor.workspace().clock().seek(300);
        editor.picture();
        QRectF spread;
        for (const PlacedLabel& placed : editor.canvas().labels()) {
            spread |= placed.label.node ? placed.rect : QRectF();
        }
        QVERIFY(editor.canvas().labels().size() < 40);
        QVERIFY(spread.height() > editor.canvas().height() / 3.0);
    }

    void valueEditsNeitherResetTheTreeNorRecompile() {
        Editor editor;
        editor.open(treeOf(2000));
        editor.clickRow("n1");
        const Rig before = editor.workspace().compiled().rig();
        QSignalSpy resets(editor.outliner().model(), &QAbstractItemModel::modelReset);
        editor.enter("transform/position", "7");
        editor.clickRow("n5");
        QCOMPARE(editor.field("transform/position")->text(), "1");
        editor.enter("name", "Other");
        editor.chooseFromMenu("undo");
        QCOMPARE(editor.scene().node(2).values[nodes::position].x, 7);
        QCOMPARE(editor.scene().name(6), "n5");
        QCOMPARE(resets.size(), 0);
        QVERIFY(editor.workspace().compiled().rig().hasTreeOf(before));
        QCOMPARE(editor.workspace().compiled().rig().blocks().back(), before.blocks().back());
    }

    void theStatusBarCountsNodes() {
        Editor editor;
        editor.open(treeOf(321));
        QVERIFY(!editor.window().findChild<QLabel*>("statistics")->isVisible());
        editor.chooseFromMenu("statistics");
        VERIFY_CONTAINS(editor.window().findChild<QLabel*>("statistics")->text(), "Nodes: 321");
    }

    void openingALargeFileCanBeCancelled() {
        Editor editor(R"({"id": 1, "name": "Kept"})");
        writeFile(editor.path("large.orrery"), treeOf(300'000));
        editor.onNextDialog(
            [](QDialog& dialog) { QTest::mouseClick(dialog.findChild<QPushButton*>(), Qt::LeftButton); });
        QVERIFY(!editor.window().project().open(editor.path("large.orrery")));
        QCOMPARE(editor.childNames(), QStringList{"Kept"});
    }

    void aSkinAtRestIsNotBentAgain() {
        const Scene scene = projectAt(samplePath("sail.gltf")).scene;
        const CompiledScene compiled(scene);
        const auto meshAt = [&](NodeId frame, double tick) {
            const PosedScene posed = posedSceneOf(compiled, {.chosenFrame = frame}, Moment::atTick(tick, 60)).value();
            return posed.shapes(posed.rig.slot(3)).front().mesh;
        };
        // Its first key is at frame 60.
        const auto first = meshAt(worldId, 20);
        QCOMPARE(meshAt(scene.subtree(worldId).back(), 20), first);
        QCOMPARE(meshAt(worldId, 21), first);
        QVERIFY(meshAt(worldId, 61) != first);
    }

    void aSearchKeepsTheSelectionThroughEdits() {
        Editor editor;
        editor.open(treeOf(50));
        editor.clickRow("n1");
        editor.enter("search", "n1");
        QCOMPARE(editor.selection(), std::vector<NodeId>{2});
        editor.clickRow("n13");
        QVERIFY(editor.dropSelection("n1", Editor::DropAt::On));
        QCOMPARE(editor.scene().node(14).parent, 2);
        QCOMPARE(editor.selection(), std::vector<NodeId>{14});
    }

    void theFirstCameraTakesInACrowdsMotion() {
        Editor editor;
        editor.open(treeOf(100'000));
        editor.picture();
        for (const int tick : {100, 190, 300}) {
            editor.workspace().clock().seek(tick);
            const Vec3 last = editor.workspace().transformNow(100'000, worldId)->origin;
            QVERIFY(editor.canvas().rect().contains(editor.pixelOf(last)));
        }
    }
};

} // namespace orrery

ORRERY_TEST(ui_crowd_test, QApplication, CrowdTest)
#include "crowd_test.moc"
