#include "core/kinematics/inverse_kinematics.h"
#include "tests/support/testing.h"

#include <glm/gtc/matrix_transform.hpp>

#include <random>

namespace orrery {

class KinematicsTest : public QObject {
    Q_OBJECT

    using Values = std::vector<double>;
    static constexpr double any = std::numeric_limits<double>::infinity();
    static inline const Vec3 x{1, 0, 0}, y{0, 1, 0}, z{0, 0, 1}, here{0.0};

    static void addHinge(KinematicChain& chain, const Vec3& offset, const Vec3& axis, double minimum = -any,
                         double maximum = any) {
        chain.links.push_back({{.origin = offset}, true, axis, static_cast<int>(chain.limits.size())});
        chain.limits.push_back({minimum, maximum});
    }

    /// Straight along x, in the plane z = 0.
    static KinematicChain twoBones(double upper, double lower, double minimum = -any, double maximum = any) {
        KinematicChain chain;
        addHinge(chain, here, z);
        addHinge(chain, upper * x, z, minimum, maximum);
        chain.tip.origin = lower * x;
        return chain;
    }

    /// It hangs straight down from a ball joint, and its knee goes toward +z.
    static KinematicChain leg() {
        KinematicChain chain;
        for (const Vec3& axis : {x, z, y}) {
            addHinge(chain, here, axis);
        }
        addHinge(chain, -y, x, 0, 150);
        chain.tip.origin = -y;
        return chain;
    }

    static KinematicChain sevenJoints() {
        KinematicChain chain;
        for (int joint = 0; joint < 7; ++joint) {
            const double limit = joint % 2 == 0 ? 170 : 120;
            addHinge(chain, 0.2 * z, joint % 2 == 0 ? z : y, -limit, limit);
        }
        chain.tip.origin = 0.1 * z;
        return chain;
    }

    /// By glm alone. With a count, it is the frame of that link's joint.
    static glm::dmat4 forward(const KinematicChain& chain, const Values& values, std::optional<int> count = {}) {
        glm::dmat4 matrix(1);
        for (const auto& link : std::span(chain.links).first(count.value_or(chain.links.size()))) {
            const double value = link.multiplier * values[link.variable] + link.offset;
            matrix *= fullMatrix(link.before);
            matrix = link.turns ? glm::rotate(matrix, glm::radians(value), link.axis)
                                : glm::translate(matrix, link.axis * value);
        }
        return count ? matrix : matrix * fullMatrix(chain.tip);
    }

    static Vec3 tipOf(const KinematicChain& chain, const Values& values) { return forward(chain, values)[3]; }

    static Mat3 axesOf(const glm::dmat4& matrix) {
        const Vec3 first = glm::normalize(Vec3(matrix[0]));
        const Vec3 third = glm::normalize(glm::cross(first, Vec3(matrix[1])));
        return {first, glm::cross(third, first), third};
    }

    static double acosd(double cosine) { return glm::degrees(std::acos(cosine)); }

private slots:
    void twoBonesFollowTheLawOfCosines() {
        for (const double unit : {1e-3, 1.0, 1e3}) {
            for (const double side : {1, -1}) {
                const double a = 3 * unit;
                const double b = 2 * unit;
                const KinematicChain chain = twoBones(a, b, side > 0 ? 0 : -170, side > 0 ? 170 : 0);
                for (const double c : {1.5 * unit, 3.7 * unit, 4.999 * unit}) {
                    // At the bearing 0 the target is on the straight chain's own line.
                    for (const double bearing : {0, 25, -70}) {
                        const Vec3 goal = c * Vec3(std::cos(glm::radians(bearing)), std::sin(glm::radians(bearing)), 0);
                        const ReachSolution solution = solveReach(chain, {.position = goal}, Values{0, 0});
                        QVERIFY(solution.isReached);
                        COMPARE_NEAR(solution.values[0], bearing - side * acosd((a * a + c * c - b * b) / (2 * a * c)),
                                     1e-9);
                        COMPARE_NEAR(solution.values[1], side * (180 - acosd((a * a + b * b - c * c) / (2 * a * b))),
                                     1e-9);
                    }
                }
            }
        }
    }

    void aKneeKeepsTheSideThatItIsBentTo() {
        for (const double bend : {10, -10}) {
            for (const double height : {-1.0, 0.0, 1.0}) {
                const Values values =
                    solveReach(twoBones(1, 1), {.position = {1.5, height, 0}}, Values{0, bend}).values;
                QVERIFY(values[1] * bend > 0);
            }
        }
    }

