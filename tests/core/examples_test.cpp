#include "core/eval/evaluator.h"
#include "core/io/project/orrery_format.h"
#include "core/scene/node_lookup.h"
#include "core/shapes/shape.h"
#include "tests/support/reference.h"
#include "tests/support/testing.h"

#include <glm/gtc/quaternion.hpp>

namespace orrery {

using namespace reference;

struct Loaded {
    Project project;

    explicit Loaded(const QString& name) : project(projectFrom(readFile(examplePath(name)))) {}

    const Scene& scene() const { return project.scene; }
    NodeId id(const QString& name) const { return findNode(scene(), name).value(); }
    Affine at(double tick, const QString& of, const QString& in = "/") const {
        return Evaluator(scene()).transform(id(of), id(in), Moment::atTick(tick, 60)).value();
    }
    double radius(const QString& name) const {
        const Record& shape = scene().node(id(name)).shapes.front();
        return kindOfShape(shape).form(shape).stretch.x;
    }
    QStringList paneFrames() const {
        QStringList names;
        for (const PaneState& pane : project.view.panes) {
            names << scene().name(pane.chosenFrame);
        }
        return names;
    }
};

class ExamplesTest : public QObject {
    Q_OBJECT

private slots:
    void eachIsCanonicalAndHasNotes() {
        for (const char* name : {"arm-and-sphere", "bouncing-ball", "walking-robot", "solar-system", "propeller-ride",
                                 "yaw-pitch-roll", "follow-chain", "pick-and-place", "turret", "euler-and-slerp"}) {
            const Reading reading = readOrrery(readFile(examplePath(name)));
            QVERIFY(reading.problems.empty());
            QCOMPARE(writeOrrery(reading.project->scene, reading.project->view, reading.project->steps),
                     readFile(examplePath(name)));
            QCOMPARE(reading.project->scene.settings()[settings::fps], 60);
            QVERIFY(!reading.project->scene.settings()[settings::notes].isEmpty());
        }
    }

    void eulerAndSlerp() {
        const Loaded pair("euler-and-slerp");
        const auto attitude = [&](double tick, const char* name) { return glm::quat_cast(pair.at(tick, name).linear); };
        const glm::dquat last = glm::quat_cast(turn('z', 150) * turn('y', -70) * turn('x', -120));
        const glm::dquat eulerHalfway = glm::quat_cast(turn('z', 75) * turn('y', -35) * turn('x', -60));
        for (const auto& [actual, expected] :
             {std::pair(attitude(180, "Euler"), last), std::pair(attitude(180, "Slerp"), last),
              std::pair(attitude(90, "Euler"), eulerHalfway),
              std::pair(attitude(45, "Slerp"), glm::slerp(glm::dquat(1, 0, 0, 0), last, 0.25))}) {
            COMPARE_NEAR(std::abs(glm::dot(actual, expected)), 1, 1e-9);
        }
    }

    void pickAndPlace() {
        const Loaded cell("pick-and-place");
        QCOMPARE(cell.scene().convention().up(), Vec3(0, 0, 1));
        QCOMPARE(cell.paneFrames(), (QStringList{"World", "Camera"}));
        const Evaluator evaluator(cell.scene());
        QCOMPARE(evaluator.rig().joints().size(), 6U);
        const auto at = [&](int tick, const QString& of, const QString& in) {
            return evaluator.transform(cell.id(of), cell.id(in), Moment::atTick(tick, 60)).value();
        };
        for (int tick = 1; tick <= 420; ++tick) {
            COMPARE_NEAR(at(tick, "Tool", "Goal"), glm::dmat4(1.0), 1e-6);
            const QString holder = tick <= 105 ? "Belt" : tick <= 264 ? "Tool" : "Tray";
            COMPARE_NEAR(at(tick, "Part", holder), fullMatrix(at(tick - 1, "Part", holder)), 1e-12);
            for (const Joint& joint : evaluator.rig().joints()) {
                COMPARE_NEAR(evaluator.jointValue(joint, Moment::atTick(tick, 60)),
                             evaluator.jointValue(joint, Moment::atTick(tick - 1, 60)), 3);
            }
        }
        COMPARE_NEAR(at(360, "Part", "Tray").origin, Vec3(0, 0, 0.065), 1e-6);
    }

