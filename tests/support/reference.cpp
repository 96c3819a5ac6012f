#include "tests/support/reference.h"

#include <glm/gtc/matrix_transform.hpp>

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

glm::dmat4 factor(const json& animator, double seconds) {
    const double value = waveValue(animator, seconds);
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

glm::dmat4 local(const json& node, double seconds) {
    glm::dmat4 inParent = identity;
    glm::dmat4 own = identity;
    glm::dmat4 scales = identity;
    for (const json& animator : node.value("animators", json::array())) {
        if (animator.value("enabled", true)) {
            glm::dmat4& moves = animator.value("space", "own") == "own" ? own : inParent;
            (animator["channel"] == "scale" ? scales : moves) *= factor(animator, seconds);
        }
    }
    glm::dmat4 rotation = identity;
    for (const char axis : node.value("rotationOrder", "xyz")) {
        rotation = turn(axis, vectorAt(node, "rotation", 0)[axis - 'x']) * rotation;
    }
    const glm::dvec3 lean = vectorAt(node, "shear", 0);
    const glm::dmat4 shear =
        glm::transpose(glm::dmat4(1, lean[0], lean[1], 0, 0, 1, lean[2], 0, 0, 0, 1, 0, 0, 0, 0, 1));
    return inParent * glm::translate(identity, vectorAt(node, "position", 0)) * rotation * own * shear *
           glm::scale(identity, vectorAt(node, "scale", 1)) * scales;
}

struct Dice {
    std::mt19937& random;

    double between(double low, double high) { return std::uniform_real_distribution(low, high)(random); }
    int below(int count) { return static_cast<int>(random() % count); }
    json vector(double low, double high) { return {between(low, high), between(low, high), between(low, high)}; }
    const char* oneOf(std::initializer_list<const char*> words) {
        return words.begin()[below(static_cast<int>(words.size()))];
    }
};

json randomAnimator(Dice& dice) {
    json animator{{"kind", dice.oneOf({"linear", "sine", "triangle", "bounce"})},
                  {"channel", dice.oneOf({"move", "rotate", "scale"})},
                  {"space", dice.oneOf({"own", "parent"})},
                  {"axis", dice.vector(-2, 2)},
                  {"center", dice.vector(-1, 1)},
                  {"enabled", dice.below(6) > 0}};
    animator["axis"][dice.below(3)] = dice.below(2);
    const double size = animator["channel"] == "rotate" ? 90 : animator["channel"] == "move" ? 1 : 0.03;
    animator["offset"] = (animator["channel"] == "scale" ? 1 : 0) + dice.between(-size, size);
    if (animator["kind"] == "linear") {
        animator["rate"] = dice.between(-size, size);
    } else if (animator["kind"] == "bounce") {
        animator.update({{"speed", size * dice.between(1, 3)},
                         {"gravity", size * dice.between(2, 9)},
                         {"restitution", dice.below(2) ? 1 : dice.between(0, 0.9)}});
    } else {
        animator.update({{"amplitude", dice.between(-size, size)},
                         {"period", dice.between(0.5, 5)},
                         {"phase", dice.between(-360, 360)}});
    }
    return animator;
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

glm::dmat4 world(const json& file, int id, double seconds) {
    for (const json& node : file["nodes"]) {
        if (node["id"] == id) {
            return world(file, node.value("parent", 0), seconds) * local(node, seconds);
        }
    }
    return identity;
}

json randomFile(std::mt19937& random, int count) {
    Dice dice{random};
    std::vector<json> nodes;
    for (int id = 1; id <= count; ++id) {
        json node{{"id", id},
                  {"name", "n" + std::to_string(id)},
                  {"position", dice.vector(-3, 3)},
                  {"rotation", dice.vector(-400, 400)},
                  {"rotationOrder", dice.oneOf({"xyz", "xzy", "yxz", "yzx", "zxy", "zyx"})},
                  {"scale", dice.vector(0.7, 1.4)},
                  {"shear", dice.vector(-0.3, 0.3)}};
        if (const int axis = dice.below(9); axis < 3) {
            node["scale"][axis] = -node["scale"][axis].get<double>();
        }
        if (const int parent = dice.below(id); parent > 0) {
            node["parent"] = parent;
        }
        for (int left = dice.below(5); left > 0; --left) {
            node["animators"].push_back(randomAnimator(dice));
        }
        if (dice.below(2)) {
            node["shapes"].push_back(
                {{"kind", dice.oneOf({"box", "sphere", "cylinder", "cone", "capsule", "prism", "torus", "plane"})},
                 {"offset", dice.vector(-1, 1)}});
        }
        nodes.push_back(node);
    }
    std::shuffle(nodes.begin(), nodes.end(), random);
    return {{"orrery", 1}, {"nodes", nodes}};
}

QByteArray bytesOf(const json& file) {
    return QByteArray::fromStdString(file.dump());
}

} // namespace orrery::reference
