#pragma once

#include "core/scene/scene.h"

namespace orrery {

/// A scene that moves over its timeline as this one does, with a key for each sample in place of its recordings. So a
/// format that holds keys needs to know nothing of those. It fails if there would be too many.
Result<Scene> withRecordingsAsKeys(const Scene& scene);

} // namespace orrery
