#pragma once

#include "core/scene/scene.h"

#include <QStringList>

#include <unordered_set>

namespace orrery {

/// Which rows a search leaves on show.
struct NameFilter {
    /// A name matches if it has all of these, in any letter case.
    QStringList words;
    /// These stay whatever their names, so that a node does not vanish as it is added.
    std::unordered_set<NodeId> spared = {};

    std::vector<NodeId> matches(const Scene& scene) const;

    /// Those, and their ancestors, in tree order.
    std::vector<const Node*> shown(const Scene& scene) const;

private:
    bool takes(const Node& node) const;
};

} // namespace orrery
