#pragma once

#include "ui/workspace/workspace.h"

namespace orrery {

/// One property of one or more records, as a field of the inspector reads and writes it.
class Binding : public QObject {
    Q_OBJECT

public:
    /// Makes a record's new value from its old one, so that editing x can leave each record's y and z alone.
    using Update = std::function<Value(const Value& old)>;

    Binding(Workspace& workspace, std::vector<Address> addresses, const Property& property, QObject* parent);

    Workspace& workspace() const { return workspace_; }
    const Property& description() const { return property_; }
    const Record& firstRecord() const { return workspace_.scene().record(addresses_.front()); }

    /// What `read` makes of the value, if that is the same for every record.
    template <class Read>
    auto common(Read read) const -> std::optional<decltype(read(Value()))> {
        const auto first = read(firstRecord().value(property_));
        for (const Address& address : addresses_) {
            if (read(workspace_.scene().record(address).value(property_)) != first) {
                return std::nullopt;
            }
        }
        return first;
    }

    template <class T>
    std::optional<T> common() const {
        return common([](const Value& value) { return std::get<T>(value); });
    }

    Outcome preview(const Update& update);
    Outcome preview(const Value& value);
    void commit();
    void cancel();
    /// Previews and commits.
    void set(const Value& value);

signals:
    /// The records may have new values.
    void changed();
    /// Empty when the problem has gone.
    void problemChanged(const QString& problem);

private:
    Workspace& workspace_;
    std::vector<Address> addresses_;
    const Property& property_;
    bool previewing_ = false;
};

} // namespace orrery
