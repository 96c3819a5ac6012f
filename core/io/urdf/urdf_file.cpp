#include "core/io/urdf/urdf_file.h"

#include "core/limits.h"
#include "core/math/rotation.h"
#include "core/text/text.h"

namespace orrery {

UrdfFile::UrdfFile(const QByteArray& bytes) : XmlFile(bytes, deepestNesting) {
    if (!robot()) {
        refuse(root().first_child(), Text::tr("the top element must be <%1>").arg("robot"));
    }
}

UrdfFile::UrdfFile(const ExpandedXacro& xacro) : UrdfFile(xacro.text) {
    for (const pugi::xpath_node found : root().select_nodes("//*")) {
        places_[found.node()] = xacro.places.value(found.node().attribute(ExpandedXacro::placeAttribute).as_int());
        found.node().remove_attribute(ExpandedXacro::placeAttribute);
    }
}

QString UrdfFile::at(XmlElement element, const QString& text) const {
    return places_.contains(element) ? places_.at(element) + ": " + text : onLine(lineOf(element), text);
}

void UrdfFile::refuse(XmlElement where, const QString& cause) const {
    throw places_.contains(where) ? BadFile{at(where, cause)} : BadFile{cause, lineOf(where)};
}

XmlElement UrdfFile::firstMacro() const {
    return robot().find_node([](XmlElement element) { return tagOf(element).starts_with("xacro:"); });
}

XmlElement UrdfFile::firstExpression() const {
    const auto hasExpression = [](XmlElement element) {
        static const QByteArrayList numeric{"xyz",  "rpy",   "quat_xyzw", "size",  "radius",     "length",
                                            "rgba", "scale", "lower",     "upper", "multiplier", "offset"};
        return std::ranges::any_of(element.attributes(), [](pugi::xml_attribute attribute) {
            const QByteArrayView value(attribute.value());
            return (value.contains("${") || value.contains("$(")) && numeric.contains(attribute.name());
        });
    };
    for (const XmlElement part : robot()) {
        if (tagOf(part) == "link" || tagOf(part) == "joint" || tagOf(part) == "material") {
            if (const XmlElement found = part.find_node(hasExpression)) {
                return found;
            }
        }
    }
    return {};
}

QString UrdfFile::required(XmlElement element, const char* attribute) const {
    if (!element.attribute(attribute)) {
        refuse(element, Text::tr("<%1> needs the attribute \"%2\"").arg(element.name(), attribute));
    }
    return attributeOf(element, attribute);
}

std::vector<double> UrdfFile::numbersOf(XmlElement element, const char* attribute,
                                        std::vector<double> otherwise) const {
    if (!element.attribute(attribute)) {
        return otherwise;
    }
    const QString text = attributeOf(element, attribute);
    const QStringList words = text.simplified().split(u' ');
    bool isGood = words.size() == std::ssize(otherwise);
    for (int index = 0; isGood && index < words.size(); ++index) {
        otherwise[index] = words[index].toDouble(&isGood);
        isGood = isGood && std::abs(otherwise[index]) < 1e300;
    }
    if (!isGood) {
        refuse(element, Text::tr("\"%1\" must be %2 numbers with decimal points and spaces between, not \"%3\"")
                            .arg(attribute, QString::number(otherwise.size()), oneLine(text)));
    }
    return otherwise;
}

double UrdfFile::numberOf(XmlElement element, const char* attribute, double otherwise) const {
    return numbersOf(element, attribute, {otherwise}).front();
}

Vec3 UrdfFile::vectorOf(XmlElement element, const char* attribute, const Vec3& otherwise) const {
    const std::vector<double> numbers = numbersOf(element, attribute, {otherwise.x, otherwise.y, otherwise.z});
    return {numbers[0], numbers[1], numbers[2]};
}

Vec3 UrdfFile::degreesOf(XmlElement origin) const {
    if (origin.attribute("rpy") || !origin.attribute("quat_xyzw")) {
        return glm::degrees(vectorOf(origin, "rpy"));
    }
    const std::vector<double> numbers = numbersOf(origin, "quat_xyzw", {0, 0, 0, 1});
    const glm::dvec4 quaternion(numbers[0], numbers[1], numbers[2], numbers[3]);
    return std::isnormal(glm::length(quaternion))
               ? eulerAngles(rotationOf(glm::normalize(quaternion)), RotationOrder::Xyz)
               : Vec3(0);
}

} // namespace orrery
