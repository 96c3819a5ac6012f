#include "core/io/gltf/baking.h"

#include "core/eval/pose.h"

namespace orrery {

namespace {

constexpr double mostDegreesPerKey = 45;
constexpr double mostKeysPerFrame = 64;
constexpr double nearTick = 1e-3;

/// Turns `right` on, as little as it can, until matrix * right has no shear. This is Jacobi's method.
void unshear(const Mat3& matrix, Mat3& right) {
    for (int sweep = 0; sweep < 8; ++sweep) {
        for (int axis = 0; axis < 3; ++axis) {
            const Vec3 a = matrix * right[(axis + 1) % 3];
            const Vec3 b = matrix * right[(axis + 2) % 3];
            if (std::abs(glm::dot(a, b)) > 1e-9 * magnitude(a) * magnitude(b)) {
                right *=
                    rotationAbout(unitAxis(axis),
                                  glm::degrees(std::atan(2 * glm::dot(a, b) / (glm::dot(a, a) - glm::dot(b, b)))) / 2);
            }
        }
    }
}

void append(std::vector<float>& numbers, const Vec3& vector) {
    numbers.insert(numbers.end(), {float(vector.x), float(vector.y), float(vector.z)});
}

void append(std::vector<float>& numbers, const Mat3& rotation) {
    glm::vec4 turn = glm::normalize(quaternionOf(rotation));
    if (const float* last = numbers.empty() ? nullptr : &numbers.end()[-4];
        last && glm::dot(turn, glm::vec4(last[0], last[1], last[2], last[3])) < 0) {
        turn = -turn;
    }
    numbers.insert(numbers.end(), {turn.x, turn.y, turn.z, turn.w});
}

/// A turn between keyframes is followed through their own times, and a step stays a step.
void addKeyTicks(std::vector<double>& ticks, const Scene& scene, const Node& node) {
    const double first = ticks.front();
    const double last = ticks.back();
    for (const KeyframeTarget keyed : allKeyframeTargets) {
        const std::optional<int> index = keyframes::playing(node, keyed, scene.clip());
        const Numbers times = index ? node.animators[*index][keyframes::times] : Numbers();
        for (const double seconds : times.all()) {
            const double tick = seconds * scene.settings()[settings::fps];
            if (std::abs(tick - std::round(tick)) > nearTick) {
                ticks.push_back(tick);
            }
            if (node.animators[*index][keyframes::interpolation] == Interpolation::Step) {
                ticks.push_back(tick - 10 * nearTick);
            }
        }
    }
    std::erase_if(ticks, [&](double tick) { return tick < first || tick > last; });
    std::ranges::sort(ticks);
}

std::vector<double> ticksFor(const Scene& scene, const Rig& rig, Slot slot, const TickRange& frames) {
    const double fps = scene.settings()[settings::fps];
    const bool mayMove = !scene.node(rig.id(slot)).animators.empty();
    std::vector<double> ticks{static_cast<double>(frames.first)};
    for (std::int64_t tick = frames.first; mayMove && tick < frames.last; ++tick) {
        const auto from = rig.wavesOf(slot, Moment::atTick(static_cast<double>(tick), fps));
        const auto to = rig.wavesOf(slot, Moment::atTick(static_cast<double>(tick + 1), fps));
        double degrees = 0;
        for (std::size_t wave = 0; wave < from.size(); ++wave) {
            degrees += from[wave].wave.channel == Channel::Rotate ? std::abs(to[wave].value - from[wave].value) : 0;
        }
        const double keys =
            std::isfinite(degrees) ? std::clamp(std::ceil(degrees / mostDegreesPerKey), 1.0, mostKeysPerFrame) : 1;
        for (int key = 1; key <= keys; ++key) {
            ticks.push_back(static_cast<double>(tick) + key / keys);
        }
    }
    addKeyTicks(ticks, scene, scene.node(rig.id(slot)));
    return ticks;
}

} // namespace

Baked bake(const Scene& scene, const Rig& rig, Slot slot, const TickRange& frames, const Mat3& axes) {
    const double fps = scene.settings()[settings::fps];
    Baked baked;
    Placement last{.scale = glm::sign(axes * scaling(scene.node(rig.id(slot)).values[nodes::scale]) *
                                      glm::transpose(axes) * Vec3(1))};
    Affine local;
    Mat3 right(1.0);
    bool hasShear = false;
    for (const double tick : ticksFor(scene, rig, slot, frames)) {
        const Moment moment = Moment::atTick(tick, fps);
        const auto seconds = static_cast<float>((tick - static_cast<double>(frames.first)) / fps);
        if (!baked.seconds.empty() && seconds <= baked.seconds.back()) {
            continue;
        }
        local = rig.base(slot) == rig.parent(slot)
                    ? rig.local(slot, moment)
                    : transform(rig, rig.id(slot), rig.id(rig.parent(slot)), moment).value_or(local);
        const Mat3 linear = axes * local.linear * glm::transpose(axes);
        unshear(linear, right);
        hasShear = hasShear || right != Mat3(1.0);
        last = decompose({linear * right, axes * local.origin}, last);
        baked.seconds.push_back(seconds);
        append(baked.translation, last.position);
        append(baked.rotation, eulerRotation(last.rotation, last.order));
        append(baked.scale, last.scale);
        append(baked.innerRotation, glm::transpose(right));
    }
    baked.innerRotation.resize(hasShear ? baked.innerRotation.size() : 0);
    return baked;
}

} // namespace orrery
