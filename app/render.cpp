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
    return !panes.empty() ? panes : parser.isSet("step") ? project.view.panes : std::vector{paneOn(project, worldId)};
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

void runRender(const QCommandLineParser& parser, const OpenDisplay& openDisplay) {
    const QString path = files(parser, 1).front();
    const QString output = parser.value("output");
    if (!output.endsWith(".png", Qt::CaseInsensitive) && !isVideo(output)) {
        stopForUsage(Text::tr("name what to write with -o OUT.png, or OUT.mp4, .webm or .gif"));
    }
    allowOneOf(parser, {"frame", "time", "frames"});
    if (isVideo(output) && (parser.isSet("frame") || parser.isSet("time"))) {
        stopForUsage(Text::tr("a video takes --frames A-B, not one moment"));
    }
    const std::optional<TickRange> frames = rangeOption(parser);
    const MomentOption moment(parser);
    const PlayOptions play(parser);
    const std::optional<double> fov = fovOption(parser);
    Snapshot snapshot{.size = sizeOption(parser),
                      .overlays = !parser.isSet("no-overlays"),
                      .eye = pointOption(parser, "camera"),
                      .target = pointOption(parser, "look-at")};
    if (snapshot.eye && snapshot.eye == snapshot.target) {
        stopForUsage(Text::tr("--camera and --look-at must be different points"));
    }
    if (!hasDisplay()) {
        rerunUnderVirtualDisplay();
    }
    heedFirstCopy();

    const Project project = play.load(path);
    snapshot.moment = moment.in(project.scene, play.tickOf(project));
    snapshot.drawn = overlaysOption(parser, project, snapshot.moment, path);
    for (PaneState& pane : panesOption(parser, project, path)) {
        if (fov) {
            pane.options.set(panes::fov, *fov);
        }
        if (fov || snapshot.eye || snapshot.target) {
            pane.options.set(panes::throughCamera, false);
        }
        if (fov || snapshot.eye) {
            pane.options.set(panes::orthographic, false);
        }
        if (!snapshot.overlays) {
            pane.options.set(panes::allFrames, false);
        }
        snapshot.panes.push_back(std::move(pane));
    }

    const CompiledScene compiled(project.scene);
    FaultWatch faults(project.scene, compiled.evaluator(), path);
    faults.checkReach(static_cast<double>(frames.value_or(TickRange{}).last));
    faults.check(frames ? Moment::atTick(static_cast<double>(frames->first), project.scene.settings()[settings::fps])
                        : snapshot.moment);
    openDisplay();
    const Theme& theme = parser.isSet("light") ? Theme::light() : Theme::dark();
    theme.apply();
    int shownTenths = 0;
    const auto progress = [&](double share) {
        if (const auto tenths = static_cast<int>(10 * share); std::exchange(shownTenths, tenths) != tenths) {
            printErrorLine(Text::tr("%1: %2%").arg(output, QString::number(10 * tenths)));
        }
        return !Interruption::isAsked();
    };
    const Interruption interruption;
    const Result<QStringList> warnings = writePictures(compiled, snapshot, theme, {output, frames, progress});
    if (!warnings) {
        Interruption::obey(Problem{.text = Text::tr("interrupted, so nothing was written")}.describe(output));
    }
    for (const QString& warning : orStop(warnings, path)) {
        printWarning(output, warning);
    }
    for (const QString& warning : meshWarnings(project.scene, {}, compiled.library(), Shapes::Shown)) {
        printWarning(path, warning);
    }
}

} // namespace

const CliCommand renderCommand{"render",
                               QT_TRANSLATE_NOOP("Label", "Draw a scene to pictures or a video, as a pane shows it."),
                               describeRender, runRender};

} // namespace orrery
