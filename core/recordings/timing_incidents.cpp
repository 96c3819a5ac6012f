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
};

std::vector<StampStream> stampStreamsOf(const Recording& recording) {
    // Fewer say nothing about a rate.
    constexpr std::size_t fewestSamples = 5;
    std::vector<StampStream> streams;
    for (const RecordedEdge& edge : recording.edges) {
        if (edge.stamps.size() >= fewestSamples) {
            streams.push_back({edge.name, edge.stamps, usualInterval(edge.stamps), hangsFromMap(edge, recording)});
        }
    }
    for (const RecordedJoint& joint : recording.joints) {
        if (joint.stamps.size() >= fewestSamples) {
            streams.push_back({joint.name, joint.stamps, usualInterval(joint.stamps), false});
        }
    }
    return streams;
}

/// The first or last stamp that the others are held against: the median, with each stream counted by its samples.
Stamp commonStamp(const std::vector<StampStream>& streams, bool isLast) {
    const bool hasOthers = !std::ranges::all_of(streams, &StampStream::isLocaliser);
    std::multimap<Stamp, std::size_t> weights;
    std::size_t total = 0;
    for (const StampStream& stream : streams) {
        if (!stream.isLocaliser || !hasOthers) {
            weights.emplace(isLast ? stream.stamps.back() : stream.stamps.front(), stream.stamps.size());
            total += stream.stamps.size();
        }
    }
    std::size_t passed = 0;
    for (const auto& [stamp, weight] : weights) {
        passed += weight;
        // Of two equal halves, the one that has gone on is not the one that has fallen silent.
        if (2 * passed + (isLast ? 0 : 1) > total) {
            return stamp;
        }
    }
    return 0;
}

} // namespace

Stamp usualInterval(const std::vector<Stamp>& stamps) {
    std::vector<Stamp> intervals;
    for (std::size_t index = 1; index < stamps.size(); ++index) {
        intervals.push_back(stamps[index] - stamps[index - 1]);
    }
    if (intervals.empty()) {
        return 0;
    }
    const auto middle = intervals.begin() + std::ssize(intervals) / 2;
    std::ranges::nth_element(intervals, middle);
    return *middle;
}

bool isGap(Stamp silence, Stamp usual) {
    return silence / 5 > usual && silence - usual > stampsPerSecond / 10;
}

bool hangsFromMap(const RecordedEdge& edge, const Recording& recording) {
    return recording.frames[edge.samples.front().parent].section(u'/', -1) == u"map";
}

void findTimingIncidents(const Recording& recording, IncidentList& incidents) {
    const std::vector<StampStream> streams = stampStreamsOf(recording);
    const Stamp commonStart = commonStamp(streams, false);
    const Stamp commonEnd = commonStamp(streams, true);
    for (const auto& [name, stamps, usual, isLocaliser] : streams) {
        for (std::size_t index = 1; index < stamps.size(); ++index) {
            if (const Stamp silence = stamps[index] - stamps[index - 1]; isGap(silence, usual)) {
                incidents.add({Incident::Cause::Gap, name, stamps[index - 1], toSeconds(silence)});
            }
        }

        // A wrong clock shifts both ends of a stream. One that only starts late or stops early shifts one.
        const double atStart = toSeconds(stamps.front() - commonStart);
        const double atEnd = toSeconds(stamps.back() - commonEnd);
        const double lead = std::clamp(0.0, std::min(atStart, atEnd), std::max(atStart, atEnd));
        const double allowed = (isLocaliser ? 1.5 : 0.5) + toSeconds(usual);
        if (std::abs(lead) > allowed) {
            incidents.add(
                {lead > 0 ? Incident::Cause::Ahead : Incident::Cause::Behind, name, stamps.front(), std::abs(lead)});
        } else if (-atEnd > 1 && isGap(commonEnd - stamps.back(), usual)) {
            incidents.add({Incident::Cause::Gap, name, stamps.back(), -atEnd});
        }
    }
}

} // namespace orrery
