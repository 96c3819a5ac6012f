#pragma once

#include "core/math/affine.h"
#include "core/result.h"
#include "core/scene/node.h"
#include "core/text/notation.h"

namespace orrery {

/// One joint of a Denavit-Hartenberg table. Angles are in degrees.
struct DhRow {
    double a = 0;
    double alpha = 0;
    double d = 0;
    double theta = 0;
    bool slides = false;
    /// A flange's or a tool's row has no joint.
    bool isFixed = false;
    /// Its cell has minus the joint's value.
    bool isReversed = false;
    QString name = {};
};

/// A heading names the columns, in any order; without one they are a, alpha, d and theta. A variable such as q1, in
/// theta or d, says which of the two the joint moves. `angles` and `unit` are for cells that name no unit.
Result<std::vector<DhRow>> readDhTable(const QString& text, AngleUnit angles, double unit);

/// A base and a node for each row, each the child of the one before, with ids from 1. Each node's frame is the table's.
std::vector<Node> armOf(const std::vector<DhRow>& rows, bool isModified);

} // namespace orrery
