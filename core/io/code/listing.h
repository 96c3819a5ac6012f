#pragma once

#include "core/explain/term.h"
#include "core/lesson/lesson.h"

namespace orrery {

/// One line of the code that a step of a lesson shows.
struct CodeLine {
    bool applies(const Term& term) const;

    QString text;
    /// That of the node whose matrix it works on.
    NodeId node;
    /// What gives the factor that it applies, as a Term names it. Any other line has no property.
    Address address = {};
    const Property* property = nullptr;
    /// For one of a node's three turns.
    std::optional<int> axis = std::nullopt;
    /// The step before lacks it.
    bool isAdded = false;
};

/// The code for the matrix of the step's node in its frame, a factor to a line, in the library's own calls. Joints and
/// the values of sliders are variables. The scene is the project's own.
std::vector<CodeLine> listingOf(const Scene& scene, const std::vector<LessonStep>& steps, std::size_t index);

} // namespace orrery
