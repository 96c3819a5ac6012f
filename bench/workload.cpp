#include "bench/workload.h"

#include "core/animators/kinds.h"
#include "core/shapes/shape.h"

#include <random>

namespace orrery {

namespace {

using Drives = Workload::Wave::Drives;

template <class ParentOf>
Workload spinning(int count, ParentOf parentOf) {
    Workload workload;
    for (int index = 0; index < count; ++index) {
        workload.nodes.push_back({.parent = parentOf(index),
                                  .position = {1, 0.5, 0},
                                  .waves = {{.drives = Drives::Turn, .axis = unitAxis(1), .rate = 30.0 + index % 60}}});
    }
    return workload;
}

Record animatorFor(const Workload::Wave& wave) {
    Record animator =
        wave.amplitude == 0
            ? Record(linear::kind).set(linear::rate, wave.rate)
            : Record(periodic::sine).set(periodic::amplitude, wave.amplitude).set(periodic::period, wave.period);
    return animator.set(waves::drive, static_cast<Drive>(wave.drives))
        .set(waves::axis, wave.drives == Drives::Scale ? Vec3(1) : wave.axis)
        .set(waves::offset, wave.offset);
}

} // namespace

double Workload::Wave::at(double seconds) const {
    return offset + (amplitude == 0 ? rate * seconds : amplitude * std::sin(2 * std::numbers::pi * seconds / period));
}

Workload Workload::tree(int count) {
    return spinning(count, [](int index) { return index == 0 ? -1 : (index - 1) / 4; });
}

Workload Workload::mostlyStill(int count) {
    Workload workload = tree(count);
    for (int index = 0; index < count; ++index) {
        // The last three quarters of the nodes are leaves.
        if (index < count / 4 || index % 75 != 0) {
            workload.nodes[index].waves.clear();
        }
    }
    return workload;
}

Workload Workload::chain(int count) {
    return spinning(count, [](int index) { return index - 1; });
}

Workload Workload::siblings(int count) {
    Workload workload = spinning(count, [](int) { return -1; });
    for (int index = 0; index < count; ++index) {
        workload.nodes[index].position = Vec3(glm::ivec3(index % 316, 0, index / 316)) * 0.2;
    }
    return workload;
}

Workload Workload::random(int count) {
    std::mt19937 engine(1);
    const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(engine); };
    const auto vector = [&](double low, double high) {
        return Vec3{between(low, high), between(low, high), between(low, high)};
    };
    Workload workload;
    for (int index = 0; index < count; ++index) {
        Node node{index == 0 ? -1 : static_cast<int>(engine() % index), vector(-1, 1), vector(-180, 180),
                  vector(0.8, 1.2)};
        node.waves.resize(1 + engine() % 3);
        for (Wave& wave : node.waves) {
            wave = {static_cast<Drives>(engine() % 3), glm::normalize(vector(-1, 1))};
            const double size = wave.drives == Drives::Turn ? 60 : 0.1;
            (engine() % 2 == 0 ? wave.rate : wave.amplitude) = size * between(0.5, 1);
            wave.period = between(1, 4);
            wave.offset = wave.drives == Drives::Scale ? 1 : 0;
        }
        std::ranges::stable_partition(node.waves, [](const Wave& wave) { return wave.drives != Drives::Scale; });
        workload.nodes.push_back(std::move(node));
    }
    return workload;
}

bool Workload::onlySpins() const {
    return std::ranges::all_of(nodes, [](const Node& node) {
        return node.rotation == Vec3(0) && node.scale == Vec3(1) && node.waves.size() == 1 &&
               node.waves[0].drives == Drives::Turn && node.waves[0].axis == unitAxis(1) &&
               node.waves[0].amplitude == 0 && node.waves[0].offset == 0;
    });
}

Scene Workload::scene() const {
    const ShapeKind& kind = shapeKindNamed("box");
    Record box(kind);
    box.setValue(*kind.properties.front(), Vec3(boxSize));
    std::vector<orrery::Node> made;
    for (const Node& node : nodes) {
        orrery::Node& next =
            made.emplace_back(orrery::Node{.id = std::ssize(made) + 1, .parent = node.parent + 1, .shapes = {box}});
        next.values.set(orrery::nodes::name, QStringLiteral("n%1").arg(next.id - 1));
        next.setPlacement({.position = node.position, .rotation = node.rotation, .scale = node.scale});
        std::ranges::transform(node.waves, std::back_inserter(next.animators), animatorFor);
    }
    Scene scene;
    scene.insert({}, std::move(made));
    return scene;
}

} // namespace orrery
