#pragma once

#include "core/scene/scene.h"

namespace orrery {

/// A scene in terms that every contender can build its own from. Parents come before their children.
struct Workload {
    struct Wave {
        enum class Drives { Move, Turn, Scale };
        Drives drives;
        /// Of length 1.
        Vec3 axis;
        double offset = 0;
        double rate = 0;
        /// With an amplitude it is a sine.
        double amplitude = 0;
        double period = 1;

        double at(double seconds) const;
    };
    struct Node {
        /// -1 for the world.
        int parent;
        Vec3 position;
        Vec3 rotation{0.0};
        Vec3 scale{1.0};
        /// Those that scale come last.
        std::vector<Wave> waves = {};
    };
    std::vector<Node> nodes;

    /// Each node has four children, and local = T(1, 0.5, 0) * Ry((30 + i % 60) * t).
    static Workload tree(int count);
    /// The same, but only one node in a hundred moves. They are leaves, spread evenly.
    static Workload mostlyStill(int count);
    static Workload chain(int count);
    static Workload siblings(int count);
    /// Random parents, axes, rotations and scales, with one to three waves a node.
    static Workload random(int count);

    /// Every node is a spin about y and nothing else.
    bool onlySpins() const;
    /// Node i has the id i + 1, and a box of size 0.1.
    Scene scene() const;
};

inline constexpr double boxSize = 0.1;

} // namespace orrery
