#pragma once

#include "core/eval/joint_chain.h"
#include "core/text/notation.h"

/// What is left of a goal that was not reached, in words.
namespace orrery {

/// "0.25 short", "12° off", or both.
QString gapInWords(const ReachSolution& solution, AngleUnit angles);
/// "At their limits: elbow, wrist", or nothing if there are none.
QString limitsInWords(const QStringList& jointNames);
bool isAtLimit(const KinematicChain& chain, int variable, double value);
/// Of the variables' names, those that the values put at a limit.
QStringList namesAtLimits(const KinematicChain& chain, std::span<const double> values, const QStringList& names);

} // namespace orrery
