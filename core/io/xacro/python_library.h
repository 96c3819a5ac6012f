#pragma once

#include "core/io/xacro/python_value.h"

namespace orrery::python {

/// The built-in functions and those of math, by their own names and in the modules `python` and `math`.
std::map<QString, Value> standardNames(Heap& heap);

/// A method, a module's member or, as xacro allows, a dictionary's entry.
Value memberOf(const Value& owner, const QString& name, Heap& heap);

// These throw what Python would.

Value entryOf(Dict& dict, const Value& key, Heap& heap);
/// It counts a negative index from the end.
std::size_t placeIn(const Values& items, const Value& index);
const Function& functionOf(const Value& value);
Values rangeOf(std::int64_t start, std::int64_t stop, std::int64_t step, Heap& heap);
QString joined(const QString& separator, const Values& strings, Heap& heap);
List* listOf(const QStringList& strings, Heap& heap);

} // namespace orrery::python