    void turret() {
        const Loaded field("turret");
        QCOMPARE(field.scene().convention().handedness, Handedness::Left);
        QCOMPARE(field.paneFrames(), (QStringList{"World", "Tank"}));
        COMPARE_NEAR(field.at(720, "Barrel"), fullMatrix(field.at(0, "Barrel")), 1e-6);
        int atLimits = 0;
        for (int tick = 0; tick < 720; tick += 10) {
            const Vec3 drone = field.at(tick, "Drone", "Tank").origin - field.at(tick, "Turret", "Tank").origin;
            const double yaw = glm::degrees(std::atan2(drone.x, drone.z));
            const Vec3 ahead = field.at(tick, "Turret", "Tank").linear[2];
            COMPARE_NEAR(glm::degrees(std::atan2(ahead.x, ahead.z)), std::clamp(yaw, -60.0, 60.0), 1e-4);
            const Affine barrel = field.at(tick, "Barrel", "Turret");
            const Vec3 seen = field.at(tick, "Drone", "Turret").origin - barrel.origin;
            const double pitch = glm::degrees(std::atan2(seen.y, seen.z));
            COMPARE_NEAR(glm::degrees(std::asin(barrel.linear[2].y)), std::clamp(pitch, -10.0, 45.0), 1e-4);
            atLimits += std::abs(yaw) > 60 || pitch > 45 ? 1 : 0;
        }
        QVERIFY(atLimits > 5 && atLimits < 36);
    }

    void propellerRide() {
        Loaded ride("propeller-ride");
        QCOMPARE(ride.scene().convention().handedness, Handedness::Left);
        ride.project.scene.input = {newPress(Qt::Key_J, false, 60, 60), newPress(Qt::Key_K, false, 100, 104),
                                    newPress(Qt::Key_L, false, 10, 49), newPress(Qt::Key_L, true, 100, 129)};
        for (const double f : {0.0, 9.5, 59.0, 60.0, 110.25, 500.0}) {
            const double pole = std::max(0.0, f - 59);
            const double arm = std::min(f, 99.0);
            const double box = 2 * std::clamp(f - 9, 0.0, 40.0) - 2 * std::clamp(f - 99, 0.0, 30.0);
            for (int i = 0; i < 3; ++i) {
                const glm::dmat4 expected = turn('y', pole) * translation(0, 3 * sind(arm + 60 * i), 0) *
                                            turn('y', 120 * i) * translation(5, 4.5, 0) * turn('y', i == 0 ? box : 0) *
                                            translation(0, 0, -1.25) * turn('z', -6 * f);
                COMPARE_NEAR(ride.at(f, QString("Pole/Arm%1/Box%1/Propeller%1").arg(i)), expected, 1e-12);
            }
        }
    }

    void yawPitchRoll() {
        Loaded gimbal("yaw-pitch-roll");
        QCOMPARE(gimbal.project.view.panes.front().options[panes::fov], 30);
        for (const double pitch : {-35.0, 90.0}) {
            for (const auto& [name, value] :
                 {std::pair("yaw", 140.0), std::pair("pitch", pitch), std::pair("roll", 20.0)}) {
                Record& record = gimbal.project.scene.editRecord(findJoint(gimbal.scene(), name).value());
                QCOMPARE(Vec2(record[joint::minimum], record[joint::maximum]), Vec2(-180, 180));
                record.set(joint::value, value);
            }
            COMPARE_NEAR(gimbal.at(0, "Aircraft"), turn('z', 140) * turn('y', pitch) * turn('x', 20), 1e-14);
        }
        COMPARE_NEAR(gimbal.at(0, "Roll").linear[0], -gimbal.at(0, "Yaw").linear[2], 1e-14);
    }

