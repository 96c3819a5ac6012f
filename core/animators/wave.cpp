#include "core/animators/wave.h"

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

const Typed<bool> enabled{{
    .key = "enabled",
    .label = QT_TRANSLATE_NOOP("Label", "On"),
    .help = QT_TRANSLATE_NOOP("Label", "An animator that is off has no effect."),
    .type = ValueType::Flag,
    .initial = true,
}};

} // namespace waves

WaveKind::WaveKind(const char* key, const char* label, WaveBehaviour behaviour)
    : Schema{key, label, {&waves::channel, &waves::axis, &waves::center, &waves::space}},
      behaviour(std::move(behaviour)) {
    properties.insert(properties.end(), this->behaviour.parameters.begin(), this->behaviour.parameters.end());
    properties.insert(properties.end(), {&waves::offset, &waves::enabled});
}

bool actsInParent(const Record& animator) {
    return animator[waves::channel] != Channel::Scale && animator[waves::space] == Space::Parent;
}

Wave::Wave(const Record& animator)
    : curve(kindOfWave(animator).behaviour.value), offset(animator[waves::offset]), channel(animator[waves::channel]),
      axis(animator[waves::axis]), center(animator[waves::center]) {
    const auto& parameters = kindOfWave(animator).behaviour.parameters;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        numbers.at(index) = animator[*parameters[index]];
    }
    if (channel != Channel::Scale) {
        axis /= magnitude(axis);
    }
}

Affine Wave::factorAt(double seconds) const {
    const double value = valueAt(seconds);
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
    const bool scales = animator[waves::channel] == Channel::Scale;
    QStringList letters;
    for (int index = 0; index < 3; ++index) {
        if (axis[index] != 0) {
            letters << QString(axis[index] < 0 && !scales ? "-" : "") + QChar(u'x' + index);
        }
    }
    if (scales) {
        return letters.size() == 3 ? Text::tr("all axes") : letters.join(", ");
    }
    const QString direction = letters.size() == 1 ? letters.front() : u'(' + roundedVector(axis, 2) + u')';
    return animator[waves::space] == Space::Parent ? Text::tr("the parent's %1").arg(direction) : direction;
}

QString amountInWords(const Record& animator, double amount, const Wording& wording) {
    const Notation notation =
        animator[waves::channel] == Channel::Rotate ? Notation::angle(wording.angles) : Notation();
    return significantNumber(QString::number(notation.shown(amount), 'g', 4).toDouble()) + notation.unit();
}

} // namespace orrery
