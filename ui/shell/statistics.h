#pragma once

#include "ui/viewport/panes/pane_grid.h"

#include <QElapsedTimer>
#include <QLabel>
#include <QTimer>

namespace orrery {

/// The number of nodes, the time that a pose takes and the frame rate, for the status bar.
class Statistics : public QLabel {
    Q_OBJECT

public:
    Statistics(Workspace& workspace, PaneGrid& panes);

    /// It is remembered from one start to the next.
    void addToggleTo(QMenu& menu);

private:
    void refresh();

    Workspace& workspace_;
    QTimer refreshSoon_;
    QElapsedTimer sinceFirst_;
    /// Those after the first, and how long they took.
    int pictures_ = 0;
    double seconds_ = 0;
};

} // namespace orrery
