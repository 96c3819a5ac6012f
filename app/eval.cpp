#include "app/command_line.h"
#include "app/eval_output.h"
#include "app/joint_output.h"
#include "app/play_options.h"
#include "core/eval/dependency_subset.h"
#include "core/eval/evaluator.h"
#include "core/eval/recorded_data.h"
#include "core/explain/product.h"
#include "core/scene/node_lookup.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <ranges>
#include <unordered_set>

namespace orrery {
namespace {

void describeEval(QCommandLineParser& parser) {
    parser.addPositionalArgument("FILE", Text::tr("The scene to evaluate."));
    MomentOption::addTo(parser);
    PlayOptions::addTo(parser);
    parser.addOptions({
        {"frames", Text::tr("A range of frames, both ends included."), "A-B"},
        {"in",
         Text::tr("The frame to measure in (default: the world). NODE is #id, a name, a path, or / for the world."),
         "NODE"},
        {"node", Text::tr("A node to print; repeatable (default: all)."), "NODE"},
        {"json", Text::tr("Print one line of JSON a frame, at full precision.")},
        {"csv", Text::tr("Print one row of CSV for each node and frame, at full precision.")},
        {"no-header", Text::tr("Leave out the first line of the CSV, for joining it to another.")},
        {"bounds", Text::tr("Print instead the box around the nodes' origins, over all the frames.")},
        {"joints", Text::tr("Print instead the values of the nodes' joints, in degrees or units.")},
    });
}

std::vector<NodeId> nodesOption(const QCommandLineParser& parser, const Scene& scene, const QString& path) {
    std::vector<NodeId> ids;
    for (const QString& name : parser.values("node")) {
        ids.push_back(orStop(findNode(scene, name), path));
    }
    if (ids.empty()) {
        std::ranges::transform(scene.nodesInOrder() | std::views::drop(1), std::back_inserter(ids), &Node::id);
    }
    return ids;
}

void checkComputable(const Moment& moment, const QString& path) {
    if (!std::isfinite(moment.tick) || !std::isfinite(moment.seconds)) {
        orStop<void>(failure(Text::tr("the moment is too far off to compute at the scene's fps")), path);
    }
}

class Measurer {
public:
    Measurer(const QCommandLineParser& parser, const Scene& whole, const QString& path)
        : path_(path), picksNodes_(parser.isSet("node")),
          frame_(parser.isSet("in") ? orStop(findNode(whole, parser.value("in")), path) : worldId),
          ids_(nodesOption(parser, whole, path)),
          subset_(picksNodes_ ? dependencySubset(whole, watched()) : std::nullopt), scene_(subset_ ? *subset_ : whole),
          evaluator_(scene_), faults_(scene_, evaluator_, path, watched()) {
        faults_.checkReach(static_cast<double>(rangeOption(parser).value_or(TickRange{}).last));
    }

    Measurement at(const Moment& moment) {
        Measurement measurement{scene_, frame_, moment};
        measurement.rows.reserve(ids_.size());
        forEachNode(moment, [&](NodeId id, const Affine& matrix) {
            measurement.rows.push_back({id, matrix, rotationOf(id, matrix, moment), lacksData(id, moment)});
        });
        return measurement;
    }

    template <class Take>
    void forEachNode(const Moment& moment, Take take) {
        const auto orFail = [&](auto result) {
            return orStop(
                std::move(result).map_error([&](const FrameError& error) { return error.message(scene_, moment); }),
                path_);
        };
        checkComputable(moment, path_);
        faults_.check(moment);
        const Pose pose = picksNodes_ ? Pose() : orFail(evaluator_.poseIn(frame_, moment));
        for (const NodeId id : ids_) {
            if (!picksNodes_ && scene_.replay()) {
                warnIfUnconnected(id, moment);
            }
            const bool isKnown = !picksNodes_ && pose.rows(evaluator_.rig().slot(id)).isFinite();
            take(id, isKnown ? pose[evaluator_.rig().slot(id)] : orFail(evaluator_.transform(id, frame_, moment)));
        }
    }

private:
    std::vector<NodeId> watched() const {
        if (!picksNodes_) {
            return {};
        }
        std::vector<NodeId> ids = ids_;
        ids.push_back(frame_);
        return ids;
    }

    /// Asking for all the nodes is no error, since that would leave none of those that are connected.
    void warnIfUnconnected(NodeId id, const Moment& moment) {
        const Rig& rig = evaluator_.rig();
        if (const InFrame<void> connected = evaluator_.checkConnected(rig.slot(id), rig.slot(frame_), moment);
            !connected && unconnected_.insert(connected.error().node).second) {
            printWarning(path_, connected.error().message(scene_, moment));
        }
    }

    bool lacksData(NodeId id, const Moment& moment) const {
        const auto lacks = [&](Slot slot) {
            return std::ranges::any_of(recordedTracksOf(evaluator_.rig(), slot), [&](const RecordedTrack* track) {
                return !track->covers(moment.seconds) || track->isSilentAt(moment.seconds);
            });
        };
        if (!scene_.replay()) {
            return false;
        }
        const auto [up, down] = Chain(evaluator_, id, frame_, moment);
        return std::ranges::any_of(up, lacks) || std::ranges::any_of(down, lacks);
    }

