#pragma once

#include "core/files/json.h"
#include "core/scene/property.h"

namespace orrery {

/// The property's value, checked, or the rest of a sentence about it: "must be a number, not \"5\"".
Result<Value> readValue(const Property& property, const Json& json, const Record* owner = nullptr);

std::string valueText(const Property& property, const Value& value);

/// "must be a list, not 5"
QString wrongType(const QString& expected, const Json& found);

} // namespace orrery
