#pragma once

#include "core/io/common/project.h"

#include <QString>

#include <vector>

namespace orrery {

struct Example {
    QString title;
    /// A resource path, which opens like any file.
    QString path;
};

/// The projects in resources/examples, in the order in which course.txt there teaches them.
std::vector<Example> examples();

/// Puts an example's notes and lesson into the interface's language.
void translateExample(Project& project);

} // namespace orrery
