#include "app/command_line.h"
#include "app/display.h"
#include "app/interruption.h"
#include "app/play_options.h"
#include "core/io/formats.h"
#include "core/io/meshes/mesh_paths.h"
#include "core/limits.h"
#include "core/overlays/overlay.h"
#include "core/scene/node_lookup.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "ui/theme/theme.h"
#include "ui/viewport/picture/image_export.h"
#include "ui/viewport/picture/snapshot.h"

#include <QRegularExpression>

#include <algorithm>

namespace orrery {
namespace {

void describeRender(QCommandLineParser& parser) {
    parser.addPositionalArgument("FILE", Text::tr("The scene to draw."));
    parser.addOption({{"o", "output"}, Text::tr("The picture to write, or a video: .mp4, .webm or .gif."), "OUT.png"});
    parser.addOption(
        {"frames", Text::tr("A range of frames: numbered pictures, or the part of the timeline for a video."), "A-B"});
    MomentOption::addTo(parser);
    PlayOptions::addTo(parser);
    parser.addOptions({
        {"in", Text::tr("The frame to look in (default: the world). Several give panes side by side."), "NODE"},
        {"size", Text::tr("The size of the whole picture (default: 1280x720)."), "WxH", "1280x720"},
        {"camera", Text::tr("Where the camera is, in the viewed frame."), "X,Y,Z"},
        {"look-at", Text::tr("The point that it looks at, in the viewed frame."), "X,Y,Z"},
        {"fov", Text::tr("The vertical field of view."), "DEGREES"},
    });
    for (const OverlayKind* kind : overlays::kinds()) {
        if (kind->renderHelp) {
            parser.addOption({kind->key, translatedLabel(kind->renderHelp), "NODE"});
        }
    }
    parser.addOptions({
        {"steps", Text::tr("Draw every step of the lesson, as numbered pictures.")},
        {"caption", Text::tr("Put the step's name and caption above the panes.")},
        {"plots", Text::tr("Put the plots under the panes.")},
        {"clock", Text::tr("Put the time and the frame at the bottom.")},
        {"no-overlays", Text::tr("Draw only the shapes: no grids, axes or labels.")},
        {"light", Text::tr("Use the light theme.")},
    });
}

QSize sizeOption(const QCommandLineParser& parser) {
    const auto match = QRegularExpression(R"(^(\d+)[xX×](\d+)$)").match(parser.value("size"));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.isEmpty() || std::max(size.width(), size.height()) > longestImageSide) {
        stopForUsage(Text::tr("--size takes WxH with sides from 1 to %1, not \"%2\"")
                         .arg(QString::number(longestImageSide), oneLine(parser.value("size"))));
    }
    if (size.width() < parser.values("in").size()) {
        stopForUsage(Text::tr("--size is too narrow for this many panes"));
    }
    return size;
}

std::optional<Vec3> pointOption(const QCommandLineParser& parser, const QString& option) {
    if (!parser.isSet(option)) {
        return std::nullopt;
    }
    const QStringList parts = parser.value(option).split(u',');
    Vec3 point;
    for (int axis = 0; axis < 3; ++axis) {
        const std::optional<double> number = parts.size() == 3 ? parseNumber(parts[axis]) : std::nullopt;
        if (!number) {
            stopForUsage(
                Text::tr("--%1 takes three numbers X,Y,Z, not \"%2\"").arg(option, oneLine(parser.value(option))));
        }
        point[axis] = *number;
    }
    return point;
}

std::optional<double> fovOption(const QCommandLineParser& parser) {
    const std::optional<double> fov = numberArgument(parser.value("fov"));
    if (const Outcome valid = panes::fov.check(fov.value_or(NAN)); parser.isSet("fov") && !valid) {
        stopForUsage(QStringLiteral("--fov ") + valid.error());
    }
    return fov;
}

/// The project's own pane on this frame, with its camera and overlays, if it has one.
PaneState paneOn(const Project& project, NodeId frame) {
    const auto saved = std::ranges::find(project.view.panes, frame, &PaneState::chosenFrame);
    return saved == project.view.panes.end() ? PaneState{.chosenFrame = frame} : *saved;
}

std::vector<PaneState> panesOption(const QCommandLineParser& parser, const Project& project, const QString& path) {
    std::vector<PaneState> panes;
    for (const QString& name : parser.values("in")) {
        panes.push_back(paneOn(project, orStop(findNode(project.scene, name), path)));
    }
    return !panes.empty()                                  ? panes
           : parser.isSet("step") || parser.isSet("steps") ? project.view.panes
                                                           : std::vector{paneOn(project, worldId)};
}

/// The project's overlays, with those of the options in the place of any like them.
std::vector<Record> overlaysOption(const QCommandLineParser& parser, const Project& project, const Moment& moment,
                                   const QString& path) {
    const double length = project.scene.settings()[settings::length];
    const double fps = project.scene.settings()[settings::fps];
    std::vector<Record> all = project.view.overlays;
    const bool isMoving = parser.isSet("frames") || isVideo(parser.value("output"));
    for (const OverlayKind* kind : overlays::kinds()) {
        for (const QString& name : kind->renderHelp ? parser.values(kind->key) : QStringList()) {
            const NodeId id = orStop(findNode(project.scene, name), path);
            std::erase_if(
                all, [&](const Record& overlay) { return &overlay.schema() == kind && overlay[overlays::node] == id; });
            all.emplace_back(*kind)
                .set(overlays::node, id)
                .set(overlays::past, isMoving ? 1e9 : moment.seconds)
                .set(overlays::future, isMoving ? 0 : std::max(0.0, length - moment.tick) / fps);
            if (kind->fitTimeline) {
                kind->fitTimeline(all.back(), length);
            }
        }
    }
    return all;
}

void checkRenderUsage(const QCommandLineParser& parser) {
    const QString output = parser.value("output");
    if (!output.endsWith(".png", Qt::CaseInsensitive) && !isVideo(output)) {
        stopForUsage(Text::tr("name what to write with -o OUT.png, or OUT.mp4, .webm or .gif"));
    }
    allowOneOf(parser, {"frame", "time", "stamp", "frames"});
    allowOneOf(parser, {"steps", "frames"});
    allowOneOf(parser, {"steps", "step"});
    if (isVideo(output) && (parser.isSet("frame") || parser.isSet("time"))) {
        stopForUsage(Text::tr("a video takes --frames A-B, not one moment"));
    }
    if (isVideo(output) && parser.isSet("steps")) {
        stopForUsage(Text::tr("--steps writes pictures, so name them with -o OUT.png"));
    }
    if (parser.isSet("caption") && !parser.isSet("step") && !parser.isSet("steps")) {
        stopForUsage(Text::tr("--caption needs --step or --steps"));
    }
}

/// The options are read before the scene is, so that bad usage is found first.
class RenderOptions {
public:
    explicit RenderOptions(const QCommandLineParser& parser)
        : path(files(parser, 1).front()), frames(rangeOption(parser)), play(parser), parser_(parser), moment_(parser),
          fov_(fovOption(parser)), common_{.size = sizeOption(parser),
                                           .overlays = !parser.isSet("no-overlays"),
                                           .eye = pointOption(parser, "camera"),
                                           .target = pointOption(parser, "look-at"),
                                           .showsCaption = parser.isSet("caption"),
                                           .showsTime = parser.isSet("clock")} {
        if (common_.eye && common_.eye == common_.target) {
            stopForUsage(Text::tr("--camera and --look-at must be different points"));
        }
    }

