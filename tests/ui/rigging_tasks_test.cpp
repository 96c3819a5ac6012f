#include "core/io/formats.h"
#include "tests/support/editor.h"
#include "tests/support/reference.h"

namespace orrery {

/// Whole tasks, from plain nodes to the finished motion, by clicks and keys alone.
class RiggingTasksTest : public QObject {
    Q_OBJECT

    static Affine at(Editor& editor, double seconds, const QString& of, const QString& in = "/") {
        return editor.workspace()
            .compiled()
            .evaluator()
            .transform(editor.id(of), editor.id(in), Moment::atSeconds(seconds, 60))
            .value();
    }

    static void keyPlaces(Editor& editor, const QString& name, const QList<std::pair<int, QString>>& places) {
        editor.clickRow(name);
        editor.enter("frame", "0");
        editor.chooseFromMenu("key-position");
        for (const auto& [frame, place] : places) {
            editor.enter("frame", QString::number(frame));
            editor.enter("transform/position", place);
        }
    }

private slots:
    void aSceneOfAnotherLengthTakesThePlaceOfOneWithSolvedJoints() {
        Editor editor;
        for (const char* name : {"pick-and-place", "turret", "bouncing-ball"}) {
            editor.openExample(name);
        }
        QCOMPARE(editor.workspace().clock().length(), 360);
        QVERIFY(!editor.widget("joints"));
    }

    void bonesFromTheMenuMakeALimbThatReaches() {
        Editor editor;
        for (const char* command : {"add-bone", "add-bone", "add-node-empty", "add-reach"}) {
            editor.chooseFromMenu(command);
        }
        COMPARE_NEAR(at(editor, 0, "Node").origin, Vec3(0, 2, 0), 1e-12);
        editor.enter("transform/position", "(0, 1, 1)");
        COMPARE_NEAR(at(editor, 0, "Node").origin, Vec3(0, 1, 1), 1e-9);
    }

    void aConeAimsWithItsTipAndItsBakedYawNeverSpinsBack() {
        Editor editor(R"({"id": 1, "name": "Mount"},
            {"id": 2, "name": "Cone", "parent": 1, "rotation": [90, 0, 0], "shapes": [{"kind": "cone"}]})");
        editor.clickRow("Cone");
        editor.chooseFromMenu("add-aim");
        COMPARE_NEAR(at(editor, 0, "Cone target").origin, Vec3(0, 0, 3), 1e-12);
        editor.chooseFromMenu("add-animator-orbit");
        editor.clickRow("Cone");
        editor.onNextDialog([](QDialog& dialog) { dialog.accept(); });
        editor.chooseFromMenu("bake-to-keys");
        QTRY_VERIFY(editor.bannerText().contains("Keys made"));
        for (double tick = 0.5; tick < 360; ++tick) {
            COMPARE_NEAR(at(editor, tick / 60, "Cone").linear[1], at(editor, tick / 60, "Cone target").origin / 3.0,
                         0.01);
        }
    }

    void aTurretOnAMovingTankAimsAtAFlyingTargetWithinItsLimits() {
        Editor editor(R"({"id": 1, "name": "Tank"}, {"id": 2, "name": "Turret", "parent": 1, "position": [0, 1, 0]},
            {"id": 3, "name": "Barrel", "parent": 2, "shapes": [{"kind": "box", "offset": [0, 0, 1]}]})");
        editor.clickRow("Barrel");
        editor.chooseFromMenu("add-aim");
        keyPlaces(editor, "Barrel target", {{60, "(3, 2, 6)"}, {120, "(9, 2, 5)"}, {180, "(0, 9, 6)"}});
        keyPlaces(editor, "Tank", {{60, "(0, 0, 2)"}, {120, "(0, 0, 4)"}});
        editor.clickRow("Turret");
        editor.enter("animators/card0/min", "-60");
        editor.enter("animators/card0/max", "60");
        editor.clickRow("Barrel");
        editor.enter("animators/card0/max", "45");

        COMPARE_NEAR(at(editor, 1, "Barrel").linear[2], glm::normalize(Vec3(3, 1, 4)), 1e-9);
        COMPARE_NEAR(at(editor, 2, "Turret", "Tank").linear[2], Vec3(std::sqrt(0.75), 0, 0.5), 1e-9);
        COMPARE_NEAR(at(editor, 3, "Barrel").linear[2], glm::normalize(Vec3(0, 1, 1)), 1e-9);
    }

