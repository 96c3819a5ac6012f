#pragma once

#include "ui/workspace/workspace.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QListWidgetItem;
class QVBoxLayout;

namespace orrery {

/// The scene's recordings, what is wrong with them, and why a node jumps.
class FindingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit FindingsPanel(Workspace& workspace);

    /// For the current node in the active pane's frame, near the playhead.
    void explainJump();

signals:
    /// The scene has other recordings, or none any more.
    void neededChanged(bool needed);
    /// Asks the shell to find the file of the recording with this index.
    void locateRequested(int index);

private:
    void showRecordings();
    void showFindings();
    void forgetJump();
    /// To the node and the time that it holds, if any.
    void goTo(const QListWidgetItem* item);

    Workspace& workspace_;
    QVBoxLayout* recordings_;
    QLabel* heading_;
    QListWidget* findings_;
    QLabel* jump_;
    QListWidget* shares_;
};

} // namespace orrery
