#include "core/eval/evaluator.h"

#include "core/eval/propagator.h"
#include "core/eval/simulation.h"
#include "core/text/formula.h"

#include <QDeadlineTimer>

#include <glm/gtc/type_ptr.hpp>

namespace orrery {

Evaluator::Evaluator(Rig rig, std::span<const Record> input) : rig_(std::move(rig)) {
    keyboard_.setUses(rig_.keyboardUses());
    keyboard_.setInput(input);
}

Evaluator::~Evaluator() = default;

void Evaluator::setRig(Rig rig) {
    if (rig.constraintGraph() != rig_.constraintGraph()) {
        simulation_.reset();
    }
    if (!rig.hasTreeOf(rig_)) {
        propagator_.reset();
    }
    rig_ = std::move(rig);
    keyboard_.setUses(rig_.keyboardUses());
    if (propagator_) {
        propagator_->followRig();
    }
    // Typing a formula leaves a parser behind for each letter.
    if (formulas_.size() > 2 * std::ssize(rig_.formulaOwners()) + 100) {
        formulas_.clear();
    }
}

void Evaluator::setInput(std::span<const Record> input) {
    const std::optional<std::int64_t> first = keyboard_.setInput(input);
    if (first && simulation_) {
        simulation_->forgetFrom(*first);
    }
    if (first && propagator_) {
        propagator_->forgetPoses();
    }
}

InFrame<Slot> Evaluator::find(NodeId id, const Moment& moment) const {
    if (!rig_.contains(id)) {
        return lacking(FrameError::Cause::NotConnected, id);
    }
    return hasDataAt(moment.tick) ? InFrame<Slot>(rig_.slot(id)) : lacking(FrameError::Cause::NoData, id);
}

InFrame<void> Evaluator::checkConnected(Slot node, Slot frame, const Moment& moment) const {
    if (!rig_.recorded() || rig_.recorded()->roots().size() < 2) {
        return {};
    }
    const auto rootOf = [&](Slot slot) {
        while (slot != worldSlot && carrier(slot, moment) != worldSlot) {
            slot = carrier(slot, moment);
        }
        return rig_.id(slot);
    };
    const NodeId root = rootOf(node);
    const NodeId other = rootOf(frame);
    if (const std::set<NodeId>& roots = rig_.recorded()->roots();
        root != other && roots.contains(root) && roots.contains(other)) {
        return tl::make_unexpected(FrameError{FrameError::Cause::NotConnected, root, other});
    }
    return {};
}

LocalMatrices Evaluator::localsAt(const Moment& moment) const {
    return [this, &moment](Slot slot) { return local(slot, moment); };
}

InFrame<Affine> Evaluator::transform(NodeId of, NodeId in, const Moment& moment) const {
    return find(of, moment).and_then([&](Slot node) {
        return find(in, moment).and_then([&](Slot frame) {
            return checkConnected(node, frame, moment).and_then([&] {
                return frameFromNode(rig_, frame, node, localsAt(moment));
            });
        });
    });
}

InFrame<Pose> Evaluator::poseIn(NodeId in, const Moment& moment, const PoseOptions& options) const {
    if (!propagator_) {
        propagator_ = std::make_unique<Propagator>(*this);
    }
    return find(in, moment)
        .and_then([&](Slot frame) { return viewsFrom(rig_, frame, localsAt(moment)); })
        .map([&](std::vector<AncestorView> views) { return propagator_->pose(std::move(views), moment, options); });
}

BentShapes Evaluator::bentShapes(const ShapeTable& table, const Moment& moment) const {
    // Bending in the world's frame gives every pane the same vertices.
    const InFrame<Pose> pose = table.hasSkins() ? poseIn(worldId, moment) : Pose();
    return pose ? skinning_.bend(table, rig_, *pose) : BentShapes();
}

LocalMatrix Evaluator::local(Slot slot, const Moment& moment) const {
    return rig_.constraints(slot).empty() ? LocalMatrix{rig_.parent(slot), unconstrained(slot, moment)}
                                          : simulation()->stateOf(slot, moment).localMatrix();
}

InFrame<Affine> Evaluator::parentFromNode(Slot slot, const Moment& moment) const {
    const LocalMatrix own = local(slot, moment);
    return own.base == rig_.parent(slot) ? own.baseFromNode
                                         : transform(rig_.id(slot), rig_.id(rig_.parent(slot)), moment);
}

Affine Evaluator::unconstrained(Slot slot, const Moment& moment) const {
    const std::span<const Factor> factors = withoutConstraints(rig_.factors(slot));
    // Most nodes of a recording are nothing but their edge, and one search then gives both factors.
    if (const auto* edge = factors.size() == 2 ? std::get_if<RecordedChannel>(&factors.front().channel) : nullptr) {
        return edge->track->matrixAt(moment.seconds);
    }
    return productOf(factors, [&](const Factor& factor) { return factor.matrixFor(valueOf(slot, factor, moment)); });
}

std::vector<Evaluator::FactorAt> Evaluator::factorsAt(Slot slot, const Moment& moment) const {
    std::vector<FactorAt> found;
    for (const Factor& factor : withoutConstraints(rig_.factors(slot))) {
        const glm::dvec4 value = valueOf(slot, factor, moment);
        found.push_back({factor, value, factor.matrixFor(value),
                         found.empty() ? Affine() : found.back().frameFromFactor * found.back().matrix});
    }
    return found;
}

glm::dvec4 Evaluator::valueOf(Slot slot, const Factor& factor, const Moment& moment) const {
    if (factor.hasOwnValue()) {
        return factor.ownValue(moment.seconds);
    }
    if (const auto* wave = std::get_if<WaveChannel>(&factor.channel)) {
        return {wave->at(secondsOf(factor, moment)), 0, 0, 0};
    }
    if (const auto* joint = std::get_if<JointChannel>(&factor.channel)) {
        return {jointValue(rig_.joints(slot)[joint->index], moment), 0, 0, 0};
    }
    return valueFrom(factor, moment,
                     factor.isMeasured() ? simulation()->measuresOf(slot, factor.animator, moment)
                                         : std::span<const double>());
}

glm::dvec4 Evaluator::valueFrom(const Factor& factor, const Moment& moment, std::span<const double> measures) const {
    glm::dvec4 value(0);
    if (const auto* measured = std::get_if<MeasuredChannel>(&factor.channel)) {
        std::copy_n(measures.begin() + measured->first, measured->count, glm::value_ptr(value));
        return value;
    }
    const auto& [text, inputs] = std::get<FormulaChannel>(factor.channel);
    if (measures.empty() && !inputs.isEmpty()) {
        // It is left out.
        value.x = factor.type == Factor::Type::AxisScale ? 1 : 0;
        return value;
    }
    std::shared_ptr<const Formula>& formula = formulas_[inputs.isEmpty() ? text : inputs.join(u',') + u';' + text];
    if (!formula) {
        formula = Formula::compile(text, inputs).value_or(nullptr);
    }
    // A step of a lesson can take away an input that the expression names.
    value.x = formula ? formula->valueAt(secondsOf(factor, moment), moment.tick, measures) : NAN;
    return value;
}

double Evaluator::jointValue(const Joint& joint, const Moment& moment) const {
    return simulation() ? simulation()->jointValue(joint, moment) : ownJointValue(joint, moment);
}

double Evaluator::ownJointValue(const Joint& joint, const Moment& moment) const {
    const Joint& source = rig_.joints()[joint.sourceIndex];
    return source.changesByItself() ? joint.valueFor(source.ownValue(moment.seconds)) : joint.value;
}

std::optional<Slot> Evaluator::reachingNode(const Joint& joint, const Moment& moment) const {
    const ReachState* reach = simulation() ? simulation()->reachOf(joint, moment) : nullptr;
    return reach && reach->weight > 0 ? std::optional(reach->tip) : std::nullopt;
}

std::vector<ReachState> Evaluator::reachesAt(const Moment& moment) const {
    return simulation() && hasDataAt(moment.tick) ? simulation()->reaches(moment) : std::vector<ReachState>();
}

std::optional<Affine> Evaluator::matrixOf(Slot slot, const Factor& factor, const Moment& moment) const {
    const auto* constraint = std::get_if<ConstraintChannel>(&factor.channel);
    return constraint ? simulation()->factorOf(slot, constraint->index, moment)
                      : factor.matrixFor(valueOf(slot, factor, moment));
}

double Evaluator::secondsOf(const Factor& factor, const Moment& moment) const {
    return factor.clock.keyCode == 0 ? moment.seconds : keyboard_.clock(factor.clock).ticksAt(moment.tick) / rig_.fps();
}

bool Evaluator::hasFailingFormula(Slot slot, const Moment& moment) const {
    return std::ranges::any_of(rig_.factors(slot), [&](const Factor& factor) {
        return factor.isFedBy<FormulaChannel>() && !std::isfinite(valueOf(slot, factor, moment).x);
    });
}

Placement Evaluator::placementAt(const Node& node, const Moment& moment) const {
    Placement placement = node.placement();
    const Slot slot = rig_.slot(node.id);
    for (const Factor& factor : rig_.factors(slot)) {
        if (factor.type == Factor::Type::Quaternion) {
            placement.rotation =
                eulerAngles(rotationOf(valueOf(slot, factor, moment)), placement.order, placement.rotation);
        } else if (const auto* keys = std::get_if<KeyframeChannel>(&factor.channel); keys && keys->component) {
            placement.rotation[*keys->component] = valueOf(slot, factor, moment).x;
        } else if (factor.role == Factor::Role::Position || factor.role == Factor::Role::Scale) {
            (factor.role == Factor::Role::Position ? placement.position : placement.scale) =
                valueOf(slot, factor, moment);
        }
    }
    return placement;
}

std::optional<NodeState> Evaluator::stateOf(Slot slot, const Moment& moment) const {
    return rig_.constraints(slot).empty() ? std::nullopt
                                          : std::optional<NodeState>(simulation()->stateOf(slot, moment));
}

std::optional<Affine> Evaluator::placementFrame(Slot slot, const Moment& moment) const {
    const std::optional<NodeState> node = stateOf(slot, moment);
    return node && (node->carrierFromParent || node->dropsScale) ? std::optional(node->worldFromFrame) : std::nullopt;
}

Slot Evaluator::carrier(Slot slot, const Moment& moment) const {
    return rig_.constraints(slot).empty() ? rig_.parent(slot) : simulation()->stateOf(slot, moment).carrier;
}

bool Evaluator::isCarriedBy(Slot slot, Slot other, const Moment& moment) const {
    while (slot != other && slot != worldSlot) {
        slot = carrier(slot, moment);
    }
    return slot == other;
}

Moment Evaluator::lastMomentOnParent(Slot slot, const Moment& moment) const {
    return rig_.constraints(slot).empty() ? moment : simulation()->lastMomentOnParent(slot, moment);
}

bool Evaluator::hasDataAt(double tick) const {
    return !rig_.isStepped() || tick <= Simulation::lastTick;
}

double Evaluator::ticksWithin(double nodeSteps) const {
    return rig_.isStepped() ? nodeSteps / constraintCost() : INFINITY;
}

double Evaluator::constraintCost() const {
    constexpr std::size_t costOfReach = 100;
    const auto& graph = rig_.constraintGraph();
    return graph ? static_cast<double>(graph->actors.size() + costOfReach * graph->reaches.size()) : 0;
}

std::int64_t Evaluator::stepToward(std::int64_t tick, const QDeadlineTimer& deadline) const {
    for (std::int64_t known = rig_.isStepped() ? simulation()->knownUpTo(tick) : tick; known < tick;) {
        simulation()->stepTo(++known);
        if (deadline.hasExpired()) {
            return known;
        }
    }
    return tick;
}

void Evaluator::takeSteps(Evaluator* other) {
    simulation_ = other ? std::move(other->simulation_) : nullptr;
    if (simulation_) {
        simulation_->handTo(*this);
    }
    if (propagator_) {
        propagator_->forgetPoses();
    }
}

Simulation* Evaluator::simulation() const {
    if (!simulation_ && rig_.constraintGraph()) {
        simulation_ = std::make_unique<Simulation>(*this);
    }
    return simulation_.get();
}

double Evaluator::lastPoseSeconds() const {
    return propagator_ ? propagator_->lastSeconds() : 0;
}

} // namespace orrery
