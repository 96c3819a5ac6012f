#pragma once

#include "core/math/affine.h"

#include <QStringList>

#include <glm/gtc/quaternion.hpp>

#include <cstdint>
#include <span>
#include <vector>

/// What a recording holds of one frame or joint, on its own clock.
namespace orrery {

/// A time on a recording's own clock, in nanoseconds. A double would lose the last three digits of a date's.
using Stamp = std::int64_t;

inline constexpr Stamp stampsPerSecond = 1'000'000'000;

inline double toSeconds(Stamp span) {
    return static_cast<double>(span) / stampsPerSecond;
}

/// The number times ten to this power, worked out on its digits so that it is exact. Nothing if it does not fit.
std::optional<Stamp> scaledStamp(const QString& text, int power = 9);
/// In seconds, with so many of its nine decimals.
QString stampText(Stamp stamp, int decimals = 9);

/// The interval that this share of those between the stamps are no longer than, or zero if there is none.
Stamp usualInterval(std::span<const Stamp> stamps, double share = 0.5);
/// Whether a silence is far longer than the usual interval.
bool isGap(Stamp silence, Stamp usual);

/// Where a frame is in its parent's.
struct EdgeSample {
    Vec3 position;
    glm::dquat rotation;
    /// An index into the recording's frames.
    int parent;
};

/// There is at least one stamp, and they rise.
struct StampSeries {
    QString name;
    std::vector<Stamp> stamps = {};
    /// Nine in ten intervals are no longer, so samples that come in bursts have their pauses in it.
    Stamp usual = 0;
};

template <class Sample>
struct SampleSeries : StampSeries {
    std::vector<Sample> samples = {};
};

/// The way from a frame, whose name it has, to its parent.
struct RecordedEdge : SampleSeries<EdgeSample> {
    /// An index into the recording's frames.
    int child = 0;
    /// Its one sample holds at all times.
    bool isStatic = false;
    /// The samples whose parent is not that of the one before.
    std::vector<std::size_t> parentChanges = {};
};

/// In radians or lengths.
using RecordedJoint = SampleSeries<double>;

} // namespace orrery
