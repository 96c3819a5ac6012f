#include "core/physics/fall_step.h"

#include "core/math/rotation.h"

namespace orrery {
namespace {

/// In radii: a change this small is rounding, and would keep a ball from ever being at rest.
constexpr double stillness = 1e-7;

Vec3 level(const Vec3& vector, const Vec3& up) {
    return vector - up * glm::dot(vector, up);
}

/// A follower only climbs a wall to get somewhere that it can stand. Else it would hang on the wall.
bool canClimbToGoal(const FallStep& step, const Vec3& from) {
    const Sweep& sweep = step.sweep;
    const Vec3 rise = sweep.up * glm::dot(step.goal - from, sweep.up);
    const BallMotion raised = sweep.moved({from}, rise);
    const BallMotion across = sweep.moved(raised, step.goal - raised.position);
    const BallMotion landed = sweep.moved(across, -rise);
    return glm::distance(across.position, step.goal) < sweep.radius / 2 && landed.support >= 0 &&
           glm::dot(landed.position - from, sweep.up) > sweep.radius / 10;
}

/// Following in height at all times, against gravity, would make a chain bounce for ever. True if it does so now.
bool followUpward(const FallStep& step, BallMotion& ball, Vec3& shift, double lift) {
    const Vec3& up = step.sweep.up;
    const double gap = glm::dot(step.goal - ball.position, up) - lift;
    const double rise = lift + *step.followShare * gap;
    const double least = stillness * step.sweep.radius;
    if (gap <= 1000 * least || rise <= glm::dot(shift, up) ||
        !(glm::dot(step.goal - step.lastGoal, up) > least || (ball.blocked && canClimbToGoal(step, ball.position)))) {
        return false;
    }
    shift = level(shift, up) + up * rise;
    // It keeps its speed, so that the hop passes down a chain, but never enough to pass the goal.
    const double speed =
        std::min((rise - lift) / step.seconds, std::sqrt(2 * step.gravity * gap * (1 - *step.followShare)));
    ball.velocity = level(ball.velocity, up) + up * (lift / step.seconds + speed);
    return true;
}

/// The solids have the last word, so they are met again on the way.
BallMotion givenWay(const FallStep& step, BallMotion ball) {
    const Vec3& up = step.sweep.up;
    Vec3 position = ball.position;
    for (int pass = 0, pushes = 1; pass < 4 && pushes > 0; ++pass) {
        pushes = 0;
        for (const Ball& other : step.earlierBalls) {
            const Vec3 offset = position - other.center;
            const double reach = step.sweep.radius + other.radius;
            if (glm::dot(offset, offset) >= reach * reach * (1 - stillness)) {
                continue;
            }
            // A ball that stands on something goes aside, not up or down.
            const Vec3 free = ball.support >= 0 ? level(offset, up) : offset;
            const Vec3 kept = offset - free;
            const Vec3 way = free == Vec3(0) ? perpendicularTo(up) : free / magnitude(free);
            position = other.center + kept + way * std::sqrt(reach * reach - glm::dot(kept, kept));
            ball.velocity -= way * std::min(0.0, glm::dot(ball.velocity, way));
            ++pushes;
        }
    }
    return position == ball.position ? ball : step.sweep.moved(ball, position - ball.position);
}

} // namespace

BallMotion FallStep::operator()(BallMotion ball) const {
    const Vec3& up = sweep.up;
    if (hasChangedSize) {
        ball = sweep.eased(ball);
    }
    const Vec3 from = ball.position;
    const bool stood = ball.support >= 0;
    Vec3 carried(0);
    if (stood) {
        carried = carriedShift(sweep.solids[ball.support].before, sweep.solids[ball.support].now, from + ball.foot);
        ball.velocity = (carried - level(inherited, up)) / seconds + up * jumpSpeed;
    }
    Vec3 shift = (ball.velocity - up * (gravity * seconds / 2)) * seconds;
    // Sideways speed from a slope must die away in a follower, or it would hold it off its goal.
    ball.velocity -= up * (gravity * seconds) + level(ball.velocity, up) * followShare.value_or(0);
    const Vec3 own = level(followShare ? (goal - from - shift) * *followShare : goal - lastGoal, up);
    shift += own;
    const bool climbs = followShare && followUpward(*this, ball, shift, glm::dot(carried, up));

    // Going down a slope, it stays on it.
    const bool clings = stood && !climbs && jumpSpeed == 0 && own != Vec3(0);
    BallMotion next = sweep.moved(ball, clings ? shift - up * magnitude(own) : shift, Sweep::Time::WholeStep);
    if (clings && next.support < 0) {
        next = sweep.moved(ball, shift, Sweep::Time::WholeStep);
    }
    // Wedged between curved surfaces, a ball would come out a little different each time. Left alone, it only sinks.
    const bool isLeftAlone =
        stood && !climbs && jumpSpeed == 0 && magnitude(own) < stillness * sweep.radius && sweep.isStillAround(from);
    if (isLeftAlone && next.support >= 0 && glm::dot(from - next.position, up) < stillness * sweep.radius) {
        next.position = from;
    }
    next = givenWay(*this, next);
    if (next.support >= 0 && glm::distance(next.position, from) < stillness * sweep.radius) {
        next.position = from;
    }
    return next;
}

} // namespace orrery
