#include "ui/shell/open_project.h"

#include "core/io/formats.h"
#include "core/text/text.h"
#include "ui/shell/banner.h"
#include "ui/viewport/pane_grid.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

#include <algorithm>

namespace orrery {
namespace {

constexpr auto recentKey = "recentFiles";
constexpr int mostRecentFiles = 10;
constexpr std::size_t mostProblemsShown = 4;

QString listOf(std::vector<Problem> problems, const QString& path) {
    std::ranges::stable_sort(problems, std::greater(), &Problem::severity);
    QStringList lines;
    for (std::size_t index = 0; index < std::min(problems.size(), mostProblemsShown); ++index) {
        lines << problems[index].describe(QFileInfo(path).fileName());
    }
    if (problems.size() > mostProblemsShown) {
        lines << OpenProject::tr("There are %1 more. The command \"orrery check\" lists them all.")
                     .arg(problems.size() - mostProblemsShown);
    }
    return lines.join(u'\n');
}

QMessageBox::StandardButton ask(QWidget& window, const QString& question, QMessageBox::StandardButtons buttons) {
    QMessageBox box(QMessageBox::NoIcon, QCoreApplication::applicationName(), question, buttons, &window);
    box.setTextFormat(Qt::PlainText);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace

OpenProject::OpenProject(Workspace& workspace, PaneGrid& panes, Banner& banner, QWidget& window)
    : QObject(&window), workspace_(workspace), panes_(panes), banner_(banner), window_(window) {
    connect(&workspace.document().history(), &QUndoStack::indexChanged, this, &OpenProject::clearError);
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

QStringList OpenProject::recentFiles() {
    return QSettings().value(recentKey).toStringList();
}

void OpenProject::forgetRecentFiles() {
    QSettings().remove(recentKey);
}

void OpenProject::startNew() {
    if (mayClose()) {
        adopt({});
        setPath({});
    }
}

void OpenProject::chooseAndOpen() {
    if (const QString path = chooseFile(false); !path.isEmpty()) {
        open(path);
    }
}

bool OpenProject::open(const QString& path) {
    const bool loaded = load(path);
    if (loaded) {
        setPath(QFileInfo(path).absoluteFilePath());
    }
    return loaded;
}

void OpenProject::openCopy(const QString& path, const QString& title) {
    if (load(path)) {
        origin_ = title;
        setPath({});
    }
}

bool OpenProject::load(const QString& path) {
    Reading reading = loadProject(path);
    // Nobody is asked about unsaved work for the sake of a file that will not open.
    if (reading.project && hasUnsavedWork()) {
        if (!mayClose()) {
            return false;
        }
        // The answer may have been to save over this very file.
        if (!hasUnsavedWork()) {
            reading = loadProject(path);
        }
    }
    if (!reading.project) {
        banner_.say(Banner::Tone::Error, tr("The file was not opened.") + u'\n' + listOf(reading.problems, path));
        return false;
    }
    adopt(std::move(*reading.project));
    if (!reading.problems.empty()) {
        banner_.say(Banner::Tone::Warning, listOf(reading.problems, path));
    }
    return true;
}

void OpenProject::adopt(Project project) {
    origin_.clear();
    workspace_.document().reset(std::move(project.scene));
    playback_ = project.view.playback;
    workspace_.clock().restore(playback_);
    panes_.setStates(project.view.panes);
    banner_.say(Banner::Tone::Note, workspace_.scene().settings()[settings::notes]);
}

bool OpenProject::save() {
    return path_.isEmpty() ? saveAs() : saveTo(path_);
}

bool OpenProject::saveAs() {
    QString path = chooseFile(true);
    if (path.isEmpty()) {
        return false;
    }
    // The dialog takes the end of a name such as "arm v1.2" for its extension.
    if (!formatOf(path)) {
        path += u'.' + QString(formats().front().extension);
        const QString question = tr("%1 already exists. Replace it?").arg(QFileInfo(path).fileName());
        if (QFileInfo::exists(path) && ask(window_, question, QMessageBox::Yes | QMessageBox::No) != QMessageBox::Yes) {
            return false;
        }
    }
    return saveTo(path);
}

bool OpenProject::saveTo(const QString& path) {
    workspace_.clock().save(playback_);
    if (const Outcome saved = saveProject(path, workspace_.scene(), {playback_, panes_.states()}); !saved) {
        banner_.say(Banner::Tone::Error,
                    tr("The project was not saved.") + u'\n' + Problem{.text = saved.error()}.describe(path));
        return false;
    }
    clearError();
    workspace_.document().markSaved();
    setPath(path);
    return true;
}

bool OpenProject::hasUnsavedWork() const {
    return workspace_.document().isModified() || workspace_.take().exists();
}

bool OpenProject::mayClose() {
    if (!hasUnsavedWork()) {
        return true;
    }
    const QString question = workspace_.take().exists() ? tr("Save %1, with the take that you have not kept yet?")
                                                        : tr("Save the changes to %1?");
    const auto answer =
        ask(window_, question.arg(title()), QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    if (answer == QMessageBox::Save) {
        workspace_.take().keep();
    }
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void OpenProject::setPath(const QString& path) {
    path_ = path;
    if (!path.isEmpty()) {
        QStringList recent = recentFiles();
        recent.removeAll(path);
        recent.prepend(path);
        QSettings().setValue(recentKey, recent.mid(0, mostRecentFiles));
    }
    emit pathChanged();
}

QString OpenProject::chooseFile(bool forSaving) {
    QStringList filters;
    for (const Format& format : formats()) {
        filters << QStringLiteral("%1 (*.%2)").arg(translatedLabel(format.label), format.extension);
    }
    const QString nearby = path_.isEmpty() ? recentFiles().value(0) : path_;
    QFileDialog dialog(&window_, forSaving ? tr("Save As") : tr("Open"),
                       nearby.isEmpty() ? QString() : QFileInfo(nearby).path());
    dialog.setViewMode(QFileDialog::List);
    dialog.setNameFilters(filters << tr("All files (*)"));
    if (forSaving) {
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(formats().front().extension);
        dialog.selectFile(path_.isEmpty() ? tr("Untitled") : title());
    } else {
        dialog.setFileMode(QFileDialog::ExistingFile);
    }
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace orrery