    /// The project has the step's values and view, and `compiled` is of its scene.
    Snapshot snapshotOf(const Project& project, const CompiledScene& compiled, std::optional<int> step) const {
        Snapshot snapshot = common_;
        snapshot.moment = moment_.in(project.scene, step ? project.view.playback[playback::tick] : 0);
        snapshot.drawn = overlaysOption(parser_, project, snapshot.moment, path);
        snapshot.step = step ? std::optional(project.steps[*step].record) : std::nullopt;
        snapshot.panes = panesOption(parser_, project, path);
        std::ranges::for_each(snapshot.panes, [this](PaneState& pane) { adjust(pane); });
        FaultWatch faults(project.scene, compiled.evaluator(), path);
        faults.checkReach(static_cast<double>(frames.value_or(TickRange{}).last));
        faults.check(frames ? Moment::atTick(static_cast<double>(frames->first), compiled.rig().fps())
                            : snapshot.moment);
        snapshot.plots = parser_.isSet("plots") ? plotsOf(compiled, snapshot.drawn) : std::vector<Series>();
        return snapshot;
    }

    const QString path;
    const std::optional<TickRange> frames;
    const PlayOptions play;

private:
    void adjust(PaneState& pane) const {
        if (fov_) {
            pane.options.set(panes::fov, *fov_);
        }
        if (fov_ || common_.eye || common_.target) {
            pane.options.set(panes::throughCamera, false);
        }
        if (fov_ || common_.eye) {
            pane.options.set(panes::orthographic, false);
        }
        if (!common_.overlays) {
            pane.options.set(panes::allFrames, false);
        }
    }

