#include "core/scene/record.h"

#include <algorithm>

namespace orrery {

const Value& Record::lookUp(const Property& property) const {
    const auto entry = std::ranges::find(entries_, &property, &Entry::property);
    return entry == entries_.end() ? property.initial : entry->value;
}

void Record::setValue(const Property& property, Value value) {
    std::erase_if(entries_, [&](const Entry& entry) { return entry.property == &property; });
    if (value != property.initial) {
        maybeSet_ |= bitOf(property);
        entries_.push_back({&property, std::move(value)});
    }
}

} // namespace orrery
