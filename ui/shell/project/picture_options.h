#pragma once

#include "ui/viewport/picture/snapshot.h"

/// What is asked before a picture or a video is exported.
namespace orrery::pictureOptions {

extern const Typed<bool> allPanes;
extern const Typed<bool> everyStep;
extern const Typed<bool> moving;
extern const Typed<double> first;
extern const Typed<double> last;
extern const Schema schema;

Snapshot snapshotWith(const Record& options, const CompiledScene& compiled, const ViewState& view, const Moment& moment,
                      const LessonStep* step);

} // namespace orrery::pictureOptions
