#include "core/scene/instance.h"
#include "tests/support/editor.h"
#include "ui/shell/project/open_project.h"

#include <QMenu>
#include <QSignalSpy>

namespace orrery {

class SiteTest : public QObject {
    Q_OBJECT

    static void choose(Editor& editor, const QString& command, const QString& path) {
        editor.willChooseFile(path);
        editor.chooseFromMenu(command);
    }

    static void clickOn(Editor& editor, NodeId id) {
        const Vec3 point = editor.workspace().transformNow(id, worldId).value() * Vec3(0.3, 0.3, 0.3);
        QTest::mouseClick(&editor.canvas(), Qt::LeftButton, {}, editor.pixelOf(point));
        editor.settle();
    }

    static void chooseOnRow(Editor& editor, const QString& row, const QString& command) {
        editor.click(editor.widget(row + "/override"));
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(editor.widget(row)->findChild<QAction*>(command)).center());
        editor.settle();
    }

private slots:
    void threeMachinesOnASiteFollowTheirDesign() {
        const QTemporaryDir folder;
        const QString design = folder.filePath("design.orrery");
        Editor editor;
        for (int part = 0; part < 15; ++part) {
            editor.chooseFromMenu("add-node-box");
            editor.enter("position", part == 0 ? "0" : "1.5", 1);
            editor.enter("name", part == 0 ? "Machine" : "Part");
        }
        QCOMPARE(editor.scene().children(worldId).size(), 1);
        choose(editor, "save", design);

        editor.chooseFromMenu("new");
        for (int copy = 0; copy < 3; ++copy) {
            choose(editor, "import-linked", design);
        }
        const std::vector<NodeId> machines = editor.scene().children(worldId);
        QCOMPARE(machines.size(), 3);
        QCOMPARE(editor.scene().size(), 45);
        QVERIFY(editor.scene().node(machines[2]).values[nodes::position].x > 2);
        editor.enter("shapes/card0/color", "red");
        choose(editor, "save", folder.filePath("site.orrery"));

        choose(editor, "open", design);
        editor.clickRow(editor.childNames().front());
        editor.enter("shapes/card0/color", "blue");
        editor.chooseFromMenu("add-node-sphere");
        editor.chooseFromMenu("save");
        choose(editor, "open", folder.filePath("site.orrery"));
        QCOMPARE(editor.scene().size(), 48);
        QCOMPARE(editor.scene().node(machines[1]).shapes[0][shapes::color], 0x0000ff);
        QCOMPARE(editor.scene().node(machines[2]).shapes[0][shapes::color], 0xff0000);

        QSignalSpy read(&editor.workspace(), &Workspace::sourcesRead);
        writeFile(design, readFile(design).replace("#0000ff", "#00ff00"));
        while (editor.scene().node(machines[0]).shapes[0][shapes::color] != 0x00ff00) {
            QVERIFY(read.wait(30'000));
        }
        editor.clickRow(editor.scene().name(machines[2]));
        editor.willAnswer(QMessageBox::Yes);
        chooseOnRow(editor, "shapes/card0/color-row", "apply");
        QCOMPARE(editor.scene().node(machines[0]).shapes[0][shapes::color], 0xff0000);
        QCOMPARE(projectAt(design).scene.node(1).shapes[0][shapes::color], 0xff0000);
    }

    void aClickPicksTheCopyAndAnotherGoesInside() {
        Editor editor(
            R"({"id": 1, "name": "Cart"}, {"id": 2, "name": "Load", "parent": 1, "position": [0, 2, 0], "shapes": [{"kind": "box"}]})");
        editor.clickRow("Cart");
        editor.chooseFromMenu("duplicate-linked");
        editor.enter("position", "4");
        const NodeId copy = editor.selection().at(0);
        const NodeId load = editor.scene().children(copy).at(0);
        editor.clickRow("Cart");
        editor.press(Qt::Key_Q);
        editor.press(Qt::Key_Home);
        for (const NodeId expected : {copy, load, load}) {
            clickOn(editor, load);
            QCOMPARE(editor.selection(), std::vector{expected});
        }
        editor.enter("position", "5", 1);
        chooseOnRow(editor, "position-row", "revert");
        QCOMPARE(editor.scene().node(load).values[nodes::position], Vec3(0, 2, 0));
        editor.click(editor.widget("go-to-source-button"));
        QCOMPARE(editor.selection(), std::vector<NodeId>{2});
        clickOn(editor, load);
        editor.click(editor.widget("unlink-button"));
        QVERIFY(!instance::isMember(editor.scene().node(load)));
    }

    void aMissingSourceCanBeLocated() {
        Editor editor;
        editor.open(R"({"orrery": 2, "nodes": [{"id": 1, "name": "Cart", "instance": {"file": "gone.orrery"}}]})");
        VERIFY_CONTAINS(editor.bannerText(), "gone.orrery stay as they were saved");
        writeFile(editor.path("found.orrery"), chainOf(3));
        editor.clickRow("Cart");
        editor.willChooseFile(editor.window().project().path());
        QSignalSpy refusals(&editor.workspace(), &Workspace::refused);
        editor.click(editor.widget("locate-source-button"));
        const QString name = editor.window().project().title();
        VERIFY_CONTAINS(refusals.value(0).value(0).toString(), name + " → " + name);
        QCOMPARE(editor.steps(), 0);
        editor.willChooseFile(editor.path("found.orrery"));
        QSignalSpy read(&editor.workspace(), &Workspace::sourcesRead);
        editor.click(editor.widget("locate-source-button"));
        while (editor.scene().size() != 3) {
            QVERIFY(read.wait(30'000));
        }
    }
};

} // namespace orrery

ORRERY_TEST(ui_site_test, QApplication, SiteTest)
#include "site_test.moc"
