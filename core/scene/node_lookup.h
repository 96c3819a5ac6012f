#pragma once

#include "core/scene/scene.h"

namespace orrery {

/// The node that a user's text means: `#id`, a unique name or a path from the top, tried in that order. `/` is the
/// world, and so is `World` unless a node has that name. A failure lists the candidates.
Result<NodeId> findNode(const Scene& scene, const QString& text);

/// A node's name on one line, or its id if the name is blank.
QString shownName(const Scene& scene, NodeId id, int maximumLength = 60);

/// "Pole/Arm0/Box0", with the start left out if the node is deep.
QString shortPath(const Scene& scene, NodeId id);

} // namespace orrery
