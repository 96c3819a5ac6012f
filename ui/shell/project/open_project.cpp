#include "ui/shell/project/open_project.h"

#include "core/io/formats.h"
#include "core/text/text.h"
#include "ui/shell/project/file_messages.h"
#include "ui/shell/project/loading.h"
#include "ui/shell/project/recent_files.h"
#include "ui/viewport/panes/pane_canvas.h"
#include "ui/viewport/panes/pane_grid.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/file_dialog.h"
#include "ui/widgets/question_bar.h"

#include <QAbstractItemView>
#include <QDir>
#include <QMessageBox>

#include <algorithm>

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
    : QObject(&window), workspace_(workspace), panes_(panes), banner_(banner), question_(question), window_(window),
      autosave_(workspace, {[this] { return viewWithoutLesson(); },
                            [this] {
                                return RecoveryCopy::Origin{path_.isEmpty() && !origin_.isEmpty() ? origin_ : title(),
                                                            path_, watch_.known().first};
                            }}) {
    connect(&autosave_, &Autosave::failed, this,
            [this](const QString& message) { banner_.say(Banner::Tone::Warning, message); });
    question.addAnswer("reload", tr("Load It Again"), tr("Show the file as it is now, and lose the edits here"),
                       [this] { reload(); });
    question.addAnswer("keep", tr("Keep My Edits"), tr("Saving will ask before it replaces the file"),
                       [this] { question_.hide(); });
    connect(&watch_, &FileWatch::changed, this, &OpenProject::answerChangedFile);
    connect(&workspace.document().history(), &QUndoStack::indexChanged, this, &OpenProject::clearError);
    connect(&workspace.document(), &Document::changed, this, [this] { onlyLacksItsFile_ = false; });
    connect(&workspace.document(), &Document::lessonChanged, this, [this] { onlyLacksItsFile_ = false; });
    connect(&workspace.document(), &Document::lessonStepShown, this, &OpenProject::showLessonStep);
}

void OpenProject::clearError() {
    if (banner_.tone() == Banner::Tone::Error) {
        banner_.hide();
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
        adopt({});
        setPath({});
    }
}

void OpenProject::chooseAndOpen() {
    if (const QString path =
            chooseFileToOpen(window_, tr("Open"), filtersFor(Access::Read), QFileInfo(nearbyPath()).path());
        !path.isEmpty()) {
        open(path);
    }
}

bool OpenProject::open(const QString& path) {
    const bool loaded = load(path);
    if (loaded && formatOf(path, Access::Read) == &formats().front()) {
        setPath(QFileInfo(path).absoluteFilePath());
    } else if (loaded) {
        // Saving must never write over a model.
        origin_ = QFileInfo(path).fileName();
        rememberFile(QFileInfo(path).absoluteFilePath());
        setPath({});
    }
    if (loaded) {
        watch(QFileInfo(path).absoluteFilePath(), stampAsRead_);
    }
    return loaded;
}

void OpenProject::openExample(const Example& example) {
    if (load(example.path, translateExample)) {
        origin_ = example.title;
        setPath({});
    }
}

bool OpenProject::restore(std::unique_ptr<RecoveryCopy>& copy) {
    if (!load(copy->path())) {
        return false;
    }
    const auto [title, path, modified] = copy->origin();
    // A file that has been changed since must not be written over unasked.
    const bool isStillItsFile = QFileInfo(path).isFile() && QFileInfo(path).lastModified() == modified;
    origin_ = title == tr("Untitled") ? QString() : title;
    setPath(isStillItsFile ? path : QString());
    watch(path_, FileWatch::stampOf(path_));
    workspace_.document().history().resetClean();
    autosave_.takeOver(std::move(copy));
    return true;
}

std::optional<Reading> OpenProject::read(const QString& path) {
    stampAsRead_ = FileWatch::stampOf(path);
    return loadWithProgress(window_, path);
}

void OpenProject::watch(const QString& path, const FileWatch::Stamp& known) {
    watch_.watch(path, known);
    question_.hide();
    onlyLacksItsFile_ = false;
    jointsAsFiled_ = jointValuesOf(workspace_.scene());
}

void OpenProject::answerChangedFile() {
    const QString name = QFileInfo(watch_.path()).fileName();
    Document& document = workspace_.document();
    const bool hasNoEdits = (onlyLacksItsFile_ || document.hasOnlyMovedJoints()) && !workspace_.take().exists();
    if (!QFileInfo(watch_.path()).isFile()) {
        document.history().resetClean();
        onlyLacksItsFile_ = hasNoEdits;
        banner_.say(Banner::Tone::Warning, tr("%1 has been deleted or moved. Save to keep the scene.").arg(name));
    } else if (hasNoEdits) {
        reload();
    } else {
        document.history().resetClean();
        question_.ask(
            tr("%1 has been changed by another program, and there are unsaved edits here.").arg(oneLine(name)),
            watch_.path());
    }
}

