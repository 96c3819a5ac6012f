#pragma once

#include "core/scene/property.h"

#include <string>

namespace orrery {

/// A key that a file had and this program does not know. It is kept so that saving loses nothing.
struct UnknownMember {
    std::string key;
    std::string json;
    /// The group of properties that it stood among, if any.
    std::string_view group = {};

    bool operator==(const UnknownMember&) const = default;
};

/// The values of one node, shape, animator or pane. Only those that differ from their initial value take memory.
class Record {
public:
    explicit Record(const Schema& schema) : schema_(&schema) {}

    const Schema& schema() const { return *schema_; }

    const Value& value(const Property& property) const {
        return (maybeSet_ & bitOf(property)) != 0 ? lookUp(property) : property.initial;
    }
    void setValue(const Property& property, Value value);
    bool isInitial(const Property& property) const { return &value(property) == &property.initial; }

    template <class T>
    T operator[](const Typed<T>& property) const {
        return static_cast<T>(std::get<typename Typed<T>::Stored>(value(property)));
    }

    template <class T>
    Record& set(const Typed<T>& property, const std::type_identity_t<T>& value) {
        setValue(property, static_cast<typename Typed<T>::Stored>(value));
        return *this;
    }

    struct Entry {
        const Property* property;
        Value value;
    };

    /// The values that are not initial, in no order.
    const std::vector<Entry>& entries() const { return entries_; }

    const std::vector<UnknownMember>& unknownMembers() const { return unknownMembers_; }
    void keepUnknown(UnknownMember key) { unknownMembers_.push_back(std::move(key)); }

    bool operator==(const Record& other) const;

private:
    static std::uint64_t bitOf(const Property& property) {
        return std::uint64_t(1) << (reinterpret_cast<std::uintptr_t>(&property) / sizeof(Property) % 64);
    }
    const Value& lookUp(const Property& property) const;

    const Schema* schema_;
    /// A property whose bit is not here has its initial value, which saves reading the entries.
    std::uint64_t maybeSet_ = 0;
    std::vector<Entry> entries_;
    std::vector<UnknownMember> unknownMembers_;
};

} // namespace orrery
