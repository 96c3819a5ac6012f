#include "core/animators/handover.h"

#include "core/animators/motion_builder.h"
#include "core/scene/node_lookup.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery {
namespace handover {
namespace {

const Typed<Numbers> times{{
    .key = "times",
    .label = QT_TRANSLATE_NOOP("Label", "From"),
    .help = QT_TRANSLATE_NOOP("Label", "The times, in rising order, at which the node is handed over."),
    .type = ValueType::List,
    .initial = Numbers(),
    .unit = Unit::Seconds,
    .isColumn = true,
    .required = always,
}};

const Typed<Numbers> holders{{
    .key = "to",
    .label = QT_TRANSLATE_NOOP("Label", "Rides with"),
    .help = QT_TRANSLATE_NOOP("Label", "For each time, the node that carries it from then on, in place of its parent."),
    .type = ValueType::Links,
    .initial = Numbers(),
    .range = {worldId, maximumNodeId},
    .isColumn = true,
    .required = always,
}};

/// From a handover at s to h, the node is placed in B(t) = world(h, t) * inverse(world(h, s)) * B_before(s).
class Handover : public Constraint {
public:
    explicit Handover(const Record& animator) : Constraint(Aspect::Frame) { switches = entriesOf(animator); }

    QString whySkipped(const Scene& scene, Skip skip, int index) const override {
        const QString sentence =
            skip == Skip::Loop ? Text::tr("at %1 s, \"%2\" rides on or looks at this node, so that handover is skipped")
                               : Text::tr("at %1 s, the frame of \"%2\" has no inverse, so that handover is skipped");
        return sentence.arg(roundedNumber(switches[index].seconds, 3), shownName(scene, switches[index].node));
    }
};

QString summary(const Record& animator, const SummaryContext& context) {
    const Entries entries = entriesOf(animator);
    if (entries.empty()) {
        return Text::tr("Rides with its parent. Go to a frame, add a row, and choose what carries it from then on");
    }
    const auto [seconds, id] = entries.front();
    const QString name = context.scene.contains(id) ? shownName(context.scene, id) : u'#' + QString::number(id);
    return (entries.size() == 1 ? Text::tr("Rides with \"%1\" from %2 s on, with no jump")
                                : Text::tr("Rides with \"%1\" from %2 s, and is handed on later, with no jump"))
        .arg(name, roundedNumber(seconds, 3));
}

Outcome check(const Record& animator) {
    const std::size_t count = animator[times].all().size();
    if (count != animator[holders].all().size()) {
        return failure(Text::tr("a handover needs one node in \"to\" for each of its times (nodes: %1, times: %2)")
                           .arg(animator[holders].all().size())
                           .arg(count));
    }
    return entriesOf(animator).size() == count ? Outcome() : failure(Text::tr("the times of a handover must rise"));
}

QStringList warnings(const Record& animator, NodeId, const Scene& scene) {
    QStringList found;
    for (const auto [seconds, id] : entriesOf(animator)) {
        if (!scene.contains(id)) {
            found << Text::tr("the node #%1 that it is handed to at %2 s is gone, so that handover is skipped")
                         .arg(QString::number(id), roundedNumber(seconds, 3));
        }
    }
    return found;
}

AnimatorKind describe() {
    return {
        {"handover", QT_TRANSLATE_NOOP("Label", "Handover"), {&times, &holders, &animators::enabled}},
        {.summary = summary,
         .compile = [](const Record& animator,
                       MotionBuilder& motion) { motion.add(std::make_shared<Handover>(animator)); },
         .check = check,
         .warnings = warnings,
         .preset = {{"handover", QT_TRANSLATE_NOOP("Label", "Handover"),
                     QT_TRANSLATE_NOOP("Label", "From a chosen time on, ride with another node instead of the parent"),
                     nullptr, false}},
         .since = 2}};
}

} // namespace
} // namespace handover

extern const AnimatorKind handoverKind = handover::describe();

namespace handover {

std::optional<int> indexIn(const Node& node) {
    const auto found = std::ranges::find_if(node.animators,
                                            [](const Record& animator) { return &animator.schema() == &handoverKind; });
    return found == node.animators.end() ? std::nullopt : std::optional<int>(found - node.animators.begin());
}

/// A step of a lesson can set one list without the other, so only entries that are whole and in order count.
Entries entriesOf(const Record& animator) {
    const Numbers seconds = animator[times];
    const Numbers ids = animator[holders];
    Entries entries;
    for (std::size_t index = 0; index < std::min(seconds.all().size(), ids.all().size()); ++index) {
        if (entries.empty() || seconds.all()[index] > entries.back().seconds) {
            entries.push_back({seconds.all()[index], asId(ids.all()[index])});
        }
    }
    return entries;
}

Entries activeEntriesOf(const Node& node) {
    const Record* animator = activeAnimator(node, handoverKind);
    return animator ? entriesOf(*animator) : Entries();
}

Record make(const Entries& entries) {
    std::vector<double> seconds;
    std::vector<double> ids;
    for (const Constraint::FrameSwitch& entry : entries) {
        seconds.push_back(entry.seconds);
        ids.push_back(static_cast<double>(entry.node));
    }
    return Record(handoverKind).set(times, Numbers(seconds)).set(holders, Numbers(ids));
}

} // namespace handover

} // namespace orrery
