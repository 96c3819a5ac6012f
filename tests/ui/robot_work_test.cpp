#include "core/eval/compiled_scene.h"
#include "tests/support/editor.h"
#include "tests/support/pixels.h"
#include "tests/support/reference.h"
#include "ui/shell/project/open_project.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace orrery {

class RobotWorkTest : public QObject {
    Q_OBJECT

    const QByteArray wrist_ = R"({"id": 1, "name": "Wrist", "position": [5, 0, 0], "rotation": [90, 0, 0]},
                                 {"id": 2, "name": "Cam", "parent": 1})";

    static void accept(QDialog& dialog) {
        QPushButton* ok = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
        ok->isEnabled() ? QTest::mouseClick(ok, Qt::LeftButton) : dialog.reject();
    }

    static void paste(Editor& editor, const QString& text, const std::function<void(QDialog&)>& choose = {}) {
        QGuiApplication::clipboard()->setText(text);
        editor.onNextDialog([choose](QDialog& dialog) {
            if (choose) {
                choose(dialog);
            }
            accept(dialog);
        });
        editor.press(Qt::Key_V, Qt::ControlModifier);
    }

    static Affine inParent(Editor& editor, const QString& name) {
        return editor.workspace().transformNow(editor.id(name), editor.scene().node(editor.id(name)).parent).value();
    }

