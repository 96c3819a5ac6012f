#pragma once

#include "core/overlays/overlay.h"
#include "ui/workspace/live_record.h"

namespace orrery {

/// The project's trails, plots and the like. They are part of the view, so changing them is not an edit.
class OverlayList : public QObject {
    Q_OBJECT

public:
    const std::vector<LiveRecord*>& all() const { return all_; }
    std::vector<Record> records() const;
    /// The first of this kind for this node.
    LiveRecord* find(const Schema& kind, NodeId node) const;

    void set(const std::vector<Record>& records);
    void add(const Record& record);
    void remove(LiveRecord* overlay);

signals:
    void listChanged();
    /// The list, or a value in it.
    void changed();

private:
    void append(const Record& record);
    void announce();

    std::vector<LiveRecord*> all_;
};

} // namespace orrery
