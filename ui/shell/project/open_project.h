#pragma once

#include "core/io/formats.h"
#include "ui/shell/project/autosave.h"
#include "ui/shell/project/examples.h"
#include "ui/shell/project/loading.h"
#include "ui/shell/project/mesh_loader.h"
#include "ui/shell/project/reloader.h"
#include "ui/shell/project/source_watch.h"

namespace orrery {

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
    bool open(const QString& path, const FileArguments& arguments = {});
    /// Plays a recording on the scene, or opens it if the scene is empty. It takes the place of the one with this
    /// index.
    void play(const QString& path, const QString& node = {}, std::optional<int> replaced = std::nullopt);
    void chooseAndPlay(std::optional<int> replaced = std::nullopt);
    /// Plays a recording that names some of the scene's own nodes or joints, and opens anything else.
    void takeDropped(const QString& path);
    /// Opens it as an untitled project.
    void openExample(const Example& example);
    /// Opens unsaved work that an editor left behind, and takes the copy. False if the user would rather stay.
    bool restore(std::unique_ptr<RecoveryCopy>& copy);
    bool save();
    bool saveAs();
    /// The project's path, or else one in the folder that was used last.
    QString nearbyPath() const;
    /// Offers to save any unsaved work. False if the user would rather stay.
    bool mayClose();

    ProjectView& view() { return view_; }
    Reloader& reloader() { return reloader_; }
    MeshLoader& meshLoader() { return meshLoader_; }
    Autosave& autosave() { return autosave_; }

signals:
    void pathChanged();
    /// Another scene is about to take this one's place.
    void aboutToLeave();
    void wasOpened();
    void wasSaved();
    void reloaded();

private:
    std::optional<Opened> read(const QString& path, const ProjectFiles& files, const FileArguments& arguments);
    void finishOpening(const QString& path, const Opened& opened);
    void startPlaying(const PlayedRecording& played, std::vector<Problem> problems, std::optional<int> replaced);
    void clearError();
    void showMeshWarnings(const QStringList& added, const QStringList& gone);
    /// The project and the files have been taken out of what it returns.
    std::optional<Opened> load(const QString& path, const ProjectFiles& files, const FileArguments& arguments = {},
                               void (*prepare)(Project&) = nullptr);
    /// The same for what has been read from there.
    std::optional<Opened> take(std::optional<Opened> opened, const QString& path, const ProjectFiles& files,
                               void (*prepare)(Project&) = nullptr);
    void adopt(Project project, ProjectFiles files);
    static QString savingLabel(const QString& path);
    /// Nothing if the user cancels.
    std::optional<Result<QStringList>> write(const QString& path);
    bool saveTo(const QString& path);
    void setPath(const QString& path, const QString& origin = {});

    Workspace& workspace_;
    Banner& banner_;
    QWidget& window_;
    QString path_;
    /// The example or model that an untitled project is a copy of.
    QString origin_;
    FileWatch::Stamp stampAsRead_;
    ProjectView view_;
    Reloader reloader_;
    MeshLoader meshLoader_;
    SourceWatch sourceWatch_;
    Autosave autosave_;
};

} // namespace orrery
