#include "ui/workspace/overlay_list.h"

namespace orrery {

std::vector<Record> OverlayList::records() const {
    std::vector<Record> records;
    std::ranges::transform(all_, std::back_inserter(records), &LiveRecord::values);
    return records;
}

LiveRecord* OverlayList::find(const Schema& kind, NodeId node) const {
    const auto found = std::ranges::find_if(all_, [&](const LiveRecord* overlay) {
        return &overlay->values().schema() == &kind && (*overlay)[overlays::node] == node;
    });
    return found == all_.end() ? nullptr : *found;
}

void OverlayList::set(const std::vector<Record>& records) {
    // Their fields go later too.
    std::ranges::for_each(std::exchange(all_, {}), &QObject::deleteLater);
    std::ranges::for_each(records, [this](const Record& record) { append(record); });
    announce();
}

void OverlayList::add(const Record& record) {
    append(record);
    announce();
}

void OverlayList::remove(LiveRecord* overlay) {
    std::erase(all_, overlay);
    overlay->deleteLater();
    announce();
}

void OverlayList::append(const Record& record) {
    connect(all_.emplace_back(new LiveRecord(record, this)), &LiveRecord::changed, this, &OverlayList::changed);
}

void OverlayList::announce() {
    emit listChanged();
    emit changed();
}

} // namespace orrery
