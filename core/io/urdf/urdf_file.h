#pragma once

#include "core/files/xml.h"
#include "core/math/affine.h"

namespace orrery {

/// The elements of a URDF file, and the values in them. A bad value is thrown as a BadFile.
class UrdfFile : public XmlFile {
public:
    explicit UrdfFile(const QByteArray& bytes);

    XmlElement robot() const { return root().child("robot"); }
    /// The first element that xacro would replace, or null.
    XmlElement firstMacro() const;
    /// The first element with a number that xacro would work out, or null. Other programs' parts do not count.
    XmlElement firstExpression() const;

    QString required(XmlElement element, const char* attribute) const;
    /// As many as `otherwise` has.
    std::vector<double> numbersOf(XmlElement element, const char* attribute, std::vector<double> otherwise) const;
    double numberOf(XmlElement element, const char* attribute, double otherwise) const;
    Vec3 vectorOf(XmlElement element, const char* attribute, const Vec3& otherwise = Vec3(0)) const;
    /// An <origin>'s turns about x, y and z.
    Vec3 degreesOf(XmlElement origin) const;
};

} // namespace orrery
