#pragma once

#include "core/edit/reload.h"
#include "core/io/common/project.h"
#include "ui/shell/project/file_watch.h"
#include "ui/shell/project/project_view.h"

namespace orrery {

class Banner;
class QuestionBar;

/// Loads the scene's file again when another program changes it, and keeps the view, the selection and the joints'
/// positions. If that would lose edits, it asks first.
class Reloader : public QObject {
    Q_OBJECT

public:
    /// `adopt` puts a project in the place of the open one.
    Reloader(Workspace& workspace, ProjectView& view, Banner& banner, QuestionBar& question,
             std::function<void(Project)> adopt);

    /// The scene is now what this file, of any format, held when it had this stamp.
    void watch(const QString& path, const FileWatch::Stamp& known);
    void stop();
    const FileWatch& file() const { return watch_; }

signals:
    void reloaded();

private:
    void answerChangedFile();
    void reload();

    Workspace& workspace_;
    ProjectView& view_;
    Banner& banner_;
    QuestionBar& question_;
    std::function<void(Project)> adopt_;
    FileWatch watch_;
    /// The scene counts as unsaved only because its file has gone.
    bool onlyLacksItsFile_ = false;
    JointValues jointsAsFiled_;
};

} // namespace orrery
