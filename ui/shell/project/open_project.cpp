#include "ui/shell/project/open_project.h"

#include "core/edit/recording_edits.h"
#include "core/io/recordings/recorded_scene.h"
#include "core/text/text.h"
#include "ui/shell/project/file_messages.h"
#include "ui/shell/project/recent_files.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/commit_typing.h"
#include "ui/widgets/file_dialog.h"

#include <QDir>
#include <QMessageBox>

namespace orrery {
namespace {

QMessageBox::StandardButton ask(QWidget& window, const QString& question, QMessageBox::StandardButtons buttons,
                                QMessageBox::StandardButton usual) {
    QMessageBox box(QMessageBox::NoIcon, QCoreApplication::applicationName(), question, buttons, &window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(usual);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace

OpenProject::OpenProject(Workspace& workspace, PaneGrid& panes, Banner& banner, QuestionBar& question, QWidget& window)
    : QObject(&window), workspace_(workspace), banner_(banner), window_(window), view_(workspace, panes),
      reloader_(workspace, view_, banner, question, std::bind_front(&OpenProject::adopt, this)),
      meshLoader_(workspace, window), sourceWatch_(workspace, path_, banner, window),
      autosave_(workspace, {[this] { return view_.withoutLesson(); },
                            [this] {
                                return RecoveryCopy::Origin{path_.isEmpty() && !origin_.isEmpty() ? origin_ : title(),
                                                            path_, reloader_.file().known().first};
                            }}) {
    connect(&autosave_, &Autosave::failed, this,
            [this](const QString& message) { banner_.say(Banner::Tone::Warning, message); });
    connect(&workspace.document().history(), &QUndoStack::indexChanged, this, &OpenProject::clearError);
    connect(&workspace.document().lessonEditor(), &LessonEditor::stepShown, this, [this] {
        if (workspace_.document().lessonEditor().shownStep()) {
            banner_.hide();
        }
    });
    connect(&workspace, &Workspace::filesChanged, this, [this] {
        if (workspace_.files().hasUnsavedChanges()) {
            reloader_.markUnsaved();
        }
    });
    connect(&meshLoader_, &MeshLoader::warningsChanged, this, &OpenProject::showMeshWarnings);
    connect(&reloader_, &Reloader::reloaded, this, [this] {
        emit pathChanged();
        emit reloaded();
    });
}

void OpenProject::clearError() {
    if (banner_.tone() == Banner::Tone::Error) {
        banner_.hide();
    }
}

void OpenProject::showMeshWarnings(const QStringList& added, const QStringList& gone) {
    const auto isShown = [this](const QString& warning) { return banner_.text().contains(warning); };
    if (!added.isEmpty()) {
        banner_.say(Banner::Tone::Warning, warningsInWords(added, path_.isEmpty() ? title() : path_));
    } else if (std::ranges::any_of(gone, isShown)) {
        banner_.say(Banner::Tone::Warning, warningsInWords(meshLoader_.warnings(), path_.isEmpty() ? title() : path_));
    }
}

QString OpenProject::title() const {
    if (!path_.isEmpty()) {
        return QFileInfo(path_).fileName();
    }
    return origin_.isEmpty() ? tr("Untitled") : tr("Untitled (%1)").arg(origin_);
}

void OpenProject::startNew() {
    if (mayClose()) {
        adopt({.scene = {}, .view = {.panes = {PaneState::withFewLabels()}}}, ProjectFiles());
        setPath({});
        emit wasOpened();
    }
}

void OpenProject::chooseAndOpen() {
    if (const QString path =
            chooseFileToOpen(window_, tr("Open"), filtersFor(Access::Read), QFileInfo(nearbyPath()).path());
        !path.isEmpty()) {
        open(path);
    }
}

bool OpenProject::open(const QString& path, const FileArguments& arguments) {
    const bool isProject = formatOf(path, Access::Read) == &formats().front();
    const std::optional<Opened> loaded = load(path, ProjectFiles(isProject ? path : QString()), arguments);
    if (loaded) {
        finishOpening(path, *loaded);
    }
    return loaded.has_value();
}

void OpenProject::finishOpening(const QString& path, const Opened& opened) {
    const QString whole = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    if (formatOf(path, Access::Read) == &formats().front()) {
        setPath(whole);
    } else {
        // Saving must never write over a model.
        rememberFile(whole);
        setPath({}, QFileInfo(whole).fileName());
    }
    // One that is still being recorded would be read again without end.
    if (!isRecordingPath(path)) {
        reloader_.watch(whole, stampAsRead_);
        reloader_.follow(opened);
    }
    emit wasOpened();
}

void OpenProject::chooseAndPlay(std::optional<int> replaced) {
    const QString path =
        chooseFileToOpen(window_, tr("Play a Recording"), recordingFilters(), QFileInfo(nearbyPath()).path());
    if (!path.isEmpty()) {
        play(path, replaced ? playedIn(workspace_.scene()).at(*replaced).entry[recordings::node] : QString(), replaced);
    }
}

void OpenProject::play(const QString& path, const QString& node, std::optional<int> replaced) {
    commitTyping(window_);
    if (workspace_.scene().size() == 0 && node.isEmpty() && !replaced) {
        open(path);
    } else if (const std::optional<RecordingFile> file = resultWithProgress<RecordingFile>(
                   window_, Text::tr("Opening %1…").arg(oneLine(QFileInfo(path).fileName())),
                   [path, node](const Progress& progress) { return readToPlay(path, node, progress); })) {
        startPlaying(file->played, file->problems, replaced);
    }
}

void OpenProject::startPlaying(const PlayedRecording& played, std::vector<Problem> problems,
                               std::optional<int> replaced) {
    if (!played.recording) {
        banner_.say(Banner::Tone::Error,
                    tr("The recording is not played.") + u'\n' + problemsInWords(problems, played.path()));
        return;
    }
    for (const QString& text : playRecording(workspace_.document(), played, replaced)) {
        problems.push_back({Problem::Severity::Warning, text});
    }
    workspace_.selection().set({});
    banner_.say(Banner::Tone::Warning, problemsInWords(problems, played.path()));
    workspace_.clock().setPlaying(true);
}

void OpenProject::takeDropped(const QString& path) {
    if (!isRecordingPath(path) || workspace_.scene().size() == 0) {
        open(path);
        return;
    }
    commitTyping(window_);
    view_.keepInStep();
    std::optional<Opened> opened = read(path, ProjectFiles(), {});
    const Scene& scene = workspace_.scene();
    const bool isOnlyARecording =
        scene.replay() && path_.isEmpty() && isRecordingPath(origin_) && !workspace_.hasUnsavedWork();
    if (opened && opened->reading.project && !isOnlyARecording) {
        if (const PlayedRecording played = playedIn(opened->reading.project->scene).front();
            namesPartOf(*played.recording, scene)) {
            std::vector<Problem> problems;
            for (const QString& text : played.recording->warnings) {
                problems.push_back({Problem::Severity::Warning, text});
            }
            return startPlaying(played, std::move(problems), std::nullopt);
        }
    }
    if (const std::optional<Opened> loaded = take(std::move(opened), path, ProjectFiles())) {
        finishOpening(path, *loaded);
    }
}

void OpenProject::openExample(const Example& example) {
    if (load(example.path, ProjectFiles(), {}, translateExample)) {
        setPath({}, example.title);
        emit wasOpened();
    }
}

bool OpenProject::restore(std::unique_ptr<RecoveryCopy>& copy) {
    const auto [title, path, modified] = copy->origin();
    if (!load(copy->path(), ProjectFiles(path, copy->standIns()))) {
        return false;
    }
    // A file that has been changed since must not be written over unasked.
    const bool isStillItsFile = QFileInfo(path).isFile() && QFileInfo(path).lastModified() == modified;
    setPath(isStillItsFile ? path : QString(), title == tr("Untitled") ? QString() : title);
    reloader_.watch(path_, FileWatch::stampOf(path_));
    workspace_.document().history().resetClean();
    autosave_.takeOver(std::move(copy));
    // So far they bear the copy's name, which means nothing to the user.
    showMeshWarnings(meshLoader_.warnings(), {});
    emit wasOpened();
    return true;
}

std::optional<Opened> OpenProject::read(const QString& path, const ProjectFiles& files,
                                        const FileArguments& arguments) {
    stampAsRead_ = FileWatch::stampOf(path);
    return loadAsking(window_, path, files, arguments);
}

std::optional<Opened> OpenProject::load(const QString& path, const ProjectFiles& files, const FileArguments& arguments,
                                        void (*prepare)(Project&)) {
    commitTyping(window_);
    view_.keepInStep();
    return take(read(path, files, arguments), path, files, prepare);
}

std::optional<Opened> OpenProject::take(std::optional<Opened> opened, const QString& path, const ProjectFiles& files,
                                        void (*prepare)(Project&)) {
    // Nobody is asked about unsaved work for the sake of a file that will not open.
    if (opened && opened->reading.project && workspace_.hasUnsavedWork()) {
        if (!mayClose()) {
            return std::nullopt;
        }
        // The answer may have been to save over this very file.
        if (!workspace_.hasUnsavedWork() && !isRecordingPath(path)) {
            opened = read(path, files, FileArguments(opened->arguments));
        }
    }
    if (!opened) {
        return std::nullopt;
    }
    std::optional<Project>& project = opened->reading.project;
    const std::vector<Problem>& problems = opened->reading.problems;
    if (!project) {
        banner_.say(Banner::Tone::Error, tr("The file was not opened.") + u'\n' + problemsInWords(problems, path));
        return std::nullopt;
    }
    if (prepare) {
        prepare(*project);
    }
    adopt(std::move(*project), std::move(opened->files));
    if (!problems.empty()) {
        banner_.say(Banner::Tone::Warning, problemsInWords(problems, path));
    }
    return opened;
}

void OpenProject::adopt(Project project, ProjectFiles files) {
    emit aboutToLeave();
    autosave_.discard();
    reloader_.stop();
    workspace_.setFiles(std::move(files));
    workspace_.document().reset(std::move(project.scene), std::move(project.steps));
    meshLoader_.takeWarningsAsSaid();
    view_.reset(project.view);
    workspace_.fitToolsToScene();
    banner_.say(Banner::Tone::Note, workspace_.scene().settings()[settings::notes]);
}

bool OpenProject::save() {
    commitTyping(window_);
    if (!path_.isEmpty() && reloader_.file().hasChanged() && QFileInfo(path_).isFile() &&
        ask(window_, tr("%1 has been changed by another program. Save over it?").arg(title()),
            QMessageBox::Yes | QMessageBox::No, QMessageBox::No) != QMessageBox::Yes) {
        return false;
    }
    // Its folder may have been moved or renamed, and only the user knows where to.
    return path_.isEmpty() || !QFileInfo(path_).dir().exists() ? saveAs() : saveTo(path_);
}

bool OpenProject::saveAs() {
    commitTyping(window_);
    const QString path = chooseFileToSave(window_, tr("Save As"), filtersFor(Access::Write).first(1), nearbyPath());
    return !path.isEmpty() && saveTo(path);
}

QString OpenProject::savingLabel(const QString& path) {
    return tr("Saving %1…").arg(oneLine(QFileInfo(path).fileName()));
}

std::optional<Result<QStringList>> OpenProject::write(const QString& path) {
    view_.keepInStep();
    const LessonEditor& lesson = workspace_.document().lessonEditor();
    struct Prepared {
        ProjectFiles files;
        Result<Writing> writing;
    };
    // This may take long. It can be given up at any point, since the old file names none of the new copies.
    const auto prepare =
        [project = std::make_shared<const Project>(Project{lesson.ownScene(), view_.withoutLesson(), lesson.steps()}),
         files = workspace_.files(), path](const Progress& progress) mutable {
            const Result<QStringList> gathered =
                files.refresh(fileUsesOf(project->scene, project->steps), [&](double) { return progress(0); })
                    ? files.gather(path, progress)
                    : failure(Text::tr("cancelled"));
            Result<Writing> writing = gathered.and_then([&](const QStringList& warnings) {
                return writingOf({.project = *project, .path = path, .files = &files}).map([&](Writing all) {
                    all.warnings = warnings + all.warnings;
                    all.warnings.removeDuplicates();
                    return all;
                });
            });
            return Prepared{files, std::move(writing)};
        };
    std::optional<Prepared> prepared = resultWithProgress<Prepared>(window_, savingLabel(path), prepare);
    if (!prepared) {
        return std::nullopt;
    }
    return prepared->writing.and_then([&](const Writing& writing) {
        return writeWithProgress(window_, savingLabel(path), path, writing.bytes).map([&] {
            workspace_.setFiles(std::move(prepared->files));
            return writing.warnings;
        });
    });
}

bool OpenProject::saveTo(const QString& path) {
    const std::optional<Result<QStringList>> written = write(path);
    if (!written) {
        return false;
    }
    const Result<QStringList>& saved = *written;
    if (!saved) {
        banner_.say(Banner::Tone::Error,
                    tr("The project was not saved.") + u'\n' + Problem{.text = saved.error()}.describe(path));
        return false;
    }
    clearError();
    meshLoader_.sayWarnings();
    if (!saved->isEmpty()) {
        banner_.say(Banner::Tone::Warning, warningsInWords(*saved, path));
    }
    workspace_.document().markSaved();
    setPath(path);
    reloader_.watch(path, FileWatch::stampOf(path));
    if (!workspace_.hasUnsavedWork()) {
        finishWithProgress(window_, savingLabel(path), [discarded = autosave_.startDiscarding()] { discarded.wait(); });
    }
    emit wasSaved();
    return true;
}

bool OpenProject::mayClose() {
    commitTyping(window_);
    view_.keepInStep();
    if (!workspace_.hasUnsavedWork()) {
        return true;
    }
    const QString question = workspace_.take().exists() ? tr("Save %1, with the take that you have not kept yet?")
                                                        : tr("Save the changes to %1?");
    const auto answer = ask(window_, question.arg(title()),
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    if (answer == QMessageBox::Save) {
        workspace_.take().keep();
    }
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void OpenProject::setPath(const QString& path, const QString& origin) {
    path_ = path;
    origin_ = origin;
    if (!path.isEmpty()) {
        rememberFile(path);
    }
    emit pathChanged();
}

QString OpenProject::nearbyPath() const {
    return path_.isEmpty() ? QFileInfo(recentFiles().value(0)).dir().filePath(tr("Untitled")) : path_;
}

} // namespace orrery
