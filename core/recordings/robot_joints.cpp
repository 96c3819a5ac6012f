#include "core/recordings/robot_joints.h"

#include "core/animators/joint_values.h"
#include "core/text/text.h"

#include <numbers>

namespace orrery {
namespace {

bool looksLikeDegrees(const RecordedJoint& joint, const std::optional<JointRange>& range) {
    const auto [least, most] = std::ranges::minmax(joint.samples);
    const double furthest = std::max(-least, most);
    if (range && std::isfinite(range->maximum - range->minimum)) {
        return range->turns && furthest > 2 * std::max(-range->minimum, range->maximum);
    }
    // A wheel goes far past one turn, but not by a radian from row to row.
    const auto leaps = [](double from, double to) { return std::abs(to - from) > 1; };
    return (!range || range->turns) && furthest > 2 * std::numbers::pi && furthest <= 360 &&
           std::ranges::adjacent_find(joint.samples, leaps) != joint.samples.end();
}

} // namespace

std::vector<std::optional<JointRange>> jointRangesFor(const Recording& recording, const Scene& robot) {
    QStringList names;
    std::ranges::transform(recording.joints, std::back_inserter(names), &RecordedJoint::name);
    std::vector<std::optional<JointRange>> ranges;
    for (const std::vector<Address>& meant : jointsMeantBy(robot, names)) {
        ranges.emplace_back();
        if (!meant.empty()) {
            const Record& animator = robot.record(meant.front());
            const bool turns = animator[waves::drive] == Drive::Rotate;
            const double unit = turns ? glm::radians(1.0) : 1;
            ranges.back() = {turns, unit * animator[joint::minimum], unit * animator[joint::maximum]};
        }
    }
    return ranges;
}

QStringList recordedJointWarnings(const Recording& recording, const Scene& robot) {
    const std::vector<std::optional<JointRange>> ranges = jointRangesFor(recording, robot);
    // Bare frames are no robot, and a recording of edges has no need of its joint states there.
    const bool isRobot =
        (recording.edges.empty() && robot.size() > 0) ||
        std::ranges::any_of(robot.nodesInOrder(), [](const Node* node) { return !joint::indexesIn(*node).empty(); });
    QStringList unknown;
    QStringList inDegrees;
    for (std::size_t index = 0; index < ranges.size(); ++index) {
        const RecordedJoint& joint = recording.joints[index];
        if (!ranges[index] && isRobot) {
            unknown << joint.name;
        } else if (recording.isJointTable && looksLikeDegrees(joint, ranges[index])) {
            inDegrees << joint.name;
        }
    }
    QStringList warnings;
    if (!unknown.isEmpty()) {
        warnings << Text::tr("the robot has no joints of these names: %1").arg(someNames(unknown));
    }
    if (!inDegrees.isEmpty()) {
        warnings << Text::tr("the values of %1 look like degrees, but are read as radians. If they are degrees, end "
                             "the column's name in [deg]")
                        .arg(someNames(inDegrees));
    }
    return warnings;
}

QString someNames(const QStringList& names) {
    constexpr qsizetype mostNamed = 8;
    QStringList shown;
    for (const QString& name : names.mid(0, mostNamed)) {
        shown << u'"' + oneLine(name) + u'"';
    }
    const QString list = shown.join(u", ");
    return names.size() > mostNamed ? Text::tr("%1 and %2 more").arg(list, QString::number(names.size() - mostNamed))
                                    : list;
}

} // namespace orrery
