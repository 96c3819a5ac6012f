#include "tests/support/reference.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace orrery::reference {
namespace {

using nlohmann::json;

const glm::dmat4 identity(1.0);

glm::dvec3 vectorAt(const json& object, const char* key, double fallback) {
    return object.contains(key)
               ? glm::dvec3(object[key][0].get<double>(), object[key][1].get<double>(), object[key][2].get<double>())
               : glm::dvec3(fallback);
}

double bounceHeight(double speed, double gravity, double restitution, double seconds) {
    while (seconds > 0 && speed > 1e-15) {
        if (seconds < 2 * speed / gravity) {
            return speed * seconds - gravity * seconds * seconds / 2;
        }
        seconds -= 2 * speed / gravity;
        speed *= restitution;
    }
    return 0;
}

glm::dmat4 factor(const json& animator, double value) {
    const glm::dvec3 axis = vectorAt(animator, "axis", 1);
    if (animator["channel"] == "scale") {
        return scale(axis.x != 0 ? value : 1, axis.y != 0 ? value : 1, axis.z != 0 ? value : 1);
    }
    if (animator["channel"] == "move") {
        return glm::translate(identity, glm::normalize(axis) * value);
    }
    const glm::dvec3 center = vectorAt(animator, "center", 0);
    return glm::translate(glm::rotate(glm::translate(identity, center), glm::radians(value), axis), -center);
}

/// The last of this kind that is on, and has this "property" if one is asked for.
const json* animatorOf(const json& node, const char* kind, const char* property = "") {
    const json* found = nullptr;
    for (std::size_t index = 0; node.contains("animators") && index < node["animators"].size(); ++index) {
        const json& animator = node["animators"][index];
        if (animator["kind"] == kind && animator.value("enabled", true) && animator.value("property", "") == property) {
            found = &animator;
        }
    }
    return found;
}

glm::dvec4 keyframeValue(const json& keys, double seconds) {
    const std::vector<double> times = keys["times"];
    const bool hasTangents = keys["values"].size() == 3 * times.size();
    const auto row = [&](std::size_t key, int part = 0) {
        std::vector<double> numbers = keys["values"][hasTangents ? 3 * key + 1 + part : key];
        numbers.resize(4);
        return glm::dvec4(numbers[0], numbers[1], numbers[2], numbers[3]);
    };
    const auto slope = [&](std::size_t key, int part) {
        return hasTangents ? row(key, part)
               : key == 0 || key + 1 == times.size()
                   ? glm::dvec4(0)
                   : (row(key + 1) - row(key - 1)) / (times[key + 1] - times[key - 1]);
    };
    const auto passed =
        static_cast<std::size_t>(std::ranges::count_if(times, [&](double time) { return time <= seconds; }));
    const std::string interpolation = keys.value("interpolation", "linear");
    if (passed == 0 || passed == times.size() || interpolation == "step") {
        return row(passed == 0 ? 0 : passed - 1);
    }
    const double span = times[passed] - times[passed - 1];
    const double u = (seconds - times[passed - 1]) / span;
    if (interpolation == "cubic") {
        return (2 * u * u * u - 3 * u * u + 1) * row(passed - 1) +
               span * (u * u * u - 2 * u * u + u) * slope(passed - 1, 1) + (3 * u * u - 2 * u * u * u) * row(passed) +
               span * (u * u * u - u * u) * slope(passed, -1);
    }
    if (keys["property"] != "rotation") {
        return (1 - u) * row(passed - 1) + u * row(passed);
    }
    const glm::dvec4 from = glm::normalize(row(passed - 1));
    const glm::dvec4 to = glm::normalize(row(passed)) * (glm::dot(from, row(passed)) < 0 ? -1.0 : 1.0);
    const double angle = std::acos(std::min(1.0, glm::dot(from, to)));
    return angle == 0 ? from : std::sin((1 - u) * angle) * from + std::sin(u * angle) * to;
}

/// The first axis is along `first`, and the second leans toward `second`.
glm::dmat4 axesFrom(const glm::dvec3& first, const glm::dvec3& second) {
    const glm::dvec3 x = glm::normalize(first);
    const glm::dvec3 z = glm::normalize(glm::cross(x, second));
    return glm::dmat3(x, glm::cross(z, x), z);
}

glm::dmat4 withOrigin(glm::dmat4 matrix, const glm::dvec3& origin) {
    matrix[3] = glm::dvec4(origin, 1);
    return matrix;
}

} // namespace

glm::dmat4 translation(double x, double y, double z) {
    return glm::translate(identity, {x, y, z});
}

