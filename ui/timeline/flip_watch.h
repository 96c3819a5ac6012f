#pragma once

#include "core/eval/flips.h"
#include "ui/timeline/scrubber.h"
#include "ui/workspace/workspace.h"

#include <future>

namespace orrery {

/// Marks on the ruler the frames at which a reach flips. It looks for them in another thread, once edits have paused.
class FlipWatch : public QObject {
    Q_OBJECT

public:
    FlipWatch(Workspace& workspace, Scrubber& scrubber);
    ~FlipWatch() override { stop_ = true; }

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
    std::atomic_bool stop_ = false;
    int searches_ = 0;
    /// It comes last, so that the thread ends before the rest goes.
    std::future<void> searching_;
};

} // namespace orrery
