#pragma once

#include "core/animators/joint_values.h"
#include "core/files/xml.h"

#include <map>
#include <set>

namespace orrery {

/// Writes what moves in a robot's <joint> elements.
class UrdfJoints {
public:
    explicit UrdfJoints(const Scene& scene) : scene_(scene) {}

    /// `axis` is in the joint's frame. For one that slides, it is as long as one of the animator's units.
    void setMotion(XmlElement joint, const Address& address, const Vec3& axis);
    static void setFixed(XmlElement joint);
    /// Whether the animators are still just those that this planar, floating or spherical joint became.
    static bool standsForAll(XmlElement joint, const Node& node);

    /// Adds the mimics, once every joint has its name. It returns warnings.
    QStringList finish();

private:
    struct Written {
        XmlElement element;
        /// Radians or metres in one of the animator's units.
        double unit;
    };

    void setLimits(XmlElement joint, const Address& address, double unit);

    const Scene& scene_;
    std::map<Address, Written> written_;
    std::set<NodeId> unrated_;
    std::set<NodeId> unlimited_;
};

} // namespace orrery
