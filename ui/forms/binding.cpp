#include "ui/forms/binding.h"

#include "core/scene/representatives.h"
#include "core/text/text.h"

namespace orrery {

namespace {

class RecordBinding : public Binding {
public:
    RecordBinding(Workspace& workspace, LiveRecord& record, const Property& property, QObject* parent)
        : Binding(workspace, property, parent), record_(record) {
        connect(&record, &LiveRecord::changed, this, &Binding::changed);
    }

    bool mayLinkToWorld() const override { return true; }

private:
    const Record& record(std::size_t) const override { return record_.values(); }
    void begin() override { before_ = record_.values().value(description()); }
    void keep() override {}
    void drop() override { record_.setValue(description(), before_); }

    Outcome show(const Update& update) override {
        const Value value = update(before_);
        const Outcome checked = description().check(value);
        record_.setValue(description(), checked ? value : before_);
        return checked.map_error([this](const QString& cause) {
            return Binding::tr("%1 %2.").arg(translatedLabel(description().label), cause);
        });
    }

    LiveRecord& record_;
    Value before_;
};

} // namespace

Binding::Binding(Workspace& workspace, const Property& property, QObject* parent)
    : QObject(parent), workspace_(workspace), property_(property) {}

const Property& Binding::propertyOf(const Record& record) const {
    const Property* own = counterpartIn(record.schema(), property_);
    return own ? *own : property_;
}

Notation Binding::notation() const {
    const Unit unit = property_.unit;
    const bool followsDrive =
        unit == Unit::Driven || unit == Unit::DrivenPerSecond || unit == Unit::DrivenPerSecondSquared;
    if (unit == Unit::Degrees || unit == Unit::DegreesPerSecond ||
        (followsDrive && firstRecord()[waves::drive] == Drive::Rotate)) {
        return Notation::angle(workspace_.tools()[tools::angles]);
    }
    return {.measure = unit == Unit::Seconds ? Notation::Measure::Time : Notation::Measure::Plain};
}

double Binding::step() const {
    const Notation shown = notation();
    if (shown.measure == Notation::Measure::Angle) {
        return shown.angles == AngleUnit::Degrees ? 1 : glm::degrees(0.01);
    }
    const bool isPlace = &property_ == &nodes::position || &property_ == &shapes::offset;
    return property_.type == ValueType::Integer ? 1
                                                : std::min(0.1, isPlace ? workspace_.tools()[tools::fittedStep] : 1);
}

void Binding::setBusy(bool busy) {
    hold_ = busy && (isLive() || isKeyed()) ? workspace_.clock().hold() : nullptr;
}

Outcome Binding::preview(const Update& update) {
    if (!std::exchange(previewing_, true)) {
        begin();
    }
    return show(update);
}

Outcome Binding::preview(const Value& value) {
    return preview(Update([&](const Value&) { return value; }));
}

void Binding::commit() {
    if (std::exchange(previewing_, false)) {
        keep();
    }
}

void Binding::cancel() {
    if (std::exchange(previewing_, false)) {
        drop();
    }
}

void Binding::set(const Value& value) {
    workspace_.report(preview(value));
    commit();
}

Binding& bindRecord(Workspace& workspace, LiveRecord& record, const Property& property, QObject* parent) {
    return *new RecordBinding(workspace, record, property, parent);
}

} // namespace orrery