    Mat3 rotationOf(NodeId id, const Affine& matrix, const Moment& moment) {
        const std::optional<Mat3> rotation = rigidRotation(matrix.linear);
        if (!rotation && collapsed_.insert(id).second) {
            const QString text =
                Text::tr(
                    "the x or y axis of \"%1\" has collapsed at frame %2, so its quaternion is that of no rotation")
                    .arg(oneLine(scene_.name(id)), roundedNumber(moment.tick, 3));
            printWarning(path_, text);
        }
        return rotation.value_or(Mat3(1.0));
    }

    QString path_;
    bool picksNodes_;
    NodeId frame_;
    std::vector<NodeId> ids_;
    std::optional<Scene> subset_;
    const Scene& scene_;
    Evaluator evaluator_;
    FaultWatch faults_;
    /// Each node is warned about once.
    std::unordered_set<NodeId> collapsed_;
    std::unordered_set<NodeId> unconnected_;
};

/// The indexes of the joints of the nodes that are asked for.
std::vector<int> jointsOption(const QCommandLineParser& parser, const Scene& scene, const Rig& rig,
                              const QString& path) {
    std::vector<int> listed;
    for (const NodeId id : nodesOption(parser, scene, path)) {
        const std::span<const Joint> joints = rig.joints(rig.slot(id));
        if (joints.empty() && parser.isSet("node")) {
            printWarning(path, Text::tr("\"%1\" has no joints").arg(shownName(scene, id)));
        }
        std::ranges::transform(joints, std::back_inserter(listed),
                               [&](const Joint& joint) { return static_cast<int>(&joint - rig.joints().data()); });
    }
    if (listed.empty() && !parser.isSet("node")) {
        printWarning(path, Text::tr("the scene has no joints"));
    }
    return listed;
}

using ForEachMoment = std::function<void(const std::function<void(const Moment&)>& take)>;

void printJoints(const QCommandLineParser& parser, const Scene& scene, const QString& path, Layout layout,
                 const ForEachMoment& forEachMoment) {
    const Evaluator evaluator(scene);
    const std::vector<int> listed = jointsOption(parser, scene, evaluator.rig(), path);
    const JointOutput output(scene, evaluator.rig(), listed);
    FaultWatch faults(scene, evaluator, path);
    faults.checkReach(static_cast<double>(rangeOption(parser).value_or(TickRange{}).last));
    printOut(layout == Layout::Csv && !parser.isSet("no-header") ? output.csvHeading() : "");
    forEachMoment([&](const Moment& moment) {
        checkComputable(moment, path);
        faults.check(moment);
        std::vector<double> values;
        std::ranges::transform(listed, std::back_inserter(values), [&](int index) {
            return evaluator.jointValue(evaluator.rig().joints()[index], moment);
        });
        printOut(output.at(layout, moment, values) + (parser.isSet("frames") && layout == Layout::Table ? "\n" : ""));
    });
}

void runEval(const QCommandLineParser& parser, const OpenDisplay&) {
    const QString path = files(parser, 1).front();
    allowOneOf(parser, {"json", "csv"});
    allowOneOf(parser, {"frame", "time", "stamp", "frames"});
    allowOneOf(parser, {"joints", "bounds"});
    allowOneOf(parser, {"joints", "in"});
    if (parser.isSet("no-header") && (!parser.isSet("csv") || parser.isSet("bounds"))) {
        stopForUsage(Text::tr("--no-header is for the rows of --csv"));
    }
    if (parser.values("in").size() > 1) {
        stopForUsage(Text::tr("eval takes one --in"));
    }
    const MomentOption moment(parser);
    const PlayOptions play(parser);
    const std::optional<TickRange> range = rangeOption(parser);

    const Project project = play.load(path);
    const auto forEachMoment = [&](const auto& take) {
        if (!range) {
            return take(moment.in(project.scene, play.tickOf(project)));
        }
        for (std::int64_t tick = range->first; tick <= range->last; ++tick) {
            take(Moment::atTick(static_cast<double>(tick), project.scene.settings()[settings::fps]));
        }
    };
    const Layout layout = parser.isSet("json") ? Layout::Json : parser.isSet("csv") ? Layout::Csv : Layout::Table;

    if (parser.isSet("joints")) {
        printJoints(parser, project.scene, path, layout, forEachMoment);
        return;
    }
    Measurer measurer(parser, project.scene, path);
    if (parser.isSet("bounds")) {
        Box box;
        forEachMoment([&](const Moment& when) {
            measurer.forEachNode(when, [&](NodeId, const Affine& matrix) { box.add(matrix.origin); });
        });
        if (box.low.x > box.high.x) {
            orStop<void>(failure(Text::tr("the scene has no nodes, so it has no bounds")), path);
        }
        printOut(boundsAs(layout, box));
        return;
    }
    printOut(layout == Layout::Csv && !parser.isSet("no-header") ? csvHeader : "");
    forEachMoment([&](const Moment& when) {
        printOut(measurementAs(layout, measurer.at(when)) + (range && layout == Layout::Table ? "\n" : ""));
    });
}

} // namespace

const CliCommand evalCommand{"eval", QT_TRANSLATE_NOOP("Label", "Print where nodes are, in the frame of any node."),
                             describeEval, runEval};

} // namespace orrery
