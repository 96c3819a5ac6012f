#pragma once

#include "ui/workspace/workspace.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QListWidget;

namespace orrery {

/// Lists what differs between the file that the scene is compared with and the scene. A click selects the node.
class DifferencesPanel : public QWidget {
    Q_OBJECT

public:
    explicit DifferencesPanel(Workspace& workspace);

signals:
    void neededChanged(bool needed);

private:
    void refresh();

    Workspace& workspace_;
    QLabel* heading_;
    QListWidget* list_;
    QTimer refreshSoon_;
};

} // namespace orrery