    const QCommandLineParser& parser_;
    MomentOption moment_;
    std::optional<double> fov_;
    Snapshot common_;
};

Outcome renderSteps(const RenderOptions& options, const Project& lesson, MeshLibrary& library, const Theme& theme,
                    const ImageExport& imageExport) {
    PanePainter painter;
    return writeStepPictures(imageExport, static_cast<int>(lesson.steps.size()), [&](int step) {
        const Project project = options.play.played(lesson, options.path, step);
        const CompiledScene compiled(project.scene, library);
        Result<QImage> image = takeSnapshot(compiled, options.snapshotOf(project, compiled, step), theme, painter);
        library = compiled.library();
        return image;
    });
}

void runRender(const QCommandLineParser& parser, const OpenDisplay& openDisplay) {
    checkRenderUsage(parser);
    const RenderOptions options(parser);
    const QString& path = options.path;
    const QString output = parser.value("output");
    if (!hasDisplay()) {
        rerunUnderVirtualDisplay();
    }
    heedFirstCopy();

    const bool drawsSteps = parser.isSet("steps");
    Project project = options.play.loadRecorded(path);
    const std::optional<int> step = options.play.stepIn(project, path);
    if (!drawsSteps) {
        project = options.play.played(std::move(project), path, step);
    }
    const CompiledScene compiled(project.scene);
    const Snapshot snapshot = drawsSteps ? Snapshot() : options.snapshotOf(project, compiled, step);
    openDisplay();
    const Theme& theme = parser.isSet("light") ? Theme::light() : Theme::dark();
    theme.apply();
    int shownTenths = 0;
    const auto progress = [&](double share) {
        if (const auto tenths = static_cast<int>(10 * share);
            std::exchange(shownTenths, tenths) != tenths && !drawsSteps) {
            printErrorLine(Text::tr("%1: %2%").arg(output, QString::number(10 * tenths)));
        }
        return !Interruption::isAsked();
    };
    const ImageExport imageExport{output, options.frames, progress};
    const Interruption interruption;
    MeshLibrary ofSteps;
    const Result<QStringList> warnings =
        drawsSteps ? renderSteps(options, project, ofSteps, theme, imageExport).map([] { return QStringList(); })
                   : writePictures(compiled, snapshot, theme, imageExport);
    if (!warnings) {
        Interruption::obey(Problem{.text = Text::tr("interrupted, so nothing was written")}.describe(output));
    }
    for (const QString& warning : orStop(warnings, path)) {
        printWarning(output, warning);
    }
    for (const QString& warning : drawsSteps ? meshWarnings(project.scene, project.steps, ofSteps, Shapes::Shown)
                                             : meshWarnings(project.scene, {}, compiled.library(), Shapes::Shown)) {
        printWarning(path, warning);
    }
}

} // namespace

const CliCommand renderCommand{"render",
                               QT_TRANSLATE_NOOP("Label", "Draw a scene to pictures or a video, as a pane shows it."),
                               describeRender, runRender};

} // namespace orrery
