#pragma once

#include "core/kinematics/inverse_kinematics.h"

#include <QCommandLineParser>

namespace orrery {

/// --to, or the lines of --targets. It stops at the first that is not X,Y,Z or X,Y,Z,QX,QY,QZ,QW.
std::vector<ReachGoal> goalsOption(const QCommandLineParser& parser);

} // namespace orrery
