#pragma once

#include <QString>

#include <map>

namespace orrery {

/// By name, the helpers of generated code that are more than one formula. They keep to what C++, C# and JavaScript
/// have in common, with the types double, int, Vector, Matrix and Table, which the translator renames or drops.
const std::map<QString, QString>& routines();

} // namespace orrery
