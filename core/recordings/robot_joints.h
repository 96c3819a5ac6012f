#pragma once

#include "core/recordings/recording.h"
#include "core/scene/scene.h"

namespace orrery {

/// What a robot says of a recorded joint. Its limits are in radians or lengths, as the samples are.
struct JointRange {
    bool turns;
    double minimum;
    double maximum;
};

/// For each of the recording's joints, the first of the robot's that it means.
std::vector<std::optional<JointRange>> jointRangesFor(const Recording& recording, const Scene& robot);

/// About joints that the robot lacks, and a table's values that look like degrees.
QStringList recordedJointWarnings(const Recording& recording, const Scene& robot);

/// The first few of these names in quotes, and how many more there are.
QString someNames(const QStringList& names);

} // namespace orrery
