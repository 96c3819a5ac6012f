#include "tests/support/editor.h"
#include "tests/support/pixels.h"
#include "ui/forms/node_picker.h"
#include "ui/outliner/scene_model.h"
#include "ui/shell/project/open_project.h"
#include "ui/theme/theme.h"
#include "ui/widgets/indented_rows.h"

#include <QMenu>

namespace orrery {

class PaneLayoutTest : public QObject {
    Q_OBJECT

    const QByteArray site_ = R"({"id": 1, "name": "Crane"}, {"id": 2, "name": "Arm", "parent": 1},
        {"id": 3, "name": "Hook", "parent": 2}, {"id": 4, "name": "Digger"}, {"id": 5, "name": "Arm", "parent": 4},
        {"id": 6, "name": "Hook", "parent": 5, "animators": [{"kind": "linear", "channel": "rotate",
         "axis": [0, 1, 0], "rate": 90}]},
        {"id": 7, "name": "Digger"}, {"id": 8, "name": "Arm", "parent": 7})";

    static void dragDivider(Editor& editor, QSplitter& splitter, const QPoint& by) {
        QWidget* handle = splitter.handle(1);
        const QPoint from = handle->rect().center();
        QTest::mousePress(handle, Qt::LeftButton, {}, from);
        editor.moveHeld(handle, Qt::LeftButton, from + by);
        QTest::mouseRelease(handle, Qt::LeftButton, {}, from);
        editor.settle();
    }

    static QSplitter& upperRow(Editor& editor) {
        return *qobject_cast<QSplitter*>(editor.window().panes().pane(0).parentWidget());
    }

    static QStringList namesShown(Editor& editor, int pane = 0) {
        editor.picture(pane);
        QStringList names;
        for (const PlacedLabel& placed : editor.canvas(pane).labels()) {
            if (placed.label.style == Label::Style::Callout) {
                names << placed.label.title;
            }
        }
        return names;
    }

    /// Clicks an entry of one of the View menu's lists.
    static void chooseInViewMenu(Editor& editor, const QString& list, const QString& entry) {
        const QList<QAction*> lists = editor.window().panes().paneMenu().actions();
        QMenu* menu = QMenu::menuInAction(*std::ranges::find(lists, list, &QAction::text));
        menu->popup(editor.window().geometry().center());
        const QList<QAction*> entries = menu->actions();
        const auto found = std::ranges::find(entries, entry, &QAction::text);
        QVERIFY(found != entries.end());
        menu->setActiveAction(*found);
        QTest::keyClick(menu, Qt::Key_Return);
        editor.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&editor.window()));
    }

    /// Boxes N1 to N49, seven to a row and two units apart.
    static QByteArray fieldOfBoxes() {
        QByteArrayList nodes;
        for (int index = 0; index < 49; ++index) {
            nodes << QStringLiteral(
                         R"({"id": %1, "name": "N%1", "position": [%2, 0, %3], "shapes": [{"kind": "box"}]})")
                         .arg(index + 1)
                         .arg(index % 7 * 2)
                         .arg(index / 7 * 2)
                         .toUtf8();
        }
        return nodes.join(',');
    }

