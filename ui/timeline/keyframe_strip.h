#pragma once

#include "ui/timeline/mark_strip.h"
#include "ui/timeline/selected_tracks.h"

namespace orrery {

/// The selection's keys as diamonds, in a lane for each track. The strip never changes its height, so where there are
/// more tracks than lanes, those of one sort share a lane, and a diamond stands for all their keys at its time.
class KeyframeStrip : public MarkStrip {
    Q_OBJECT

public:
    KeyframeStrip(Workspace& workspace, const Scrubber& scrubber, const SelectedTracks& tracks);

    struct Lane {
        QString name;
        std::vector<KeyTrack> tracks;
    };
    std::vector<Lane> lanes() const;
    QPointF pointOf(int lane, double seconds) const { return {xOf(seconds), (lane + 0.5) * laneHeight - 0.5}; }
    QSize sizeHint() const override { return {nameWidth + 120, laneCount * laneHeight}; }

protected:
    std::optional<Mark> markAt(const QPointF& point) const override;
    Outcome moveMark(const Mark& mark, std::optional<double> to) override;
    QString titleOfEdit(bool deletes) const override;
    void paintLanes(QPainter& painter) const override;

private:
    static constexpr int laneCount = 4;

    Numbers timesOf(const KeyTrack& track) const;
    /// At most one for every few pixels, in order.
    std::vector<double> shownTimes(int lane, const std::vector<KeyTrack>& tracks) const;

    const SelectedTracks& tracks_;
};

} // namespace orrery
