#include "core/animators/stepped.h"
#include "core/math/roundoff.h"
#include "core/meshes/mesh_library.h"
#include "core/physics/fall_step.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery::fall {
namespace {

class Fall : public Constraint {
public:
    Fall(const Record& animator, const MotionBuilder& motion)
        : Constraint(Aspect::Origin), gravity_(animator[gravity]), seconds_(1 / motion.fps),
          up_(motion.convention.up()), followShare_(follow::sharePerStep(motion)) {
        const Record* steering = activeAnimator(motion.node(), steer::kind);
        jumpSpeed_ = steering ? (*steering)[steer::jumpSpeed] : 0;
        stateSize = sizeof(State);
        ballRadius = animator[radius];
    }

    void apply(const ConstraintContext& context) const override {
        State& state = context.state<State>();
        if (context.mode == ConstraintContext::Mode::Start) {
            state.ball.position = state.goal = context.node.world().origin;
        } else if (context.mode == ConstraintContext::Mode::Step) {
            step(state, context);
        }
        context.node.detachTo(state.ball.position);
    }

    /// Of a follower's way from its goal, only the height is put down to falling.
    std::optional<Affine> factor(const NodeState& node, const Affine&) const override {
        const Vec3 away = node.local.origin - *node.goal;
        const std::optional<Mat3> inverse = inverted(node.worldFromParent.linear);
        return inverse ? std::optional(Affine{.origin = *inverse * (followShare_ ? away * up_ : away)}) : std::nullopt;
    }

private:
    struct State {
        BallMotion ball;
        Vec3 goal{0.0};
    };

    void step(State& state, const ConstraintContext& context) const {
        const Affine goal = context.node.world();
        const Vec3 lastGoal = std::exchange(state.goal, goal.origin);
        // A ball of no size would slip through any surface.
        const Sweep sweep = context.sweep(ballRadius * std::max(1e-6, longestAxis(goal.linear)));
        // A guessed state may be of a scene that had more solids.
        state.ball.support = state.ball.support < std::ssize(sweep.solids) ? state.ball.support : -1;
        if (context.tick == 1) {
            state.ball = sweep.freed(state.ball);
        }
        const std::span<Ball> balls = context.balls();
        const bool isCarried = !followShare_ && state.ball.support >= 0;
        const FallStep next{.sweep = sweep,
                            .gravity = gravity_,
                            .seconds = seconds_,
                            .lastGoal = lastGoal,
                            .goal = goal.origin,
                            .followShare = followShare_,
                            .inherited = isCarried ? context.sharedShift(state.ball.support, lastGoal) : Vec3(0),
                            .hasChangedSize = std::abs(sweep.radius - balls.back().radius) > 1e-12 * sweep.radius,
                            .jumpSpeed = jumpSpeed_ != 0 && context.isDown(Qt::Key_Space) ? jumpSpeed_ : 0,
                            .earlierBalls = balls.first(balls.size() - 1)};
        state.ball = next(state.ball);
        balls.back() = {state.ball.position, sweep.radius};
    }

    double gravity_;
    double seconds_;
    Vec3 up_;
    std::optional<double> followShare_;
    double jumpSpeed_;
};

/// The ball is as large as it takes for the node's first shape to rest on the ground.
void setUp(Record& animator, const Node& node, const Convention& convention) {
    if (!node.shapes.empty()) {
        const Record& shape = node.shapes.front();
        const Box box = Box::around(Vec3(0), MeshLibrary().mesh(shape)->halfSize).mapped(nodeFromMesh(shape));
        const double depth = withoutRoundoff(-box.low[convention.upIndex()]);
        animator.set(radius, depth > 0 ? depth : animator[radius]);
    }
}

QString summary(const Record& animator, const SummaryContext&) {
    return Text::tr("Falls at %1/s² as a ball, until a solid node holds it up")
        .arg(significantNumber(animator[gravity]));
}

} // namespace

const Typed<double> radius{{
    .key = "radius",
    .label = QT_TRANSLATE_NOOP("Label", "Radius"),
    .help = QT_TRANSLATE_NOOP("Label", "The ball's radius, before the node's scale."),
    .initial = 0.5,
    .range = positive,
}};

const Typed<double> gravity{{
    .key = "gravity",
    .label = QT_TRANSLATE_NOOP("Label", "Gravity"),
    .help = QT_TRANSLATE_NOOP("Label", "How much speed it gains each second, against the scene's up axis."),
    .initial = usualGravity,
    .unit = Unit::PerSecondSquared,
    .range = notNegative,
}};

const AnimatorKind kind{
    {"fall", QT_TRANSLATE_NOOP("Label", "Fall"), {&radius, &gravity, &animators::enabled}},
    {.summary = summary,
     .compile = [](const Record& animator,
                   MotionBuilder& motion) { motion.add(std::make_shared<Fall>(animator, motion)); },
     .preset = {{"fall", QT_TRANSLATE_NOOP("Label", "Fall"),
                 QT_TRANSLATE_NOOP("Label", "Drop as a ball until a solid node holds it up"), setUp}}}};

} // namespace orrery::fall
