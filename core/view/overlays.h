#pragma once

#include "core/scene/scene.h"

namespace orrery {

enum class Quantity { Position, Distance, Speed, Angles };

/// Things that show a node's motion. Each is a record of one of these kinds, and part of the view.
namespace overlays {
extern const Typed<NodeId> node;
extern const Typed<double> past;
extern const Typed<double> future;
extern const Typed<double> every;
extern const Typed<double> seconds;
extern const Typed<NodeId> other;
extern const Typed<NodeId> frame;
extern const Typed<Quantity> quantity;

extern const Schema trail;
extern const Schema exposure;
extern const Schema velocity;
extern const Schema measure;
extern const Schema plot;
const std::vector<const Schema*>& kinds();

/// False while a node that it names is deleted.
bool isWhole(const Record& overlay, const Scene& scene);
} // namespace overlays

} // namespace orrery
