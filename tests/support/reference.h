#pragma once

#include "tests/support/reference_curves.h"

#include <QByteArray>

#include <glm/glm.hpp>
#include <nlohmann/json.hpp>

#include <map>
#include <optional>
#include <random>

/// A plain, recursive evaluator that works on a file's JSON with GLM's own 4x4 matrices. It shares no code with Orrery.
namespace orrery::reference {

glm::dmat4 translation(double x, double y, double z);
glm::dmat4 turn(char axis, double degrees);
glm::dmat4 scale(double x, double y, double z);
double sind(double degrees);
double cosd(double degrees);

double waveValue(const nlohmann::json& animator, double seconds);
/// The expressions that it knows, as functions of `t` and `frame`.
extern const std::map<std::string, double (*)(double, double)> formulas;
/// It also knows this one, of the inputs `a` and `b`.
inline constexpr const char* formulaOfInputs = "lerp(A, b, 0.3) / 4 + smoothstep(0, 1, t)";

/// It has every kind of animator, for a right-handed scene at 60 fps with y up. It knows no solids, no loops, no
/// follower that falls and no key that toggles, and no reach but that of one sliding joint on its own node.
class Player {
public:
    explicit Player(const nlohmann::json& file) : file_(file) {}

    glm::dmat4 world(int id, double seconds);

private:
    static constexpr double fps = 60;

    struct Stepped {
        glm::dvec3 offset{0.0};
        double heading = 0;
        double airborne = 0;
        double hop = 0;
        glm::dvec3 position{0.0};
    };

    const nlohmann::json& nodeWith(int id) const;
    double ticksDown(const std::string& key, double tick) const;
    double inputOf(const nlohmann::json& input, double seconds);
    double jointOf(const nlohmann::json& node, double seconds);
    double valueOf(const nlohmann::json& animator, double seconds);
    /// `joint` stands in for the value of the node's joint.
    glm::dmat4 unconstrained(const nlohmann::json& node, double seconds, std::optional<double> joint = std::nullopt);
    /// What stands for the parent's matrix, with only so many of the node's handovers.
    glm::dmat4 carried(const nlohmann::json& node, double seconds, std::size_t handovers);
    glm::dmat4 frameOf(const nlohmann::json& node, double seconds);
    glm::dmat4 goalOf(const nlohmann::json& node, double seconds, const Stepped& state);
    Stepped stepped(const nlohmann::json& node, int tick);

    const nlohmann::json& file_;
    std::map<int, Spline> splines_;
    std::map<std::pair<int, int>, Stepped> steps_;
    std::map<std::pair<int, double>, glm::dmat4> worlds_;
};

/// An id of 0 is the world.
glm::dmat4 world(const nlohmann::json& file, int id, double seconds);

/// Ids run from 1 to `count`, in any order in the list. Every property and every kind of wave occurs.
nlohmann::json randomFile(std::mt19937& random, int count);
/// The same with every other kind of animator too, and key presses in the first second.
nlohmann::json randomFileOfEveryKind(std::mt19937& random, int count);

QByteArray bytesOf(const nlohmann::json& file);

} // namespace orrery::reference