    void followChainPlaysItsTour() {
        const Loaded chain("follow-chain");
        const Evaluator evaluator(chain.scene());
        const auto ballsAt = [&](int tick) {
            const Pose pose = evaluator.poseIn(worldId, Moment::atTick(tick, 60)).value();
            std::vector<Affine> balls;
            for (Slot slot = evaluator.rig().slot(chain.id("Player")); slot < evaluator.rig().size(); ++slot) {
                balls.push_back(pose[slot]);
            }
            return balls;
        };
        const auto clearance = [](const Vec3& center) {
            return std::min(center.y, glm::distance(center, glm::clamp(center, Vec3(-1, 0, 3), Vec3(1, 0.5, 4.5)))) -
                   0.125;
        };
        const int length = static_cast<int>(chain.scene().settings()[settings::length]);
        std::vector<double> highest(11);
        int standing = 0;
        for (int tick = 0; tick <= length; ++tick) {
            const std::vector<Affine> balls = ballsAt(tick);
            for (std::size_t ball = 0; ball < 11; ++ball) {
                QVERIFY(clearance(balls[ball].origin) > -0.00125);
                COMPARE_NEAR(balls[ball].linear[2], balls[0].linear[2], 1e-12);
                highest[ball] = std::max(highest[ball], tick < 170 ? balls[ball].origin.y : 0);
            }
            const bool isAtRest = tick > 0 && balls == ballsAt(tick - 1);
            for (std::size_t ball = 0; isAtRest && ball < 11; ++ball) {
                COMPARE_NEAR(clearance(balls[ball].origin), 0, 1e-6);
            }
            standing += std::abs(balls[0].origin.y - 0.625) < 1e-6 && balls[10].origin.y < 0.126 ? 1 : 0;
        }
        for (int ball = 0; ball < 11; ++ball) {
            COMPARE_NEAR(ballsAt(0)[ball], translation(0, 0.125, -0.26 * ball) * scale(0.25, 0.25, 0.25), 1e-14);
            QVERIFY(highest[ball] > 0.5);
            COMPARE_NEAR(ballsAt(length - 120)[ball].origin, ballsAt(length)[ball].origin, 1e-5);
            COMPARE_NEAR(ballsAt(length)[ball].origin.y, 0.125, 1e-9);
        }
        QVERIFY(standing >= 120);
        QVERIFY(ballsAt(length) == ballsAt(length - 1));
        // A right turn, in a left-handed scene, takes +z to +x.
        COMPARE_NEAR(ballsAt(length)[0].linear[2], Vec3(0.25, 0, 0), 1e-12);
    }

    void repeatingMotionLoopsWithoutAJump() {
        for (const char* name : {"arm-and-sphere", "bouncing-ball", "walking-robot", "propeller-ride"}) {
            const Loaded example(name);
            const Evaluator evaluator(example.scene());
            const Pose last =
                evaluator.poseIn(worldId, Moment::atTick(example.scene().settings()[settings::length], 60)).value();
            for (Slot slot = 0; slot < evaluator.rig().size(); ++slot) {
                COMPARE_NEAR(last[slot], fullMatrix(evaluator.poseIn(worldId, {}).value()[slot]), 1e-12);
            }
        }
    }

    void armAndSphere() {
        Loaded example("arm-and-sphere");
        QCOMPARE(example.scene().convention().handedness, Handedness::Left);
        QCOMPARE(example.scene().convention().upAxis, UpAxis::Y);
        QCOMPARE(example.paneFrames(), QStringList({"World", "Arm", "Sphere"}));
        QCOMPARE(example.radius("Sphere"), 1);
        for (int f = 0; f <= 360; ++f) {
            const double size = 1.5 + 0.5 * sind(f);
            const glm::dmat4 arm = translation(3, 0, -3) * turn('y', -f);
            const glm::dmat4 sphere = translation(5, 4, 0) * scale(size, size, size);
            COMPARE_NEAR(example.at(f, "Arm"), arm, 1e-12);
            COMPARE_NEAR(example.at(f, "Sphere"), arm * sphere, 1e-12);
            COMPARE_NEAR(glm::distance(example.at(f, "Sphere").origin, Vec3(3, 4, -3)), 5, 1e-12);
            COMPARE_NEAR(example.at(f, "Sphere", "Arm"), sphere, 1e-12);
            COMPARE_NEAR(example.at(f, "World", "Sphere"), glm::inverse(arm * sphere), 1e-12);
            QVERIFY(example.at(f, "Sphere", "Sphere") == Affine());
        }
        COMPARE_NEAR(example.at(0, "Sphere").origin, Vec3(8, 4, -3), 0);
        COMPARE_NEAR(example.at(60, "Sphere").origin, Vec3(5.5, 4, 1.33), 0.001);
        QCOMPARE(longestAxis(example.at(90, "Sphere", "Arm").linear), 2);

        example.project.scene.editRecord({example.id("Arm")}).set(nodes::scale, Vec3(2));
        QCOMPARE(longestAxis(example.at(90, "Sphere", "Sphere").linear), 1);
        QCOMPARE(longestAxis(example.at(90, "Sphere", "Arm").linear), 2);
        QCOMPARE(longestAxis(example.at(90, "Sphere").linear), 4);
    }

