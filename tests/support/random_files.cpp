#include "tests/support/reference.h"

namespace orrery::reference {
namespace {

using nlohmann::json;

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

/// `value` makes each key's value, and each tangent.
template <class MakeValue>
json randomKeys(Dice& dice, MakeValue value, bool areQuaternions = false) {
    const auto interpolation = [&] {
        return areQuaternions ? dice.oneOf({"step", "linear", "cubic", "ease"})
                              : dice.oneOf({"step", "linear", "cubic", "ease", "smooth", "smooth"});
    };
    json keys{{"interpolation",
               dice.below(3) ? json(interpolation()) : json{interpolation(), interpolation(), interpolation()}}};
    const bool hasTangents =
        keys["interpolation"].dump().find("cubic") != std::string::npos && (areQuaternions || dice.below(2));
    for (int key = 0; key < 4; ++key) {
        keys["times"].push_back(0.25 * key + dice.between(0, 0.2));
        for (int part = 0; part < (hasTangents ? 3 : 1); ++part) {
            keys["values"].push_back(value());
        }
    }
    return keys;
}

json numberOrKeys(Dice& dice, double low, double high) {
    const auto number = [&] { return dice.between(low, high); };
    return dice.below(2) ? json(number()) : randomKeys(dice, number);
}

json withAnyWeight(Dice& dice, json animator) {
    if (dice.below(2)) {
        animator["weight"] = numberOrKeys(dice, 0, 1);
    }
    return animator;
}

json randomJoint(Dice& dice, const std::vector<int>& leaders) {
    json joint{{"kind", "joint"},
               {"name", "j"},
               {"channel", dice.oneOf({"move", "rotate"})},
               {"space", dice.oneOf({"own", "parent"})},
               {"axis", dice.vector(-2, 2)},
               {"value", dice.between(-3, 3)},
               {"min", -2},
               {"max", 2}};
    if (!leaders.empty() && dice.below(2)) {
        joint["mimic"] = {{"node", leaders[dice.below(static_cast<int>(leaders.size()))]},
                          {"multiplier", dice.between(-2, 2)},
                          {"offset", dice.between(-1, 1)}};
    } else if (dice.below(2)) {
        joint.update(randomKeys(dice, [&] { return dice.between(-3, 3); }));
    }
    return joint;
}

json randomKeyframes(Dice& dice) {
    const std::string property = dice.oneOf({"position", "rotation", "scale", "angles"});
    const auto value = [&] {
        json numbers = property == "scale"    ? dice.vector(0.7, 1.4)
                       : property == "angles" ? dice.vector(-300, 300)
                                              : dice.vector(-1, 1);
        if (property == "rotation") {
            numbers.push_back(dice.between(0.5, 1));
        }
        return numbers;
    };
    json keys = randomKeys(dice, value, property == "rotation");
    keys.update({{"kind", "keyframes"}, {"property", property}});
    return keys;
}

json randomPath(Dice& dice) {
    json path{{"kind", "path"},
              {"closed", dice.below(2) == 0},
              {"speed", dice.between(-3, 9)},
              {"distance", numberOrKeys(dice, -1, 5)}};
    for (int point = 0, count = 3 + dice.below(3); point < count; ++point) {
        // Round a ring, so that the curve has no sharp bend.
        path["points"].push_back(
            {2 * cosd(70 * point) + dice.between(-0.5, 0.5), dice.between(-1, 1), 2 * sind(70 * point)});
    }
    if (dice.below(2)) {
        path["axis"] = dice.vector(-1, 1);
    }
    return withAnyWeight(dice, path);
}

json randomInput(Dice& dice, const char* name, int id, const std::vector<int>& jointed) {
    if (!jointed.empty() && dice.below(3) == 0) {
        return {{"name", name}, {"node", jointed[dice.below(static_cast<int>(jointed.size()))]}, {"joint", "j"}};
    }
    return {{"name", name},
            {"node", dice.below(id)},
            {"in", dice.below(id)},
            {"quantity", dice.oneOf({"x", "y", "z", "distance"})}};
}

json randomHandover(Dice& dice, int id) {
    json handover{{"kind", "handover"}};
    for (int entry = 0, count = 1 + dice.below(3); entry < count; ++entry) {
        // Some are on a frame, and so may be at the same time as another node's.
        handover["times"].push_back(dice.below(2) ? 0.25 * entry : 0.25 * entry + dice.between(0.01, 0.2));
        handover["to"].push_back(dice.below(id));
    }
    return handover;
}

} // namespace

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

json randomFileOfEveryKind(std::mt19937& random, int count) {
    Dice dice{random};
    json file = randomFile(random, count);
    std::vector<int> leaders;
    // A node reads only those with lower ids, as its parent has, so there is no loop. In the tree they may well come
    // later.
    for (int id = 1; id <= count; ++id) {
        json& node = *std::ranges::find_if(file["nodes"], [id](const json& each) { return each["id"] == id; });
        json& animators = node["animators"] = node.value("animators", json::array());
        const auto maybeAdd = [&](const json& animator) {
            const bool adds = dice.below(3) == 0;
            if (adds) {
                animators.insert(animators.begin() + dice.below(static_cast<int>(animators.size()) + 1), animator);
            }
            return adds;
        };
        maybeAdd({{"kind", "formula"},
                  {"channel", dice.oneOf({"move", "rotate"})},
                  {"axis", dice.vector(-2, 2)},
                  {"expression", std::next(formulas.begin(), dice.below(static_cast<int>(formulas.size())))->first}});
        maybeAdd({{"kind", "formula"},
                  {"channel", dice.oneOf({"move", "rotate"})},
                  {"axis", dice.vector(-2, 2)},
                  {"expression", formulaOfInputs},
                  {"inputs", {randomInput(dice, "a", id, leaders), randomInput(dice, "B", id, leaders)}}});
        for (json& wave : animators) {
            if (dice.below(4) == 0) {
                wave["control"] = {{"key", "Up"}, {"mode", "hold"}};
            }
        }
        const bool reaches = id > 1 && dice.below(6) == 0;
        if (reaches) {
            animators.push_back(randomJoint(dice, {}));
            animators.back()["channel"] = "move";
            animators.push_back(
                withAnyWeight(dice, {{"kind", "reach"}, {"target", 1 + dice.below(id - 1)}, {"from", id}}));
        }
        if (reaches || maybeAdd(randomJoint(dice, leaders))) {
            leaders.push_back(id);
        }
        maybeAdd(randomKeyframes(dice));
        maybeAdd(randomKeyframes(dice));
        maybeAdd(randomPath(dice));
        if (!reaches) {
            maybeAdd({{"kind", "steer"}, {"speed", dice.between(1, 3)}, {"turnRate", dice.between(30, 200)}});
            maybeAdd(dice.below(2) ? json{{"kind", "follow"}, {"rate", dice.between(0.05, 0.9)}}
                                   : json{{"kind", "fall"}, {"radius", 1e-4}, {"gravity", dice.between(1, 10)}});
        }
        if (id > 1) {
            maybeAdd(withAnyWeight(
                dice, {{"kind", "lookAt"}, {"target", 1 + dice.below(id - 1)}, {"axis", dice.vector(-1, 1)}}));
        }
        maybeAdd(randomHandover(dice, id));
    }
    for (const char* key : {"Up", "Down", "Left", "Right", "Space"}) {
        const int first = 1 + dice.below(30);
        file["input"].push_back({{"key", key}, {"first", first}, {"last", first + dice.below(30)}});
    }
    file["orrery"] = 2;
    return file;
}

} // namespace orrery::reference
