#include "core/animators/joint.h"

#include "core/scene/node_lookup.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery {

namespace joint {
namespace {

constexpr double unlimited = std::numeric_limits<double>::infinity();

bool mimics(const Record& animator) {
    return animator[leaderNode] != worldId;
}

bool isFree(const Record& animator) {
    return !mimics(animator);
}

QString summary(const Record& animator, const SummaryContext& context) {
    const std::array motions{Text::tr("Slides along %1"), Text::tr("Turns about %1"), Text::tr("Scales %1")};
    const QString motion = motions.at(static_cast<int>(animator[waves::drive])).arg(axisInWords(animator));
    if (mimics(animator) && context.scene.contains(animator[leaderNode])) {
        return Text::tr("%1, as the joint of \"%2\" does")
            .arg(motion, orrery::shownName(context.scene, animator[leaderNode]));
    }
    if (!animator.isInitial(keys.times)) {
        return (keys.playsIn(animator, context.scene.clip()) || !animator[animators::enabled]
                    ? Text::tr("%1, by keys (keys: %2)")
                    : Text::tr("%1, by keys in a clip that is not playing (keys: %2)"))
            .arg(motion, QString::number(animator[keys.times].all().size()));
    }
    return Text::tr("%1 by hand: use the Joints panel, or drag the shape in a pane").arg(motion);
}

void compile(const Record& animator, MotionBuilder& motion) {
    const auto isJoint = [](const Record& other) { return &other.schema() == &kind; };
    const auto earlier = std::count_if(motion.node().animators.data(), &animator, isJoint);
    motion.add(drivenFactor(animator, value, JointChannel{static_cast<int>(earlier)}));
}

void setUp(Record& animator, const Node& node, const Convention& convention) {
    const std::size_t others = indexesIn(node).size();
    animator.set(waves::drive, Drive::Rotate)
        .set(waves::axis, convention.up())
        .set(name, node.values[nodes::name] + (others == 0 ? QString() : QString::number(others + 1)))
        .set(minimum, -180)
        .set(maximum, 180);
}

} // namespace

const Typed<QString> name{{
    .key = "name",
    .label = QT_TRANSLATE_NOOP("Label", "Name"),
    .help = QT_TRANSLATE_NOOP("Label", "What the Joints panel and the command line call it."),
    .type = ValueType::Line,
    .initial = QString(),
}};

const Typed<double> value{{
    .key = "value",
    .label = QT_TRANSLATE_NOOP("Label", "Value"),
    .help = QT_TRANSLATE_NOOP("Label", "Where the joint stands, within its limits."),
    .unit = Unit::Driven,
    .offered = isFree,
}};

const Typed<double> minimum{{
    .key = "min",
    .label = QT_TRANSLATE_NOOP("Label", "Lower limit"),
    .help = QT_TRANSLATE_NOOP("Label", "The least value. Leave it empty for no limit."),
    .initial = -unlimited,
    .unit = Unit::Driven,
    .offered = isFree,
}};

const Typed<double> maximum{{
    .key = "max",
    .label = QT_TRANSLATE_NOOP("Label", "Upper limit"),
    .help = QT_TRANSLATE_NOOP("Label", "The greatest value. Leave it empty for no limit."),
    .initial = unlimited,
    .unit = Unit::Driven,
    .offered = isFree,
}};

const Typed<NodeId> leaderNode{{
    .key = "node",
    .label = QT_TRANSLATE_NOOP("Label", "Mimics"),
    .help = QT_TRANSLATE_NOOP("Label", "The node whose joint gives this one its value."),
    .type = ValueType::Link,
    .range = {worldId, maximumNodeId},
    .group = "mimic",
    .required = always,
}};

const Typed<QString> leaderName{{
    .key = "joint",
    .label = QT_TRANSLATE_NOOP("Label", "Its joint"),
    .help = QT_TRANSLATE_NOOP("Label", "The name of that node's joint. Leave it empty for its first."),
    .type = ValueType::Line,
    .initial = QString(),
    .group = "mimic",
    .offered = mimics,
}};

const Typed<double> multiplier{{
    .key = "multiplier",
    .label = QT_TRANSLATE_NOOP("Label", "Times"),
    .help = QT_TRANSLATE_NOOP("Label", "The other joint's value is multiplied by this."),
    .initial = 1.0,
    .group = "mimic",
    .offered = mimics,
}};

const Typed<double> leaderOffset{{
    .key = "offset",
    .label = QT_TRANSLATE_NOOP("Label", "Plus"),
    .help = QT_TRANSLATE_NOOP("Label", "And then this is added."),
    .unit = Unit::Driven,
    .group = "mimic",
    .offered = mimics,
}};

const Typed<QString> clip{{
    .key = "clip",
    .label = QT_TRANSLATE_NOOP("Label", "Clip"),
    .help = QT_TRANSLATE_NOOP("Label", "The name of the clip that these keys belong to. With none, they always play."),
    .type = ValueType::Line,
    .initial = QString(),
    .since = 2,
    .offered = [](const Record& animator) { return !animator.isInitial(keys.times); },
}};

const KeyProperties keys(&value, &clip);

const Typed<bool> isHeld{{.type = ValueType::Flag, .initial = false}};

const AnimatorKind kind =
    drivingKind("joint", QT_TRANSLATE_NOOP("Label", "Joint"),
                {&name, &value, &minimum, &maximum, &leaderNode, &leaderName, &multiplier, &leaderOffset,
                 &keys.interpolation, &clip, &keys.times, &keys.values},
                {.summary = summary,
                 .compile = compile,
                 .preset = {{"joint", QT_TRANSLATE_NOOP("Label", "Joint"),
                             QT_TRANSLATE_NOOP("Label", "Turn or slide by hand, within limits"), setUp, false}},
                 .keys = {&keys}});

std::vector<int> indexesIn(const Node& node) {
    std::vector<int> indexes;
    for (int index = 0; index < std::ssize(node.animators); ++index) {
        if (&node.animators[index].schema() == &kind) {
            indexes.push_back(index);
        }
    }
    return indexes;
}

double withinLimits(const Record& joint, double wanted) {
    return std::max(std::min(wanted, joint[maximum]), joint[minimum]);
}

QString limitWarning(const Record& joint, double wanted, const SummaryContext& context) {
    const double limited = withinLimits(joint, wanted);
    const Notation notation = notationOf(joint, context.angles);
    const auto inWords = [&](double amount) { return significantNumber(notation.shown(amount)) + notation.unit(); };
    return limited == wanted
               ? QString()
               : Text::tr("%1 is past the joint's limit, so it stops at %2").arg(inWords(wanted), inWords(limited));
}

QString shownName(const Scene& scene, const Address& address) {
    const QString own = scene.record(address)[name];
    return own.trimmed().isEmpty() ? orrery::shownName(scene, address.node) : oneLine(own);
}

} // namespace joint

} // namespace orrery
