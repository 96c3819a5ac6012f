#pragma once

#include "core/io/formats.h"
#include "ui/viewport/picture/snapshot.h"

namespace orrery {

struct ImageExport {
    /// With a range, "walk.png" stands for walk-0000.png and on. Two or more # or a %04d in the name is where the
    /// number goes.
    QString path;
    /// Without it, a picture is of the snapshot's moment, and a video is of the whole timeline.
    std::optional<TickRange> frames;
    Progress progress;
};

bool isVideo(const QString& path);

/// No file appears or changes until all are whole. It returns what the format could not hold.
Result<QStringList> writePictures(const CompiledScene& compiled, const Snapshot& snapshot, const Theme& theme,
                                  const ImageExport& imageExport);

/// Numbered pictures from 1 to `count`, likewise. `draw` gets an index from 0.
Outcome writeStepPictures(const ImageExport& imageExport, int count,
                          const std::function<Result<QImage>(int index)>& draw);

} // namespace orrery
