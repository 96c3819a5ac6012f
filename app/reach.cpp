#include "app/joint_output.h"
#include "app/play_options.h"
#include "app/reach_goals.h"
#include "core/edit/arms.h"
#include "core/eval/reach_gap.h"
#include "core/scene/node_lookup.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <set>

namespace orrery {
namespace {

void describeReach(QCommandLineParser& parser) {
    parser.addPositionalArgument("FILE", Text::tr("The scene."));
    parser.addOptions({
        {"node", Text::tr("The node to put there, such as a robot's tool."), "TIP"},
        {"to", Text::tr("Where it should be, and with a quaternion how it should be turned."), "X,Y,Z[,QX,QY,QZ,QW]"},
        {"targets", Text::tr("A file with one such target on each line."), "FILE"},
        {"in", Text::tr("The frame to measure it in (default: the world)."), "NODE"},
        {"from", Text::tr("The highest node whose joints may move (default: the top)."), "NODE"},
        {"json", Text::tr("Print one line of JSON a target, at full precision.")},
    });
    MomentOption::addTo(parser);
    PlayOptions::addTo(parser);
}

/// Those on the way from `from` down to the tip, whether or not they are free, and the leaders of its mimics.
std::vector<int> jointsToList(const Rig& rig, Slot tip, Slot from, const JointChain& chain) {
    std::set<int> listed(chain.joints.begin(), chain.joints.end());
    for (Slot slot = tip; slot != worldSlot && rig.isWithin(slot, from); slot = rig.parent(slot)) {
        for (const Factor& factor : rig.factors(slot)) {
            if (const auto* channel = std::get_if<JointChannel>(&factor.channel)) {
                listed.insert(static_cast<int>(&rig.joints(slot)[channel->index] - rig.joints().data()));
            }
        }
    }
    return {listed.begin(), listed.end()};
}

/// Solves for the joints that move one node, and prints them.
class Reacher {
public:
    Reacher(const Scene& scene, const Evaluator& evaluator, const Moment& moment, const JointChain& chain,
            const std::vector<int>& listed, const Affine& frameFromWorld)
        : rig_(evaluator.rig()), variables_(chain.joints), listed_(listed), output_(scene, rig_, listed),
          kinematics_(chain.kinematicsAt(evaluator, moment)) {
        Affine& base = kinematics_.links.empty() ? kinematics_.tip : kinematics_.links.front().before;
        base = frameFromWorld * base;
        for (const int index : variables_) {
            start_.push_back(evaluator.jointValue(rig_.joints()[index], moment));
            names_ << oneLine(output_.name(std::ranges::find(listed, index) - listed.begin()));
        }
        std::ranges::transform(listed, std::back_inserter(present_),
                               [&](int index) { return evaluator.jointValue(rig_.joints()[index], moment); });
    }

    ReachSolution solve(const ReachGoal& goal) const { return solveReachWithRestarts(kinematics_, goal, start_); }

    std::string asJson(const ReachSolution& solution) const {
        return std::string(R"({"reached": )") + (solution.isReached ? "true" : "false") + R"(, "joints": )" +
               output_.jsonObject(valuesOf(solution)) + R"(, "distance": )" + exactNumber(solution.distance) +
               R"(, "angle": )" + exactNumber(solution.angle) + "}\n";
    }

    QString asText(const ReachSolution& solution) const {
        QString heading = Text::tr("Reached.");
        if (!solution.isReached) {
            const QString limits = limitsInWords(namesAtLimits(kinematics_, solution.values, names_));
            heading = Text::tr("Not reached: %1. %2").arg(gapInWords(solution, AngleUnit::Degrees), limits).trimmed();
        }
        return heading + u'\n' + output_.table(valuesOf(solution), "  ");
    }

private:
    std::vector<double> valuesOf(const ReachSolution& solution) const {
        std::vector<double> values = present_;
        for (std::size_t which = 0; which < listed_.size(); ++which) {
            const Joint& joint = rig_.joints()[listed_[which]];
            if (const auto variable = std::ranges::find(variables_, joint.sourceIndex); variable != variables_.end()) {
                values[which] = joint.valueFor(solution.values[variable - variables_.begin()]);
            }
        }
        return values;
    }