glm::dmat4 turn(char axis, double degrees) {
    return glm::rotate(identity, glm::radians(degrees), glm::dvec3(axis == 'x', axis == 'y', axis == 'z'));
}

glm::dmat4 scale(double x, double y, double z) {
    return glm::scale(identity, {x, y, z});
}

double sind(double degrees) {
    return std::sin(glm::radians(degrees));
}

double cosd(double degrees) {
    return std::cos(glm::radians(degrees));
}

double waveValue(const json& animator, double seconds) {
    const auto number = [&](const char* key) { return animator.value(key, 0.0); };
    if (animator["kind"] == "linear") {
        return number("offset") + number("rate") * seconds;
    }
    if (animator["kind"] == "bounce") {
        return number("offset") +
               bounceHeight(number("speed"), number("gravity"), animator.value("restitution", 1.0), seconds);
    }
    const double turns = seconds / number("period") + number("phase") / 360;
    const double share = turns - std::floor(turns);
    const double zigzag = share < 0.25 ? 4 * share : share < 0.75 ? 2 - 4 * share : 4 * share - 4;
    return number("offset") + number("amplitude") * (animator["kind"] == "sine" ? sind(360 * share) : zigzag);
}

const std::map<std::string, double (*)(double, double)> formulas{
    {"2 * sin(3 * t)", [](double t, double) { return 2 * std::sin(3 * t); }},
    {"t^2 - frame / 50", [](double t, double frame) { return t * t - frame / 50; }}};

const json& Player::nodeWith(int id) const {
    return *std::ranges::find_if(file_["nodes"], [id](const json& node) { return node["id"] == id; });
}

double Player::ticksDown(const std::string& key, double tick) const {
    double sum = 0;
    for (const json& press : file_.value("input", json::array())) {
        const double before = press["first"].get<double>() - 1;
        sum += press["key"] == key ? std::clamp(tick, before, press["last"].get<double>()) - before : 0;
    }
    return sum;
}

double Player::valueOf(const json& animator, double seconds) const {
    if (animator.contains("mimic")) {
        const json& mimic = animator["mimic"];
        return valueOf(*animatorOf(nodeWith(mimic["node"]), "joint"), seconds) * mimic.value("multiplier", 1.0) +
               mimic.value("offset", 0.0);
    }
    if (animator["kind"] == "joint") {
        return std::clamp(animator.value("value", 0.0), animator.value("min", -1e300), animator.value("max", 1e300));
    }
    const double own =
        animator.contains("control") ? ticksDown(animator["control"]["key"], seconds * fps) / fps : seconds;
    return animator["kind"] == "formula" ? formulas.at(animator["expression"])(own, seconds * fps)
                                         : waveValue(animator, own);
}

glm::dmat4 Player::unconstrained(const json& node, double seconds) const {
    glm::dmat4 inParent = identity;
    glm::dmat4 own = identity;
    glm::dmat4 scales = identity;
    for (const json& animator : node.value("animators", json::array())) {
        if (animator.value("enabled", true) && animator.contains("channel")) {
            glm::dmat4& moves = animator.value("space", "own") == "own" ? own : inParent;
            (animator["channel"] == "scale" ? scales : moves) *= factor(animator, valueOf(animator, seconds));
        }
    }
    glm::dmat4 rotation = identity;
    for (const char axis : node.value("rotationOrder", "xyz")) {
        rotation = turn(axis, vectorAt(node, "rotation", 0)[axis - 'x']) * rotation;
    }
    if (const json* keys = animatorOf(node, "keyframes", "rotation")) {
        const glm::dvec4 q = glm::normalize(keyframeValue(*keys, seconds));
        rotation = glm::mat4_cast(glm::dquat(q.w, q.x, q.y, q.z));
    }
    const auto keyed = [&](const char* property, double fallback) {
        const json* keys = animatorOf(node, "keyframes", property);
        return keys ? glm::dvec3(keyframeValue(*keys, seconds)) : vectorAt(node, property, fallback);
    };
    const glm::dvec3 lean = vectorAt(node, "shear", 0);
    const glm::dmat4 shear =
        glm::transpose(glm::dmat4(1, lean[0], lean[1], 0, 0, 1, lean[2], 0, 0, 0, 1, 0, 0, 0, 0, 1));
    return inParent * glm::translate(identity, keyed("position", 0)) * rotation * own * shear *
           glm::scale(identity, keyed("scale", 1)) * scales;
}

