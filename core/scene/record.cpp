#include "core/scene/record.h"

#include <algorithm>

namespace orrery {

const Value& Record::lookUp(const Property& property) const {
    const auto entry = std::ranges::find(entries_, &property, &Entry::property);
    return entry == entries_.end() ? property.initial : entry->value;
}

bool Record::operator==(const Record& other) const {
    const auto isSame = [&](const Property* property) { return value(*property) == other.value(*property); };
    return schema_ == other.schema_ && unknownMembers_ == other.unknownMembers_ &&
           std::ranges::all_of(schema_->properties, isSame);
}

void Record::setValue(const Property& property, Value value) {
    if (!isInitial(property)) {
        std::erase_if(entries_, [&](const Entry& entry) { return entry.property == &property; });
    }
    if (value != property.initial) {
        maybeSet_ |= bitOf(property);
        // Few records have more, and growing one at a time is much of what opening a file costs.
        entries_.reserve(entries_.empty() ? 2 : 0);
        entries_.push_back({&property, std::move(value)});
    }
}

} // namespace orrery
