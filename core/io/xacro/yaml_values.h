#pragma once

#include "core/io/xacro/python_value.h"

namespace orrery::python {

/// A YAML text as PyYAML would give it, with xacro's units worked out: !degrees, !radians, !meters, !millimeters,
/// !foot and !inches. What follows such a tag is an expression of `names`.
Value yamlValue(const QByteArray& text, const Names& names, Heap& heap);

} // namespace orrery::python
