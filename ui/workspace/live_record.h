#pragma once

#include "core/scene/record.h"

#include <QObject>

namespace orrery {

/// A record outside the scene, such as the options of a tool, that says when it changes.
class LiveRecord : public QObject {
    Q_OBJECT

public:
    explicit LiveRecord(Record values, QObject* parent = nullptr) : QObject(parent), values_(std::move(values)) {}

    const Record& values() const { return values_; }

    template <class T>
    T operator[](const Typed<T>& property) const {
        return values_[property];
    }

    void setValue(const Property& property, const Value& value) {
        if (value != values_.value(property)) {
            values_.setValue(property, value);
            emit changed();
        }
    }

    template <class T>
    void set(const Typed<T>& property, const std::type_identity_t<T>& value) {
        setValue(property, static_cast<typename Typed<T>::Stored>(value));
    }

signals:
    void changed();

private:
    Record values_;
};

} // namespace orrery
