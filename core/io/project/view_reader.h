#pragma once

#include "core/io/project/object_reader.h"
#include "core/lesson/lesson.h"

#include <unordered_map>

namespace orrery {

/// Reads views and the steps of a lesson. A node that they name and that is not there is only a warning: someone who
/// deletes a node in a text editor should not have to mend these too.
class ViewReader {
public:
    explicit ViewReader(const std::vector<Node>& nodes) : nodes_(nodes) {}

    /// From the member "view".
    ViewState viewIn(ObjectReader& owner);
    LessonStep step(ObjectReader& reader);

private:
    const Node* find(NodeId id);
    bool isThere(ObjectReader& reader, NodeId id);
    std::optional<NodeId> readFrame(ObjectReader& reader, const Json* member);
    PaneState readPane(ObjectReader& reader);
    void readValues(ObjectReader& reader, std::vector<ValueEdit>& values);

    const std::vector<Node>& nodes_;
    /// Filled when it is first needed.
    std::unordered_map<NodeId, const Node*> byId_;
};

} // namespace orrery
