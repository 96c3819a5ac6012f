#pragma once

#include "core/io/project.h"

namespace orrery {

constexpr int orreryFormatVersion = 1;

Reading readOrrery(const QByteArray& bytes, const Progress& progress = carryOn);

/// The canonical text: nodes in tree order, keys in a fixed order, initial values left out, the shortest numbers.
QByteArray writeOrrery(const Scene& scene, const ViewState& view, const std::vector<LessonStep>& steps = {});

} // namespace orrery