private slots:
    void eachFormIsPastedInTheParent() {
        Editor editor(wrist_);
        editor.clickRow("Cam");
        const glm::dmat4 expected = reference::translation(0.1, 0.2, -0.3) * reference::turn('z', 90);
        for (const char* text :
             {"0 -1 0 0.1\n1 0 0 0.2\n0 0 1 -0.3\n0 0 0 1", "0\t-1\t0\t0,1\r\n1\t0\t0\t0,2\r\n0\t0\t1\t-0,3\r\n",
              "T_01 = np.array([[0., -1., 0., 1e-1], [1., 0., 0., .2], [0., 0., 1., -0.3], [0., 0., 0., 1.]], "
              "dtype=np.float64)",
              "[0 1 0 0; -1 0 0 0; 0 0 1 0; 0.1 0.2 -0.3 1]",
              "T =\n   1.0e-01 *\n 0 -10 0 1\n 10 0 0 2\n 0 0 10 -3\n 0 0 0 10",
              "R: !!opencv-matrix\n rows: 3\n cols: 3\n dt: d\n data: [0, -1, 0, 1, 0, 0, 0, 0, 1]\nT:\n rows: 3\n "
              "data: [0.1, 0.2, -0.3]",
              "orientation:\n  w: 0.7071068\n  x: 0\n  y: 0\n  z: 0.7071068\nposition:\n  x: 0.1\n  y: 0.2\n  z: -0.3",
              "At time 12.5\n- Translation: [0.100, 0.200, -0.300]\n- Rotation: in Quaternion [0.000, 0.000, 0.707, "
              "0.707]\n"
              "- Rotation: in RPY (radian) [0.000, -0.000, 1.571]",
              R"(<origin rpy="0 0 ${pi/2}" xyz="0.1 0.2 -0.3"/>)",
              "rosrun tf static_transform_publisher 0.1 0.2 -0.3 1.5707963267948966 0 0 Wrist Cam 100",
              "pos: {x: 0.1, y: 0.2, z: -0.3} rot: {x: 0, y: 0, z: 0.7071, w: 0.7071}",
              "translation: [0.1, 0.2, -0.3]\nqx: 0 qy: 0 qz: 0.7071 qw: 0.7071",
              "0.1, 0.2, -0.3, 0, 0, 0.7071, 0.7071"}) {
            paste(editor, text);
            QVERIFY2(difference(inParent(editor, "Cam"), expected, 1e-9).isEmpty(), text);
            QCOMPARE(editor.steps(), 1);
            editor.press(Qt::Key_Z, Qt::ControlModifier);
        }
    }

    void whatIsAmbiguousCanBeChosen() {
        Editor editor(wrist_);
        editor.clickRow("Cam");
        const auto choosing = [&](const char* name) {
            return [name](QDialog& dialog) {
                auto* option = dialog.findChild<QWidget*>(name);
                QVERIFY(option->isVisible());
                QTest::keyClick(option, option->inherits("QCheckBox") ? Qt::Key_Space : Qt::Key_Down);
                VERIFY_CONTAINS(dialog.findChild<QLabel*>("verdict")->text(), "Cam in the frame of Wrist");
            };
        };
        paste(editor, "0.6 0.8 0 0", choosing("order"));
        COMPARE_NEAR(inParent(editor, "Cam"), reference::turn('x', glm::degrees(2 * std::atan2(0.8, 0.6))), 1e-12);
        paste(editor, "0 -1 0  1 0 0  0 0 1", choosing("layout"));
        COMPARE_NEAR(inParent(editor, "Cam"), reference::turn('z', -90), 1e-12);
        paste(editor, "0 -1 0 1  1 0 0 0  0 0 1 0", choosing("inverse"));
        COMPARE_NEAR(inParent(editor, "Cam"), reference::turn('z', -90) * reference::translation(-1, 0, 0), 1e-12);
        paste(editor, "frame_id: World\ntranslation: {x: 1, y: 2, z: 3}\nrotation: {x: 0, y: 0, z: 0, w: 1}");
        COMPARE_NEAR(placeOf(editor.scene(), "Cam"), reference::translation(1, 2, 3), 1e-12);
    }

    void aRotationIsTypedAsAQuaternionAndCopiedInItsParent() {
        Editor editor(wrist_);
        editor.clickRow("Cam");
        editor.enter("transform/quaternion", "0, 0, 1, 1");
        QCOMPARE(editor.scene().node(2).values[nodes::rotation], Vec3(0, 0, 90));
        editor.enter("transform/position", "25mm");
        editor.chooseFromMenu("copy-urdf");
        QCOMPARE(QGuiApplication::clipboard()->text(), R"(<origin xyz="0.025 0 0" rpy="0 0 1.5707963267948966"/>)");
        editor.chooseFromMenu("copy-publisher");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "--x 0.025 --y 0 --z 0 --qx 0 --qy 0 --qz 0.7071");
        editor.chooseFromMenu("copy-links");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), R"(<parent link="Wrist" />)");
    }

    void aXacroIsOpenedFittedWithACameraAndSaved() {
        Editor editor;
        writeFile(editor.path("cart.xacro"), readFile(samplePath("cart.xacro")));
        writeFile(editor.path("top.xacro"),
                  R"xml(<robot name="$(arg maker)"><xacro:include filename="cart.xacro"/></robot>)xml");
        const auto willGive = [&](const char* name, const char* value) {
            editor.onNextDialog([=](QDialog& dialog) {
                QTest::keyClicks(dialog.findChild<QLineEdit*>(name), value);
                accept(dialog);
            });
        };
        willGive("maker", "acme");
        QVERIFY(editor.window().project().open(editor.path("top.xacro")));
        willGive("wheels", "4");
        editor.chooseFromMenu("arguments");
        QCOMPARE(editor.childNames("body").size(), 4);
        writeFile(editor.path("cart.xacro"), readFile(samplePath("cart.xacro")).replace("^|left", "^|right"));
        QTRY_COMPARE(editor.childNames("body").value(0), "right_wheel04");

        editor.clickRow("body");
        editor.chooseFromMenu("add-node-cylinder");
        const Affine cylinder = nodeFromMesh(editor.scene().node(editor.id("Cylinder")).shapes.at(0));
        COMPARE_NEAR(cylinder.linear[1], Vec3(0, 0, 0.2), 1e-12);
        QCOMPARE(editor.workspace().tools()[tools::gridStep], 0.02);
        editor.chooseFromMenu("add-optical-frame");
        COMPARE_NEAR(inParent(editor, "Cylinder_optical_frame"), reference::turn('z', -90) * reference::turn('x', -90),
                     1e-12);
        editor.onNextDialog(accept);
        editor.click(editor.widget("from-focal-length"));
        COMPARE_NEAR(editor.scene().node(editor.selection().back()).values[nodes::fov],
                     glm::degrees(2 * std::atan(240 / 525.0)), 1e-12);

        editor.willChooseFile(editor.path("out"));
        editor.chooseFromMenu("export");
        const QByteArray tree = outputOf("check_urdf", {editor.path("out.urdf")});
        QVERIFY(tree.contains("robot name is: acme") && tree.contains("Cylinder_optical_frame"));
    }

    void armsFromTablesHaveTheirJointsInGroups() {
        Editor editor;
        for (int arm = 0; arm < 2; ++arm) {
            editor.workspace().selection().set({});
            QGuiApplication::clipboard()->setText("a alpha d theta\n0 90 0.5 0\n0.4 0 0 0");
            editor.onNextDialog(accept);
            editor.chooseFromMenu("add-dh-arm");
        }
        QCOMPARE(editor.steps(), 2);
        COMPARE_NEAR(editor.workspace().transformNow(3, worldId).value().origin, Vec3(0.4, 0.5, 0), 1e-12);
        QTRY_VERIFY(editor.widget("joints/robot"));
        QCOMPARE(editor.widget("joints")->findChildren<QLabel*>("robot").size(), 2);
    }

    void anotherVersionIsAGhostThatFollowsTheJoints() {
        const QByteArray arm =
            R"({"id": 1, "name": "Arm", "animators": [{"kind": "joint", "channel": "rotate", "axis": [0, 0, 1]}]},
            {"id": 2, "name": "Tip", "parent": 1, "position": [X, 0, 0], "inertial": {"mass": 2}, "shapes": [{"kind": "sphere"}]})";
        Editor editor;
        editor.open(R"({"orrery": 2, "nodes": [)" + QByteArray(arm).replace("X", "1") + "]}");
        writeFile(editor.path("old.orrery"), R"({"orrery": 2, "nodes": [)" + QByteArray(arm).replace("X", "3") + "]}");
        editor.willChooseFile(editor.path("old.orrery"));
        editor.chooseFromMenu("compare");
        auto* list = qobject_cast<QListWidget*>(editor.widget("differences/list"));
        QCOMPARE(list->item(0)->text(), "Tip: moved in its parent by 2 and 0°");
        editor.clickRow("Arm");
        editor.enter("animators/card0/value", "90");
        editor.press(Qt::Key_Q);
        editor.pane().setCamera({.target = {1, 1, 0}, .yaw = 0, .pitch = 0, .distance = 14});
        const auto isGhostAt = [&](const Vec3& point) {
            const QColor color = editor.picture().pixelColor(editor.pixelOf(point));
            return color.red() > color.blue() + 15;
        };
        QVERIFY(isGhostAt({-0.35, 3.1, 0}) && !isGhostAt({3.1, -0.35, 0}));
        editor.click(editor.widget("differences/remove"));
        editor.pane().setCamera({.target = {1, 1, 0}, .yaw = 0, .pitch = 0, .distance = 14});
        QVERIFY(!isGhostAt({-0.35, 3.1, 0}));

        const QImage before = editor.picture();
        editor.chooseFromMenu("overlay-mass");
        QVERIFY(differingPixels(editor.picture(), before, 30) > 200);
    }
};

} // namespace orrery

ORRERY_TEST(ui_robot_work_test, QApplication, RobotWorkTest)
#include "robot_work_test.moc"
