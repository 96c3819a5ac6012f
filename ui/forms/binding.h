#pragma once

#include "ui/workspace/workspace.h"

namespace orrery {

/// One property of one or more records, as a field reads and writes it.
class Binding : public QObject {
    Q_OBJECT

public:
    /// Makes a record's new value from its old one, so that editing x can leave each record's y and z alone.
    using Update = std::function<Value(const Value& old)>;

    Binding(Workspace& workspace, const Property& property, QObject* parent);

    Workspace& workspace() const { return workspace_; }
    const Property& description() const { return property_; }
    const Record& firstRecord() const { return record(0); }

    /// What `read` makes of the value, if that is the same for every record.
    template <class Read>
    auto common(Read read) const -> std::optional<decltype(read(Value()))> {
        const auto first = read(valueOf(0));
        for (std::size_t index = 1; index < recordCount(); ++index) {
            if (read(valueOf(index)) != first) {
                return std::nullopt;
            }
        }
        return first;
    }

    template <class T>
    std::optional<T> common() const {
        return common([](const Value& value) { return std::get<T>(value); });
    }

    Notation notation() const;
    /// What an arrow key adds to a number.
    double step() const;

    /// True for a value that the animation changes.
    virtual bool isLive() const { return false; }
    /// True for one that keys stand in for, which shows as it is at this frame.
    virtual bool isKeyed() const { return false; }
    /// In the scene a link of 0 means no node. Outside it, as in an overlay, it means the world.
    virtual bool mayLinkToWorld() const { return false; }
    /// A live or keyed value stands still while it is being typed or dragged.
    void setBusy(bool busy);

    /// Shows a change of the values that there were before the first preview. A failure leaves those values.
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

protected:
    /// The bound property, or what stands for it in a record of another kind.
    const Property& propertyOf(const Record& record) const;

private:
    virtual Value valueOf(std::size_t index) const { return record(index).value(propertyOf(record(index))); }
    virtual std::size_t recordCount() const { return 1; }
    virtual const Record& record(std::size_t index) const = 0;
    virtual Outcome show(const Update& update) = 0;

    // These suit a binding that shows its changes as a preview of the document.
    virtual void begin() { workspace_.document().commitPreview(); }
    virtual void keep() { workspace_.document().commitPreview(); }
    virtual void drop() { workspace_.document().cancelPreview(); }

    Workspace& workspace_;
    const Property& property_;
    bool previewing_ = false;
    Clock::Hold hold_;
};

/// Binds a property of a record that is not part of the scene, and has no undo.
Binding& bindRecord(Workspace& workspace, LiveRecord& record, const Property& property, QObject* parent);

} // namespace orrery