    const Rig& rig_;
    /// Both have indexes into the rig's joints.
    std::vector<int> variables_;
    std::vector<int> listed_;
    JointOutput output_;
    KinematicChain kinematics_;
    /// By variable.
    std::vector<double> start_;
    QStringList names_;
    /// Of those that are listed.
    std::vector<double> present_;
};

void runReach(const QCommandLineParser& parser, const OpenDisplay&) {
    const QString path = files(parser, 1).front();
    if (parser.values("node").size() != 1 || parser.values("in").size() > 1 || parser.values("from").size() > 1) {
        stopForUsage(Text::tr("reach takes one --node, and at most one --in and one --from"));
    }
    const MomentOption when(parser);
    const PlayOptions play(parser);
    const std::vector<ReachGoal> goals = goalsOption(parser);
    const Project project = play.load(path);
    const Scene& scene = project.scene;
    const auto nodeOption = [&](const QString& option) {
        return parser.isSet(option) ? orStop(findNode(scene, parser.value(option)), path) : worldId;
    };
    const NodeId tip = nodeOption("node");
    const NodeId frame = nodeOption("in");
    const NodeId from = nodeOption("from");
    const Moment moment = when.in(scene, play.tickOf(project));
    const Evaluator evaluator(scene);
    const Rig& rig = evaluator.rig();
    FaultWatch(scene, evaluator, path, {tip, frame}).check(moment);
    const auto transformOrStop = [&](NodeId of) {
        return orStop(evaluator.transform(of, frame, moment).map_error([&](const FrameError& error) {
            return error.message(scene, moment);
        }),
                      path);
    };
    transformOrStop(tip);

    const auto refuse = [&](const QString& text) { orStop<void>(failure(text), path); };
    if (!rig.isWithin(rig.slot(tip), rig.slot(from))) {
        refuse(Text::tr("\"%1\" is not above \"%2\"").arg(shownName(scene, from), shownName(scene, tip)));
    }
    const JointChain chain = chainSeenFrom(rig, rig.slot(tip), rig.slot(from), rig.slot(frame));
    const std::vector<int> listed = jointsToList(rig, rig.slot(tip), rig.slot(from), chain);
    if (listed.empty()) {
        refuse(Text::tr("there are no joints on the way down to \"%1\"").arg(shownName(scene, tip)));
    }
    if (rig.isMovedByConstraint(rig.slot(tip))) {
        refuse(Text::tr("another animator places \"%1\", so its joints do not decide where it is")
                   .arg(shownName(scene, tip)));
    }
    if (chain.joints.empty() &&
        std::ranges::any_of(listed, [&](int index) { return rig.joints()[index].recorded != nullptr; })) {
        printWarning(path,
                     Text::tr("a recording holds the joints on the way down to \"%1\"").arg(shownName(scene, tip)));
    }
    const Reacher reacher(scene, evaluator, moment, chain, listed, transformOrStop(worldId));

    int missed = 0;
    for (std::size_t index = 0; index < goals.size(); ++index) {
        const ReachSolution solution = reacher.solve(goals[index]);
        missed += solution.isReached ? 0 : 1;
        const QString number = parser.isSet("targets") ? Text::tr("Target %1: ").arg(index + 1) : QString();
        printOut(parser.isSet("json") ? reacher.asJson(solution) : (number + reacher.asText(solution)).toStdString());
    }
    if (missed > 0) {
        const QString name = shownName(scene, tip);
        refuse(goals.size() == 1 ? Text::tr("\"%1\" does not reach the target").arg(name)
                                 : Text::tr("\"%1\" does not reach %2 of the %3 targets")
                                       .arg(name, QString::number(missed), QString::number(goals.size())));
    }
}

} // namespace

const CliCommand reachCommand{"reach", QT_TRANSLATE_NOOP("Label", "Find the joint values that put a node somewhere."),
                              describeReach, runReach};

} // namespace orrery
