#include "bench/bench.h"
#include "core/eval/evaluator.h"
#include "core/io/formats.h"
#include "core/kinematics/inverse_kinematics.h"
#include "core/scene/node_lookup.h"

#include <QDir>

#include <kdl/chainfksolverpos_recursive.hpp>
#include <kdl/chainiksolverpos_lma.hpp>
#include <kdl/chainiksolverpos_nr_jl.hpp>
#include <kdl/chainiksolvervel_pinv.hpp>

#include <ctime>
#include <random>

namespace orrery {
namespace {

constexpr double poseTolerance = 1e-5;
constexpr double secondsAllowed = 5e-3;

/// Other programs on the machine add little to it.
double threadSeconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

KDL::Vector kdlVector(const Vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

KDL::Frame kdlFrame(const Affine& matrix) {
    return {{kdlVector(matrix.linear[0]), kdlVector(matrix.linear[1]), kdlVector(matrix.linear[2])},
            kdlVector(matrix.origin)};
}

KDL::JntArray kdlJoints(const std::vector<double>& degrees) {
    KDL::JntArray joints(degrees.size());
    for (std::size_t index = 0; index < degrees.size(); ++index) {
        joints(index) = glm::radians(degrees[index]);
    }
    return joints;
}

std::vector<double> degreesOf(const KDL::JntArray& joints) {
    std::vector<double> degrees(joints.rows());
    for (std::size_t index = 0; index < degrees.size(); ++index) {
        degrees[index] = glm::degrees(joints(index));
    }
    return degrees;
}

/// One segment for each joint, as KDL's own reader of URDF makes them.
KDL::Chain kdlChain(const KinematicChain& arm) {
    KDL::Chain chain;
    for (const KinematicChain::Link& link : arm.links) {
        require(link.turns && arm.links.size() == arm.limits.size(), "an arm has only hinges, and no mimics");
        const KDL::Joint hinge(kdlVector(link.before.origin), kdlVector(link.before.linear * link.axis),
                               KDL::Joint::RotAxis);
        chain.addSegment(
            KDL::Segment(hinge, kdlFrame(&link == &arm.links.back() ? link.before * arm.tip : link.before)));
    }
    return chain;
}

/// It has about the lengths of a UR5, and joints that go twice round.
KinematicChain sixJointArm() {
    KinematicChain arm;
    for (const auto [offset, length, twist] : std::array<std::array<double, 3>, 6>{
             {{0.089, 0, 90}, {0, -0.425, 0}, {0, -0.392, 0}, {0.109, 0, 90}, {0.095, 0, -90}, {0.082, 0, 0}}}) {
        arm.links.push_back({arm.tip, true, unitAxis(2), static_cast<int>(arm.links.size())});
        arm.limits.push_back({-360, 360});
        arm.tip = {rotationAbout(unitAxis(0), twist), {length, 0, offset}};
    }
    return arm;
}

void benchArm(const QString& name, const KinematicChain& arm, const Size& size) {
    std::vector<double> lowest, highest, middle;
    for (const auto [minimum, maximum] : arm.limits) {
        lowest.push_back(minimum);
        highest.push_back(maximum);
        middle.push_back((minimum + maximum) / 2);
    }
    const KDL::Chain chain = kdlChain(arm);
    KDL::ChainFkSolverPos_recursive forward(chain);
    const auto poseAt = [&](const std::vector<double>& values) {
        KDL::Frame pose;
        forward.JntToCart(kdlJoints(values), pose);
        return pose;
    };
    std::mt19937 random(1);
    std::vector<Affine> poses(size.nodes / 10);
    for (Affine& pose : poses) {
        std::vector<double> values;
        for (const auto [minimum, maximum] : arm.limits) {
            values.push_back(std::lerp(minimum, maximum, static_cast<double>(random()) / std::mt19937::max()));
        }
        pose = arm.baseFromTip(values);
        require(KDL::Equal(poseAt(values), kdlFrame(pose), 1e-9), "KDL has the same arm");
    }

    KDL::ChainIkSolverVel_pinv velocities(chain);
    KDL::ChainIkSolverPos_NR_JL newton(chain, kdlJoints(lowest), kdlJoints(highest), forward, velocities, 4,
                                       poseTolerance);
    KDL::ChainIkSolverPos_LMA damped(chain, Eigen::Matrix<double, 6, 1>::Ones(), poseTolerance);
    struct Contender {
        const char* name;
        std::function<std::vector<double>(const Affine& pose, double deadline)> solve;
        bool knowsLimits = true;
        double seconds = INFINITY;
        int solved = 0;
    };
    std::array contenders{
        Contender{"KDL, Newton within limits",
                  [&](const Affine& pose, double deadline) {
                      KDL::JntArray joints = kdlJoints(middle);
                      while (newton.CartToJnt(KDL::JntArray(joints), kdlFrame(pose), joints) < 0 &&
                             threadSeconds() < deadline) {
                      }
                      return degreesOf(joints);
                  }},
        Contender{"KDL, damped, with no limits",
                  [&](const Affine& pose, double) {
                      KDL::JntArray joints(middle.size());
                      damped.CartToJnt(kdlJoints(middle), kdlFrame(pose), joints);
                      return degreesOf(joints);
                  },
                  false},
        Contender{"Orrery", [&](const Affine& pose, double) {
                      return solveReachWithRestarts(arm, {ReachMatch::Pose, pose.origin, pose.linear}, middle).values;
                  }}};

    for (int round = 0; round < std::min(size.rounds, 2); ++round) {
        std::array<double, contenders.size()> seconds{};
        std::array<int, contenders.size()> solved{};
        for (const Affine& pose : poses) {
            for (std::size_t which = 0; which < contenders.size(); ++which) {
                const double start = threadSeconds();
                const std::vector<double> values = contenders[which].solve(pose, start + secondsAllowed);
                const double taken = threadSeconds() - start;
                const bool isWithinLimits =
                    std::ranges::equal(values, arm.limits, [](double value, const auto& limits) {
                        return value >= limits.minimum - 1e-9 && value <= limits.maximum + 1e-9;
                    });
                seconds[which] += taken;
                solved[which] +=
                    taken <= secondsAllowed && (isWithinLimits || !contenders[which].knowsLimits) &&
                    KDL::Equal(KDL::diff(poseAt(values), kdlFrame(pose)), KDL::Twist::Zero(), poseTolerance);
            }
        }
        for (std::size_t which = 0; which < contenders.size(); ++which) {
            if (seconds[which] < contenders[which].seconds) {
                contenders[which].seconds = seconds[which];
                contenders[which].solved = solved[which];
            }
        }
    }
    const double count = static_cast<double>(poses.size());
    printHeading(QStringLiteral("Reach %1 poses with %2").arg(QString::number(poses.size()), name));
    for (const Contender& contender : contenders) {
        printRow(contender.name, 1e6 * contender.seconds / count, "us",
                 QStringLiteral("%1% solved, ").arg(100 * contender.solved / count, 0, 'f', 2) +
                     ratio(contender.seconds / contenders.back().seconds, "Orrery's time"));
    }
}

} // namespace

void benchReaching(const Size& size) {
    benchArm("a six-joint arm", sixJointArm(), size);
    const QString corpus = qEnvironmentVariable("ORRERY_CORPUS");
    if (corpus.isEmpty()) {
        printHeading("Set ORRERY_CORPUS to a folder with urdf/panda.urdf and urdf/kuka_iiwa.urdf for those arms too");
        return;
    }
    for (const auto& [file, tip] : {std::pair{"panda.urdf", "panda_link8"}, {"kuka_iiwa.urdf", "lbr_iiwa_link_7"}}) {
        const Reading reading = loadProject(QDir(corpus).filePath(QStringLiteral("urdf/") + file));
        require(reading.project.has_value(), QStringLiteral("the corpus has urdf/") + file);
        const Scene& scene = reading.project->scene;
        const Evaluator evaluator(scene);
        const JointChain chain(evaluator.rig(), evaluator.rig().slot(findNode(scene, tip).value()));
        benchArm(file, chain.kinematicsAt(evaluator, {}), size);
    }
}

} // namespace orrery
