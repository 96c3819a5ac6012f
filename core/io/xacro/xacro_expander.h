#pragma once

#include "core/files/xml.h"
#include "core/io/common/project.h"

namespace orrery {

/// What xacro would print.
struct ExpandedXacro {
    /// Each element has this attribute: its index in `places`.
    static constexpr const char* placeAttribute = "xacro:place";

    QByteArray text;
    /// Where each element was written, as "FILE:LINE".
    QStringList places;
};

/// It adds its warnings, the arguments and the included files to `reading`, also if it then throws a BadFile.
ExpandedXacro expandXacro(const XmlFile& file, const QString& path, const FileArguments& arguments, Reading& reading);

} // namespace orrery
