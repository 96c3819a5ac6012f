#include "core/io/urdf/kept_xml.h"

#include "core/math/roundoff.h"
#include "core/text/numbers.h"

namespace orrery {
namespace {

bool areNearly(const std::vector<double>& a, const std::vector<double>& b) {
    return std::ranges::equal(a, b,
                              [](double x, double y) { return std::abs(x - y) <= 1e-13 * std::max(1.0, std::abs(x)); });
}

std::optional<Mat3> rotationTyped(XmlElement origin) {
    const std::vector<double> quaternion = numbersTyped(origin, "quat_xyzw");
    if (quaternion.size() == 4 && !origin.attribute("rpy")) {
        return rotationOf(glm::normalize(glm::dvec4(quaternion[0], quaternion[1], quaternion[2], quaternion[3])));
    }
    const std::vector<double> rpy = numbersTyped(origin, "rpy", {0, 0, 0});
    return rpy.size() == 3
               ? std::optional(eulerRotation(glm::degrees(Vec3(rpy[0], rpy[1], rpy[2])), RotationOrder::Xyz))
               : std::nullopt;
}

} // namespace

QString keptText(XmlElement element, const std::function<bool(XmlElement)>& isLeftOut) {
    pugi::xml_document kept;
    XmlElement copy = kept.append_child(element.name());
    std::ranges::for_each(element.attributes(), [&](pugi::xml_attribute attribute) { copy.append_copy(attribute); });
    for (const XmlElement child : element) {
        if (!isLeftOut || !isLeftOut(child)) {
            copy.append_copy(child);
        }
    }
    return QString::fromUtf8(xmlText(copy, pugi::format_raw | pugi::format_attribute_single_quote));
}

XmlElement appendKept(XmlElement parent, const QString& text, const char* tag) {
    pugi::xml_document kept;
    return kept.load_string(qUtf8Printable(text)) && kept.child(tag) ? parent.append_copy(kept.child(tag))
                                                                     : parent.append_child(tag);
}

std::vector<double> numbersTyped(XmlElement element, const char* attribute, std::vector<double> otherwise) {
    if (!element.attribute(attribute)) {
        return otherwise;
    }
    std::vector<double> numbers;
    for (const QString& word : attributeOf(element, attribute).simplified().split(u' ')) {
        bool isGood = false;
        numbers.push_back(word.toDouble(&isGood));
        if (!isGood || !std::isfinite(numbers.back())) {
            return {};
        }
    }
    return numbers;
}

XmlElement childOf(XmlElement parent, const char* tag) {
    return parent.child(tag) ? parent.child(tag) : parent.append_child(tag);
}

void setText(XmlElement element, const char* attribute, const QString& text) {
    (element.attribute(attribute) ? element.attribute(attribute) : element.append_attribute(attribute))
        .set_value(qUtf8Printable(text));
}

void setNumbers(XmlElement parent, const char* tag, const char* attribute, const std::vector<double>& numbers,
                const std::vector<double>& otherwise) {
    const std::vector<double> typed = numbersTyped(parent.child(tag), attribute, otherwise);
    if (areNearly(typed, numbers)) {
        return;
    }
    QStringList words = attributeOf(parent.child(tag), attribute).simplified().split(u' ');
    const bool hasEach =
        std::cmp_equal(words.size(), numbers.size()) && typed.size() == numbers.size() && !words[0].isEmpty();
    words.resize(std::ssize(numbers));
    for (qsizetype index = 0; index < words.size(); ++index) {
        if (!hasEach || !areNearly({typed[index]}, {numbers[index]})) {
            words[index] = exactText(withoutRoundoff(numbers[index], 0, std::max(std::abs(numbers[index]), 0.1)));
        }
    }
    setText(childOf(parent, tag), attribute, words.join(u' '));
}

void setOrigin(XmlElement parent, const Affine& rigid) {
    setNumbers(parent, "origin", "xyz", listOf(rigid.origin), {0, 0, 0});
    const std::optional<Mat3> typed = rotationTyped(parent.child("origin"));
    const auto isSame = [&](int axis) { return areNearly(listOf((*typed)[axis]), listOf(rigid.linear[axis])); };
    if (!typed || !isSame(0) || !isSame(1) || !isSame(2)) {
        parent.child("origin").remove_attribute("quat_xyzw");
        const Vec3 degrees = withoutRoundoff(eulerAngles(rigid.linear, RotationOrder::Xyz), Vec3(0));
        const Vec3 radians = glm::radians(degrees);
        setText(childOf(parent, "origin"), "rpy",
                exactText(radians.x) + u' ' + exactText(radians.y) + u' ' + exactText(radians.z));
    }
}

} // namespace orrery
