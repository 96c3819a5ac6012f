#pragma once

#include "core/scene/record.h"
#include "core/text/notation.h"

namespace orrery {

enum class Tool { Select, Move, Rotate, Scale, Pivot, Attach };
enum class Axes { Own, Parent, Pane, World };
enum class NormalAxis { None, X, Y, Z };

/// How the user has chosen to work. None of it is part of a project.
namespace tools {
extern const Typed<Tool> tool;
extern const Typed<Axes> axes;
extern const Typed<bool> snap;
extern const Typed<bool> snapToNodes;
extern const Typed<double> gridStep;
extern const Typed<double> angleStep;
extern const Typed<double> scaleStep;
extern const Typed<NormalAxis> normalAxis;
extern const Typed<AngleUnit> angles;
extern const Schema schema;
} // namespace tools

inline bool hasGizmo(Tool tool) {
    return tool != Tool::Select && tool != Tool::Attach;
}

} // namespace orrery
