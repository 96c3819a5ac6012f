#pragma once

#include "core/files/problem.h"
#include "core/scene/node.h"

namespace orrery {

/// What keeps a flat list of nodes from being a tree: repeated ids, missing parents and cycles.
/// `lines` has the line of each node.
std::vector<Problem> treeProblems(const std::vector<Node>& list, const std::vector<int>& lines);

/// One node of each cycle, where `parents` has the index of each node's parent, or -1.
std::vector<int> oneOfEachCycle(const std::vector<int>& parents);

/// `node #2 "Sphere"`
QString nodeInWords(NodeId id, const QString& name);

} // namespace orrery
