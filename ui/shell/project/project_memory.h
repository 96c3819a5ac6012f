#pragma once

#include "ui/workspace/workspace.h"

namespace orrery {

class OpenProject;
class Outliner;

/// Keeps how each project was left with the user's settings, where it cannot change the file: the outliner's folds,
/// the selection, the panes' sizes, and which panes fit more labels in.
class ProjectMemory : public QObject {
public:
    /// It belongs to the project.
    ProjectMemory(Workspace& workspace, OpenProject& project, Outliner& outliner);

    /// It does so by itself when the project is saved or gives way to another.
    void remember();

private:
    void recall();
    void recallFolds();

    Workspace& workspace_;
    OpenProject& project_;
    Outliner& outliner_;
};

} // namespace orrery
