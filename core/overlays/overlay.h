#pragma once

#include "core/scene/scene.h"

namespace orrery {

class OverlayCanvas;

/// A way to show a node's motion. An overlay is a record of one kind, and part of the view. Each kind has a file of
/// its own, and its first property is `overlays::node`.
struct OverlayKind : Schema {
    /// For its entry in the menus.
    const char* help;
    /// Null for a kind that is a chart in the Plots panel, and not part of the panes.
    void (*draw)(const Record& overlay, OverlayCanvas& canvas);
    /// Makes one overlay of the whole selection. If it is null, each selected node gains or loses one of its own.
    Record (*fromSelection)(const std::vector<NodeId>& selection, NodeId paneFrame) = nullptr;
    /// If it is set, `orrery render` has the option --KEY NODE, which shows that node over the whole timeline.
    const char* renderHelp = nullptr;
    /// Suits the overlay of that option to a timeline of this many frames.
    void (*fitTimeline)(Record& overlay, double length) = nullptr;
    /// The first version of the file format that reads it.
    int since = 1;

    bool isChart() const { return draw == nullptr; }
};

enum class Quantity { Position, Distance, Speed, Angles, AngularSpeed, Joints };

/// In one plot.
inline constexpr std::size_t mostPlottedNodes = 8;

namespace overlays {
extern const Typed<NodeId> node;
extern const Typed<double> past;
extern const Typed<double> future;
extern const Typed<NodeId> frame;
extern const Typed<Quantity> quantity;
/// More nodes, whose curves share the plot.
extern const Typed<Numbers> companions;

extern const OverlayKind trail;
extern const OverlayKind exposure;
extern const OverlayKind plot;
const std::vector<const OverlayKind*>& kinds();

inline const OverlayKind& kindOf(const Record& overlay) {
    return static_cast<const OverlayKind&>(overlay.schema());
}

/// False while a node that it names is deleted.
bool isWhole(const Record& overlay, const Scene& scene);
} // namespace overlays

} // namespace orrery
