#include "tests/support/editor.h"

#include <QLabel>

namespace orrery {

class HandoverCardTest : public QObject {
    Q_OBJECT

    const QByteArray nodes_ = R"({"id": 1, "name": "Part", "shapes": [{"kind": "box"}]},
        {"id": 2, "name": "Lift", "animators": [{"kind": "linear", "channel": "move", "axis": [0, 1, 0], "rate": 2}]})";

    static Vec3 partAt(Editor& editor, double seconds) { return placeOf(editor.scene(), "Part", seconds).origin; }

private slots:
    void aHandoverIsMadeAndEditedOnItsCard() {
        Editor editor(nodes_);
        editor.clickRow("Part");
        editor.chooseFromMenu("add-live-handover");
        editor.workspace().clock().seek(60);
        editor.click(editor.widget("animators/card0/add-row"));
        editor.pickNode(editor.widget("animators/card0/to"), "Lift");
        QCOMPARE(partAt(editor, 4), Vec3(0, 6, 0));
        editor.enter("animators/card0/times", "1,5");
        QCOMPARE(partAt(editor, 4), Vec3(0, 5, 0));
        editor.workspace().clock().seek(180);
        editor.click(editor.widget("animators/card0/add-row"));
        VERIFY_CONTAINS(savedBytes(editor.scene()), R"("times": [1.5, 3], "to": [2, 0])");
        QCOMPARE(editor.steps(), 5);

        editor.enter("animators/card0/times", "4");
        VERIFY_CONTAINS(savedBytes(editor.scene()), R"("times": [1.5, 3])");
        const QList<QLabel*> labels = editor.widget("animators/card0")->findChildren<QLabel*>();
        QVERIFY(std::ranges::any_of(
            labels, [](QLabel* label) { return label->isVisible() && label->text().contains("must rise"); }));
        editor.press(Qt::Key_Escape);

        editor.click(editor.widget("animators/card0/remove-row"));
        VERIFY_CONTAINS(savedBytes(editor.scene()), R"("times": [3], "to": [0])");
        editor.chooseFromMenu("undo");
        QCOMPARE(partAt(editor, 4), Vec3(0, 3, 0));
        QCOMPARE(editor.field("animators/card0/times")->text(), "1.5");
    }

    void aHandleMovesItWhileItRides() {
        Editor editor;
        editor.open(readFile(samplePath("version-2-handover.orrery")));
        editor.workspace().clock().seek(120);
        editor.clickRow("Part");
        editor.chooseFromMenu("tool-move");
        const Vec3 before = partAt(editor, 2);
        editor.dragBy({Handle::Kind::Axis, 1}, "2");
        COMPARE_NEAR(partAt(editor, 2), before + Vec3(0, 2, 0), 1e-12);
    }

    void aRiderAndItsCarrierMoveAsOneBody() {
        Editor editor;
        editor.open(readFile(samplePath("version-2-handover.orrery")));
        editor.workspace().clock().seek(120);
        editor.clickRow("Part");
        editor.clickRow("Crane", Qt::ControlModifier);
        const auto partInCrane = [&] { return editor.workspace().transformNow(2, 3).value(); };
        const Affine before = partInCrane();
        for (const auto& [tool, kind] :
             {std::pair("tool-move", Handle::Kind::Axis), std::pair("tool-rotate", Handle::Kind::Ring)}) {
            const Vec3 place = partAt(editor, 2);
            editor.chooseFromMenu(tool);
            editor.dragBy({kind, kind == Handle::Kind::Axis ? 2 : 1}, "2");
            QVERIFY(glm::distance(partAt(editor, 2), place) > 0.01);
            COMPARE_NEAR(partInCrane(), fullMatrix(before), 1e-12);
        }
    }

    void aLongTableShowsTheRowsAroundThePresent() {
        QByteArrayList times;
        for (int row = 0; row < 200; ++row) {
            times << QByteArray::number(row);
        }
        Editor editor;
        editor.open(
            R"({"orrery": 2, "frames": 12000, "nodes": [{"id": 1, "name": "Part", "animators": [{"kind": "handover", "times": [)" +
            times.join(',') + R"(], "to": [)" + QByteArrayList(200, "0").join(',') + "]}]}]}");
        editor.clickRow("Part");
        editor.workspace().clock().seek(150 * 60);
        editor.settle();
        QTRY_COMPARE(editor.field("animators/card0/times")->text(), "141");
        editor.enter("animators/card0/times", "140.5");
        VERIFY_CONTAINS(savedBytes(editor.scene()), "140, 140.5, 142");
    }

    void renamingALeaderOrItsJointInTheInspectorKeepsItsMimics() {
        Editor editor(
            R"({"id": 1, "name": "Leader", "animators": [{"kind": "joint", "channel": "move", "axis": [1, 0, 0], "value": 3}]},
            {"id": 2, "name": "Part", "animators": [{"kind": "joint", "channel": "move", "axis": [1, 0, 0], "mimic": {"node": 1, "joint": "Leader"}}]})");
        editor.clickRow("Leader");
        editor.enter("name", "Other");
        QCOMPARE(partAt(editor, 0).x, 3);
        editor.enter("animators/card0/name", "slide");
        QCOMPARE(partAt(editor, 0).x, 3);
        QCOMPARE(editor.steps(), 2);
    }
};

} // namespace orrery

ORRERY_TEST(ui_handover_card_test, QApplication, HandoverCardTest)
#include "handover_card_test.moc"