    void bouncingBall() {
        const Loaded example("bouncing-ball");
        QCOMPARE(example.scene().convention().handedness, Handedness::Right);
        QCOMPARE(example.radius("Ball"), 0.2);
        for (int f = 0; f <= 600; ++f) {
            const double s = (f % 120) / 60.0;
            COMPARE_NEAR(example.at(f, "Ball"), translation(0, -5 * s * s + 10 * s - 2, 0), 1e-12);
        }
        QCOMPARE(example.at(60, "Ball").origin.y, 3);
    }

    void walkingRobot() {
        const Loaded example("walking-robot");
        int swing = 0;
        int step = 1;
        for (int f = 0; f <= 720; ++f, swing += step) {
            step = std::abs(swing) == 30 ? -step : step;
            const double a = 0.5 * f;
            const Affine robot = example.at(f, "Robot");
            COMPARE_NEAR(robot, translation(sind(a), 0, cosd(a)) * turn('y', a + 90), 1e-12);
            const Vec3 heading = example.at(f + 1, "Robot").origin - example.at(f - 1, "Robot").origin;
            COMPARE_NEAR(robot.linear[2], glm::normalize(heading), 1e-9);
            for (const auto& [limb, sign] :
                 {std::pair("LeftArm", 1), {"RightArm", -1}, {"LeftLeg", -1}, {"RightLeg", 1}}) {
                const Node& node = example.scene().node(example.id(limb));
                const Vec3 joint = node.values[nodes::position];
                COMPARE_NEAR(example.at(f, limb, "Robot"),
                             translation(joint.x, joint.y, joint.z) * turn('x', sign * swing), 1e-12);
                // The middle of the top of the limb's box is the joint.
                COMPARE_NEAR(nodeFromShape(node.shapes.front()) * Vec3(0, 0.5, 0), Vec3(0), 1e-15);
            }
        }
    }

    void solarSystem() {
        const Loaded example("solar-system");
        QCOMPARE(example.scene().convention().upAxis, UpAxis::Z);
        QCOMPARE(example.paneFrames(), QStringList({"Sun", "Earth"}));
        const auto turnedInOneFrame = [&](int f, const char* body, const char* center) {
            const Vec3 a = example.at(f, body, center).origin;
            const Vec3 b = example.at(f + 1, body, center).origin;
            return std::atan2(glm::cross(a, b).z, glm::dot(a, b));
        };
        int backwardFrames = 0;
        for (int f = 0; f < 1600; f += 7) {
            for (const auto& [body, center] : {std::pair("Earth", "Sun"), {"Mars", "Sun"}, {"Moon", "Earth"}}) {
                const Vec3 position = example.at(f, body, center).origin;
                COMPARE_NEAR(glm::length(position), glm::length(example.at(0, body, center).origin), 1e-12);
                COMPARE_NEAR(position.z, 0, 0);
            }
            COMPARE_NEAR(Affine{example.at(f, "Earth").linear}, glm::dmat4(1), 1e-12);
            // The sidereal periods, in days.
            const double earth = turnedInOneFrame(f, "Earth", "Sun");
            COMPARE_NEAR(earth / turnedInOneFrame(f, "Mars", "Sun"), 686.98 / 365.256, 1e-4);
            COMPARE_NEAR(earth / turnedInOneFrame(f, "Moon", "Earth"), 27.3217 / 365.256, 1e-6);
            backwardFrames += turnedInOneFrame(f, "Mars", "Earth") < 0;
        }
        QVERIFY(backwardFrames > 0);
    }
};

} // namespace orrery

ORRERY_TEST(core_examples_test, QCoreApplication, ExamplesTest)
#include "examples_test.moc"