void OpenProject::reload() {
    question_.hide();
    const QString path = watch_.path();
    Reading reading = read(path).value_or(Reading());
    if (!reading.project) {
        banner_.say(Banner::Tone::Error, tr("The file has changed, but was not loaded again.") + u'\n' +
                                             problemsInWords(reading.problems, path));
        return;
    }
    workspace_.document().showLessonStep(std::nullopt);
    Project& fresh = *reading.project;
    const IdMap newId = sameNodes(workspace_.scene(), fresh.scene, path != path_);
    fresh.view = relinked(view(), newId);
    fresh.view.playback.set(playback::tick, workspace_.clock().moment().tick);
    std::vector<NodeId> selected = workspace_.selection().ids();
    std::ranges::transform(selected, selected.begin(), newId);
    std::vector<ValueEdit> joints = editsToKeepJoints(workspace_.scene(), jointsAsFiled_, fresh.scene);

    // Fields are made anew, and the focus would fall to some other one.
    if (!qobject_cast<QAbstractItemView*>(window_.focusWidget())) {
        panes_.pane(0).canvas().setFocus();
    }
    const QString origin = origin_;
    adopt(std::move(fresh));
    origin_ = origin;
    watch(path, stampAsRead_);
    workspace_.document().setValues(tr("Keep the joints' positions"), std::move(joints));
    workspace_.selection().set(selected);
    banner_.say(Banner::Tone::Warning, problemsInWords(reading.problems, path));
    emit pathChanged();
    emit reloaded();
}

bool OpenProject::load(const QString& path, void (*prepare)(Project&)) {
    std::optional<Reading> reading = read(path);
    // Nobody is asked about unsaved work for the sake of a file that will not open.
    if (reading && reading->project && workspace_.hasUnsavedWork()) {
        if (!mayClose()) {
            return false;
        }
        // The answer may have been to save over this very file.
        if (!workspace_.hasUnsavedWork()) {
            reading = read(path);
        }
    }
    if (!reading) {
        return false;
    }
    if (!reading->project) {
        banner_.say(Banner::Tone::Error,
                    tr("The file was not opened.") + u'\n' + problemsInWords(reading->problems, path));
        return false;
    }
    if (prepare) {
        prepare(*reading->project);
    }
    adopt(std::move(*reading->project));
    if (!reading->problems.empty()) {
        banner_.say(Banner::Tone::Warning, problemsInWords(reading->problems, path));
    }
    return true;
}

void OpenProject::adopt(Project project) {
    autosave_.discard();
    watch_.watch({}, FileWatch::stampOf({}));
    question_.hide();
    origin_.clear();
    meshCopies_.clear();
    viewBeforeLesson_.reset();
    workspace_.document().reset(std::move(project.scene), std::move(project.steps));
    setView(project.view);
    banner_.say(Banner::Tone::Note, workspace_.scene().settings()[settings::notes]);
}

bool OpenProject::save() {
    if (!path_.isEmpty() && watch_.hasChanged() && QFileInfo(path_).isFile() &&
        ask(window_, tr("%1 has been changed by another program. Save over it?").arg(title()),
            QMessageBox::Yes | QMessageBox::No, QMessageBox::No) != QMessageBox::Yes) {
        return false;
    }
    return path_.isEmpty() ? saveAs() : saveTo(path_);
}

bool OpenProject::saveAs() {
    const QString path = chooseFileToSave(window_, tr("Save As"), filtersFor(Access::Write).first(1), nearbyPath());
    return !path.isEmpty() && saveTo(path);
}

ViewState OpenProject::view() {
    workspace_.clock().save(playback_);
    return {playback_, panes_.states(), workspace_.overlays().records()};
}

void OpenProject::setView(const ViewState& view) {
    playback_ = view.playback;
    workspace_.overlays().set(view.overlays);
    workspace_.clock().restore(playback_);
    panes_.setStates(view.panes);
}

void OpenProject::showLessonStep() {
    const Document& document = workspace_.document();
    if (const std::optional<int> index = document.shownLessonStep()) {
        viewBeforeLesson_ = viewBeforeLesson_.value_or(view());
        banner_.hide();
        setView(document.lesson()[*index].view);
    } else if (const std::optional<ViewState> before = std::exchange(viewBeforeLesson_, std::nullopt)) {
        setView(*before);
    }
}

Project OpenProject::project() {
    return {workspace_.document().sceneWithoutLesson(), viewWithoutLesson(), workspace_.document().lesson()};
}

bool OpenProject::saveTo(const QString& path) {
    const Result<QStringList> saved = saveProject({.project = project(), .path = path, .meshCopies = &meshCopies_});
    if (!saved) {
        banner_.say(Banner::Tone::Error,
                    tr("The project was not saved.") + u'\n' + Problem{.text = saved.error()}.describe(path));
        return false;
    }
    clearError();
    if (!saved->isEmpty()) {
        banner_.say(Banner::Tone::Warning, warningsInWords(*saved, path));
    }
    workspace_.document().markSaved();
    if (!workspace_.hasUnsavedWork()) {
        autosave_.discard();
    }
    setPath(path);
    watch(path, FileWatch::stampOf(path));
    return true;
}

bool OpenProject::mayClose() {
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

void OpenProject::setPath(const QString& path) {
    path_ = path;
    if (!path.isEmpty()) {
        rememberFile(path);
    }
    emit pathChanged();
}

QString OpenProject::nearbyPath() const {
    return path_.isEmpty() ? QFileInfo(recentFiles().value(0)).dir().filePath(tr("Untitled")) : path_;
}

} // namespace orrery
