#pragma once

#include "ui/workspace/workspace.h"

#include <QScrollArea>
#include <QTimer>

namespace orrery {

/// The project's plots, side by side.
class PlotsPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit PlotsPanel(Workspace& workspace);

    bool hasPlots() const { return !shown_.empty(); }
    QSize sizeHint() const override { return {500, 170}; }

signals:
    /// A plot has been added, or the last one has gone.
    void neededChanged(bool needed);

private:
    void rebuild();
    QWidget* newCard(LiveRecord& plot);

    Workspace& workspace_;
    std::vector<LiveRecord*> shown_;
    QTimer rebuildSoon_;
};

} // namespace orrery
