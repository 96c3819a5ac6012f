#include "core/motion/recorded_track.h"

#include "core/math/search.h"

namespace orrery {

RecordedTrack::RecordedTrack(const StampSeries& series, Stamp zero)
    : series_(&series), stamps_(series.stamps), zero_(zero), first_(stamps_.front() - zero),
      last_(stamps_.back() - zero),
      samplesPerStamp_(static_cast<double>(size() - 1) / static_cast<double>(std::max<Stamp>(1, last_ - first_))) {}

Stamp RecordedTrack::offsetAt(double seconds) {
    constexpr double farthest = 9.1e18;
    const double offset = seconds * stampsPerSecond;
    return static_cast<Stamp>(!(offset > -farthest) ? -farthest
                                                    : std::min(offset + (offset < 0 ? -0.5 : 0.5), farthest));
}

RecordedTrack::Place RecordedTrack::placeAt(double seconds) const {
    const Stamp offset = offsetAt(seconds);
    if (offset <= first_ || offset >= last_) {
        return {offset <= first_ ? 0 : size() - 1, 0};
    }
    const Stamp stamp = zero_ + offset;
    const std::size_t index = lastUpTo(stamps_, stamp, static_cast<double>(offset - first_) * samplesPerStamp_);
    const double past = seconds * stampsPerSecond - static_cast<double>(stamps_[index] - zero_);
    return {index, stamps_[index] == stamp ? 0 : past / static_cast<double>(stamps_[index + 1] - stamps_[index])};
}

bool RecordedTrack::covers(double seconds) const {
    return offsetAt(seconds) >= first_ && offsetAt(seconds) <= last_;
}

bool RecordedTrack::isMissingAt(double seconds) const {
    return !covers(seconds) && std::abs(ageAt(seconds)) > 2 * toSeconds(series_->usual) + 0.5 / stampsPerSecond;
}

bool RecordedTrack::isSilentAt(double seconds) const {
    const auto [index, share] = placeAt(seconds);
    return share == 0 ? isMissingAt(seconds)
                      : isGap(stamps_[index + 1] - stamps_[index], series_->usual) &&
                            ageAt(seconds) > 2 * toSeconds(series_->usual);
}

std::optional<double> RecordedTrack::rateAt(double seconds) const {
    constexpr std::size_t reach = 50;
    const std::size_t index = placeAt(seconds).index;
    const std::size_t first = index - std::min(index, reach);
    const std::size_t last = std::min(index + reach, size() - 1);
    return first == last ? std::nullopt
                         : std::optional(static_cast<double>(last - first) / toSeconds(stamps_[last] - stamps_[first]));
}

Vec3 EdgeTrack::positionAt(const Place& place) const {
    const EdgeSample* sample = &edge_->samples[place.index];
    return holdsAt(place) ? sample->position : sample->position + (sample[1].position - sample->position) * place.share;
}

glm::dvec4 EdgeTrack::rotationAt(const Place& place) const {
    const auto rotationOfSample = [this](std::size_t index) {
        const glm::dquat& turn = edge_->samples[index].rotation;
        return glm::dvec4(turn.x, turn.y, turn.z, turn.w);
    };
    return holdsAt(place) ? rotationOfSample(place.index)
                          : slerp(rotationOfSample(place.index), rotationOfSample(place.index + 1), place.share);
}

Affine EdgeTrack::matrixAt(double seconds) const {
    const Place place = placeAt(seconds);
    return {rotationOf(rotationAt(place)), positionAt(place)};
}

double JointTrack::at(double seconds) const {
    const auto [index, share] = placeAt(seconds);
    return share == 0 ? samples_[index] : samples_[index] + (samples_[index + 1] - samples_[index]) * share;
}

} // namespace orrery
