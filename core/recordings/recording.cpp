#include "core/recordings/recording.h"

namespace orrery {

void IncidentList::add(Incident incident) {
    constexpr std::size_t mostApart = 3;
    std::vector<Incident>& group = groups_[{incident.node, incident.cause}];
    // These come of how a stream is published, so the first says as much as all of them.
    const bool isHabit = incident.cause != Incident::Cause::Gap && incident.cause != Incident::Cause::Jump &&
                         incident.cause != Incident::Cause::JointJump && incident.cause != Incident::Cause::PastLimit;
    group.push_back(std::move(incident));
    if (isHabit || group.size() > mostApart || group.front().count > 1) {
        Incident kept = isHabit ? group.front() : *std::ranges::max_element(group, {}, &Incident::amount);
        kept.count = 0;
        std::ranges::for_each(group, [&](const Incident& each) { kept.count += each.count; });
        group = {std::move(kept)};
    }
}

std::vector<Incident> IncidentList::all() const {
    std::vector<Incident> incidents;
    for (const auto& [key, group] : groups_) {
        incidents.insert(incidents.end(), group.begin(), group.end());
    }
    return incidents;
}

} // namespace orrery
