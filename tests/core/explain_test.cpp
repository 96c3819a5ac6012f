#include "core/edit/node_edits.h"
#include "core/eval/evaluator.h"
#include "core/explain/motion.h"
#include "core/explain/spaces.h"
#include "core/explain/writing.h"
#include "core/io/project/orrery_format.h"
#include "core/overlays/overlay_canvas.h"
#include "core/overlays/series.h"
#include "core/view/lens.h"
#include "tests/support/reference.h"
#include "tests/support/testing.h"

#include <numbers>

namespace orrery {

class ExplainTest : public QObject {
    Q_OBJECT

    static Project example(const QString& name) { return projectFrom(readFile(examplePath(name))); }

    static QString lineOf(const Product& product, Vectors vectors = Vectors::Columns,
                          AngleUnit angles = AngleUnit::Degrees) {
        return productAs(Markup::Text, product, vectors, angles).section(" =", 0, 0);
    }

private slots:
    void theFactorsMultiplyToTheMatrix() {
        for (int seed = 0; seed < 40; ++seed) {
            std::mt19937 random(seed);
            nlohmann::json file = reference::randomFile(random, 8);
            for (nlohmann::json& node : file["nodes"]) {
                for (const char* kind : {"steer", "follow", "fall", "lookAt"}) {
                    if (seed % 2 == 1 && random() % 3 == 0) {
                        node["animators"].push_back({{"kind", kind}, {"target", 1 + random() % 8}});
                    }
                }
            }
            Scene scene = projectFrom(reference::bytesOf(file)).scene;
            scene.input = {newPress(Qt::Key_Up, false, 0, 30), newPress(Qt::Key_Left, false, 10, 20)};
            const Evaluator evaluator(scene);
            for (int pair = 0; pair < 20; ++pair) {
                const int of = static_cast<int>(random() % 9);
                const int in = static_cast<int>(random() % 9);
                const Product product = explain(scene, evaluator, of, in, Moment::atTick(45, 60)).value();
                const glm::dmat4 expected =
                    seed % 2 == 1 ? fullMatrix(evaluator.transform(of, in, Moment::atTick(45, 60)).value())
                                  : glm::inverse(reference::world(file, in, 0.75)) * reference::world(file, of, 0.75);
                COMPARE_NEAR(productOf(product.terms), expected, 1e-9);
                for (const Term& factor : product.terms) {
                    QVERIFY(factor.matrix != Affine() && !factor.source(scene).isEmpty());
                    COMPARE_NEAR(factor.partly(0), glm::dmat4(1), 1e-12);
                    COMPARE_NEAR(factor.partly(1), fullMatrix(factor.matrix), 1e-10);
                }
            }
        }
    }

    void theProductIsWrittenInEachConvention() {
        const Scene scene = example("arm-and-sphere").scene;
        const Evaluator evaluator(scene);
        const Product down = explain(scene, evaluator, 2, worldId, Moment::atTick(60, 60)).value();
        QCOMPARE(lineOf(down), "T(3, 0, -3) * Ry(-60) * T(5, 4, 0) * S(1.93)");
        QCOMPARE(lineOf(down, Vectors::Rows, AngleUnit::Radians), "S(1.93) * T(5, 4, 0) * Ry(-1.05) * T(3, 0, -3)");
        const Product up = explain(scene, evaluator, worldId, 1, Moment::atTick(60, 60)).value();
        QCOMPARE(lineOf(up), "Ry(-60)^-1 * T(3, 0, -3)^-1");
        VERIFY_CONTAINS(productAs(Markup::Latex, up, Vectors::Columns, AngleUnit::Degrees),
                        R"(R_y(-60^\circ)^{-1} \, T(3, 0, -3)^{-1} =)");
        QCOMPARE(matrixAs(Markup::NumPy, writtenFor(Vectors::Rows, reference::translation(1, 2, 3))),
                 "np.array([[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [1, 2, 3, 1]])");
        QCOMPARE(urdfOrigin({rotationAbout(unitAxis(2), 90), {1, 2, 3}}),
                 R"(<origin xyz="1 2 3" rpy="0 0 1.5707963267948966"/>)");
    }

