#pragma once

#include "core/scene/record.h"
#include "core/text/notation.h"

namespace orrery {

enum class Tool { Select, Move, Rotate, Scale, Size, Pivot, Attach };
enum class Axes { Own, Parent, Pane, World };
enum class NormalAxis { None, X, Y, Z };

/// How the user has chosen to work. None of it is part of a project.
namespace tools {
extern const Typed<Tool> tool;
/// Which of a node's shapes the Size tool is on. It counts round and round.
extern const Typed<std::int64_t> shape;
extern const Typed<Axes> axes;
extern const Typed<bool> snap;
extern const Typed<bool> snapToNodes;
extern const Typed<bool> byJoints;
extern const Typed<double> gridStep;
/// The one that suits the scene. The grid step follows it for as long as the two are the same.
extern const Typed<double> fittedStep;
extern const Typed<double> angleStep;
extern const Typed<double> scaleStep;
extern const Typed<NormalAxis> normalAxis;
extern const Typed<AngleUnit> angles;
extern const Schema schema;
} // namespace tools

inline Axes nextAxes(Axes axes) {
    return axes == Axes::World ? Axes::Own : static_cast<Axes>(static_cast<int>(axes) + 1);
}

inline bool hasGizmo(Tool tool) {
    return tool != Tool::Select && tool != Tool::Attach;
}

} // namespace orrery
