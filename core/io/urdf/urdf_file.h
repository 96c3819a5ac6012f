#pragma once

#include "core/io/xacro/xacro_expander.h"
#include "core/math/affine.h"

namespace orrery {

/// The elements of a URDF file, and the values in them. A bad value is thrown as a BadFile.
class UrdfFile : public XmlFile {
public:
    explicit UrdfFile(const QByteArray& bytes);
    explicit UrdfFile(const ExpandedXacro& xacro);

    /// The text, after where the element was written.
    QString at(XmlElement element, const QString& text) const;
    [[noreturn]] void refuse(XmlElement where, const QString& cause) const;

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

private:
    /// Only for a xacro file, whose lines are not these.
    std::map<XmlElement, QString> places_;
};

} // namespace orrery
