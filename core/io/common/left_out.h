#pragma once

#include "core/io/common/project.h"

namespace orrery {

class Rig;

/// The sentence, with the nodes that pass the test named at its %1. Nothing if none does.
QStringList warningAbout(const Scene& scene, const QString& sentence, const std::function<bool(const Node&)>& test);

/// Warnings of what this project has that only Orrery's own format holds.
QStringList leftOutOfAnyExport(const Project& project, const Rig& rig);
/// Those of them that are about its notes, its lesson and its overlays.
QStringList whatOnlyAProjectHolds(const Project& project);

} // namespace orrery
