#include "core/animators/stepped.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery::follow {
namespace {

/// The node trails its parent instead of riding on it.
class Follow : public Constraint {
public:
    explicit Follow(const MotionBuilder& motion)
        : Constraint(Aspect::Origin), share_(*sharePerStep(motion)), up_(motion.convention.up()),
          falls_(activeAnimator(motion.node(), fall::kind)) {
        stateSize = sizeof(Vec3);
    }

    void setFrame(const ConstraintContext& context) const override {
        NodeState& node = context.node;
        const std::optional<Mat3> rotation = rigidRotation(node.worldFromFrame.linear);
        node.worldFromFrame.linear = rotation.value_or(Mat3(1.0));
        node.dropsScale = true;
        if (!rotation) {
            node.warning = QT_TRANSLATE_NOOP("Label", "The x or y axis of the parent of \"%1\" has collapsed at frame "
                                                      "%2, so it follows along the world's axes.");
        }
    }

    void apply(const ConstraintContext& context) const override {
        // A ball does its own following, among the solids.
        if (falls_) {
            return;
        }
        Vec3& position = context.state<Vec3>();
        const Vec3 goal = context.node.world().origin;
        if (context.mode != ConstraintContext::Mode::Hold) {
            position = context.mode == ConstraintContext::Mode::Start ? goal : goal + (position - goal) * (1 - share_);
        }
        context.node.detachTo(position);
    }

    std::optional<Affine> factor(const NodeState& node, const Affine&) const override {
        const Vec3 away = node.local.origin - *node.goal;
        return relativeTo(node.worldFromParent,
                          Affine{.origin = falls_ ? away - away * up_ : away} * node.worldFromFrame);
    }

private:
    double share_;
    Vec3 up_;
    bool falls_;
};

QString summary(const Record& animator, const SummaryContext&) {
    return Text::tr("Trails its parent, closing %1% of the gap every 1/60\u00a0s")
        .arg(roundedNumber(100 * animator[rate], 2));
}

} // namespace

const Typed<double> rate{{
    .key = "rate",
    .label = QT_TRANSLATE_NOOP("Label", "Rate"),
    .help =
        QT_TRANSLATE_NOOP("Label", "The share of the way to its goal that it goes in 1/60 s. At 1 it does not lag."),
    .initial = 0.2,
    .range = {0, 1},
}};

const AnimatorKind kind{
    {"follow", QT_TRANSLATE_NOOP("Label", "Follow"), {&rate, &animators::enabled}},
    {.summary = summary,
     .compile = [](const Record&, MotionBuilder& motion) { motion.add(std::make_shared<Follow>(motion)); },
     .preset = {{"follow", QT_TRANSLATE_NOOP("Label", "Follow"),
                 QT_TRANSLATE_NOOP("Label", "Trail the parent instead of riding on it")}}}};

std::optional<double> sharePerStep(const MotionBuilder& motion) {
    const Record* animator = activeAnimator(motion.node(), kind);
    return animator ? std::optional(1 - std::pow(1 - (*animator)[rate], 60 / motion.fps)) : std::nullopt;
}

} // namespace orrery::follow
