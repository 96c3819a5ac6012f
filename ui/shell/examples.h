#pragma once

#include <QString>

#include <vector>

namespace orrery {

struct Example {
    QString title;
    /// A resource path, which opens like any file.
    QString path;
};

/// The projects in resources/examples, in alphabetical order.
std::vector<Example> examples();

} // namespace orrery
