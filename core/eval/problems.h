#pragma once

#include "core/eval/evaluator.h"

namespace orrery {

struct AnimatorProblem {
    Address address;
    /// The rest of a sentence about the node.
    QString text;
};

/// What is wrong at any moment: a link that leads nowhere or in a circle, or a joint past its limits.
std::vector<AnimatorProblem> standingProblems(const Scene& scene, const Rig& rig);

/// Something that is wrong at one moment.
struct Fault {
    NodeId node;
    /// A formula has no finite value, and has been left out. Otherwise it is only a warning.
    bool isError;
    /// A whole sentence, with the node and the frame.
    QString text;
};

std::vector<Fault> faultsAt(const Scene& scene, const Evaluator& evaluator, const Moment& moment);

} // namespace orrery
