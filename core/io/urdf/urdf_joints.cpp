#include "core/io/urdf/urdf_joints.h"

#include "core/io/common/left_out.h"
#include "core/io/urdf/kept_xml.h"
#include "core/text/text.h"

namespace orrery {
namespace {

/// Stands for a limit that URDF needs and the joint lacks.
constexpr double farLimit = 1000;

} // namespace

void UrdfJoints::setMotion(XmlElement joint, const Address& address, const Vec3& axis) {
    const Record& animator = scene_.record(address);
    const bool slides = animator[waves::drive] == Drive::Move;
    const double unit = slides ? magnitude(axis) : glm::radians(1.0);
    written_[address] = {joint, unit};
    const Vec3 direction = axis / magnitude(axis);
    const std::vector<double> typed = numbersTyped(joint.child("axis"), "xyz", {1, 0, 0});
    if (typed.size() != 3 || !(glm::distance(glm::normalize(Vec3(typed[0], typed[1], typed[2])), direction) < 1e-13)) {
        setNumbers(joint, "axis", "xyz", listOf(direction));
    }
    setLimits(joint, address, unit);
    if (XmlElement limit = joint.child("limit");
        limit && (!limit.attribute("effort") || !limit.attribute("velocity"))) {
        unrated_.insert(address.node);
        for (const char* rating : {"effort", "velocity"}) {
            setText(limit, rating, limit.attribute(rating).as_string("0"));
        }
    }
}

void UrdfJoints::setLimits(XmlElement joint, const Address& address, double unit) {
    const Record& animator = scene_.record(address);
    const bool slides = animator[waves::drive] == Drive::Move;
    const bool isFree = animator.isInitial(joint::minimum) && animator.isInitial(joint::maximum);
    const XmlElement limit = joint.child("limit");
    // This is how files for simulators say that there are none.
    const bool saysFree = limit && ((!limit.attribute("lower") && !limit.attribute("upper")) ||
                                    numbersTyped(limit, "lower", {0}) > numbersTyped(limit, "upper", {0}));
    const char* type = slides ? "prismatic" : "revolute";
    if (isFree && saysFree && attributeOf(joint, "type") == QLatin1StringView(type)) {
        return;
    }
    setText(joint, "type", isFree && !slides ? "continuous" : type);
    if (isFree && !slides) {
        return;
    }
    const std::vector<double> unstated =
        limit.attribute("lower") || limit.attribute("upper") ? std::vector{0.0} : std::vector<double>();
    for (const auto& [attribute, end] : {std::pair("lower", &joint::minimum), std::pair("upper", &joint::maximum)}) {
        const double value = animator[*end] * unit;
        setNumbers(
            joint, "limit", attribute,
            {std::isinf(value) ? joint::withinLimits(animator, 0) * unit + std::copysign(farLimit, value) : value},
            unstated);
    }
    if (animator.isInitial(joint::minimum) || animator.isInitial(joint::maximum)) {
        unlimited_.insert(address.node);
    }
}

void UrdfJoints::setFixed(XmlElement joint) {
    if (attributeOf(joint, "type") != u"fixed") {
        setText(joint, "type", "fixed");
        joint.remove_child("mimic");
    }
}

bool UrdfJoints::standsForAll(XmlElement joint, const Node& node) {
    const QString type = attributeOf(joint, "type");
    const std::size_t count = type == u"floating" ? 6 : type == u"planar" || type == u"spherical" ? 3 : 0;
    return count > 0 && node.animators.size() == count && joint::indexesIn(node).size() == count &&
           std::ranges::all_of(node.animators, [&](const Record& animator) {
               return animator[animators::enabled] &&
                      animator[joint::name].startsWith(attributeOf(joint, "name") + u'_') &&
                      animator.isInitial(joint::minimum) && animator.isInitial(joint::maximum);
           });
}

QStringList UrdfJoints::finish() {

    for (const auto& [address, written] : written_) {
        const Record& animator = scene_.record(address);
        XmlElement element = written.element;
        const std::optional<Address> leader =
            animator.isInitial(joint::leaderNode) || !scene_.contains(animator[joint::leaderNode])
                ? std::nullopt
                : jointNamed(scene_, animator[joint::leaderNode], animator[joint::leaderName]);
        if (leader && written_.contains(*leader)) {
            const Written& other = written_.at(*leader);
            setText(childOf(element, "mimic"), "joint", attributeOf(other.element, "name"));
            setNumbers(element, "mimic", "multiplier", {animator[joint::multiplier] * written.unit / other.unit}, {1});
            setNumbers(element, "mimic", "offset", {animator[joint::leaderOffset] * written.unit}, {0});
        } else {
            element.remove_child("mimic");
        }
    }
    const auto about = [this](const QString& sentence, const std::set<NodeId>& ids) {
        return warningAbout(scene_, sentence, [&](const Node& node) { return ids.contains(node.id); });
    };
    return about(Text::tr("joints with no effort or velocity get 0 for it: %1"), unrated_) +
           about(Text::tr("joints that lack a limit get one of 1000: %1"), unlimited_);
}

} // namespace orrery
