#pragma once

#include "core/edit/document.h"
#include "core/eval/evaluator.h"

/// Edits of handovers, each one undo step.
namespace orrery {

/// From this moment on, the nodes ride with the holder. It takes the place of any handover at the same moment.
Outcome handOver(Document& document, const Evaluator& evaluator, const Moment& moment, const std::vector<NodeId>& ids,
                 NodeId holder);

/// Moves the nodes' handovers at one time to another, over any that is there, or with no new time deletes them.
void moveHandovers(Document& document, const QString& title, const std::vector<NodeId>& ids, double from,
                   std::optional<double> to);

} // namespace orrery