    void aRotationIsReadInEachWay() {
        const auto read = [](const glm::dmat4& matrix, RotationReading reading) {
            return rotationInWords({Mat3(matrix)}, reading, {.upAxis = UpAxis::Z}, AngleUnit::Degrees);
        };
        const glm::dmat4 turned = reference::turn('z', 30) * reference::turn('y', 20) * reference::turn('x', 10);
        QCOMPARE(read(turned, RotationReading::YawPitchRoll).text, "roll 10°, pitch 20°, yaw 30°");
        QCOMPARE(read(glm::transpose(turned), RotationReading::Zyx).text, "z -30°, y -20°, x -10°");
        QCOMPARE(read(reference::turn('y', -60), RotationReading::Quaternion).text,
                 "(x, y, z, w) = (0, -0.5, 0, 0.866)");
        QCOMPARE(read(reference::turn('y', -60), RotationReading::AxisAngle).text, "60° about (0, -1, 0)");
        QCOMPARE(read(turned, RotationReading::Xyz).warning, "");
        VERIFY_CONTAINS(read(reference::turn('y', 90), RotationReading::YawPitchRoll).warning, "Gimbal lock");
    }

    void aCameraNodeLooksAlongItsZInEveryConvention() {
        for (const QByteArray settings :
             {R"("up": "y")", R"("up": "z")", R"("handedness": "left")", R"("handedness": "left", "up": "z")"}) {
            const Scene scene =
                projectFrom(R"({"orrery": 1, )" + settings +
                            R"(, "nodes": [{"id": 1, "name": "Camera", "camera": {"fov": 90, "near": 1, "far": 3}}]})")
                    .scene;
            const Projection projection(lensOf(scene.node(1), scene.convention()), scene.convention(), {200, 100});
            const Spaces spaces =
                spacesOf(scene, Evaluator(scene), {}, 1, {1, 1, settings.contains("left") ? 2 : -2}, 1, projection)
                    .value();
            const std::vector<double>& device = spaces.rows.end()[-2].numbers;
            COMPARE_NEAR(Vec3(device.at(0), device.at(1), device.at(2)), Vec3(0.25, 0.5, 0.5), 1e-12);
            COMPARE_NEAR(spaces.rows.back().numbers[1], 25, 1e-10);
        }
    }

    void aPointAtRestCirclesInATurntablesFrame() {
        const Scene scene = sceneOf(
            R"({"id": 1, "name": "Table", "animators": [{"kind": "linear", "channel": "rotate", "axis": [0, 1, 0], "rate": 60}]}, {"id": 2, "name": "Post", "position": [2, 0, 0]})");
        const Evaluator evaluator(scene);
        const Motion motion{evaluator, 60, 2, 1};
        const std::vector<double> ticks = ticksAround(200, Record(overlays::trail), 60, 1, 600);
        QCOMPARE(ticks.size(), 361U);
        for (const double tick : ticks) {
            const Vec3 along(reference::cosd(tick), 0, reference::sind(tick));
            COMPARE_NEAR(motion.at(tick)->origin, 2.0 * along, 1e-13);
            COMPARE_NEAR(motion.velocityAt(tick).value(), Vec3(-along.z, 0, along.x) * (2 * std::numbers::pi / 3),
                         1e-8);
        }
        const Series angles(scene, evaluator,
                            Record(overlays::plot).set(overlays::node, 1).set(overlays::quantity, Quantity::Angles),
                            AngleUnit::Degrees, 720, 7);
        COMPARE_NEAR(
            Vec3(angles.curves[0].values.back(), angles.curves[1].values.back(), angles.curves[2].values.back()),
            Vec3(0, 720, 0), 1e-9);
        const Separation apart(motion.at(0).value(), motion.at(90).value());
        COMPARE_NEAR(Vec3(apart.distance, *apart.turnDegrees, *apart.bearingDegrees), Vec3(std::sqrt(8), 90, 90),
                     1e-12);
    }

    void theBallsPlotIsItsParabola() {
        const Project ball = example("bouncing-ball");
        QCOMPARE(&ball.view.overlays.at(0).schema(), &overlays::exposure);
        const QList<QByteArray> rows =
            Series(ball.scene, Evaluator(ball.scene), ball.view.overlays.at(1), AngleUnit::Degrees, 360, 1000)
                .csv()
                .split('\n');
        QCOMPARE(rows.front(), "frame,time,x,y,z");
        for (int tick = 0; tick <= 360; ++tick) {
            const double s = (tick % 120) / 60.0;
            COMPARE_NEAR(rows.at(tick + 1).split(',').at(3).toDouble(), -5 * s * s + 10 * s - 2, 1e-12);
        }
    }

