#pragma once

#include "core/scene/scene.h"

#include <QSet>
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

    struct Rows {
        /// The ancestors of what matches.
        QSet<NodeId> open;
        /// The topmost nodes that neither match nor lead to a match.
        QSet<NodeId> hidden;
    };
    Rows rows(const Scene& scene) const;
};

} // namespace orrery