    void aFootStaysPlantedWhileTheBodyMovesAndThenLifts() {
        Editor editor(R"({"id": 1, "name": "Body", "position": [0, 2, 0]},
            {"id": 2, "name": "Thigh", "parent": 1}, {"id": 3, "name": "Shin", "parent": 2, "position": [0, -1, 0]},
            {"id": 4, "name": "Foot", "parent": 3, "position": [0, -1, 0]})");
        editor.clickRow("Foot");
        editor.chooseFromMenu("add-reach");
        keyPlaces(editor, "Body", {{60, "(0, 1.6, 0.5)"}, {120, "(0, 2.5, 1)"}});
        editor.clickRow("Foot");
        editor.enter("frame", "60");
        editor.click(editor.widget("animators/card0/weight-row/key"));
        editor.enter("frame", "90");
        editor.enter("animators/card0/weight", "0");

        for (const double seconds : {0.0, 0.3, 0.7, 1.0}) {
            COMPARE_NEAR(at(editor, seconds, "Foot").origin, Vec3(0), 1e-9);
        }
        COMPARE_NEAR(at(editor, 2, "Foot").origin, Vec3(0, 0.5, 1), 1e-9);
    }

    void aUrdfArmGoesThroughThreePosesAndMovesAPart() {
        QByteArray urdf = R"(<robot name="arm"><link name="link0"/>)";
        const std::array<std::pair<const char*, const char*>, 6> joints{{{"0 0 1", "0 0 0.2"},
                                                                         {"0 1 0", "0 0 0.1"},
                                                                         {"0 1 0", "0 0 0.5"},
                                                                         {"1 0 0", "0.2 0 0"},
                                                                         {"0 1 0", "0.2 0 0"},
                                                                         {"0 0 1", "0 0 -0.1"}}};
        for (int index = 0; const auto& [axis, origin] : joints) {
            urdf += QString(R"(<link name="link%2"/><joint name="joint%2" type="revolute"><parent link="link%1"/>
                <child link="link%2"/><origin xyz="%3"/><axis xyz="%4"/><limit lower="-2.5" upper="2.5"/></joint>)")
                        .arg(QString::number(index), QString::number(index + 1), origin, axis)
                        .toUtf8();
            ++index;
        }
        Editor editor;
        QVERIFY(writeAtomically(editor.path("arm.urdf"), urdf + "</robot>"));
        editor.willChooseFile(editor.path("arm.urdf"));
        editor.chooseFromMenu("open");
        editor.settle();
        editor.chooseFromMenu("add-node-box");
        editor.enter("name", "Part");
        editor.enter("transform/position", "(0.5, 0.2, 0.3)");

        editor.clickRow("link6");
        editor.chooseFromMenu("add-reach");
        keyPlaces(editor, "link6 target",
                  {{60, "(0.5, 0.2, 0.35)"}, {120, "(0.5, 0, 0.6)"}, {180, "(0.4, -0.3, 0.35)"}});
        editor.clickRow("Part");
        for (const auto& [frame, holder] : {std::pair("60", "link6"), std::pair("180", "World")}) {
            editor.enter("frame", frame);
            editor.chooseFromMenu("ride-with");
            editor.type(holder);
            editor.press(Qt::Key_Return);
        }

        COMPARE_NEAR(at(editor, 2, "link6"), reference::translation(0.5, 0, 0.6), 1e-9);
        COMPARE_NEAR(at(editor, 0.5, "Part"), reference::translation(0.5, 0.2, 0.3), 1e-12);
        COMPARE_NEAR(at(editor, 2, "Part"), reference::translation(0.5, 0, 0.55), 1e-9);
        COMPARE_NEAR(at(editor, 5, "Part"), reference::translation(0.4, -0.3, 0.3), 1e-9);
    }
};

} // namespace orrery

ORRERY_TEST(ui_rigging_tasks_test, QApplication, RiggingTasksTest)
#include "rigging_tasks_test.moc"