    void lessonStepsNeverChangeTheScene() {
        const Project arm = example("arm-and-sphere");
        Document document;
        document.reset(arm.scene, arm.steps);
        QCOMPARE(arm.steps.size(), 6U);
        QCOMPARE(example("propeller-ride").steps.size(), 5U);
        document.lessonEditor().edit(findStep(arm.steps, "sphere doubled").value());
        COMPARE_NEAR(worldOf(document.scene(), 2, 1),
                     reference::translation(3, 0, -3) * reference::turn('y', -60) * reference::translation(5, 4, 0) *
                         reference::scale(2, 2, 2),
                     1e-13);

        setVisible(document, {1}, false);
        deleteNodes(document, {2});
        QVERIFY(document.scene().contains(2) && !document.scene().node(1).values[nodes::visible] &&
                document.history().count() == 1);
        QCOMPARE(savedBytes(document.lessonEditor().ownScene()), savedBytes(arm.scene));
        document.lessonEditor().leave();
        QCOMPARE(savedBytes(document.scene()), savedBytes(arm.scene));
        VERIFY_CONTAINS(writeOrrery(document.scene(), {}, document.lessonEditor().steps()),
                        R"({"node": 1, "visible": false})");

        deleteNodes(document, {2});
        document.lessonEditor().edit(2);
        QVERIFY(readOrrery(writeOrrery(document.lessonEditor().ownScene(), arm.view, document.lessonEditor().steps()))
                    .problems.empty());
        document.history().setIndex(0);
        QCOMPARE(writeOrrery(document.lessonEditor().ownScene(), arm.view, document.lessonEditor().steps()),
                 readFile(examplePath("arm-and-sphere")));
    }

    void stepsKeepToTheirAnimatorsAndUndoShowsTheStepItChanges() {
        const Project ride = example("propeller-ride");
        Document document;
        document.reset(ride.scene, ride.steps);
        document.lessonEditor().edit(1);
        setVisible(document, {1}, false);
        document.lessonEditor().edit(3);
        document.undo();
        QCOMPARE(document.lessonEditor().shownStep(), 1);

        document.lessonEditor().leave();
        movePart(document, "Remove", {1}, Part::Shape, 0, std::nullopt);
        QCOMPARE(document.lessonEditor().steps()[3].valuesFor(document.scene()).size(), 2U);
        movePart(document, "Remove", {1}, Part::Animator, 0, std::nullopt);
        QVERIFY(document.lessonEditor().steps()[4].values.empty());
    }

    void aStepKeepsItsKeysWholeWhenTheSceneGainsOne() {
        Document document;
        document.reset(
            projectFrom(R"({"orrery": 1, "nodes": [{"id": 1, "name": "Lift", "animators": [{"kind": "keyframes",
            "property": "position", "times": [0, 2], "values": [[0, 0, 0], [0, 2, 0]]}]}]})")
                .scene,
            {LessonStep()});
        const Address track{1, Part::Animator, 0};
        const KeyProperties& keys = *kindOfAnimator(document.scene().record(track)).keys.front();
        document.lessonEditor().edit(0);
        QVERIFY(document.setValues("", {{track, &keys.values, Numbers({0, 0, 0, 0, 8, 0}, 3)}}));
        document.lessonEditor().leave();
        QVERIFY(document.setValues("", {{track, &keys.times, Numbers({0, 1, 2})},
                                        {track, &keys.values, Numbers({0, 0, 0, 5, 5, 5, 0, 2, 0}, 3)}}));
        document.lessonEditor().edit(0);
        COMPARE_NEAR(placeOf(document.scene(), "Lift", 1).origin, Vec3(0, 4, 0), 0);
    }

    void aFactorActsAlongThePathThatItNames() {
        const Terms factors{Term::translation({2, 0, 0}), Term::rotation(unitAxis(1), 720), Term::scale(Vec3(1.004))};
        COMPARE_NEAR(productSoFar(factors, 1.125), reference::turn('y', 90) * reference::scale(1.004, 1.004, 1.004),
                     1e-14);
        QCOMPARE(factors.back().label(AngleUnit::Degrees), "S(1.004)");
    }

    void theFrozenSampleSavesUnchanged() {
        const QByteArray bytes = readFile(SOURCE_DIR "/tests/samples/version-1-lesson.orrery");
        const Reading reading = readOrrery(bytes);
        QVERIFY(reading.problems.empty());
        QCOMPARE(writeOrrery(reading.project->scene, reading.project->view, reading.project->steps), bytes);
    }
};

} // namespace orrery

ORRERY_TEST(core_explain_test, QCoreApplication, ExplainTest)
#include "explain_test.moc"
