#pragma once

#include "core/edit/reload.h"
#include "core/io/common/project.h"
#include "core/io/formats.h"
#include "ui/shell/project/autosave.h"
#include "ui/shell/project/examples.h"
#include "ui/shell/project/file_watch.h"
#include "ui/workspace/workspace.h"

namespace orrery {

class Banner;
class PaneGrid;
class QuestionBar;

/// The project that a window has open: which file it is, and the opening and saving of it. Each function that would
/// lose unsaved work asks first.
class OpenProject : public QObject {
    Q_OBJECT

public:
    OpenProject(Workspace& workspace, PaneGrid& panes, Banner& banner, QuestionBar& question, QWidget& window);

    /// Empty while the project is untitled.
    const QString& path() const { return path_; }
    QString title() const;

    void startNew();
    void chooseAndOpen();
    /// If the file cannot be read, the banner says why and the open scene stays as it was.
    bool open(const QString& path);
    /// Opens it as an untitled project.
    void openExample(const Example& example);
    /// Opens unsaved work that an editor left behind, and takes the copy. False if the user would rather stay.
    bool restore(std::unique_ptr<RecoveryCopy>& copy);
    bool save();
    bool saveAs();
    /// The project's path, or else one in the folder that was used last.
    QString nearbyPath() const;
    /// The panes, overlays and playback as they are now.
    ViewState view();
    /// Offers to save any unsaved work. False if the user would rather stay.
    bool mayClose();

    Autosave& autosave() { return autosave_; }

signals:
    void pathChanged();
    void reloaded();

private:
    void answerChangedFile();
    void reload();
    void watch(const QString& path, const FileWatch::Stamp& known);
    std::optional<Reading> read(const QString& path);
    ViewState viewWithoutLesson() { return viewBeforeLesson_ ? *viewBeforeLesson_ : view(); }
    void clearError();
    bool load(const QString& path, void (*prepare)(Project&) = nullptr);
    void adopt(Project project);
    bool saveTo(const QString& path);
    void setPath(const QString& path);
    void setView(const ViewState& view);
    void showLessonStep();
    /// As it is without any step of the lesson.
    Project project();

    Workspace& workspace_;
    PaneGrid& panes_;
    Banner& banner_;
    QuestionBar& question_;
    QWidget& window_;
    QString path_;
    /// The title of the example that an untitled project is a copy of.
    QString origin_;
    MeshCopies meshCopies_;
    Record playback_{playback::schema};
    std::optional<ViewState> viewBeforeLesson_;
    /// On the file that the scene came from, in any format.
    FileWatch watch_;
    FileWatch::Stamp stampAsRead_;
    /// The scene counts as unsaved only because its file has gone.
    bool onlyLacksItsFile_ = false;
    JointValues jointsAsFiled_;
    Autosave autosave_;
};

} // namespace orrery
