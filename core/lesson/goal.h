#pragma once

#include "core/lesson/named_values.h"

namespace orrery {

class Formula;

/// A goal's formula, taken apart at each && and comparison that is in no brackets.
struct Condition {
    Condition(const QString& formula, double tolerance);

    /// The formula, with each == loosened by the tolerance.
    QString isMet;
    /// The sum of how far each comparison is from holding. It is empty if there is none.
    QString gap;
};

/// How near a student is to a goal. Each measure is there only if the goal has such a part.
struct Nearness {
    /// From 0 to 1, which it is only when the goal is met.
    double share() const;
    /// "0.42 from the ghost, turned 12° away"
    QString inWords() const;

    bool isMet = true;
    std::optional<double> distance = std::nullopt;
    std::optional<double> degrees = std::nullopt;
    std::optional<double> gap = std::nullopt;
    /// The sum of those, each in units of its tolerance.
    double misses = 0;
};

/// What a step asks for. It goes on working while sliders change the scene.
class Goal {
public:
    /// Nothing if the step asks for nothing, or names what is gone.
    static std::optional<Goal> of(const Scene& scene, const Record& step);

    Nearness nearness(const Scene& scene, const Evaluator& evaluator, const Moment& moment) const;
    /// The nodes whose motion decides it.
    std::vector<NodeId> nodes() const;

private:
    Goal(const Scene& scene, const Record& step);

    Record step_;
    std::vector<NamedValue> named_;
    std::shared_ptr<const Formula> isMet_;
    std::shared_ptr<const Formula> gap_;
};

/// The ghost in the goal's frame. It has the size and the shear of the node, which is given in that frame too.
Affine ghostOf(const Record& step, const Affine& frameFromNode);
/// Puts the ghost where the node is.
void placeGhost(Record& step, const Affine& frameFromNode);

} // namespace orrery
