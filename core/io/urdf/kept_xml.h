#pragma once

#include "core/files/xml.h"
#include "core/math/affine.h"

#include <functional>

/// A robot's XML is kept as text, and on its way out only what has changed is written anew.
namespace orrery {

/// A kept <mesh> has its file's size under this name, by which a copy of that file is known.
inline constexpr const char* keptSize = "orrery:bytes";

/// On one line, without the children that pass the test.
QString keptText(XmlElement element, const std::function<bool(XmlElement)>& isLeftOut = {});
/// The kept element, or a new one if the text is not such an element.
XmlElement appendKept(XmlElement parent, const QString& text, const char* tag);

/// Empty if the attribute is there and holds anything but finite numbers.
std::vector<double> numbersTyped(XmlElement element, const char* attribute, std::vector<double> otherwise = {});

/// It is made if it is not there.
XmlElement childOf(XmlElement parent, const char* tag);
void setText(XmlElement element, const char* attribute, const QString& text);
/// These leave it as it is if it already says so, to within rounding. `otherwise` is what it means when it is missing.
void setNumbers(XmlElement parent, const char* tag, const char* attribute, const std::vector<double>& numbers,
                const std::vector<double>& otherwise = {});
void setOrigin(XmlElement parent, const Affine& rigid);

inline std::vector<double> listOf(const Vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

} // namespace orrery