    void theKneePointsAtThePole() {
        const Vec3 goal(0, -1.2, 0);
        for (const double bearing : {0, 50, -120, 180}) {
            const Vec3 way(std::sin(glm::radians(bearing)), 0, std::cos(glm::radians(bearing)));
            const ReachSolution solution = solveReach(leg(), {.position = goal, .pole = 4.0 * way + y}, Values(4));
            COMPARE_NEAR(tipOf(leg(), solution.values), goal, 1e-9);
            COMPARE_NEAR(Vec3(forward(leg(), solution.values, 4)[3]), 0.8 * way - 0.6 * y, 1e-9);
        }
        // A flat chain can only choose its side, even against the way that it is bent.
        const Values values =
            solveReach(twoBones(1, 1), {.position = 1.2 * x, .pole = Vec3(0, 5, 2)}, Values{-60, 120}).values;
        COMPARE_NEAR(Vec3(forward(twoBones(1, 1), values, 2)[3]), Vec3(0.6, 0.8, 0), 1e-9);
    }

    void aTurretAimsAsFarAsItsLimitsLetIt() {
        KinematicChain turret;
        addHinge(turret, here, y, -60, 60);
        addHinge(turret, here, -x, -10, 80);
        ReachSolution solution = solveReach(turret, {ReachMatch::Aim, {3, 5, 4}}, Values(2));
        QVERIFY(solution.isReached);
        COMPARE_NEAR(solution.values[0], acosd(0.8), 1e-9);
        COMPARE_NEAR(solution.values[1], 45, 1e-9);

        // It pitches to the target's shadow in the plane that its yaw has stopped in.
        solution = solveReach(turret, {ReachMatch::Aim, {4, 2, 0}}, Values(2));
        QVERIFY(!solution.isReached);
        QCOMPARE(solution.values[0], 60);
        COMPARE_NEAR(solution.values[1], 30, 1e-7);
        COMPARE_NEAR(solution.angle, acosd(4 / std::sqrt(20)), 1e-9);

        // The short way round is barred, and then the target is right behind.
        turret.limits[0] = {0, 270};
        COMPARE_NEAR(solveReach(turret, {ReachMatch::Aim, {-1, 0, -1}}, Values(2)).values[0], 225, 1e-9);
        COMPARE_NEAR(solveReach(turret, {ReachMatch::Aim, {0, 1, -1}}, Values(2)).values[0], 180, 1e-9);
    }

    void mimicsMoveTogether() {
        // The elbow undoes twice the shoulder's turn, so the tip stays on the x axis.
        KinematicChain chain = twoBones(1, 1);
        chain.links[1].variable = 0;
        chain.links[1].multiplier = -2;
        chain.limits = {{0, 80}};
        COMPARE_NEAR(solveReach(chain, {.position = x}, Values{0}).values[0], 60, 1e-9);
        QCOMPARE(solveReach(chain, {.position = here}, Values{0}).values[0], 80);

        KinematicChain telescope;
        telescope.links = {{{}, false, x, 0}, {{}, false, x, 0, 3, 0.5}};
        telescope.limits = {{-any, any}};
        COMPARE_NEAR(solveReach(telescope, {.position = 400.5 * x}, Values{0}).values[0], 100, 1e-9);
    }

    void outOfReachItPointsAtTheTarget() {
        for (const Vec3& goal : {Vec3(3, 4, 0), Vec3(-5, 0, 0), Vec3(3e8, 4e8, 0)}) {
            const ReachSolution solution = solveReach(twoBones(1, 1), {.position = goal}, Values{0, 20});
            QVERIFY(!solution.isReached);
            COMPARE_NEAR(tipOf(twoBones(1, 1), solution.values), 2.0 * glm::normalize(goal), 1e-7);
            COMPARE_NEAR(solution.distance / (glm::length(goal) - 2), 1, 1e-12);
        }
    }

    void positionComesBeforeAxes() {
        // At (1, 1) the second bone lies along x or along y, and is asked to be at 70 degrees.
        const Mat3 axes(glm::rotate(glm::dmat4(1), glm::radians(70.0), z));
        const ReachGoal goal{ReachMatch::Pose, x + y, axes};
        for (const ReachSolution& solution : {solveReach(twoBones(1, 1), goal, Values{0, 30}),
                                              solveReachWithRestarts(twoBones(1, 1), goal, Values{90, -30})}) {
            QVERIFY(!solution.isReached);
            COMPARE_NEAR(solution.distance, 0, 1e-9);
            COMPARE_NEAR(solution.angle, 20, 1e-7);
        }
    }

    void jointsThatDoNotHelpStay() {
        KinematicChain chain = twoBones(1, 1);
        addHinge(chain, x, x);
        addHinge(chain, here, y, 10, 50);
        chain.tip = {};
        for (const Vec3& goal : {1.2 * x, x + y, 3.0 * y}) {
            const Values values = solveReach(chain, {.position = goal}, Values{0, 0, 33, 10}).values;
            QCOMPARE(values[2], 33);
            QCOMPARE(values[3], 10);
        }
    }

