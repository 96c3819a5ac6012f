#pragma once

#include <QByteArray>

namespace orrery {

/// A JSON Schema of the project file, made from the descriptions of its properties.
QByteArray orreryJsonSchema();

} // namespace orrery
