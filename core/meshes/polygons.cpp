#include "core/meshes/polygons.h"

#include "core/files/problem.h"
#include "core/text/text.h"

#include <algorithm>
#include <numeric>

namespace orrery {

namespace {

/// The time that it takes to fill one grows with the square of this.
constexpr std::size_t mostConcaveCorners = 10'000;

} // namespace

Vec3 areaNormal(std::span<const Vec3> corners) {
    Vec3 sum(0);
    for (std::size_t last = 2; last < corners.size(); ++last) {
        sum += glm::cross(corners[last - 1] - corners[0], corners[last] - corners[0]);
    }
    return sum;
}

void triangulate(std::span<const Vec3> corners, std::vector<std::uint32_t>& triangles) {
    if (corners.size() == 3) {
        triangles.insert(triangles.end(), {0, 1, 2});
        return;
    }
    const Vec3 normal = areaNormal(corners);
    const auto turn = [&](std::uint32_t from, std::uint32_t via, std::uint32_t to) {
        return glm::dot(glm::cross(corners[via] - corners[from], corners[to] - corners[via]), normal);
    };
    std::vector<std::uint32_t> ring(corners.size());
    std::iota(ring.begin(), ring.end(), 0);
    const auto around = [&](std::size_t place) {
        return std::array{ring[(place + ring.size() - 1) % ring.size()], ring[place], ring[(place + 1) % ring.size()]};
    };
    // Only a corner that does not bulge can lie in the triangle of one that does.
    std::vector<std::uint32_t> dents;
    std::ranges::copy_if(ring, std::back_inserter(dents),
                         [&](std::uint32_t corner) { return std::apply(turn, around(corner)) <= 0; });
    if (corners.size() > mostConcaveCorners) {
        if (std::ranges::any_of(dents, [&](std::uint32_t dent) { return std::apply(turn, around(dent)) < 0; })) {
            throw BadFile{Text::tr("a concave face has %1 corners, and the limit is %2")
                              .arg(corners.size())
                              .arg(mostConcaveCorners)};
        }
        dents.clear();
    }
    for (std::size_t place = 0, misses = 0; !dents.empty() && ring.size() > 3 && misses < ring.size();
         place %= ring.size()) {
        const std::array<std::uint32_t, 3> ear = around(place);
        const auto isInEar = [&](std::uint32_t dent) {
            // A polygon with a hole passes twice through the ends of the cut that leads to it.
            return std::ranges::none_of(ear, [&](std::uint32_t own) { return corners[own] == corners[dent]; }) &&
                   turn(ear[0], ear[1], dent) >= 0 && turn(ear[1], ear[2], dent) >= 0 &&
                   turn(ear[2], ear[0], dent) >= 0;
        };
        if (std::apply(turn, ear) > 0 && std::ranges::none_of(dents, isInEar)) {
            triangles.insert(triangles.end(), ear.begin(), ear.end());
            ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(place));
            std::erase(dents, ear[1]);
            misses = 0;
        } else {
            ++misses;
        }
        ++place;
    }
    for (std::size_t last = 2; last < ring.size(); ++last) {
        triangles.insert(triangles.end(), {ring[0], ring[last - 1], ring[last]});
    }
}

} // namespace orrery
