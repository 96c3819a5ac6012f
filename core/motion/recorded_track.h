#pragma once

#include "core/math/rotation.h"
#include "core/motion/samples.h"

namespace orrery {

/// The samples of one edge or joint on a scene's timeline. Between two it interpolates, and outside them the nearest
/// holds. The series must outlive it.
class RecordedTrack {
public:
    /// `zero` is the stamp at the scene's time 0.
    RecordedTrack(const StampSeries& series, Stamp zero);

    const QString& name() const { return series_->name; }
    std::size_t size() const { return stamps_.size(); }
    double secondsOf(std::size_t index) const { return toSeconds(stamps_[index] - zero_); }

    struct Place {
        /// The last sample up to then, or else the first.
        std::size_t index;
        /// Of the way to the next. It is 0 if there is none to go to.
        double share;
    };
    Place placeAt(double seconds) const;

    /// The time lies between the first sample and the last.
    bool covers(double seconds) const;
    /// It lies outside them by more than twice the usual interval.
    bool isMissingAt(double seconds) const;
    /// That, or it lies that far into a gap.
    bool isSilentAt(double seconds) const;
    /// The time since the last sample. It is negative before the first.
    double ageAt(double seconds) const { return seconds - secondsOf(placeAt(seconds).index); }
    /// Samples a second, over the hundred around that time. Nothing if there is only one.
    std::optional<double> rateAt(double seconds) const;

private:
    /// The nearest, less `zero_`.
    static Stamp offsetAt(double seconds);

    const StampSeries* series_;
    std::span<const Stamp> stamps_;
    Stamp zero_;
    /// The first and the last stamp, less `zero_`.
    Stamp first_;
    Stamp last_;
    double samplesPerStamp_;
};

class EdgeTrack : public RecordedTrack {
public:
    EdgeTrack(const RecordedEdge& edge, const QStringList& frames, Stamp zero)
        : RecordedTrack(edge, zero), edge_(&edge), frames_(&frames) {}

    Vec3 positionAt(double seconds) const { return positionAt(placeAt(seconds)); }
    /// A unit quaternion (x, y, z, w).
    glm::dvec4 rotationAt(double seconds) const { return rotationAt(placeAt(seconds)); }
    /// T(position) * R(rotation)
    Affine matrixAt(double seconds) const;
    /// Empty if the recording names none.
    const QString& parentAt(double seconds) const { return parentOf(placeAt(seconds).index); }
    const QString& parentOf(std::size_t index) const { return (*frames_)[edge_->samples[index].parent]; }
    const RecordedEdge& edge() const { return *edge_; }

private:
    /// Between two samples with different parents, the earlier holds.
    bool holdsAt(const Place& place) const {
        return place.share == 0 || edge_->samples[place.index].parent != edge_->samples[place.index + 1].parent;
    }
    Vec3 positionAt(const Place& place) const;
    glm::dvec4 rotationAt(const Place& place) const;

    const RecordedEdge* edge_;
    const QStringList* frames_;
};

class JointTrack : public RecordedTrack {
public:
    JointTrack(const RecordedJoint& joint, Stamp zero) : RecordedTrack(joint, zero), samples_(joint.samples) {}

    /// In radians or lengths.
    double at(double seconds) const;
    std::span<const double> samples() const { return samples_; }

private:
    std::span<const double> samples_;
};

} // namespace orrery
