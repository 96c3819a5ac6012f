#pragma once

#include "core/io/code/factor_writer.h"

namespace orrery {

/// The body of a function of `t` that returns every node's world matrix, in tree order. The helpers and the tables that
/// it needs are left with `tables` and its translator.
QString poseStatements(const Scene& scene, const Evaluator& evaluator, const BakedMotion& baked,
                       const OutsideValues& outside, Tables& tables);

} // namespace orrery
