#pragma once

#include "core/scene/change.h"
#include "core/scene/links.h"

#include <map>

/// How the values of one node of a linked copy follow those of its source.
namespace orrery {

/// As in `overrides`: "position", "camera.fov" or "shapes.0.color".
QString overridePath(Part part, int index, const Property& property);
/// "shapes" or "animators".
QString overridePath(Part part);
inline const QString placeOverride = QStringLiteral("parent");

/// False for what a copy's node has of its own in any case.
bool canFollow(const Node& own, const Property& property);

/// `own`, with the source's values except where it overrides them. `copyOf` gives the node that a link of the source
/// means in the copy. Overrides keep to their shapes and animators, and go when those do.
Node following(const Node& own, const Node& source, const IdMap& copyOf);

/// Whether the lists have the same kinds in the same order.
bool haveSameKinds(const std::vector<Record>& first, const std::vector<Record>& second);

/// The paths at which the two differ, or that of a whole list if its kinds do.
QStringList differingPaths(const Node& own, const Node& other);

/// Edits of many nodes, which are made together.
struct NodeEdits {
    struct Lists {
        std::vector<NodeId> ids;
        std::vector<std::vector<Record>> records;
    };

    /// Those that make the first node like the second.
    void add(const Node& own, const Node& wanted);

    std::vector<ValueEdit> values;
    std::map<Part, Lists> lists;
};

} // namespace orrery
