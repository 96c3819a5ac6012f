#pragma once

#include "core/animators/key_tracks.h"
#include "ui/workspace/time_range.h"
#include "ui/workspace/workspace.h"

namespace orrery {

/// The tracks that the timeline and the curve editor show: the selection's or, if it has none, those of its robot's
/// joints.
class SelectedTracks : public QObject {
    Q_OBJECT

public:
    explicit SelectedTracks(Workspace& workspace);

    /// The list is good until the scene or the selection changes.
    const std::vector<KeyTrack>& all() const;
    /// With its node's name, if that is needed to tell it from the others.
    QString nameOf(const KeyTrack& track) const;
    /// "Position", "Joints" or the like.
    QString sortOf(const KeyTrack& track) const;
    /// From the first key to the last.
    TickSpan keyedTicks() const;

signals:
    void changed();
    /// Comes once after a burst of changes.
    void settled();

private:
    Workspace& workspace_;
    mutable std::optional<std::vector<KeyTrack>> tracks_;
};

} // namespace orrery
