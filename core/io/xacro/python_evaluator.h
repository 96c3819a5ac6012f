#pragma once

#include "core/io/xacro/python_syntax.h"

namespace orrery::python {

Value evaluate(const Syntax& syntax, const Names& names, Heap& heap);

/// a + b, a ** b and the like.
Value operate(const QString& sign, const Value& a, const Value& b, Heap& heap);

} // namespace orrery::python
