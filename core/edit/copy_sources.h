#pragma once

#include "core/result.h"
#include "core/scene/scene.h"

#include <map>

namespace orrery {

/// The scenes in the files that linked copies name, by path. A file that cannot be read has none.
using SourceScenes = std::map<QString, std::shared_ptr<const Scene>>;

/// The node that a copy stands for, in its own scene or in that of a file.
struct CopySource {
    const Scene* scene;
    NodeId root;
};

/// Nothing if it is missing. The scenes of files must have been fitted.
std::optional<CopySource> sourceOf(const Scene& scene, const SourceScenes& files, NodeId copy);

/// The file's scene with one root, and turned to this convention. Nodes that it adds have ids that files do not use.
Scene fittedSource(const Scene& source, const Convention& convention, const QString& name);

/// Fails if one of these, which are all the scene's copies, would contain itself, or if together they would pass the
/// limit on nodes. It is quick however many nodes that would be.
Outcome checkCopies(const Scene& scene, const SourceScenes& files, const std::vector<NodeId>& copies);

/// "A contains itself: A, B, A".
QString containsItself(const QStringList& chain);

} // namespace orrery
