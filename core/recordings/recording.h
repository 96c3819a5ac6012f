#pragma once

#include "core/motion/samples.h"

#include <map>

namespace orrery {

/// A simulation's clock has not run for three years.
inline constexpr Stamp earliestDate = 100'000'000 * stampsPerSecond;

/// What is wrong with a frame or a joint at one moment.
struct Incident {
    enum class Cause {
        Gap,
        Jump,
        JointJump,
        TwoParents,
        Cycle,
        Disconnected,
        RepeatedStamp,
        TwoStreams,
        StaticAndMoving,
        StaticTwice,
        Backwards,
        ZeroStamp,
        SetLate,
        Ahead,
        Behind,
        NotUnit,
        NotFinite,
        PastLimit,
    };
    enum class Measure { Plain, Length, Degrees };

    Cause cause;
    QString node;
    /// Nothing if it is so all the time.
    std::optional<Stamp> stamp = std::nullopt;
    /// Of several incidents, the one with the most is the worst.
    double amount = 0;
    Measure measure = Measure::Plain;
    /// The other frames that have a part in it.
    QStringList others = {};
    /// How many incidents it stands for.
    std::int64_t count = 1;
};

/// Gathers incidents in memory that does not grow with their number: many of one cause and node become their worst.
class IncidentList {
public:
    void add(Incident incident);
    std::vector<Incident> all() const;

private:
    std::map<std::pair<QString, Incident::Cause>, std::vector<Incident>> groups_;
};

/// All that a robot's log says about where things were.
struct Recording {
    /// One with no name stands for a parent that the recording does not name.
    QStringList frames;
    /// At most one for each frame.
    std::vector<RecordedEdge> edges;
    std::vector<RecordedJoint> joints;
    /// The robot, as URDF.
    QByteArray description;
    /// The earliest and the latest stamp of anything that moves.
    Stamp start = 0;
    Stamp end = 0;
    /// It is a table of joints, whose author may have meant degrees.
    bool isJointTable = false;
    /// Those that no longer show once the samples are sorted and mended.
    IncidentList incidents;
    /// What is wrong with the file itself.
    QStringList warnings;
};

} // namespace orrery
