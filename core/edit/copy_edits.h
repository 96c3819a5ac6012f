#pragma once

#include "core/edit/document.h"

/// The commands for linked copies, each one undo step.
namespace orrery {

void duplicateLinked(Document& document, const std::vector<NodeId>& ids);

/// The roots of the copies that these nodes are, or are members of.
std::vector<NodeId> copiesAround(const Scene& scene, const std::vector<NodeId>& ids);
/// They become ordinary nodes, as they are.
void unlinkCopies(Document& document, const std::vector<NodeId>& copies);

/// The value at this path follows the source again, in each of the nodes.
void revertOverride(Document& document, const std::vector<NodeId>& ids, const QString& path);
/// So does all of these nodes and their descendants, and a copy's root gets back the nodes that were deleted.
void revertAll(Document& document, const std::vector<NodeId>& ids);

/// The edit of the source's scene that gives it this value of a copy's node.
Result<ValueEdit> editToApply(Document& document, const Address& address, const Property& property);
/// For a source in the same scene.
Outcome applyToSource(Document& document, const Address& address, const Property& property);

} // namespace orrery
