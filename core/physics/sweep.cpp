#include "core/physics/sweep.h"

namespace orrery {

namespace {

/// The cosine of the steepest slope that holds a ball: a hair over 45 degrees.
constexpr double leastHold = 0.707;
/// In radii: a ball this near a surface touches it.
constexpr double touching = 1.001;
constexpr double negligible = 1e-9;
constexpr int mostStrides = 2000;
constexpr int mostPasses = 8;

} // namespace

void Solid::place(const Affine& atStart, const Affine& atEnd) {
    before = atStart;
    now = atEnd;
    reach = surface->bounds().mapped(now);
    travel = 0;
    if (before != now) {
        reach.add(surface->bounds().mapped(before));
        const Box shifts = surface->bounds().mapped({now.linear - before.linear, now.origin - before.origin});
        travel = magnitude(glm::max(-shifts.low, shifts.high));
    }
}

Affine Solid::at(double share) const {
    return share == 1 || travel == 0 ? now
                                     : Affine{before.linear + (now.linear - before.linear) * share,
                                              glm::mix(before.origin, now.origin, share)};
}

Vec3 carriedShift(const Affine& before, const Affine& now, const Vec3& point) {
    const std::optional<Mat3> inverse = before.linear == now.linear ? std::nullopt : inverted(before.linear);
    const Vec3 shift = now.origin - before.origin;
    return inverse ? shift + (now.linear - before.linear) * (*inverse * (point - before.origin)) : shift;
}

Sweep::Nearby Sweep::solidsIn(const Box& box) const {
    Nearby nearby;
    for (int index = 0; index < std::ssize(solids); ++index) {
        const Solid& solid = solids[index];
        if (solid.reach.overlaps(box) && !carries(solid.owner)) {
            nearby.push_back(index);
        }
    }
    return nearby;
}

BallMotion Sweep::moved(BallMotion ball, const Vec3& shift, Time time) const {
    const Nearby nearby = solidsIn(Box::around(ball.position + shift / 2.0, glm::abs(shift) / 2.0 + 2 * radius));
    double fastest = 0;
    for (const int index : nearby) {
        fastest = std::max(fastest, time == Time::WholeStep ? solids[index].travel : 0);
    }
    const double closing = magnitude(shift) + fastest;
    const bool stood = ball.support >= 0;
    const BallMotion start{ball.position, Vec3(0), ball.support, true, ball.foot};
    double done = 0;
    for (int stride = 0; done < 1 && stride < mostStrides; ++stride) {
        const double left = 1 - done;
        double gap = closing * left;
        for (int index = 0; gap > radius / 2 && index < nearby.size(); ++index) {
            const Solid& solid = solids[nearby[index]];
            const auto found =
                solid.surface->nearest(solid.at(time == Time::WholeStep ? done : 1), ball.position, radius + gap);
            gap = found ? std::max(0.0, found->distance - radius) : gap;
        }
        const bool isLast = !(gap + radius / 2 < closing * left);
        const double share = isLast ? left : (gap + radius / 2) / closing;
        ball.position += shift * share;
        done = isLast ? 1 : done + share;
        if (!pushOut(ball, nearby, time == Time::WholeStep ? done : 1, stood)) {
            return start;
        }
    }
    return ball;
}

bool Sweep::pushOut(BallMotion& ball, const Nearby& nearby, double share, bool stood) const {
    ball.support = -1;
    ball.blocked = false;
    Vec3 lastNormal(0);
    double deepest = radius;
    for (int pass = 0; deepest > 0 && pass < mostPasses; ++pass) {
        deepest = 0;
        for (const int index : nearby) {
            const auto found =
                solids[index].surface->nearest(solids[index].at(share), ball.position, radius * touching);
            // A solid that has passed over the ball's centre may only lift it, since a push that long could go through
            // another.
            if (!found || (found->distance < radius / 100 && glm::dot(found->normal, up) < leastHold)) {
                continue;
            }
            const Vec3& normal = found->normal;
            const double level = glm::dot(normal, up);
            const double opposed = glm::dot(normal, lastNormal);
            const bool inCrease = opposed < 0 && opposed > -0.995;
            Vec3 way = normal;
            if (inCrease) {
                // Along the last surface, so as not to go back into it.
                way = glm::normalize(normal - lastNormal * opposed);
            } else if (level >= leastHold) {
                way = up;
            } else if (stood && level > 0) {
                way = glm::normalize(normal - up * level);
            }
            if (glm::dot(way, up) >= leastHold || level >= leastHold) {
                ball.support = index;
                ball.foot = -normal * found->distance;
            } else {
                ball.blocked = true;
            }
            ball.velocity -= normal * std::min(0.0, glm::dot(ball.velocity, normal));
            if (const double depth = radius - found->distance; depth > negligible * radius) {
                ball.position += way * (depth / glm::dot(way, normal));
                lastNormal = normal;
                deepest = std::max(deepest, depth);
            }
        }
    }
    return deepest < radius / 100;
}

BallMotion Sweep::freed(BallMotion ball) const {
    for (int pass = 0; pass < mostPasses; ++pass) {
        for (const int index : solidsIn(Box::around(ball.position, Vec3(0)))) {
            const auto found = solids[index].surface->nearest(solids[index].before, ball.position,
                                                              std::numeric_limits<double>::infinity());
            if (found && found->distance < 0) {
                ball.position += found->normal * (radius - found->distance);
            }
        }
    }
    return eased(ball);
}

BallMotion Sweep::eased(BallMotion ball) const {
    const BallMotion start = ball;
    const bool fits = pushOut(ball, solidsIn(Box::around(ball.position, Vec3(2 * radius))), 0, false);
    return fits && (ball.support >= 0 || ball.position != start.position) ? ball : start;
}

bool Sweep::isStillAround(const Vec3& position) const {
    return std::ranges::all_of(solidsIn(Box::around(position, Vec3(radius * touching))),
                               [this](int index) { return solids[index].travel == 0; });
}

} // namespace orrery
