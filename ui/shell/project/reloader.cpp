#include "ui/shell/project/reloader.h"

#include "core/io/formats.h"
#include "core/text/text.h"
#include "ui/shell/project/arguments_dialog.h"
#include "ui/shell/project/file_messages.h"
#include "ui/viewport/panes/pane_canvas.h"
#include "ui/viewport/panes/pane_grid.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/question_bar.h"

#include <QAbstractItemView>
#include <QFileInfo>

namespace orrery {

Reloader::Reloader(Workspace& workspace, ProjectView& view, Banner& banner, QuestionBar& question, Adopt adopt)
    : workspace_(workspace), view_(view), banner_(banner), question_(question), adopt_(std::move(adopt)) {
    question.addAnswer("reload", tr("Load It Again"), tr("Show the file as it is now, and lose the edits here"),
                       [this] { reload(true); });
    question.addAnswer("keep", tr("Keep My Edits"), tr("Saving will ask before it replaces the file"),
                       [this] { question_.hide(); });
    connect(&watch_, &FileWatch::changed, this, &Reloader::answerChangedFile);
    connect(&workspace.document(), &Document::changed, this, [this] { isUnsavedWithoutEdits_ = false; });
    connect(&workspace.document().lessonEditor(), &LessonEditor::changed, this,
            [this] { isUnsavedWithoutEdits_ = false; });
}

void Reloader::stop() {
    watch_.watch({}, FileWatch::stampOf({}));
    taken_.clear();
    question_.hide();
}

void Reloader::watch(const QString& path, const FileWatch::Stamp& known) {
    watch_.watch(path, known);
    question_.hide();
    isUnsavedWithoutEdits_ = false;
    jointsAsFiled_ = jointValuesOf(workspace_.scene());
    taken_.clear();
    arguments_.clear();
}

void Reloader::follow(const Opened& opened) {
    watch_.watchToo(opened.reading.includedFiles);
    taken_ = opened.reading.arguments;
    arguments_ = opened.arguments;
}

void Reloader::changeArguments() {
    const std::optional<FileArguments> others = askForArguments(*view_.panes().window(), taken_, arguments_);
    if (!others) {
        return;
    }
    arguments_ = *others;
    if (hasNoEdits()) {
        reload(true);
    } else {
        question_.ask(
            tr("The new arguments take effect when the robot is loaded again, and there are unsaved edits here."),
            watch_.path());
    }
}

bool Reloader::hasNoEdits() const {
    return (isUnsavedWithoutEdits_ || hasOnlyMovedJoints(workspace_.document())) && !workspace_.take().exists();
}

void Reloader::markUnsaved() {
    isUnsavedWithoutEdits_ = hasNoEdits();
    workspace_.document().history().resetClean();
}

void Reloader::answerChangedFile() {
    const QString name = QFileInfo(watch_.path()).fileName();
    if (!QFileInfo(watch_.path()).isFile()) {
        markUnsaved();
        banner_.say(Banner::Tone::Warning, tr("%1 has been deleted or moved. Save to keep the scene.").arg(name));
    } else if (hasNoEdits()) {
        reload();
    } else {
        markUnsaved();
        question_.ask(
            tr("%1 has been changed by another program, and there are unsaved edits here.").arg(oneLine(name)),
            watch_.path());
    }
}

void Reloader::reload(bool mayAsk) {
    question_.hide();
    const QString path = watch_.path();
    const FileWatch::Stamp stamp = FileWatch::stampOf(path);
    QWidget& window = *view_.panes().window();
    Opened opened =
        (mayAsk ? loadAsking : loadWithProgress)(window, path, workspace_.files().forReopening(), arguments_)
            .value_or(Opened());
    Reading& reading = opened.reading;
    if (!reading.project) {
        watch_.watchToo(reading.includedFiles);
        banner_.say(Banner::Tone::Error, tr("The file has changed, but was not loaded again.") + u'\n' +
                                             problemsInWords(reading.problems, path));
        return;
    }
    workspace_.document().lessonEditor().leave();
    Project& fresh = *reading.project;
    const IdMap newId = sameNodes(workspace_.scene(), fresh.scene, formatOf(path, Access::Read) != &formats().front());
    fresh.view = relinked(view_.current(), newId);
    fresh.view.playback.set(playback::tick, workspace_.clock().moment().tick);
    std::vector<NodeId> selected = workspace_.selection().ids();
    std::ranges::transform(selected, selected.begin(), newId);
    std::vector<ValueEdit> joints = editsToKeepJoints(workspace_.scene(), jointsAsFiled_, fresh.scene);

    // Fields are made anew, and the focus would fall to some other one.
    if (!qobject_cast<QAbstractItemView*>(window.focusWidget())) {
        view_.panes().pane(0).canvas().setFocus();
    }
    adopt_(std::move(fresh), std::move(opened.files));
    watch(path, stamp);
    follow(opened);
    workspace_.document().setValues(tr("Keep the joints' positions"), std::move(joints));
    workspace_.selection().set(selected);
    banner_.say(Banner::Tone::Warning, problemsInWords(reading.problems, path));
    emit reloaded();
}

} // namespace orrery
