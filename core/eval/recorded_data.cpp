#include "core/eval/recorded_data.h"

#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery {

std::vector<const RecordedTrack*> recordedTracksOf(const Rig& rig, Slot slot) {
    if (const EdgeTrack* edge = rig.recordedEdge(slot)) {
        return {edge};
    }
    std::vector<const RecordedTrack*> tracks;
    for (const Joint& joint : rig.joints(slot)) {
        if (const Joint& source = rig.joints()[joint.sourceIndex]; source.recorded) {
            tracks.push_back(source.recorded.get());
        }
    }
    return tracks;
}

std::vector<bool> silentNodesAt(const Rig& rig, double seconds) {
    std::vector<bool> silent;
    for (Slot slot = 1; rig.recorded() && slot < rig.size(); ++slot) {
        const std::vector<const RecordedTrack*> tracks = recordedTracksOf(rig, slot);
        if (tracks.empty()
                ? !silent.empty() && silent[rig.parent(slot)]
                : std::ranges::any_of(tracks, [&](const auto* track) { return track->isSilentAt(seconds); })) {
            silent.resize(rig.size());
            silent[slot] = true;
        }
    }
    return silent;
}

QString lackOfDataInWords(const RecordedTrack& track, double seconds) {
    return (track.ageAt(seconds) < 0 ? Text::tr("\"%1\" has no data at %2 s, so its first sample, of %3 s, holds.")
                                     : Text::tr("\"%1\" has no data at %2 s, so its last sample, of %3 s, holds."))
        .arg(oneLine(track.name()), roundedNumber(seconds, 3),
             roundedNumber(track.secondsOf(track.placeAt(seconds).index), 3));
}

QString rateAndAge(const RecordedTrack& track, double seconds) {
    const double age = track.ageAt(seconds);
    const QString since = age < -0.5e-3  ? Text::tr("not yet")
                          : age < 0.9995 ? Text::tr("%1 ms").arg(std::lround(1000 * std::abs(age)))
                                         : Text::tr("%1 s").arg(roundedNumber(age, age < 10 ? 1 : 0));
    const std::optional<double> rate = track.rateAt(seconds);
    return rate ? Text::tr("%1 Hz, %2").arg(roundedNumber(*rate, *rate < 1 ? 2 : *rate < 10 ? 1 : 0), since) : since;
}

} // namespace orrery
