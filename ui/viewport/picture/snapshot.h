#pragma once

#include "core/eval/compiled_scene.h"
#include "core/overlays/series.h"
#include "core/view/view_state.h"
#include "ui/viewport/picture/pane_painter.h"

#include <QImage>

namespace orrery {

struct Theme;

/// A picture of one or more panes side by side, made without a window.
struct Snapshot {
    std::vector<PaneState> panes = {};
    Moment moment = {};
    QSize size;
    bool overlays = true;

    /// These take the place of what each pane's camera has, and are in its frame.
    std::optional<Vec3> eye = std::nullopt;
    std::optional<Vec3> target = std::nullopt;
    /// Trails and the like.
    std::vector<Record> drawn = {};
    /// The lesson's step, which may have a ghost.
    std::optional<Record> step = std::nullopt;

    /// The caption and the plots take their room from the panes, above and below them.
    bool showsCaption = false;
    std::vector<Series> plots = {};
    bool showsTime = false;
    bool namesFrames = true;
};

/// Those among the overlays.
std::vector<Series> plotsOf(const CompiledScene& compiled, const std::vector<Record>& drawn);

/// A painter that is kept from one picture to the next saves starting another.
Result<QImage> takeSnapshot(const CompiledScene& compiled, const Snapshot& snapshot, const Theme& theme,
                            PanePainter& panePainter);
Result<QImage> takeSnapshot(const CompiledScene& compiled, const Snapshot& snapshot, const Theme& theme);

} // namespace orrery
