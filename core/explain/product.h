#pragma once

#include "core/eval/evaluator.h"
#include "core/explain/term.h"

namespace orrery {

/// Why one node is where it is in the frame of another.
struct Product {
    /// The inverses on the way from the frame up to the common ancestor, and then the factors down to the node.
    Terms terms;
    /// As `transform` gives it.
    Affine matrix;
};

/// The way from one node's frame to another's, through the nodes that carry them then.
struct Chain {
    Chain(const Evaluator& evaluator, NodeId of, NodeId in, const Moment& moment);

    /// From the frame to just below the common ancestor.
    std::vector<Slot> up;
    /// From just below that to the node.
    std::vector<Slot> down;
};

/// Of the record that gives the factor.
Address addressOf(NodeId id, const Factor& factor);

Result<Product> explain(const Scene& scene, const Evaluator& evaluator, NodeId of, NodeId in, const Moment& moment);

/// Those of the node's first shape, which come to the right of the node's own.
Terms shapeTerms(const Node& node);

} // namespace orrery