glm::dmat4 Player::carried(const json& node, double seconds, std::size_t handovers) {
    const json* handover = animatorOf(node, "handover");
    for (handovers = handover ? std::min(handovers, (*handover)["times"].size()) : 0; handovers-- > 0;) {
        if (const double start = (*handover)["times"][handovers]; start <= seconds) {
            const int holder = (*handover)["to"][handovers];
            return world(holder, seconds) * glm::inverse(world(holder, start)) * carried(node, start, handovers);
        }
    }
    return world(node.value("parent", 0), seconds);
}

glm::dmat4 Player::frameOf(const json& node, double seconds) {
    const glm::dmat4 frame = carried(node, seconds, SIZE_MAX);
    return animatorOf(node, "follow") ? withOrigin(axesFrom(frame[0], frame[1]), frame[3]) : frame;
}

glm::dmat4 Player::goalOf(const json& node, double seconds, const Stepped& state) {
    const glm::dmat4 local = unconstrained(node, seconds);
    return frameOf(node, seconds) * withOrigin(turn('y', state.heading) * local,
                                               glm::dvec3(local[3]) + state.offset + glm::dvec3(0, state.hop, 0));
}

Player::Stepped Player::stepped(const json& node, int tick) {
    const auto known = steps_.find({node["id"], tick});
    if (known != steps_.end()) {
        return known->second;
    }
    Stepped state = tick == 0 ? Stepped() : stepped(node, tick - 1);
    const auto down = [&](const char* key) { return ticksDown(key, tick) - ticksDown(key, tick - 1); };
    const json* fall = animatorOf(node, "fall");
    if (const json* steer = animatorOf(node, "steer"); steer && tick > 0) {
        const glm::dmat4 facing = unconstrained(node, tick / fps);
        const double degrees = steer->value("turnRate", 120.0) / fps * (down("Left") - down("Right")) *
                               glm::sign(glm::determinant(frameOf(node, tick / fps)));
        const double arc = steer->value("speed", 2.0) / fps * (down("Up") - down("Down"));
        const double chord = degrees == 0 ? arc : 2 * arc / glm::radians(degrees) * sind(degrees / 2);
        state.offset += chord * glm::normalize(glm::dvec3(turn('y', state.heading + degrees / 2) * facing[2]));
        state.heading += degrees;
        state.airborne = state.hop > 0 ? state.airborne + 1 / fps : fall ? 0 : down("Space") / fps;
        state.hop = std::max(0.0, 4 * state.airborne - 9.8 / 2 * state.airborne * state.airborne);
    }
    const glm::dvec3 goal = goalOf(node, tick / fps, state)[3];
    if (tick == 0) {
        state.position = goal;
    } else if (const json* follow = animatorOf(node, "follow")) {
        state.position += (goal - state.position) * follow->value("rate", 0.2);
    } else if (fall) {
        state.position = {
            goal.x, stepped(node, 0).position.y - fall->value("gravity", 9.8) / 2 * tick * tick / (fps * fps), goal.z};
    }
    return steps_[{node["id"], tick}] = state;
}

glm::dmat4 Player::world(int id, double seconds) {
    if (const auto known = worlds_.find({id, seconds}); id == 0 || known != worlds_.end()) {
        return id == 0 ? identity : known->second;
    }
    const json& node = nodeWith(id);
    const bool isDetached = animatorOf(node, "follow") || animatorOf(node, "fall");
    const Stepped state =
        isDetached || animatorOf(node, "steer") ? stepped(node, static_cast<int>(seconds * fps + 1e-6)) : Stepped();
    glm::dmat4 matrix = goalOf(node, seconds, state);
    matrix = isDetached ? withOrigin(matrix, state.position) : matrix;
    if (const json* look = animatorOf(node, "lookAt")) {
        const glm::dmat4 frame = isDetached ? identity : frameOf(node, seconds);
        const glm::dmat4 back = glm::inverse(frame);
        const glm::dmat4 local = back * matrix;
        const glm::dvec4 axis(look->contains("axis") ? vectorAt(*look, "axis", 0) : glm::dvec3(0, 0, 1), 0);
        const glm::dmat4 wanted = axesFrom(back * (world((*look)["target"], seconds)[3] - matrix[3]), back[1]);
        matrix = withOrigin(frame * wanted * glm::transpose(axesFrom(local * axis, local[1])) * local, matrix[3]);
    }
    return worlds_[{id, seconds}] = matrix;
}

glm::dmat4 world(const json& file, int id, double seconds) {
    return Player(file).world(id, seconds);
}

QByteArray bytesOf(const json& file) {
    return QByteArray::fromStdString(file.dump());
}

} // namespace orrery::reference
