#include "core/animators/stepped.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery::steer {
namespace {

/// Drives a node from the keyboard, in the frame that it is placed in.
class Steer : public Constraint {
public:
    Steer(const Record& animator, const MotionBuilder& motion)
        : Constraint(Aspect::Origin), convention_(motion.convention), seconds_(1 / motion.fps), speed_(animator[speed]),
          turnRate_(animator[turnRate]), jumpSpeed_(animator[jumpSpeed]),
          hops_(!activeAnimator(motion.node(), fall::kind)) {
        stateSize = sizeof(State);
    }

    void apply(const ConstraintContext& context) const override {
        State& state = context.state<State>();
        Affine& local = context.node.local;
        if (context.mode == ConstraintContext::Mode::Step) {
            drive(state, context);
            hop(state, hops_ && context.isDown(Qt::Key_Space));
        }
        const Affine steered{rotationAbout(convention_.up(), state.heading),
                             local.origin + state.offset + convention_.up() * state.hopHeight};
        context.effect = steered * Affine{.origin = -local.origin};
        local = {steered.linear * local.linear, steered.origin};
    }

private:
    /// How far the keys have taken the node.
    struct State {
        Vec3 offset{0.0};
        double heading = 0;
        double hopHeight = 0;
        double hopSpeed = 0;
    };

    /// The path is an exact arc, and so the same at any frame rate.
    void drive(State& state, const ConstraintContext& context) const {
        const int forward = context.isDown(Qt::Key_Up) - context.isDown(Qt::Key_Down);
        // Under a mirrored parent, left as it is drawn is the other way round.
        const int left = (context.isDown(Qt::Key_Left) - context.isDown(Qt::Key_Right)) *
                         (glm::determinant(context.node.worldFromFrame.linear) < 0 ? -1 : 1);
        const double turn = turnRate_ * seconds_ * (convention_.handedness == Handedness::Right ? left : -left);
        const Vec3 facing = context.node.local.linear * convention_.forward();
        if (forward != 0 && facing != Vec3(0)) {
            const double chordShare = turn == 0 ? 1 : sinCosDegrees(turn / 2).sin / glm::radians(turn / 2);
            state.offset += rotationAbout(convention_.up(), state.heading + turn / 2) * (facing / magnitude(facing)) *
                            (forward * speed_ * seconds_ * chordShare);
        }
        state.heading += turn;
    }

    /// The jump of a node that does not fall: it comes back to the level that it left.
    void hop(State& state, bool jumps) const {
        if (state.hopHeight == 0) {
            state.hopSpeed = jumps ? jumpSpeed_ : 0;
        }
        state.hopHeight = std::max(0.0, state.hopHeight + (state.hopSpeed - usualGravity * seconds_ / 2) * seconds_);
        state.hopSpeed -= usualGravity * seconds_;
    }

    Convention convention_;
    double seconds_;
    double speed_;
    double turnRate_;
    double jumpSpeed_;
    bool hops_;
};

void compile(const Record& animator, MotionBuilder& motion) {
    motion.add(std::make_shared<Steer>(animator, motion));
    // Of two keys that go together, the second has the words.
    motion.listenTo({Qt::Key_Up}, "");
    motion.listenTo({Qt::Key_Down}, QT_TRANSLATE_NOOP("Label", "drive"));
    motion.listenTo({Qt::Key_Left}, "");
    motion.listenTo({Qt::Key_Right}, QT_TRANSLATE_NOOP("Label", "turn"));
    motion.listenTo({Qt::Key_Space}, QT_TRANSLATE_NOOP("Label", "jump"));
}

QString summary(const Record& animator, const SummaryContext& context) {
    const Notation angle = Notation::angle(context.angles);
    return Text::tr("↑ and ↓ drive it along its %1 at %2/s, ← and → turn it at %3/s, and Space jumps")
        .arg(directionInWords(context.scene.convention().forward()), significantNumber(animator[speed]),
             roundedNumber(angle.shown(animator[turnRate]), 3) + angle.unit());
}

} // namespace

const Typed<double> speed{{
    .key = "speed",
    .label = QT_TRANSLATE_NOOP("Label", "Speed"),
    .help = QT_TRANSLATE_NOOP("Label", "How fast Up and Down drive it, in its parent's units."),
    .initial = 2.0,
    .unit = Unit::PerSecond,
}};

const Typed<double> turnRate{{
    .key = "turnRate",
    .label = QT_TRANSLATE_NOOP("Label", "Turn rate"),
    .help = QT_TRANSLATE_NOOP("Label", "How fast Left and Right turn it."),
    .initial = 120.0,
    .unit = Unit::DegreesPerSecond,
}};

const Typed<double> jumpSpeed{{
    .key = "jumpSpeed",
    .label = QT_TRANSLATE_NOOP("Label", "Jump speed"),
    .help = QT_TRANSLATE_NOOP("Label", "How fast it leaves the ground."),
    .initial = 4.0,
    .unit = Unit::PerSecond,
    .range = notNegative,
}};

const AnimatorKind kind{
    {"steer", QT_TRANSLATE_NOOP("Label", "Steer"), {&speed, &turnRate, &jumpSpeed, &animators::enabled}},
    {.summary = summary,
     .compile = compile,
     .preset = {{"steer", QT_TRANSLATE_NOOP("Label", "Steer"),
                 QT_TRANSLATE_NOOP("Label", "Drive with the arrow keys, and jump with Space")}}}};

} // namespace orrery::steer
