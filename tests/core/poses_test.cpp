#include "core/io/project/orrery_format.h"
#include "core/poses/dh_table.h"
#include "core/poses/pose_text.h"
#include "core/poses/pose_writing.h"
#include "core/text/numbers.h"
#include "tests/support/reference.h"
#include "tests/support/testing.h"

namespace orrery {

class PosesTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsCopiedCanBePasted() {
        const glm::dmat4 expected =
            reference::translation(0.1, -2, 30) * reference::turn('z', 100) * reference::turn('x', -35);
        const Affine pose{Mat3(expected), expected[3]};
        for (const QString& text :
             {poseAs(PoseForm::ThreeRows, pose), poseAs(PoseForm::Matlab, pose), poseAs(PoseForm::Yaml, pose),
              poseAs(PoseForm::Echo, pose), staticTransformCommand(pose, "a", "b")}) {
            COMPARE_NEAR(PoseText::read(text).value().matrix({}).value(), expected, 1e-12);
        }
        for (const auto& [form, isWFirst] :
             {std::pair(PoseForm::QuaternionXyzw, false), std::pair(PoseForm::QuaternionWxyz, true),
              std::pair(PoseForm::Rotation, false)}) {
            COMPARE_NEAR(PoseText::read(poseAs(form, pose)).value().matrix({.isWFirst = isWFirst}).value(),
                         glm::dmat4(Mat3(expected)), 1e-12);
        }
    }

    void aCommandsNamesStayWordsInTheShell() {
        const QString name = "it's $(echo a) `b`; \"c\" *";
        const QString words = staticTransformCommand({}, "-base link", name).section("--frame-id", 1);
        QCOMPARE(QString(outputOf("sh", {"-c", "printf '%s|' " + words})),
                 "-base link|--child-frame-id|" + name + u'|');
    }

    void aRotationVectorIsNoRollPitchAndYaw() {
        const glm::dmat4 third = reference::translation(1, 2, 3) * reference::turn('z', 90) * reference::turn('x', 90);
        const QString vector = QStringLiteral("%1, %1, %1").arg(glm::radians(120.0) / std::sqrt(3.0), 0, 'g', 17);
        for (const char* text : {"rvec = [%1]\ntvec = [1, 2, 3]", "p[1, 2, 3, %1]", "1, 2, 3, %1"}) {
            COMPARE_NEAR(
                PoseText::read(QString(text).arg(vector)).value().matrix({.isRotationVector = text[0] == '1'}).value(),
                third, 1e-12);
        }
    }

    void whatIsNoPoseIsRefused() {
        QCOMPARE(PoseText::read("[100,-200,-50]").value().position.value(), Vec3(100, -200, -50));
        VERIFY_CONTAINS(PoseText::read("x: 1 y: 2 z: 3 r: 0 p: 0 y: 1").error(), "no name, or the same one");
        VERIFY_CONTAINS(PoseText::read("1 2 3 4 5").error(), "It has 5 numbers");
        VERIFY_CONTAINS(PoseText::read("1 0 0 1  0 1 0 0  0 0 1 0  2 0 0 1").error(), "last row");
        VERIFY_CONTAINS(PoseText::read("1 2 3 4").value().matrix({}).error(), "the length 1");
    }

    void aDhTableIsItsFormula_data() {
        QTest::addColumn<QString>("table");
        QTest::addColumn<bool>("isModified");
        QTest::newRow("plain")
            << "0 90 0.089159 0\n-0.425 0 0 0\n-0.39225 0 0 0\n0 90 0.10915 0\n0 -90 0.09465 0\n0 0 0.0823 0" << false;
        const QString sheet =
            "UR5\r\nJoint\tθ [rad]\ta (mm)\td (mm)\tα_i\r\n1\tq1\t0\t89,1590\tπ/2\r\n2\tq2\t−425\t0\t0\r\n\r\n"
            "3\tq3\t-392,25\t0\t0\r\n4\tq4\t0\t109,15\tpi/2\r\n5\tq5\t0\t94,65\t-pi/2\r\n6\tq6\t0\t82,3\t0\r\n";
        QTest::newRow("from a spreadsheet") << sheet << false;
        QTest::newRow("modified") << sheet << true;
    }

