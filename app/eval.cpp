#include "app/command_line.h"
#include "app/eval_output.h"
#include "app/play_options.h"
#include "core/eval/pose.h"
#include "core/scene/node_lookup.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <unordered_set>

namespace orrery {
namespace {

void describe(QCommandLineParser& parser) {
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
    });
}

class Evaluator {
public:
    Evaluator(const QCommandLineParser& parser, const Scene& scene, const QString& path)
        : scene_(scene), rig_(scene), path_(path), picksNodes_(parser.isSet("node")),
          frame_(parser.isSet("in") ? orStop(findNode(scene, parser.value("in")), path) : worldId) {
        for (const QString& name : parser.values("node")) {
            ids_.push_back(orStop(findNode(scene, name), path));
        }
        std::vector<NodeId> watched = ids_;
        watched.insert(watched.end(), picksNodes_ ? 1 : 0, frame_);
        faults_.emplace(scene, rig_, path, watched);
        if (!picksNodes_) {
            ids_ = scene.subtree(worldId);
            std::erase(ids_, worldId);
        }
    }

    Measurement at(const Moment& moment) {
        const auto orFail = [&](auto result) {
            return orStop(
                std::move(result).map_error([&](const FrameError& error) { return error.message(scene_, moment); }),
                path_);
        };
        if (!std::isfinite(moment.tick) || !std::isfinite(moment.seconds)) {
            orStop<void>(failure(Text::tr("the moment is too far off to compute at the scene's fps")), path_);
        }
        faults_->check(moment);
        const Pose pose = picksNodes_ ? Pose() : orFail(poseIn(rig_, frame_, moment));
        Measurement measurement{scene_, frame_, moment};
        for (const NodeId id : ids_) {
            const bool isKnown = !picksNodes_ && isFinite(pose[rig_.slot(id)]);
            const Affine matrix = isKnown ? pose[rig_.slot(id)] : orFail(transform(rig_, id, frame_, moment));
            measurement.rows.push_back({id, matrix, rotationOf(id, matrix, moment)});
        }
        return measurement;
    }

private:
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

    const Scene& scene_;
    Rig rig_;
    QString path_;
    bool picksNodes_;
    NodeId frame_;
    std::vector<NodeId> ids_;
    std::optional<FaultWatch> faults_;
    /// Each node is warned about once.
    std::unordered_set<NodeId> collapsed_;
};

void run(const QCommandLineParser& parser, const OpenDisplay&) {
    const QString path = files(parser, 1).front();
    allowOneOf(parser, {"json", "csv"});
    allowOneOf(parser, {"frame", "time", "frames"});
    if (parser.values("in").size() > 1) {
        stopForUsage(Text::tr("eval takes one --in"));
    }
    const MomentOption moment(parser);
    const PlayOptions play(parser);
    const std::optional<TickRange> range = rangeOption(parser);

    const Project project = play.load(path);
    Evaluator evaluator(parser, project.scene, path);
    const auto format = parser.isSet("json") ? asJsonLine : parser.isSet("csv") ? asCsvRows : asTable;
    if (format == asCsvRows) {
        printOut(csvHeader);
    }
    if (!range) {
        printOut(format(evaluator.at(moment.in(project.scene, play.tickOf(project)))));
        return;
    }
    for (std::int64_t tick = range->first; tick <= range->last; ++tick) {
        const Moment when = Moment::atTick(static_cast<double>(tick), project.scene.settings()[settings::fps]);
        printOut((format == asTable && tick > range->first ? "\n" : "") + format(evaluator.at(when)));
    }
}

} // namespace

const CliCommand evalCommand{"eval", QT_TRANSLATE_NOOP("Label", "Print where nodes are, in the frame of any node."),
                             describe, run};

} // namespace orrery
