#pragma once

#include "ui/timeline/mark_strip.h"

#include <set>

namespace orrery {

/// The selection's handovers, each a flag with the name of the holder. It shows once the scene has a handover.
class HandoverStrip : public MarkStrip {
    Q_OBJECT

public:
    HandoverStrip(Workspace& workspace, const Scrubber& scrubber);

    QSize sizeHint() const override { return {nameWidth + 120, laneHeight + 5}; }

protected:
    std::optional<Mark> markAt(const QPointF& point) const override;
    Outcome moveMark(const Mark& mark, std::optional<double> to) override;
    QString titleOfEdit(bool deletes) const override;
    void paintLanes(QPainter& painter) const override;

private:
    /// The handovers of the selection at one time.
    struct Flag {
        double seconds;
        std::vector<NodeId> riders = {};
        std::set<NodeId> holders = {};
    };

    /// In order of time.
    std::vector<Flag> flags() const;
    QString labelOf(const Flag& flag) const;
};

} // namespace orrery
