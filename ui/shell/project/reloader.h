#pragma once

#include "core/edit/reload.h"
#include "core/io/common/project.h"
#include "ui/shell/project/file_watch.h"
#include "ui/shell/project/loading.h"
#include "ui/shell/project/project_view.h"

namespace orrery {

class Banner;
class QuestionBar;

/// Loads the scene's file again when another program changes it, and keeps the view, the selection and the joints'
/// positions. If that would lose edits, it asks first.
class Reloader : public QObject {
    Q_OBJECT

public:
    /// Puts a project in the place of the open one.
    using Adopt = std::function<void(Project, ProjectFiles)>;
    Reloader(Workspace& workspace, ProjectView& view, Banner& banner, QuestionBar& question, Adopt adopt);

    /// The scene is now what this file, of any format, held when it had this stamp.
    void watch(const QString& path, const FileWatch::Stamp& known);
    /// After that, for a file that has read others or takes arguments.
    void follow(const Opened& opened);
    void stop();
    bool takesArguments() const { return !taken_.empty(); }
    const FileArguments& arguments() const { return arguments_; }
    /// Asks for other ones, and loads the file again with those.
    void changeArguments();
    /// The scene counts as unsaved, though loading it again would lose no edit.
    void markUnsaved();
    const FileWatch& file() const { return watch_; }

signals:
    void reloaded();

private:
    bool hasNoEdits() const;
    void answerChangedFile();
    void reload(bool mayAsk = false);

    Workspace& workspace_;
    ProjectView& view_;
    Banner& banner_;
    QuestionBar& question_;
    Adopt adopt_;
    FileWatch watch_;
    /// The scene counts as unsaved only because of what has become of its files.
    bool isUnsavedWithoutEdits_ = false;
    JointValues jointsAsFiled_;
    std::vector<FileArgument> taken_;
    FileArguments arguments_;
};

} // namespace orrery
