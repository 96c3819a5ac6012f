#include "ui/shell/project/import_export.h"

#include "core/compare/other_version.h"
#include "core/edit/copies.h"
#include "core/edit/source_loading.h"
#include "core/io/meshes/mesh_paths.h"
#include "core/io/recordings/recording_reader.h"
#include "core/limits.h"
#include "core/math/roundoff.h"
#include "core/scene/robot_parts.h"
#include "core/text/text.h"
#include "core/view/framing.h"
#include "ui/forms/form_dialog.h"
#include "ui/shell/project/file_messages.h"
#include "ui/shell/project/loading.h"
#include "ui/theme/theme.h"
#include "ui/viewport/panes/pane_grid.h"
#include "ui/viewport/picture/image_export.h"
#include "ui/widgets/commit_typing.h"
#include "ui/widgets/file_dialog.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileDialog>
#include <QProgressDialog>

namespace orrery {

namespace {

const Typed<double> width{{
    .key = "width",
    .label = QT_TRANSLATE_NOOP("Label", "Width"),
    .help = QT_TRANSLATE_NOOP("Label", "Of all the panes together, in pixels."),
    .type = ValueType::Integer,
    .initial = 1280.0,
    .range = {16, longestImageSide},
}};

const Typed<double> height{{
    .key = "height",
    .label = QT_TRANSLATE_NOOP("Label", "Height"),
    .help = QT_TRANSLATE_NOOP("Label", "In pixels."),
    .type = ValueType::Integer,
    .initial = 720.0,
    .range = {16, longestImageSide},
}};

const Typed<bool> allPanes{{
    .key = "allPanes",
    .label = QT_TRANSLATE_NOOP("Label", "All panes"),
    .help = QT_TRANSLATE_NOOP("Label", "Put every pane side by side, or draw only the active one."),
    .type = ValueType::Flag,
    .initial = true,
}};

const Typed<bool> withOverlays{{
    .key = "withOverlays",
    .label = QT_TRANSLATE_NOOP("Label", "Grids and labels"),
    .help = QT_TRANSLATE_NOOP("Label", "Without them there are only the shapes."),
    .type = ValueType::Flag,
    .initial = true,
}};

const Typed<bool> withCaption{{
    .key = "withCaption",
    .label = QT_TRANSLATE_NOOP("Label", "Caption"),
    .help = QT_TRANSLATE_NOOP("Label", "Put the name and the caption of the lesson's step above the panes."),
    .type = ValueType::Flag,
    .initial = false,
}};

const Typed<bool> withPlots{{
    .key = "withPlots",
    .label = QT_TRANSLATE_NOOP("Label", "Plots"),
    .help = QT_TRANSLATE_NOOP("Label", "Put the plots under the panes."),
    .type = ValueType::Flag,
    .initial = false,
}};

const Typed<bool> withTime{{
    .key = "withTime",
    .label = QT_TRANSLATE_NOOP("Label", "Time"),
    .help = QT_TRANSLATE_NOOP("Label", "Put the time and the frame at the bottom."),
    .type = ValueType::Flag,
    .initial = false,
}};

const Typed<bool> everyStep{{
    .key = "everyStep",
    .label = QT_TRANSLATE_NOOP("Label", "Every step"),
    .help = QT_TRANSLATE_NOOP("Label", "A numbered picture of each step of the lesson, with its own values and view."),
    .type = ValueType::Flag,
    .initial = false,
}};

const Typed<bool> moving{{
    .key = "moving",
    .label = QT_TRANSLATE_NOOP("Label", "Many frames"),
    .help = QT_TRANSLATE_NOOP("Label", "A video, or numbered pictures, and not one picture of the present frame."),
    .type = ValueType::Flag,
    .initial = false,
    .offered = [](const Record& options) { return !options[everyStep]; },
}};

const Typed<double> first{{
    .key = "first",
    .label = QT_TRANSLATE_NOOP("Label", "First frame"),
    .help = QT_TRANSLATE_NOOP("Label", "Where it starts."),
    .type = ValueType::Integer,
    .initial = 0.0,
    .range = {0, 1e9},
    .offered = [](const Record& options) { return options[moving] && !options[everyStep]; },
}};

const Typed<double> last{{
    .key = "last",
    .label = QT_TRANSLATE_NOOP("Label", "Last frame"),
    .help = QT_TRANSLATE_NOOP("Label", "Where it ends. This frame is included."),
    .type = ValueType::Integer,
    .initial = 0.0,
    .range = {0, 1e9},
    .offered = [](const Record& options) { return options[moving] && !options[everyStep]; },
}};

const Schema pictureSchema{.properties = {&width, &height, &allPanes, &withOverlays, &withCaption, &withPlots,
                                          &withTime, &everyStep, &moving, &first, &last}};

Snapshot snapshotWith(const Record& options, const CompiledScene& compiled, const ViewState& view, const Moment& moment,
                      const LessonStep* step) {
    return {.panes = view.panes,
            .moment = moment,
            .size = QSizeF(options[width], options[height]).toSize(),
            .overlays = options[withOverlays],
            .drawn = view.overlays,
            .step = step ? std::optional(step->record) : std::nullopt,
            .showsCaption = options[withCaption],
            .plots = options[withPlots] ? plotsOf(compiled, view.overlays) : std::vector<Series>(),
            .showsTime = options[withTime]};
}

Outcome writeEveryStep(Workspace& workspace, const Record& options, const ImageExport& imageExport) {
    const LessonEditor& lesson = workspace.document().lessonEditor();
    PanePainter painter;
    return writeStepPictures(imageExport, static_cast<int>(lesson.steps().size()), [&](int index) {
        const LessonStep& step = lesson.steps()[index];
        const Scene scene = step.appliedTo(lesson.ownScene());
        const CompiledScene compiled(scene, workspace.compiled().library());
        ViewState view = step.view;
        view.panes.resize(options[allPanes] ? view.panes.size() : 1);
        return takeSnapshot(compiled, snapshotWith(options, compiled, view, step.momentIn(scene), &step),
                            Theme::current(), painter);
    });
}

} // namespace

ImportExport::ImportExport(Workspace& workspace, OpenProject& project, Banner& banner, QWidget& window)
    : QObject(&project), workspace_(workspace), project_(project), banner_(banner), window_(window),
      pictureOptions_(pictureSchema) {
    connect(&workspace.document(), &Document::changed, this,
            [this](const Change& change) { lastImport_ = change.kind == Change::Kind::Reset ? worldId : lastImport_; });
}

QString ImportExport::suggestedPath() const {
    const QFileInfo nearby(project_.nearbyPath());
    return nearby.dir().filePath(nearby.completeBaseName());
}

void ImportExport::import(As as) {
    const QString path = chooseFileToOpen(window_, as == As::Nodes ? tr("Import") : tr("Import Linked"),
                                          filtersFor(Access::Read), QFileInfo(suggestedPath()).path());
    if (path.isEmpty()) {
        return;
    }
    if (isRecordingPath(path)) {
        return project_.play(path);
    }
    // A linked copy has no arguments of its own.
    auto [reading, files, arguments] =
        (as == As::Nodes ? loadAsking : loadWithProgress)(window_, path, workspace_.files(), {}).value_or(Opened());
    using Source = Result<std::shared_ptr<const Scene>>;
    std::optional<Source> source;
    if (reading.project && as == As::LinkedCopy) {
        source = resultWithProgress<Source>(window_, tr("Reading the sources of linked copies…"),
                                            [path, project = project_.path()](const Progress& progress) {
                                                return SourceLoader(project, progress).load(path);
                                            });
        if (!source || !*source) {
            banner_.say(Banner::Tone::Error, source ? source->error() : QString());
            return;
        }
    }
    if (reading.project) {
        workspace_.setFiles(std::move(files));
        const QString name = QFileInfo(path).completeBaseName();
        addBesideLastImport(tr("Import \"%1\"").arg(oneLine(name)), [&,
                                                                     &scene = reading.project->scene](NodeId parent) {
            return source ? importLinked(workspace_.document(), **source, QFileInfo(path).absoluteFilePath(), parent)
                          : importScene(workspace_.document(), scene, name, parent);
        });
        project_.meshLoader().takeWarningsAsSaid();
        workspace_.fitToolsToScene();
        if (reading.project->scene.replay()) {
            reading.problems.push_back(
                {Problem::Severity::Warning, Text::tr("its recordings are not played in a copy")});
        }
    }
    banner_.say(reading.project ? Banner::Tone::Warning : Banner::Tone::Error, problemsInWords(reading.problems, path));
}

void ImportExport::addBesideLastImport(const QString& title, const std::function<NodeId(NodeId)>& add) {
    Document& document = workspace_.document();
    const Scene& scene = document.scene();
    // An import is selected when it arrives, which does not mean that the next should go under it.
    const NodeId current = workspace_.selection().current();
    const NodeId last = scene.contains(lastImport_) ? lastImport_ : worldId;
    const NodeId parent = current == last ? scene.node(current).parent : current;
    document.asOneUndoStep(title, [&] {
        lastImport_ = add(parent);
        if (last == worldId || lastImport_ == worldId || scene.node(last).parent != parent) {
            return;
        }
        document.copies().followNow();
        const Result<PosedScene> posed =
            posedSceneOf(workspace_.exact(), {.chosenFrame = parent}, workspace_.clock().moment());
        const auto boxOf = [&](const std::vector<NodeId>& ids) {
            Box box;
            std::ranges::for_each(posed ? extentOf(*posed, ids) : Extent(), [&](const Vec3& point) { box.add(point); });
            return box;
        };
        const Box before = boxOf({last});
        const Box added = boxOf({lastImport_});
        if (const double width = 2 * added.halfSize().x; before.low.x <= before.high.x && width > 0) {
            const double shift = before.high.x + width / 4 - added.low.x;
            const double grain = std::pow(10.0, std::floor(std::log10(width)) - 1);
            const Vec3 position = scene.node(lastImport_).values[nodes::position] +
                                  Vec3(withoutRoundoff(std::ceil(shift / grain) * grain), 0, 0);
            document.setValues(title, {{{lastImport_}, &nodes::position, position}});
        }
    });
}

void ImportExport::locateMeshes() {
    const QString folder = QFileDialog::getExistingDirectory(&window_, tr("Choose a Folder with the Meshes"),
                                                             QFileInfo(suggestedPath()).path());
    if (folder.isEmpty()) {
        return;
    }
    Document& document = workspace_.document();
    LessonEditor& lesson = document.lessonEditor();
    lesson.leave();
    const FileRenaming found = filesFoundIn(folder, workspace_.files().loaded());
    const std::vector<ValueEdit> edits = editsToRenameFiles(document.scene(), found);
    std::vector<LessonStep> steps = lesson.steps();
    const int foundInSteps = renameFiles(steps, found);
    document.asOneUndoStep(tr("Locate meshes"), [&] {
        document.setValues({}, edits);
        if (foundInSteps > 0) {
            lesson.setSteps({}, steps);
        }
    });
    banner_.say(Banner::Tone::Note,
                tr("Meshes found: %1. Still missing: %2.")
                    .arg(std::ssize(edits) + foundInSteps)
                    .arg(missingMeshes(document.scene(), steps, workspace_.files().loaded()).size()));
}

void ImportExport::write(const QString& path, const std::function<Result<QStringList>(const Progress&)>& work) {
    const Clock::Hold stillTime = workspace_.clock().hold();
    QProgressDialog dialog(tr("Writing…"), tr("Cancel"), 0, 1000, &window_);
    dialog.setWindowModality(Qt::WindowModal);
    dialog.setMinimumDuration(500);
    dialog.setValue(0);
    const Result<QStringList> warnings = work([&dialog](double share) {
        dialog.setValue(std::min(999, static_cast<int>(1000 * share)));
        if (dialog.isVisible()) {
            QCoreApplication::processEvents();
        }
        return !dialog.wasCanceled();
    });
    if (!warnings && dialog.wasCanceled()) {
        banner_.say(Banner::Tone::Note, tr("The export was cancelled."));
    } else if (!warnings) {
        banner_.say(Banner::Tone::Error, problemsInWords({{.text = warnings.error()}}, path));
    } else if (!warnings->isEmpty()) {
        banner_.say(Banner::Tone::Warning, tr("Exported to %1.").arg(path) + u'\n' + warningsInWords(*warnings, path));
    } else {
        banner_.say(Banner::Tone::Note, tr("Exported to %1.").arg(path));
    }
}

void ImportExport::exportScene(What what) {
    commitTyping(window_);
    QStringList filters = filtersFor(Access::Write).mid(1);
    const bool isRobot = std::ranges::any_of(workspace_.scene().nodesInOrder(),
                                             [](const Node* node) { return !node->values.isInitial(keptUrdf::link); });
    const QString likeliest = !workspace_.document().lessonEditor().steps().empty() ? "*.html"
                              : isRobot                                             ? "*.urdf"
                                                                                    : "*.glb";
    std::ranges::stable_partition(filters, [&](const QString& filter) { return filter.contains(likeliest); });
    const QString path = chooseFileToSave(window_, tr("Export"), filters, suggestedPath());
    if (path.isEmpty()) {
        return;
    }
    project_.view().keepInStep();
    const LessonEditor& lesson = workspace_.document().lessonEditor();
    const Result<const Format*> format = formatOf(path, Access::Write);
    const bool holdsLesson = format && (*format)->holdsLesson && lesson.shownStep();
    Project shown{holdsLesson ? lesson.ownScene() : workspace_.scene(),
                  holdsLesson ? project_.view().withoutLesson() : project_.view().current(), lesson.steps()};
    if (!holdsLesson) {
        // A take that has not been kept yet is exported too, and may have made the timeline longer.
        shown.scene.input = workspace_.compiled().input();
        shown.scene.editRecord({worldId}).set(settings::length, workspace_.clock().length());
    }
    if (what == What::Selection && format) {
        Result<Project> excerpt = excerptFor(**format, shown.scene, workspace_.selection().ids());
        if (!excerpt) {
            return banner_.say(Banner::Tone::Error, problemsInWords({{.text = excerpt.error()}}, path));
        }
        shown = std::move(*excerpt);
    }
    std::optional<Record> options;
    if (format && (*format)->options) {
        options = askForRecord(window_, workspace_, tr("Export"), (*format)->options(shown.scene));
        if (!options) {
            return;
        }
    }
    write(path, [&](const Progress& progress) {
        ProjectFiles files = workspace_.files();
        return saveProject({.project = shown, .path = path, .options = options, .progress = progress, .files = &files});
    });
}

void ImportExport::compare() {
    const QString path =
        chooseFileToOpen(window_, tr("Compare With"), filtersFor(Access::Read), QFileInfo(suggestedPath()).path());
    std::optional<Opened> opened =
        path.isEmpty() ? std::nullopt : loadAsking(window_, path, ProjectFiles(), project_.reloader().arguments());
    if (opened && opened->reading.project) {
        workspace_.compareWith(
            std::make_shared<OtherVersion>(path, std::move(opened->reading.project->scene), opened->files.library()));
    } else if (opened) {
        banner_.say(Banner::Tone::Error, problemsInWords(opened->reading.problems, path));
    }
}

void ImportExport::exportPictures() {
    commitTyping(window_);
    const std::optional<Record> options = askForRecord(window_, workspace_, tr("Export a Picture or Video"),
                                                       pictureOptions_.set(last, workspace_.clock().length()));
    if (!options) {
        return;
    }
    pictureOptions_ = *options;
    const bool isMoving = (*options)[moving] && !(*options)[everyStep];
    const QStringList videos{tr("MP4 video (*.mp4)"), tr("WebM video (*.webm)"), tr("GIF animation (*.gif)"),
                             tr("Numbered PNG pictures (*.png)")};
    const QString path = chooseFileToSave(window_, tr("Export a Picture or Video"),
                                          isMoving ? videos : QStringList(tr("PNG picture (*.png)")), suggestedPath());
    if (path.isEmpty()) {
        return;
    }
    if ((*options)[everyStep]) {
        project_.view().keepInStep();
        write(path, [&](const Progress& progress) {
            return writeEveryStep(workspace_, *options, {path, std::nullopt, progress}).map([] {
                return QStringList();
            });
        });
        return;
    }
    ViewState view = project_.view().current();
    if (!(*options)[allPanes]) {
        view.panes = {project_.view().panes().active().state()};
    }
    const Snapshot snapshot = snapshotWith(*options, workspace_.exact(), view, workspace_.clock().moment(),
                                           workspace_.document().lessonEditor().shown());
    const auto [from, to] = std::minmax({(*options)[first], (*options)[last]});
    const auto frames = isMoving
                            ? std::optional(TickRange{static_cast<std::int64_t>(from), static_cast<std::int64_t>(to)})
                            : std::nullopt;
    write(path, [&](const Progress& progress) {
        return writePictures(workspace_.compiled(), snapshot, Theme::current(), {path, frames, progress});
    });
}

} // namespace orrery
