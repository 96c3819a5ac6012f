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

/// The share of a rotation, about its own axis.
glm::dmat4 partOf(const glm::dmat4& rotation, double share) {
    const glm::dquat whole = glm::quat_cast(rotation);
    const glm::dvec3 axis = glm::dvec3(whole.x, whole.y, whole.z) * (whole.w < 0 ? -1.0 : 1.0);
    return axis == glm::dvec3(0)
               ? identity
               : glm::rotate(identity, 2 * share * std::atan2(glm::length(axis), std::abs(whole.w)), axis);
}

double weightOf(const json& animator, double seconds) {
    return std::clamp(keyedNumber(animator, "weight", 1, seconds), 0.0, 1.0);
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

double Player::inputOf(const json& input, double seconds) {
    if (input.contains("joint")) {
        return jointOf(nodeWith(input["node"]), seconds);
    }
    const glm::dvec3 place = glm::inverse(world(input.value("in", 0), seconds)) * world(input["node"], seconds)[3];
    const std::string quantity = input["quantity"];
    return quantity == "distance" ? glm::length(place) : place[quantity.front() - 'x'];
}

double Player::jointOf(const json& node, double seconds) {
    const json& joint = *animatorOf(node, "joint");
    if (joint.contains("mimic")) {
        const json& mimic = joint["mimic"];
        return jointOf(nodeWith(mimic["node"]), seconds) * mimic.value("multiplier", 1.0) + mimic.value("offset", 0.0);
    }
    const auto limited = [&](double value) {
        return std::clamp(value, joint.value("min", -1e300), joint.value("max", 1e300));
    };
    const double own = limited(joint.contains("times") ? keyframeValue(joint, seconds).x : joint.value("value", 0.0));
    const json* reach = animatorOf(node, "reach");
    if (!reach) {
        return own;
    }
    // The origin slides along a line, and stops at the point of it that is nearest to the target.
    const auto originAt = [&](double value) {
        return (frameOf(node, seconds) * unconstrained(node, seconds, value))[3];
    };
    const glm::dvec4 along = originAt(1) - originAt(0);
    const double nearest =
        glm::dot(world((*reach)["target"], seconds)[3] - originAt(0), along) / glm::dot(along, along);
    return own + (limited(nearest) - own) * weightOf(*reach, seconds);
}

double Player::valueOf(const json& animator, double seconds) {
    const double own =
        animator.contains("control") ? ticksDown(animator["control"]["key"], seconds * fps) / fps : seconds;
    if (animator.contains("inputs")) {
        const double eased = std::clamp(own, 0.0, 1.0);
        return (0.7 * inputOf(animator["inputs"][0], seconds) + 0.3 * inputOf(animator["inputs"][1], seconds)) / 4 +
               3 * eased * eased - 2 * eased * eased * eased;
    }
    return animator["kind"] == "formula" ? formulas.at(animator["expression"])(own, seconds * fps)
                                         : waveValue(animator, own);
}

glm::dmat4 Player::unconstrained(const json& node, double seconds, std::optional<double> joint) {
    glm::dmat4 inParent = identity;
    glm::dmat4 own = identity;
    glm::dmat4 scales = identity;
    for (const json& animator : node.value("animators", json::array())) {
        if (animator.value("enabled", true) && animator.contains("channel")) {
            glm::dmat4& moves = animator.value("space", "own") == "own" ? own : inParent;
            const double value = animator["kind"] != "joint" ? valueOf(animator, seconds)
                                 : joint                     ? *joint
                                                             : jointOf(node, seconds);
            (animator["channel"] == "scale" ? scales : moves) *= factor(animator, value);
        }
    }
    const auto keyed = [&](const char* property, const char* field, double fallback) {
        const json* keys = animatorOf(node, "keyframes", property);
        return keys ? glm::dvec3(keyframeValue(*keys, seconds)) : vectorAt(node, field, fallback);
    };
    glm::dmat4 rotation = identity;
    for (const char axis : node.value("rotationOrder", "xyz")) {
        rotation = turn(axis, keyed("angles", "rotation", 0)[axis - 'x']) * rotation;
    }
    const json* angles = animatorOf(node, "keyframes", "angles");
    if (const json* keys = animatorOf(node, "keyframes", "rotation"); keys && (!angles || angles < keys)) {
        const glm::dvec4 q = glm::normalize(keyframeValue(*keys, seconds));
        rotation = glm::mat4_cast(glm::dquat(q.w, q.x, q.y, q.z));
    }
    const glm::dvec3 lean = vectorAt(node, "shear", 0);
    const glm::dmat4 shear =
        glm::transpose(glm::dmat4(1, lean[0], lean[1], 0, 0, 1, lean[2], 0, 0, 0, 1, 0, 0, 0, 0, 1));
    glm::dvec3 position = keyed("position", "position", 0);
    if (const json* path = animatorOf(node, "path")) {
        const double distance = keyedNumber(*path, "distance", 0, seconds) + path->value("speed", 1.0) * seconds;
        const auto [place, heading] = splines_.try_emplace(node["id"], *path).first->second.at(distance);
        position += (place - position) * weightOf(*path, seconds);
        if (path->contains("axis")) {
            const glm::dmat4 stretch = shear * glm::scale(identity, vectorAt(node, "scale", 1));
            const glm::dmat4 along =
                axesFrom(heading, glm::inverse(carried(node, seconds, SIZE_MAX))[1]) *
                glm::transpose(axesFrom(stretch * glm::dvec4(vectorAt(*path, "axis", 0), 0), stretch[1]));
            rotation = partOf(along * glm::transpose(rotation), weightOf(*path, seconds)) * rotation;
        }
    }
    return inParent * glm::translate(identity, position) * rotation * own * shear *
           glm::scale(identity, keyed("scale", "scale", 1)) * scales;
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
        const glm::dmat4 whole = wanted * glm::transpose(axesFrom(local * axis, local[1]));
        matrix = withOrigin(frame * partOf(whole, weightOf(*look, seconds)) * local, matrix[3]);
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
