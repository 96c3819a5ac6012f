#include "core/animators/steer.h"

#include "core/animators/fall.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery {

namespace steer {
namespace {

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
    {"steer", QT_TRANSLATE_NOOP("Label", "Steer"), {&speed, &turnRate, &jumpSpeed, &animators::enabled}}, summary};

} // namespace steer

Steer::Steer(const Record& animator, const Convention& convention)
    : convention(convention), speed(animator[steer::speed]), turnRate(animator[steer::turnRate]),
      jumpSpeed(animator[steer::jumpSpeed]) {}

Affine Steer::applied(const State& state, const Affine& local) const {
    return {rotationAbout(convention.up(), state.heading) * local.linear,
            local.origin + state.offset + convention.up() * state.hopHeight};
}

void Steer::drive(State& state, const Affine& local, int forward, int left, double seconds) const {
    const double turn = turnRate * seconds * (convention.handedness == Handedness::Right ? left : -left);
    const Vec3 facing = local.linear * convention.forward();
    if (forward != 0 && facing != Vec3(0)) {
        const double chordShare = turn == 0 ? 1 : sinCosDegrees(turn / 2).sin / glm::radians(turn / 2);
        state.offset += rotationAbout(convention.up(), state.heading + turn / 2) * (facing / magnitude(facing)) *
                        (forward * speed * seconds * chordShare);
    }
    state.heading += turn;
}

void Steer::hop(State& state, bool jumps, double seconds) const {
    if (state.hopHeight == 0) {
        state.hopSpeed = jumps ? jumpSpeed : 0;
    }
    state.hopHeight = std::max(0.0, state.hopHeight + (state.hopSpeed - usualGravity * seconds / 2) * seconds);
    state.hopSpeed -= usualGravity * seconds;
}

} // namespace orrery
