#include "core/view/back_to_front.h"

#include <algorithm>
#include <numeric>

namespace orrery {
namespace {

/// Every pair of them is compared. More are sorted by depth alone.
constexpr std::size_t mostComparedSides = 200;
/// The box of a shape that rests on a larger one may reach into it, by this share of its size.
constexpr double restingOverlap = 0.25;

/// If a face of the first one's box parts the two: whether the other is on the eye's side of that face.
std::optional<bool> isOtherNearer(const GlassSide& own, const Affine& meshFromView, const GlassSide& other,
                                  const Vec3& eye) {
    const Box box = other.bounds.mapped(meshFromView * other.viewFromMesh);
    const auto sizeOf = [](const GlassSide& side) {
        return magnitude(side.viewFromMesh.linear * side.bounds.halfSize());
    };
    const Vec3 slack = 2 * (sizeOf(other) < sizeOf(own) ? restingOverlap : 1e-6) * box.halfSize();
    const Vec3 seenFrom = meshFromView * eye;
    for (int axis = 0; axis < 3; ++axis) {
        if (box.low[axis] + slack[axis] > own.bounds.high[axis]) {
            return seenFrom[axis] > own.bounds.high[axis];
        }
        if (box.high[axis] - slack[axis] < own.bounds.low[axis]) {
            return seenFrom[axis] < own.bounds.low[axis];
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<std::size_t> backToFront(std::span<const GlassSide> sides, const Vec3& eye) {
    std::vector<Box> boxes;
    std::ranges::transform(sides, std::back_inserter(boxes),
                           [](const GlassSide& side) { return side.bounds.mapped(side.viewFromMesh); });
    // With its back at its far end and its front at its near end, glass is drawn around the glass that is in it.
    std::vector<std::size_t> order(sides.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(
        order, {}, [&](std::size_t index) { return sides[index].isFront ? boxes[index].high.z : boxes[index].low.z; });
    if (sides.size() > mostComparedSides) {
        return order;
    }

    // That alone would also draw a floor around what stands on it.
    std::vector<std::optional<Affine>> inverses;
    std::ranges::transform(sides, std::back_inserter(inverses),
                           [](const GlassSide& side) { return relativeTo(side.viewFromMesh, {}); });
    const auto seenFrom = [&](std::size_t own, std::size_t other) {
        return inverses[own] ? isOtherNearer(sides[own], *inverses[own], sides[other], eye) : std::nullopt;
    };
    std::vector<std::vector<std::size_t>> covering(sides.size());
    std::vector<int> waitsFor(sides.size());
    for (std::size_t first = 0; first < sides.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            if (boxes[first].low.z > boxes[second].high.z || boxes[second].low.z > boxes[first].high.z) {
                continue;
            }
            const std::optional<bool> byFirst = seenFrom(first, second);
            if (const std::optional<bool> parted = byFirst ? byFirst : seenFrom(second, first)) {
                const bool isSecondNearer = *parted == byFirst.has_value();
                covering[isSecondNearer ? first : second].push_back(isSecondNearer ? second : first);
                ++waitsFor[isSecondNearer ? second : first];
            }
        }
    }
    for (auto next = order.begin(); next != order.end(); ++next) {
        // In a cycle none is free, and the farthest goes.
        if (const auto free = std::find_if(next, order.end(), [&](std::size_t index) { return waitsFor[index] == 0; });
            free != order.end()) {
            std::rotate(next, free, free + 1);
        }
        std::ranges::for_each(covering[*next], [&](std::size_t index) { --waitsFor[index]; });
    }
    return order;
}

} // namespace orrery
