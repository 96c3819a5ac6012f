#include "ui/shell/project/exporter.h"

#include "core/scene/robot_parts.h"
#include "ui/forms/form_dialog.h"
#include "ui/shell/project/file_messages.h"
#include "ui/shell/project/picture_options.h"
#include "ui/shell/project/progress.h"
#include "ui/theme/theme.h"
#include "ui/viewport/panes/pane_grid.h"
#include "ui/viewport/picture/image_export.h"
#include "ui/widgets/commit_typing.h"
#include "ui/widgets/file_dialog.h"

#include <QCoreApplication>
#include <QDir>
#include <QProgressDialog>

namespace orrery {

namespace {

Outcome writeEveryStep(Workspace& workspace, const Record& options, const ImageExport& imageExport) {
    const LessonEditor& lesson = workspace.document().lessonEditor();
    PanePainter painter;
    return writeStepPictures(imageExport, static_cast<int>(lesson.steps().size()), [&](int index) {
        const LessonStep& step = lesson.steps()[index];
        const Scene scene = step.appliedTo(lesson.ownScene());
        const CompiledScene compiled(scene, workspace.compiled().library());
        ViewState view = step.view;
        view.panes.resize(options[pictureOptions::allPanes] ? view.panes.size() : 1);
        return takeSnapshot(compiled,
                            pictureOptions::snapshotWith(options, compiled, view, step.momentIn(scene), &step),
                            Theme::current(), painter);
    });
}

} // namespace

Exporter::Exporter(Workspace& workspace, OpenProject& project, Banner& banner, QWidget& window)
    : QObject(&project), workspace_(workspace), project_(project), banner_(banner), window_(window),
      pictureOptions_(pictureOptions::schema) {}

QString Exporter::suggestedPath() const {
    const QFileInfo nearby(project_.nearbyPath());
    return nearby.dir().filePath(nearby.completeBaseName());
}

void Exporter::draw(const QString& path, const std::function<Result<QStringList>(const Progress&)>& work) {
    const Clock::Hold stillTime = workspace_.clock().hold();
    QProgressDialog dialog(tr("Writing…"), tr("Cancel"), 0, 1000, &window_);
    dialog.setWindowModality(Qt::WindowModal);
    dialog.setMinimumDuration(200);
    dialog.setValue(0);
    const Result<QStringList> drawn = work([&dialog](double share) {
        dialog.setValue(std::min(999, static_cast<int>(1000 * share)));
        if (dialog.isVisible()) {
            QCoreApplication::processEvents();
        }
        return !dialog.wasCanceled();
    });
    report(path, !drawn && dialog.wasCanceled() ? std::nullopt : std::optional(drawn));
}

void Exporter::report(const QString& path, const std::optional<Result<QStringList>>& warnings) {
    if (!warnings) {
        banner_.say(Banner::Tone::Note, tr("The export was cancelled."));
    } else if (!*warnings) {
        banner_.say(Banner::Tone::Error, problemsInWords({{.text = warnings->error()}}, path));
    } else if (!warnings->value().isEmpty()) {
        banner_.say(Banner::Tone::Warning, tr("Exported to %1.").arg(path) + u'\n' + warningsInWords(**warnings, path));
    } else {
        banner_.say(Banner::Tone::Note, tr("Exported to %1.").arg(path));
    }
}

void Exporter::exportScene(What what) {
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
    const auto prepare = [project = std::make_shared<const Project>(std::move(shown)), files = workspace_.files(), path,
                          options](const Progress& progress) mutable {
        return writingOf(
            {.project = *project, .path = path, .options = options, .progress = progress, .files = &files});
    };
    const auto writing = resultWithProgress<Result<Writing>>(window_, tr("Writing…"), prepare);
    if (!writing) {
        return report(path, std::nullopt);
    }
    report(path, writing->and_then([&](const Writing& made) {
        return writeWithProgress(window_, tr("Writing…"), path, made.bytes).map([&] { return made.warnings; });
    }));
}

void Exporter::exportPictures() {
    commitTyping(window_);
    const std::optional<Record> options =
        askForRecord(window_, workspace_, tr("Export a Picture or Video"),
                     pictureOptions_.set(pictureOptions::last, workspace_.clock().length()));
    if (!options) {
        return;
    }
    pictureOptions_ = *options;
    const bool isMoving = (*options)[pictureOptions::moving] && !(*options)[pictureOptions::everyStep];
    const QStringList videos{tr("MP4 video (*.mp4)"), tr("WebM video (*.webm)"), tr("GIF animation (*.gif)"),
                             tr("Numbered PNG pictures (*.png)")};
    const QString path = chooseFileToSave(window_, tr("Export a Picture or Video"),
                                          isMoving ? videos : QStringList(tr("PNG picture (*.png)")), suggestedPath());
    if (path.isEmpty()) {
        return;
    }
    if ((*options)[pictureOptions::everyStep]) {
        project_.view().keepInStep();
        draw(path, [&](const Progress& progress) {
            return writeEveryStep(workspace_, *options, {path, std::nullopt, progress}).map([] {
                return QStringList();
            });
        });
        return;
    }
    ViewState view = project_.view().current();
    if (!(*options)[pictureOptions::allPanes]) {
        view.panes = {project_.view().panes().active().state()};
    }
    const Snapshot snapshot = pictureOptions::snapshotWith(
        *options, workspace_.exact(), view, workspace_.clock().moment(), workspace_.document().lessonEditor().shown());
    const auto [from, to] = std::minmax({(*options)[pictureOptions::first], (*options)[pictureOptions::last]});
    const auto frames = isMoving
                            ? std::optional(TickRange{static_cast<std::int64_t>(from), static_cast<std::int64_t>(to)})
                            : std::nullopt;
    draw(path, [&](const Progress& progress) {
        return writePictures(workspace_.compiled(), snapshot, Theme::current(), {path, frames, progress});
    });
}

} // namespace orrery
