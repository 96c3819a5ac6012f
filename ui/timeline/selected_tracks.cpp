#include "ui/timeline/selected_tracks.h"

#include "core/edit/fields_to_key.h"
#include "core/scene/node_lookup.h"
#include "core/text/text.h"

namespace orrery {

SelectedTracks::SelectedTracks(Workspace& workspace) : QObject(&workspace), workspace_(workspace) {
    auto* soon = new QTimer(this);
    soon->setSingleShot(true);
    connect(soon, &QTimer::timeout, this, &SelectedTracks::settled);
    const auto outdate = [this, soon] {
        tracks_.reset();
        soon->start();
        emit changed();
    };
    connect(&workspace.document(), &Document::changed, this, outdate);
    connect(&workspace.selection(), &Selection::changed, this, outdate);
}

const std::vector<KeyTrack>& SelectedTracks::all() const {
    if (tracks_) {
        return *tracks_;
    }
    const Scene& scene = workspace_.scene();
    const std::vector<NodeId>& ids = workspace_.selection().ids();
    tracks_.emplace();
    for (const NodeId id : ids) {
        std::ranges::copy(playingTracks(scene, id), std::back_inserter(*tracks_));
    }
    if (tracks_->empty() && workspace_.compiled().rig().hasKeyframes()) {
        for (const FieldAddress& field : jointsOfRobots(scene, workspace_.compiled().rig(), ids)) {
            if (const std::optional<KeyTrack> track = trackOf(scene, field)) {
                tracks_->push_back(*track);
            }
        }
    }
    return *tracks_;
}

QString SelectedTracks::nameOf(const KeyTrack& track) const {
    const QString name = track.keys->number ? oneLine(trackName(workspace_.scene(), track)) : sortOf(track);
    return all().front().animator.node == all().back().animator.node || track.keys == &joint::keys
               ? name
               : tr("%1: %2").arg(shownName(workspace_.scene(), track.animator.node), name);
}

QString SelectedTracks::sortOf(const KeyTrack& track) const {
    const Property* property = fieldOf(workspace_.scene(), track).property;
    return property == &nodes::position ? tr("Position")
           : property == &joint::value  ? tr("Joints")
                                        : translatedLabel(property->label);
}

TickSpan SelectedTracks::keyedTicks() const {
    const double fps = workspace_.scene().settings()[settings::fps];
    TickSpan ticks{INFINITY, -INFINITY};
    for (const KeyTrack& track : all()) {
        const Numbers times = workspace_.scene().record(track.animator)[track.keys->times];
        // A time that was stored as a float still counts as its frame.
        ticks = {std::min(ticks.first, std::floor(times.all().front() * fps + 1e-3)),
                 std::max(ticks.last, std::ceil(times.all().back() * fps - 1e-3))};
    }
    return all().empty() ? TickSpan() : ticks;
}

} // namespace orrery
