#include "core/recordings/incident_search.h"

#include <span>

namespace orrery {
namespace {

/// The stamps of something that moves.
struct StampStream {
    QString name;
    std::span<const Stamp> stamps;
    Stamp usual;
    bool isLocaliser;

    /// A last stamp that stands alone may be a wrong one.
    Stamp steadyEnd() const {
        const Stamp before = stamps[stamps.size() - 2];
        return isGap(stamps.back() - before, usual) ? before : stamps.back();
    }
};

std::vector<StampStream> stampStreamsOf(const Recording& recording) {
    std::vector<StampStream> streams;
    const auto add = [&](const auto& series, bool isLocaliser) {
        // Fewer say nothing about a rate.
        if (series.stamps.size() >= 5) {
            streams.push_back({series.name, series.stamps, series.usual, isLocaliser});
        }
    };
    std::ranges::for_each(recording.edges, [&](const RecordedEdge& edge) { add(edge, hangsFromMap(edge, recording)); });
    std::ranges::for_each(recording.joints, [&](const RecordedJoint& joint) { add(joint, false); });
    return streams;
}

/// The first or last stamp that the others are held against: the median, with each stream counted by its samples.
Stamp commonStamp(const std::vector<StampStream>& streams, bool isLast) {
    const bool hasOthers = !std::ranges::all_of(streams, &StampStream::isLocaliser);
    std::multimap<Stamp, std::size_t> weights;
    std::size_t total = 0;
    for (const StampStream& stream : streams) {
        if (!stream.isLocaliser || !hasOthers) {
            weights.emplace(isLast ? stream.steadyEnd() : stream.stamps.front(), stream.stamps.size());
            total += stream.stamps.size();
        }
    }
    std::size_t passed = 0;
    for (const auto& [stamp, weight] : weights) {
        passed += weight;
        if (2 * passed > total) {
            return stamp;
        }
    }
    return 0;
}

} // namespace

bool hangsFromMap(const RecordedEdge& edge, const Recording& recording) {
    return recording.frames[edge.samples.front().parent].section(u'/', -1) == u"map";
}

void findTimingIncidents(const Recording& recording, IncidentList& incidents) {
    const std::vector<StampStream> streams = stampStreamsOf(recording);
    const Stamp commonStart = commonStamp(streams, false);
    const Stamp commonEnd = commonStamp(streams, true);
    // A wrong clock shifts both ends of a stream. One that only starts late or stops early shifts one.
    const auto leadOf = [&](const StampStream& stream) {
        const Stamp atStart = stream.stamps.front() - commonStart;
        const Stamp atEnd = stream.steadyEnd() - commonEnd;
        return std::clamp(Stamp(0), std::min(atStart, atEnd), std::max(atStart, atEnd));
    };
    Stamp end = commonEnd;
    for (const StampStream& stream : streams) {
        end = stream.isLocaliser ? end : std::max(end, stream.steadyEnd() - std::max(Stamp(0), leadOf(stream)));
    }

    for (const StampStream& stream : streams) {
        const auto& [name, stamps, usual, isLocaliser] = stream;
        for (std::size_t index = 1; index < stamps.size(); ++index) {
            if (const Stamp silence = stamps[index] - stamps[index - 1]; isGap(silence, usual)) {
                const bool becomesDate = stamps[index - 1] < earliestDate && silence > earliestDate;
                incidents.add({becomesDate ? Incident::Cause::SetLate : Incident::Cause::Gap, name, stamps[index - 1],
                               toSeconds(silence)});
            }
        }
        const double lead = toSeconds(leadOf(stream));
        const Stamp silence = end - stamps.back();
        if (std::abs(lead) > (isLocaliser ? 1.5 : 0.5) + toSeconds(usual)) {
            incidents.add(
                {lead > 0 ? Incident::Cause::Ahead : Incident::Cause::Behind, name, stamps.front(), std::abs(lead)});
        } else if (silence > stampsPerSecond && isGap(silence, usual)) {
            incidents.add({Incident::Cause::Gap, name, stamps.back(), toSeconds(silence)});
        }
    }
}

} // namespace orrery
