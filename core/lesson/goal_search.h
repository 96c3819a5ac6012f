#pragma once

#include "core/lesson/goal.h"

class QDeadlineTimer;

namespace orrery {

/// The values of the sliders that come nearest to the goal at this moment, and how near that is.
struct Solution {
    std::vector<double> values;
    Nearness nearness;
};

/// It tries a few thousand settings, the same ones on every run, and stops at the first that meets the goal.
Solution solve(const Goal& goal, const std::vector<Slider>& sliders, Scene scene, const Moment& moment,
               const QDeadlineTimer& deadline);

} // namespace orrery
