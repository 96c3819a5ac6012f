#pragma once

#include "core/eval/evaluator.h"

namespace orrery {

/// Which node of one scene is which of another: by its name or, where that repeats, by its path of names.
std::unordered_map<NodeId, NodeId> matchByName(const Scene& from, const Scene& to);

struct Difference {
    enum class Kind { Added, Removed, Parent, Moved, Carried, Joint };

    /// As scripts read it.
    const char* key() const;

    Kind kind;
    /// Of the newer scene, unless it was removed.
    NodeId id;
    QString name;
    /// It starts with the name.
    QString message;
    std::optional<double> distance = std::nullopt;
    std::optional<double> degrees = std::nullopt;
};

/// What has changed at time 0, in the newer scene's order and then what it lacks. The newer one is turned to the older
/// one's axes. The tolerance is for lengths and for radians.
std::vector<Difference> differencesBetween(const Scene& older, const Scene& newer, double tolerance);

/// Floats are all that a glTF file has.
double usualTolerance(const QStringList& paths);

} // namespace orrery
