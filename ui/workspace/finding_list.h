#pragma once

#include "core/edit/document.h"
#include "core/recordings/findings.h"
#include "ui/workspace/background_job.h"

#include <QTimer>

namespace orrery {

/// What is wrong with the scene's recordings. It looks for that in another thread, whenever they change, or
/// the names, parents or joints that they are judged by.
class FindingList : public QObject {
    Q_OBJECT

public:
    explicit FindingList(Document& document);

    /// In order of time, after those that have none.
    const std::vector<Finding>& all() const { return findings_; }
    bool isSearching() const { return isSearching_; }

signals:
    void recordingsChanged();
    /// The findings have, or a search has begun or ended.
    void changed();

private:
    void search();

    const Scene& scene_;
    std::shared_ptr<const Replay> searched_;
    std::vector<Finding> findings_;
    bool isSearching_ = false;
    QTimer soon_;
    BackgroundJob job_;
};

} // namespace orrery