    void aDhTableIsItsFormula() {
        using namespace reference;
        QFETCH(const QString, table);
        QFETCH(const bool, isModified);
        const std::array<Vec3, 6> ur5{Vec3(0, 90, 0.089159), {-0.425, 0, 0},    {-0.39225, 0, 0},
                                      {0, 90, 0.10915},      {0, -90, 0.09465}, {0, 0, 0.0823}};
        const Result<std::vector<DhRow>> rows = readDhTable(table, AngleUnit::Degrees, 1);
        QVERIFY2(rows, rows ? "" : qPrintable(rows.error()));
        nlohmann::json file = nlohmann::json::parse([&] {
            Scene scene;
            scene.insert({}, armOf(*rows, isModified));
            return savedBytes(scene).toStdString();
        }());
        glm::dmat4 expected(1);
        for (int index = 1; const Vec3& row : ur5) {
            const double theta = 23.0 * index - 70;
            file["nodes"][index]["animators"][0]["value"] = theta;
            const glm::dmat4 aboutZ = turn('z', theta) * translation(0, 0, row.z);
            const glm::dmat4 aboutX = translation(row.x, 0, 0) * turn('x', row.y);
            expected *= isModified ? aboutX * aboutZ : aboutZ * aboutX;
            COMPARE_NEAR(placeOf(projectFrom(bytesOf(file)).scene, QStringLiteral("link%1").arg(index++)), expected,
                         1e-12);
        }
    }

    void aDhTableSaysWhichJointsSlideAndWhatIsWrong() {
        const auto rows =
            readDhTable("a, alpha, d, theta\n1, 0, 0, q1 + 90\n0, 0, d2 + 0.5, 0", AngleUnit::Degrees, 1).value();
        QVERIFY(!rows[0].slides && rows[0].theta == 90 && rows[1].slides && rows[1].d == 0.5);
        const auto matlab = readDhTable("dh = [1 0 0 90 - q1;\n2 0 0 q2];", AngleUnit::Degrees, 1).value();
        QVERIFY(matlab.size() == 2 && matlab[0].isReversed && matlab[0].theta == 90 && !matlab[1].isReversed);
        for (const char* unclear : {"0 90 d1 θ1", "1 0 0 q2 -90", "1 0 0\n1 0 0 0"}) {
            QVERIFY2(!readDhTable(unclear, AngleUnit::Degrees, 1), unclear);
        }
        VERIFY_CONTAINS(readDhTable("0 0 0 0\n0 L1 0 0", AngleUnit::Degrees, 1).error(),
                        "line 2: \"L1\" is not a number");
    }

    void aFileMayGiveAQuaternionOrAMatrix() {
        const QByteArray nodes =
            R"(, "nodes": [{"id": 1, "name": "A", "quaternion": [1, 1, 1, 1], "rotationOrder": "zxy"},
            {"id": 2, "name": "B", "matrix": [[0, -2, 0.5, 7], [2, 0, 0, 8], [0, 0, -1, 9], [0, 0, 0, 1]]}]})";
        const Scene scene = projectFrom(R"({"orrery": 2)" + nodes).scene;
        COMPARE_NEAR(placeOf(scene, "A") * Vec3(1, 2, 3), Vec3(3, 1, 2), 1e-12);
        COMPARE_NEAR(placeOf(scene, "B") * Vec3(1, 2, 4), Vec3(5, 10, 5), 1e-12);
        QVERIFY(savedBytes(scene).contains("\"orrery\": 1") && !savedBytes(scene).contains("matrix"));

        const Reading old = readOrrery(R"({"orrery": 1)" + nodes);
        QVERIFY(old.problems.size() == 2 && placeOf(old.project.value().scene, "B") == Affine());
        VERIFY_CONTAINS(readOrrery(R"({"orrery": 2, "nodes": [{"id": 1, "name": "", "quaternion": [0, 0, 0]}]})")
                            .problems.at(0)
                            .text,
                        "four numbers");
    }

    void lengthsTakeUnitsAndShowTheirDigits() {
        for (const auto& [text, metres] :
             {std::pair("135.85mm", 0.13585), std::pair("2 cm + 1m", 1.02), std::pair("0,5 in", 0.0127)}) {
            COMPARE_NEAR(Notation().read(text).value(), metres, 1e-15);
        }
        QVERIFY(!Notation::angle(AngleUnit::Degrees).read("3 mm"));
        QCOMPARE(briefNumber(0.13585) + u' ' + briefNumber(1 / 7.0) + u' ' + briefNumber(10 / 3.0),
                 "0.13585 0.1429 3.33");
    }
};

} // namespace orrery

ORRERY_TEST(core_poses_test, QCoreApplication, PosesTest)
#include "poses_test.moc"
