#pragma once

#include "core/io/project/source_files.h"

namespace orrery {

/// Puts the files in a folder of their own under `store`, lying to each other as they did, and returns the copies.
/// The folder is named for what it holds, and nothing is written over, so whatever names an earlier copy keeps it.
/// The bytes are the same, except that a name that would not lead to its file in the copy becomes a relative path.
Result<SourceFiles> gatherInto(const QString& store, const SourceFiles& files);

} // namespace orrery