    void posesAreReachedUnderScaleShearAndMirroring() {
        KinematicChain chain = sevenJoints();
        chain.links[0].before.linear = Mat3(-2, 0, 0, 0.3, 1, 0, 0.1, -0.2, 0.5);
        chain.links[3].before.linear = Mat3(1, 0, 0, 0, 1.3, 0, 0, 0, 0.7);
        std::mt19937 random(1);
        for (int round = 0; round < 20; ++round) {
            Values values(7);
            std::ranges::generate(values, [&] { return static_cast<double>(random() % 221) - 110; });
            const glm::dmat4 wanted = forward(chain, values);
            const ReachGoal goal{ReachMatch::Pose, wanted[3], axesOf(wanted)};
            const ReachSolution solution = solveReachWithRestarts(chain, goal, Values(7));
            QVERIFY(solution.isReached);
            COMPARE_NEAR(tipOf(chain, solution.values), goal.position, 1e-6);
            COMPARE_NEAR(glm::dmat4(axesOf(forward(chain, solution.values))), glm::dmat4(goal.axes), 1e-6);
            for (std::size_t joint = 0; joint < 7; ++joint) {
                QVERIFY(std::abs(solution.values[joint]) <= chain.limits[joint].maximum);
            }
            QCOMPARE(solveReachWithRestarts(chain, goal, Values(7)).values, solution.values);
        }
    }

    void redundantChainsMoveSmoothly_data() {
        QTest::addColumn<bool>("isArm");
        QTest::addColumn<double>("distance");
        QTest::newRow("a leg") << false << 1.4;
        QTest::newRow("a stretched leg") << false << 2.6;
        QTest::newRow("an arm") << true << 0.7;
        QTest::newRow("a stretched arm") << true << 1.8;
    }
    void redundantChainsMoveSmoothly() {
        QFETCH(bool, isArm);
        QFETCH(double, distance);
        const KinematicChain chain = isArm ? sevenJoints() : leg();
        const Values start = isArm ? Values{0, 30, 0, 70, 0, 40, 0} : Values(4);
        const auto at = [&](double share) {
            const Vec3 round = 0.15 * Vec3(std::cos(share), 0, std::sin(share));
            return solveReach(
                chain,
                isArm ? ReachGoal{ReachMatch::Pose, Vec3(distance, 0.2, 0.5) + round, axesOf(forward(chain, start))}
                      : ReachGoal{.position = 3.0 * round - distance * y},
                start);
        };
        // A smooth curve's second difference is its curvature times the square of the step: here about 1e-4 degrees.
        for (double share = 0; share < 6; share += 0.7) {
            const std::array solutions{at(share - 1e-3), at(share), at(share + 1e-3)};
            QCOMPARE(solutions[1].isReached, distance < 1.5);
            for (std::size_t joint = 0; joint < start.size(); ++joint) {
                COMPARE_NEAR(solutions[0].values[joint] - 2 * solutions[1].values[joint] + solutions[2].values[joint],
                             0, 3e-4);
            }
        }
    }

    void chainsOfAnyLengthWork() {
        const KinematicChain none{.links = {}, .tip = {.origin = x}, .limits = {}};
        QVERIFY(solveReach(none, {.position = x}, {}).isReached);
        QCOMPARE(solveReachWithRestarts(none, {.position = 4.0 * x}, {}).distance, 3);
        COMPARE_NEAR(solveReach(none, {ReachMatch::Aim, 4.0 * x}, {}).angle, 90, 1e-12);

        KinematicChain snake;
        for (int link = 0; link < 100; ++link) {
            addHinge(snake, x, link % 2 == 0 ? z : y, -30, 30);
        }
        const Vec3 goal(60, 20, 10);
        COMPARE_NEAR(tipOf(snake, solveReach(snake, {.position = goal}, Values(100)).values), goal, 1e-9);
    }

    void nothingGivesNaN() {
        KinematicChain flat = leg();
        flat.links[1].before.linear = Mat3(0.0);
        KinematicChain vast = leg();
        vast.links[0].before.linear = Mat3(1e200);
        const double nan = std::nan("");
        for (const KinematicChain& chain : {leg(), flat, vast}) {
            for (const ReachMatch match : {ReachMatch::Position, ReachMatch::Pose, ReachMatch::Aim}) {
                for (const Vec3& point : {here, -2.0 * y, Vec3(1e300), Vec3(nan), Vec3(any)}) {
                    const ReachGoal goal{.match = match, .position = point, .aimAxis = -y, .pole = point};
                    const ReachSolution solution = solveReach(chain, goal, Values{nan, 0, any, 0});
                    QVERIFY(std::ranges::all_of(solution.values, [](double value) { return std::isfinite(value); }));
                    QVERIFY(std::isfinite(solution.distance) && std::isfinite(solution.angle));
                }
            }
        }
    }
};

} // namespace orrery

ORRERY_TEST(core_kinematics_test, QCoreApplication, KinematicsTest)
#include "kinematics_test.moc"
