#include "core/animators/wave.h"

#include "core/animators/joint.h"
#include "core/math/roundoff.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QStringList>

namespace orrery {
namespace waves {
namespace {

bool movesOrRotates(const Record& animator) {
    return animator[drive] != Drive::Scale;
}

bool rotates(const Record& animator) {
    return animator[drive] == Drive::Rotate;
}

} // namespace

const Typed<Drive> drive{{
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
    .unit = Unit::Driven,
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

namespace {

bool actsInParent(const Record& animator) {
    return animator[waves::drive] != Drive::Scale && animator[waves::space] == Space::Parent;
}

void mirrorDriving(Record& animator, const Vec3& signs) {
    // A turn goes the other way in a mirror, unless it is about the mirror's normal.
    if (const Drive drive = animator[waves::drive]; drive != Drive::Scale) {
        animator.set(waves::axis, animator[waves::axis] * (drive == Drive::Rotate ? -signs : signs))
            .set(waves::center, animator[waves::center] * signs);
    }
}

void transformDriving(Record& animator, const Affine& rigid, RotationOrder) {
    if (actsInParent(animator)) {
        animator.set(waves::axis, withoutRoundoff(rigid.linear * animator[waves::axis], animator[waves::axis]));
        if (animator[waves::drive] == Drive::Rotate) {
            animator.set(waves::center, withoutRoundoff(rigid * animator[waves::center], animator[waves::center]));
        }
    }
}

const WaveTraits& waveOf(const Record& animator) {
    return static_cast<const WaveKind&>(animator.schema()).wave;
}

WaveChannel channelOf(const Record& animator) {
    const WaveTraits& wave = waveOf(animator);
    WaveChannel channel{&wave.curve, {}, animator[waves::offset]};
    std::ranges::transform(wave.parameters, channel.numbers.begin(),
                           [&](auto* property) { return animator[*property]; });
    return channel;
}

void compileWave(const Record& animator, MotionBuilder& motion) {
    Factor factor = drivenFactor(animator, *waveOf(animator).parameters.front(), channelOf(animator));
    factor.clock = clockOf(animator);
    motion.add(std::move(factor));
}

PreviewCurve previewWave(const Record& animator) {
    const WaveChannel channel = channelOf(animator);
    return {[channel](double seconds, double) { return channel.at(seconds); }, waveOf(animator).span(channel.numbers)};
}

std::vector<const Property*> withOffset(const std::vector<const Typed<double>*>& parameters) {
    std::vector<const Property*> properties(parameters.begin(), parameters.end());
    properties.push_back(&waves::offset);
    return properties;
}

} // namespace

AnimatorKind drivingKind(const char* key, const char* label, const std::vector<const Property*>& properties,
                         AnimatorTraits traits) {
    std::vector<const Property*> all{&waves::drive, &waves::axis, &waves::center, &waves::space};
    all.insert(all.end(), properties.begin(), properties.end());
    all.insert(all.end(), {&waves::keyCode, &waves::keyboardMode, &waves::startsOn, &animators::enabled});
    traits.mirror = mirrorDriving;
    traits.transform = transformDriving;
    traits.isOnePerNode = false;
    return {{key, label, all}, traits};
}

Factor drivenFactor(const Record& animator, const Property& amount, Channel channel) {
    const Drive drive = animator[waves::drive];
    const Vec3 axis = animator[waves::axis];
    return {.role = drive == Drive::Scale    ? Factor::Role::AfterScale
                    : actsInParent(animator) ? Factor::Role::InParent
                                             : Factor::Role::InOwn,
            .type = drive == Drive::Scale  ? Factor::Type::AxisScale
                    : drive == Drive::Move ? Factor::Type::Slide
                                           : Factor::Type::Turn,
            .property = &amount,
            .channel = std::move(channel),
            .axis = drive == Drive::Scale ? axis : axis / magnitude(axis),
            .center = animator[waves::center]};
}

KeyboardControl clockOf(const Record& animator) {
    const KeyboardMode mode = animator[waves::keyboardMode];
    return {animator[waves::keyCode], mode, mode == KeyboardMode::Toggle && animator[waves::startsOn]};
}

WaveKind::WaveKind(const char* key, const char* label, WaveTraits traits)
    : AnimatorKind(drivingKind(key, label, withOffset(traits.parameters),
                               {.summary = traits.summary, .compile = compileWave, .preview = previewWave})),
      wave(std::move(traits)) {}

Expression waveExpression(const Record& animator, const std::function<QString(const Typed<double>&)>& textOf) {
    WaveTexts texts;
    std::ranges::transform(waveOf(animator).parameters, texts.begin(),
                           [&](auto* property) { return textOf(*property); });
    Expression expression = waveOf(animator).curve.expression(texts);
    expression.text += plusText(textOf(waves::offset));
    return expression;
}

QString axisInWords(const Record& animator) {
    const Vec3 axis = animator[waves::axis];
    if (animator[waves::drive] == Drive::Scale) {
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
    return animator[waves::drive] == Drive::Rotate ? Notation::angle(angles) : Notation();
}

QString amountInWords(const Record& animator, double amount, const SummaryContext& context) {
    const Notation notation = notationOf(animator, context.angles);
    return significantNumber(QString::number(notation.shown(amount), 'g', 4).toDouble()) + notation.unit();
}

} // namespace orrery