private slots:
    void dividersDragAndKeepTheirPlaces() {
        Editor editor(site_);
        editor.press(Qt::Key_3, Qt::ControlModifier);
        const QSize even = editor.canvas().size();
        dragDivider(editor, upperRow(editor), {60, 0});
        dragDivider(editor, editor.window().panes().dividers(), {0, -40});
        const QSize dragged = editor.canvas().size();
        // A divider can be held by a pixel more than it shows, on either side.
        COMPARE_NEAR(dragged.width(), even.width() + 60, 1);
        COMPARE_NEAR(dragged.height(), even.height() - 40, 1);
        editor.press(Qt::Key_1, Qt::ControlModifier);
        QCOMPARE(editor.window().panes().pane(0).size(), editor.window().panes().size());
        editor.press(Qt::Key_3, Qt::ControlModifier);
        QCOMPARE(editor.canvas().size(), dragged);
        editor.chooseFromMenu("even-panes");
        QCOMPARE(editor.canvas().size(), even);
    }

    void oneKeyEnlargesAPaneAndBringsTheLayoutBack() {
        Editor editor(site_);
        PaneGrid& panes = editor.window().panes();
        QVERIFY(!editor.action("enlarge-pane")->isEnabled());
        editor.press(Qt::Key_4, Qt::ControlModifier);
        dragDivider(editor, panes.dividers(), {0, 50});
        const QRect before = panes.pane(3).geometry();
        editor.click(&editor.canvas(3));
        for (const bool byKey : {true, false}) {
            editor.press(Qt::Key_Space, Qt::ShiftModifier);
            QCOMPARE(panes.pane(3).size(), panes.size());
            QVERIFY(editor.canvas(3).hasFocus());
            QCOMPARE(panes.states().size(), 4);
            byKey ? editor.press(Qt::Key_Space, Qt::ShiftModifier) : editor.click(editor.widget("way-back"));
            editor.settle();
            QCOMPARE(panes.pane(3).geometry(), before);
        }
    }

    void aNewPaneTakesAFrameThatMoves() {
        Editor editor(site_);
        editor.clickRow("Crane");
        editor.press(Qt::Key_2, Qt::ControlModifier);
        editor.press(Qt::Key_3, Qt::ControlModifier);
        QCOMPARE(editor.pane(1).frame(), 6);
        QCOMPARE(editor.pane(2).frame(), 1);
    }

    void theGridAndTheShadowLieInTheChosenPlane() {
        Editor editor(R"({"id": 1, "name": "A", "position": [0, 1.5, 1.5], "shapes": [{"kind": "box"}]})");
        // The dark theme lays a pool of light under the shadow.
        Theme::light().apply();
        editor.pane().setOption(panes::labels, static_cast<int>(Labelling::None));
        editor.pane().setCamera({.target = {0, 1, 0}, .yaw = 50, .pitch = 30, .distance = 10});
        const auto shadowDarkens = [&](const Vec3& point) {
            const auto lightness = [&](bool shadow) {
                editor.pane().setOption(panes::shadow, shadow);
                return editor.picture().pixelColor(editor.pixelOf(point)).lightness();
            };
            return lightness(true) < lightness(false);
        };
        const Vec3 below(0.2, 0, 1.5);
        const Vec3 behind(0.2, 1.5, 0);
        QVERIFY(shadowDarkens(below) && !shadowDarkens(behind));
        chooseInViewMenu(editor, "Grids", "The xy Plane");
        QVERIFY(shadowDarkens(behind) && !shadowDarkens(below));

        // Seen along y, a grid in the xy plane is one line, and the ground fills the picture.
        editor.press(Qt::Key_5);
        editor.press(Qt::Key_7);
        const auto gridPixelsOffThePlane = [&] {
            const QRect strip(80, editor.pixelOf(Vec3(0)).y() - 120, 100, 100);
            editor.pane().setOption(panes::grid, false);
            const QImage bare = editor.picture().copy(strip);
            editor.pane().setOption(panes::grid, true);
            return differingPixels(editor.picture().copy(strip), bare);
        };
        QCOMPARE(gridPixelsOffThePlane(), 0);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(projectAt(editor.path("scene.orrery")).view.panes[0].options[panes::gridPlane], GridPlane::XY);
        chooseInViewMenu(editor, "Grids", "The Ground");
        QVERIFY(gridPixelsOffThePlane() > 50);
    }

    void aNewPaneHasFewLabelsAndNamesWhatThePointerIsOn() {
        Editor editor(fieldOfBoxes());
        QVERIFY(namesShown(editor).size() > 12);
        editor.press(Qt::Key_2, Qt::ControlModifier);
        editor.pane(1).viewFrom(worldId);
        editor.clickRow("N2");
        const QStringList few = namesShown(editor, 1);
        QVERIFY2(few.contains("N2") && few.size() >= 2 && few.size() <= 8, qPrintable(few.join(u' ')));

        QVERIFY(!few.contains("N48"));
        const QPoint top = editor.pixelOf({10, 0.5, 12}, 1);
        QTest::mouseMove(editor.window().windowHandle(), editor.canvas(1).mapTo(&editor.window(), top));
        QTRY_COMPARE(namesShown(editor, 1), few + QStringList("N48"));
        QTest::mouseMove(editor.window().windowHandle(), QPoint(5, 5));
        QTRY_COMPARE(namesShown(editor, 1), few);

        QTest::mouseClick(&editor.canvas(1), Qt::LeftButton, {}, {4, 4});
        editor.clickRow("N2");
        chooseInViewMenu(editor, "Coordinate Labels", "The Selection");
        QCOMPARE(namesShown(editor, 1), QStringList("N2"));
        chooseInViewMenu(editor, "Coordinate Labels", "A Few");
        QCOMPARE(namesShown(editor, 1), few);
    }

    void aNewProjectKeepsItsFewLabelsInVersionOne() {
        Editor editor;
        editor.chooseFromMenu("add-node-box");
        editor.willChooseFile(editor.path("new.orrery"));
        editor.press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(readFile(editor.path("new.orrery")), R"("orrery": 1)");
        editor.restart();
        QVERIFY(editor.window().project().open(editor.path("new.orrery")));
        editor.workspace().selection().set({});
        QCOMPARE(namesShown(editor), QStringList("Box"));
        QCOMPARE(editor.pane().state().options[panes::labels], Labelling::Selected);
    }

    void aListOfFramesIsATreeThatTellsNamesakesApart() {
        Editor editor(site_);
        editor.click(editor.window().panes().pane(0).findChild<NodePicker*>());
        const QAbstractItemModel& list = *QApplication::activePopupWidget()->findChild<QTreeView*>()->model();
        const auto rows = [&] {
            QStringList texts;
            for (int row = 0; row < list.rowCount(); ++row) {
                texts << QString(list.index(row, 0).data(IndentedRows::depthRole).toInt(), u'.') +
                             list.index(row, 0).data().toString() + u'|' + list.index(row, 1).data().toString();
            }
            return texts;
        };
        QCOMPARE(rows(),
                 QStringList({"World|", ".Crane|", "..Arm|in Crane", "...Hook|in Crane", ".Digger|#4",
                              "..Arm|in Digger #4", "...Hook|in Digger #4", ".Digger|#7", "..Arm|in Digger #7"}));
        editor.type("hook");
        QCOMPARE(rows(), QStringList({"Hook|in Crane", "Hook|in Digger #4"}));
        editor.press(Qt::Key_Escape);
    }

    void foldsSelectionAndSizesComeBackWithoutChangingTheFile() {
        Editor editor(site_);
        // Qt 6.8 restores a window that fills the screen a little smaller.
        editor.window().setWindowState(Qt::WindowNoState);
        editor.window().setGeometry(40, 40, 1280, 700);
        const QString path = editor.path("scene.orrery");
        const auto isOpen = [&](NodeId id) {
            return editor.outliner().isExpanded(editor.outliner().sceneModel().indexOf(id));
        };
        editor.press(Qt::Key_2, Qt::ControlModifier);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        const QByteArray before = readFile(path);

        dragDivider(editor, upperRow(editor), {70, 0});
        const int draggedWidth = editor.canvas().width();
        QVERIFY(draggedWidth > editor.canvas(1).width() + 100);
        editor.clickRow("Crane");
        editor.press(Qt::Key_Left);
        editor.clickRow("#8");
        editor.clickRow("#5", Qt::ControlModifier);
        QVERIFY(!isOpen(1));
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(path), before);
        editor.clickRow("#6", Qt::ControlModifier);

        editor.restart();
        editor.window().offerRecentProjects();
        editor.click(editor.widget("recent-projects/open"));
        QVERIFY(!editor.widget("recent-projects"));
        QCOMPARE(editor.window().project().path(), path);
        QCOMPARE(editor.selection(), std::vector<NodeId>({8, 5, 6}));
        QVERIFY(!isOpen(1) && isOpen(2) && isOpen(4));
        QCOMPARE(editor.canvas().width(), draggedWidth);
        QVERIFY(!editor.window().isWindowModified());

        editor.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(editor.window().panes().dividers().shares(), PaneDividers::even);
        editor.open(R"({"orrery": 1, "nodes": [{"id": 5, "name": "Survivor"}]})");
        QCOMPARE(editor.selection(), std::vector<NodeId>{5});
    }

    void onlyProjectsThatExistAreOffered() {
        Editor editor(site_);
        QVERIFY(QFile::remove(editor.path("scene.orrery")));
        editor.restart(Editor::Ending::Crash);
        editor.window().offerRecentProjects();
        QVERIFY(!editor.widget("recent-projects"));
    }
};

} // namespace orrery

ORRERY_TEST(ui_pane_layout_test, QApplication, PaneLayoutTest)
#include "pane_layout_test.moc"
