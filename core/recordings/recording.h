#pragma once

#include "core/math/affine.h"

#include <QStringList>

#include <glm/gtc/quaternion.hpp>

#include <cstdint>
#include <map>
#include <vector>

namespace orrery {

/// A time on a recording's own clock, in nanoseconds. A double would lose the last three digits of a date's.
using Stamp = std::int64_t;

inline constexpr Stamp stampsPerSecond = 1'000'000'000;

inline double toSeconds(Stamp span) {
    return static_cast<double>(span) / stampsPerSecond;
}

/// Where a frame is in its parent's.
struct EdgeSample {
    Vec3 position;
    glm::dquat rotation;
    /// An index into the recording's frames.
    int parent;
};

/// The samples of one frame or joint. There is at least one, and their stamps rise.
template <class Sample>
struct SampleSeries {
    QString name;
    std::vector<Stamp> stamps = {};
    std::vector<Sample> samples = {};
};

/// The way from a frame, whose name it has, to its parent.
struct RecordedEdge : SampleSeries<EdgeSample> {
    /// An index into the recording's frames.
    int child = 0;
    /// Its one sample holds at all times.
    bool isStatic = false;
};

/// In radians or lengths.
using RecordedJoint = SampleSeries<double>;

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
