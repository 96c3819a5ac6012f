#pragma once

#include "ui/forms/binding.h"

namespace orrery {

/// One property of the same record in each of some nodes.
class SceneBinding : public Binding {
    Q_OBJECT

public:
    /// It writes to `ids`, and reads from their witnesses. Both lists must outlive it.
    SceneBinding(Workspace& workspace, const std::vector<NodeId>& ids, const std::vector<NodeId>& representatives,
                 Part part, int index, const Property& property, QObject* parent)
        : Binding(workspace, property, parent), ids_(ids), representatives_(representatives), part_(part),
          index_(index) {}

    const std::vector<NodeId>& ids() const { return ids_; }
    /// The record of the node that was selected last.
    Address current() const { return {ids_.back(), part_, index_}; }
    /// It is of a kind of field that keys can stand in for.
    bool mayHaveKeys() const;
    bool isKeyed() const override;

private:
    Value valueOf(std::size_t which) const override;
    std::size_t recordCount() const override { return representatives_.size(); }
    const Record& record(std::size_t which) const override {
        return workspace().scene().record({representatives_[which], part_, index_});
    }
    Outcome show(const Update& update) override;
    void keep() override;

    const std::vector<NodeId>& ids_;
    const std::vector<NodeId>& representatives_;
    Part part_;
    int index_;
    /// What the user is told when the change is kept.
    QString remark_;
};

} // namespace orrery
