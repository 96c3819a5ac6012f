#pragma once

#include "core/eval/flips.h"
#include "ui/timeline/scrubber.h"
#include "ui/workspace/workspace.h"

namespace orrery {

/// Marks on the ruler the frames at which a reach flips. It looks for them in another thread, once edits have paused.
class FlipWatch : public QObject {
    Q_OBJECT

public:
    FlipWatch(Workspace& workspace, Scrubber& scrubber);

signals:
    /// The marks are those of the scene as it is.
    void marked();

private:
    void outdate();
    void search();
    void mark(const std::vector<ReachFlip>& flips);

    Workspace& workspace_;
    Scrubber& scrubber_;
    QTimer soon_;
    BackgroundJob job_;
};

} // namespace orrery
