#pragma once

#include "core/edit/document.h"
#include "core/scene/links.h"
#include "core/view/view_state.h"

#include <map>

namespace orrery {

/// What a file that is read again takes over from the scene that it replaces.

/// True if a reload loses nothing, since it keeps the joints where they stand.
bool hasOnlyMovedJoints(const Document& document);

/// Each joint's value, by its node's name and its own.
using JointValues = std::map<std::pair<QString, QString>, double>;
JointValues jointValuesOf(const Scene& scene);

/// Moves the joints of the new scene that were moved away from `asFiled` in the old one, within their new limits.
std::vector<ValueEdit> editsToKeepJoints(const Scene& old, const JointValues& asFiled, const Scene& fresh);

/// The new id of each old node, or the world. Other formats have no ids, so their nodes are matched by name.
IdMap sameNodes(const Scene& old, const Scene& fresh, bool byName);

ViewState relinked(ViewState view, const IdMap& newId);

} // namespace orrery
