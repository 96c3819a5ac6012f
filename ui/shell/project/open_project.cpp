#include "ui/shell/project/open_project.h"

#include "core/io/formats.h"
#include "ui/shell/project/file_messages.h"
#include "ui/shell/project/loading.h"
#include "ui/shell/project/recent_files.h"
#include "ui/widgets/banner.h"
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
      reloader_(workspace, view_, banner, question, [this](Project project) { adopt(std::move(project)); }),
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
        rememberFile(QFileInfo(path).absoluteFilePath());
        setPath({}, QFileInfo(path).fileName());
    }
    if (loaded) {
        reloader_.watch(QFileInfo(path).absoluteFilePath(), stampAsRead_);
    }
    return loaded;
}

void OpenProject::openExample(const Example& example) {
    if (load(example.path, translateExample)) {
        setPath({}, example.title);
    }
}

bool OpenProject::restore(std::unique_ptr<RecoveryCopy>& copy) {
    if (!load(copy->path())) {
        return false;
    }
    const auto [title, path, modified] = copy->origin();
    // A file that has been changed since must not be written over unasked.
    const bool isStillItsFile = QFileInfo(path).isFile() && QFileInfo(path).lastModified() == modified;
    setPath(isStillItsFile ? path : QString(), title == tr("Untitled") ? QString() : title);
    reloader_.watch(path_, FileWatch::stampOf(path_));
    workspace_.document().history().resetClean();
    autosave_.takeOver(std::move(copy));
    return true;
}

std::optional<Reading> OpenProject::read(const QString& path) {
    stampAsRead_ = FileWatch::stampOf(path);
    return loadWithProgress(window_, path);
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
    reloader_.stop();
    meshCopies_.clear();
    workspace_.document().reset(std::move(project.scene), std::move(project.steps));
    view_.reset(project.view);
    banner_.say(Banner::Tone::Note, workspace_.scene().settings()[settings::notes]);
}

bool OpenProject::save() {
    if (!path_.isEmpty() && reloader_.file().hasChanged() && QFileInfo(path_).isFile() &&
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

bool OpenProject::saveTo(const QString& path) {
    const LessonEditor& lesson = workspace_.document().lessonEditor();
    const Project project{lesson.ownScene(), view_.withoutLesson(), lesson.steps()};
    const Result<QStringList> saved = saveProject({.project = project, .path = path, .meshCopies = &meshCopies_});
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
    reloader_.watch(path, FileWatch::stampOf(path));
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
