#pragma once

#include <glm/glm.hpp>
#include <nlohmann/json.hpp>

/// The plain evaluator's curves.
namespace orrery::reference {

/// Of any object with "times" and "values". A quaternion comes with any length.
glm::dvec4 keyframeValue(const nlohmann::json& keys, double seconds);
/// The number with this key, which may be keys.
double keyedNumber(const nlohmann::json& animator, const char* key, double fallback, double seconds);

/// A path's spline, by Barry and Goldman's pyramid, and its length, by Gauss's three-point rule. No point may repeat
/// the last.
class Spline {
public:
    explicit Spline(const nlohmann::json& path);

    double length() const { return distances_.back(); }
    /// The place, and the way that the curve heads there.
    std::pair<glm::dvec3, glm::dvec3> at(double distance) const;

private:
    static constexpr int stepsPerSpan = 200;

    glm::dvec3 pointAt(int span, double share) const;
    glm::dvec3 velocityAt(int span, double share) const;
    double lengthBetween(int span, double from, double to) const;

    bool isClosed_;
    /// With one more at each end.
    std::vector<glm::dvec3> points_;
    std::vector<double> distances_{0};
};

} // namespace orrery::reference
