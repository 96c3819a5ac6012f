#pragma once

#include "ui/forms/binding.h"

namespace orrery {

/// One property of the step that is being edited, or of one item of a list of that step.
class StepBinding : public Binding {
    Q_OBJECT

public:
    struct Item {
        const Typed<Records>* list;
        std::size_t index;
    };

    StepBinding(Workspace& workspace, const Property& property, std::optional<Item> item, QObject* parent);

    bool mayLinkToWorld() const override;

private:
    const Record& record(std::size_t) const override;
    Outcome show(const Update& update) override;
    /// What a teacher would otherwise have to set next.
    void followUp(Record& step) const;

    std::optional<Item> item_;
    /// For while there is no such step or item.
    Record blank_;
};

/// Puts the step's ghost where its node is now.
void putGhostOnNode(Workspace& workspace, Record& step);

} // namespace orrery
