#include "core/io/gltf/baking.h"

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

void addTurn(Track& track, const Mat3& rotation) {
    const glm::dvec4 turn = glm::normalize(quaternionOf(rotation));
    track.rows.push_back(!track.rows.empty() && glm::dot(turn, track.rows.back()) < 0 ? -turn : turn);
}

/// Motion is followed through the times of keyframes and of switches, and a step stays a step.
void addCornerTicks(std::vector<double>& ticks, const Rig& rig, Slot slot) {
    const double first = ticks.front();
    const double last = ticks.back();
    const auto add = [&](double seconds, bool isStep) {
        const double tick = seconds * rig.fps();
        if (std::abs(tick - std::round(tick)) > nearTick) {
            ticks.push_back(tick);
        }
        if (isStep) {
            ticks.push_back(tick - 10 * nearTick);
        }
    };
    std::vector<const KeyframeCurve*> curves = indirectKeysOf(rig, slot);
    for (const Factor& factor : rig.factors(slot)) {
        if (const auto* keyframes = std::get_if<KeyframeChannel>(&factor.channel)) {
            curves.push_back(keyframes->curve.get());
        }
    }
    for (const KeyframeCurve* curve : curves) {
        for (std::size_t key = 0; key < curve->times.all().size(); ++key) {
            add(curve->times.all()[key], curve->interpolationAfter(key == 0 ? 0 : key - 1) == Interpolation::Step);
        }
    }
    for (const auto& constraint : rig.constraints(slot)) {
        std::ranges::for_each(constraint->switches, [&](const auto& each) { add(each.seconds, false); });
    }
    std::erase_if(ticks, [&](double tick) { return tick < first || tick > last; });
    std::ranges::sort(ticks);
}

std::vector<double> ticksFor(const Scene& scene, const Evaluator& evaluator, Slot slot, const TickRange& frames) {
    const Rig& rig = evaluator.rig();
    const bool mayMove = !scene.node(rig.id(slot)).animators.empty();
    std::vector<double> ticks{static_cast<double>(frames.first)};
    for (std::int64_t tick = frames.first; mayMove && tick < frames.last; ++tick) {
        double degrees = 0;
        for (const Factor& factor : rig.factors(slot)) {
            const auto at = [&](std::int64_t when) {
                return evaluator.valueOf(slot, factor, Moment::atTick(static_cast<double>(when), rig.fps())).x;
            };
            if (factor.type == Factor::Type::Turn) {
                // In this order, a reach is solved once for each frame.
                const double before = at(tick);
                degrees += std::abs(at(tick + 1) - before);
            }
        }
        const double keys =
            std::isfinite(degrees) ? std::clamp(std::ceil(degrees / mostDegreesPerKey), 1.0, mostKeysPerFrame) : 1;
        for (int key = 1; key <= keys; ++key) {
            ticks.push_back(static_cast<double>(tick) + key / keys);
        }
    }
    addCornerTicks(ticks, rig, slot);
    return ticks;
}

} // namespace

std::vector<const KeyframeCurve*> indirectKeysOf(const Rig& rig, Slot slot) {
    std::vector<const KeyframeCurve*> curves;
    for (const Joint& joint : rig.joints(slot)) {
        curves.push_back(rig.joints()[joint.sourceIndex].keys.get());
    }
    for (const auto& constraint : rig.constraints(slot)) {
        if (const auto* look = std::get_if<LookDescription>(&constraint->description)) {
            curves.push_back(look->weight.keys.get());
        } else if (const auto* path = std::get_if<PathDescription>(&constraint->description)) {
            curves.insert(curves.end(), {path->weight.keys.get(), path->distance.keys.get()});
        }
    }
    std::erase(curves, nullptr);
    return curves;
}

std::optional<Tracks> bake(const Scene& scene, const Evaluator& evaluator, Slot slot, Slot base,
                           const TickRange& frames, const Mat3& axes) {
    const Rig& rig = evaluator.rig();
    Tracks tracks;
    std::vector<double> times;
    Placement last{.scale = glm::sign(inGltfAxes({scene.node(rig.id(slot)).values[nodes::scale], 0}, ScalePath, axes))};
    Affine local;
    Mat3 right(1.0);
    for (const double tick : ticksFor(scene, evaluator, slot, frames)) {
        const Moment moment = Moment::atTick(tick, rig.fps());
        const double seconds = (moment.tick - static_cast<double>(frames.first)) / rig.fps();
        if (!times.empty() && static_cast<float>(seconds) <= static_cast<float>(times.back())) {
            continue;
        }
        const InFrame<Affine> matrix = base == rig.parent(slot) ? evaluator.parentFromNode(slot, moment)
                                                                : evaluator.transform(rig.id(slot), worldId, moment);
        if (!matrix && base != worldSlot) {
            return std::nullopt;
        }
        local = matrix.value_or(local);
        const Mat3 linear = axes * local.linear * glm::transpose(axes);
        unshear(linear, right);
        last = decompose({linear * right, axes * local.origin}, last);
        times.push_back(seconds);
        tracks[TranslationPath].rows.emplace_back(last.position, 0);
        addTurn(tracks[RotationPath], eulerRotation(last.rotation, last.order));
        tracks[ScalePath].rows.emplace_back(last.scale, 0);
        addTurn(tracks[InnerRotationPath], glm::transpose(right));
    }
    std::ranges::for_each(tracks, [&](Track& track) { track.seconds = times; });
    return tracks;
}

} // namespace orrery
