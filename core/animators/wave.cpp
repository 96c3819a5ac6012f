#include "core/animators/wave.h"

#include "core/animators/joint.h"
#include "core/animators/kinds.h"
#include "core/math/rotation.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QStringList>

namespace orrery {
namespace waves {
namespace {

bool movesOrRotates(const Record& animator) {
    return animator[channel] != Channel::Scale;
}

bool rotates(const Record& animator) {
    return animator[channel] == Channel::Rotate;
}

} // namespace

const Typed<Channel> channel{{
    .key = "channel",
    .label = QT_TRANSLATE_NOOP("Label", "Drives"),
    .help = QT_TRANSLATE_NOOP("Label", "What the wave's value does to the node."),
    .type = ValueType::Choice,
    .initial = 0,
    .choices = {{"move", QT_TRANSLATE_NOOP("Label", "Move along the axis")},
                {"rotate", QT_TRANSLATE_NOOP("Label", "Rotate about the axis")},
                {"scale", QT_TRANSLATE_NOOP("Label", "Scale")}},
    .required = always,
}};

const Typed<Vec3> axis{{
    .key = "axis",
    .label = QT_TRANSLATE_NOOP("Label", "Axis"),
    .help = QT_TRANSLATE_NOOP("Label", "A direction of any length. When scaling, its non-zero parts name the axes."),
    .type = ValueType::Vector,
    .initial = Vec3(1),
    .isDirection = true,
    .required = movesOrRotates,
}};

const Typed<Vec3> center{{
    .key = "center",
    .label = QT_TRANSLATE_NOOP("Label", "Through"),
    .help = QT_TRANSLATE_NOOP("Label", "A point that the axis of the turn passes through."),
    .type = ValueType::Vector,
    .initial = Vec3(0),
    .offered = rotates,
}};

const Typed<Space> space{{
    .key = "space",
    .label = QT_TRANSLATE_NOOP("Label", "Space"),
    .help = QT_TRANSLATE_NOOP("Label", "Whose axes are meant: a turn is a spin in the node's own, and an orbit in "
                                       "its parent's."),
    .type = ValueType::Choice,
    .initial = 0,
    .choices = {{"own", QT_TRANSLATE_NOOP("Label", "Own")}, {"parent", QT_TRANSLATE_NOOP("Label", "Parent's")}},
    .offered = movesOrRotates,
}};

const Typed<double> offset{{
    .key = "offset",
    .label = QT_TRANSLATE_NOOP("Label", "Offset"),
    .help = QT_TRANSLATE_NOOP("Label", "Added to the wave's value."),
    .unit = Unit::Channel,
}};

const Typed<int> keyCode{{
    .key = "key",
    .label = QT_TRANSLATE_NOOP("Label", "Key"),
    .help = QT_TRANSLATE_NOOP("Label", "A key that starts and stops this animator while the scene plays."),
    .type = ValueType::Key,
    .initial = 0,
    .group = "control",
    .required = always,
    .offered = [](const Record& animator) { return &animator.schema() != &joint::kind; },
}};

const Typed<KeyboardMode> keyboardMode{{
    .key = "mode",
    .label = QT_TRANSLATE_NOOP("Label", "Key mode"),
    .help = QT_TRANSLATE_NOOP("Label", "What the key does to the animator's clock."),
    .type = ValueType::Choice,
    .initial = 0,
    .choices = {{"toggle", QT_TRANSLATE_NOOP("Label", "A press starts or stops it")},
                {"hold", QT_TRANSLATE_NOOP("Label", "Runs while held; Shift reverses")}},
    .group = "control",
    .required = always,
    .offered = [](const Record& animator) { return animator[keyCode] != 0; },
}};

const Typed<bool> startsOn{{
    .key = "on",
    .label = QT_TRANSLATE_NOOP("Label", "Starts on"),
    .help = QT_TRANSLATE_NOOP("Label", "It runs from frame 0, until the key is first pressed."),
    .type = ValueType::Flag,
    .initial = true,
    .group = "control",
    .offered =
        [](const Record& animator) { return animator[keyCode] != 0 && animator[keyboardMode] == KeyboardMode::Toggle; },
}};

} // namespace waves

WaveKind::WaveKind(const char* key, const char* label, WaveBehaviour behaviour)
    : AnimatorKind{{key, label, {&waves::channel, &waves::axis, &waves::center, &waves::space}},
                   behaviour.summary,
                   true},
      behaviour(std::move(behaviour)) {
    properties.insert(properties.end(), this->behaviour.parameters.begin(), this->behaviour.parameters.end());
    properties.insert(properties.end(), this->behaviour.others.begin(), this->behaviour.others.end());
    properties.insert(properties.end(), {&waves::keyCode, &waves::keyboardMode, &waves::startsOn, &animators::enabled});
}

bool actsInParent(const Record& animator) {
    return animator[waves::channel] != Channel::Scale && animator[waves::space] == Space::Parent;
}

Wave::Wave(const Record& animator, Formulas& formulas)
    : curve(kindOfWave(animator).behaviour.value), offset(animator[waves::offset]), channel(animator[waves::channel]),
      axis(animator[waves::axis]), center(animator[waves::center]) {
    const auto& parameters = kindOfWave(animator).behaviour.parameters;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        numbers.at(index) = animator[*parameters[index]];
    }
    if (channel != Channel::Scale) {
        axis /= magnitude(axis);
    }
    if (&animator.schema() == &formulas::kind) {
        std::shared_ptr<const Formula>& shared = formulas[animator[formulas::expression]];
        formula = shared = shared ? shared : Formula::compile(animator[formulas::expression]).value();
    }
}

Affine Wave::factorFor(double value) const {
    if (formula && !std::isfinite(value)) {
        return {};
    }
    if (channel == Channel::Move) {
        return {.origin = axis * value};
    }
    if (channel == Channel::Scale) {
        return {scaling(glm::mix(Vec3(value), Vec3(1), glm::equal(axis, Vec3(0))))};
    }
    const Mat3 turn = rotationAbout(axis, value);
    return {turn, center - turn * center};
}

QString axisInWords(const Record& animator) {
    const Vec3 axis = animator[waves::axis];
    if (animator[waves::channel] == Channel::Scale) {
        QStringList letters;
        for (int index = 0; index < 3; ++index) {
            if (axis[index] != 0) {
                letters << QChar(u'x' + index);
            }
        }
        return letters.size() == 3 ? Text::tr("all axes") : letters.join(", ");
    }
    const QString direction = directionInWords(axis);
    return animator[waves::space] == Space::Parent ? Text::tr("the parent's %1").arg(direction) : direction;
}

Notation notationOf(const Record& animator, AngleUnit angles) {
    return animator[waves::channel] == Channel::Rotate ? Notation::angle(angles) : Notation();
}

QString amountInWords(const Record& animator, double amount, const SummaryContext& context) {
    const Notation notation = notationOf(animator, context.angles);
    return significantNumber(QString::number(notation.shown(amount), 'g', 4).toDouble()) + notation.unit();
}

} // namespace orrery
