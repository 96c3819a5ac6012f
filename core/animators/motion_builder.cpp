#include "core/animators/motion_builder.h"

#include "core/animators/kinds.h"

namespace orrery {

MotionBuilder::MotionBuilder(const Scene& scene, const RecordedNodes* recorded)
    : fps(scene.settings()[settings::fps]), convention(scene.convention()), clip(scene.clip()), recorded_(recorded) {}

void MotionBuilder::build(const Node& node) {
    node_ = &node;
    factors.clear();
    constraints.clear();
    keyboardUses.clear();
    addPlacement(factors, node.placement());
    for (const bool isLast : {false, true}) {
        for (animator_ = 0; animator_ < std::ssize(node.animators); ++animator_) {
            const Record& animator = node.animators[animator_];
            if (kindOfAnimator(animator).compilesLast == isLast && animator[animators::enabled]) {
                kindOfAnimator(animator).compile(animator, *this);
            }
        }
    }
    std::ranges::sort(constraints, {}, [&](const auto& constraint) {
        return std::tuple(constraint->writes,
                          std::ranges::find(animatorKinds(), &kindOfAnimator(node.animators[constraint->animator])),
                          constraint->animator);
    });
    if (const std::shared_ptr<const EdgeTrack> track = recorded_ ? recorded_->edgeOf(node.id) : nullptr) {
        playEdge(track);
    }
    addConstraintFactors();
}

void MotionBuilder::playEdge(const std::shared_ptr<const EdgeTrack>& track) {
    using Role = Factor::Role;
    animator_ = -1;
    std::erase_if(factors, std::mem_fn(&Factor::isFedBy<JointChannel>));
    std::erase_if(constraints, [](const auto& constraint) {
        return !constraint->switches.empty() || std::holds_alternative<PathDescription>(constraint->description);
    });
    standIn({Role::Position, Factor::Type::Translation, animator_, &nodes::position, RecordedChannel{track}});
    standIn({Role::Rotation, Factor::Type::Quaternion, animator_, &nodes::rotation, RecordedChannel{track}});
    Factors correction = factorsOf(correctionOf(*node_));
    for (Factor& factor : correction) {
        factor.property = factor.role == Role::Position ? &nodes::correctionShift : &nodes::correctionTurn;
        factor.role = Role::InOwn;
    }
    factors.insert(std::ranges::upper_bound(factors, Role::Rotation, {}, &Factor::role), correction.begin(),
                   correction.end());
    if (std::shared_ptr<const Constraint> parents = recorded_->otherParentsOf(*node_, *track)) {
        constraints.insert(constraints.begin(), std::move(parents));
    }
}

/// Each acts from the left on what the others have made, but all act inside the frame.
void MotionBuilder::addConstraintFactors() {
    int frames = 0;
    for (int index = 0; index < std::ssize(constraints); ++index) {
        const Constraint& constraint = *constraints[index];
        if (!constraint.hasFactor()) {
            continue;
        }
        const Property* property = constraint.animator < 0
                                       ? &nodes::position
                                       : node_->animators[constraint.animator].schema().properties.front();
        factors.insert(factors.begin() + frames, {Factor::Role::Constraint, Factor::Type::Matrix, constraint.animator,
                                                  property, ConstraintChannel{index}});
        frames += constraint.writes == Aspect::Frame ? 1 : 0;
    }
}

void MotionBuilder::add(Factor factor) {
    factor.animator = animator_;
    if (factor.clock.keyCode != 0) {
        listenTo(factor.clock);
    }
    const auto place = std::ranges::upper_bound(factors, factor.role, {}, &Factor::role);
    factors.insert(place, std::move(factor));
}

void MotionBuilder::standIn(Factor factor) {
    std::erase_if(factors, [&](const Factor& other) { return other.role == factor.role; });
    add(std::move(factor));
}

void MotionBuilder::add(std::shared_ptr<Constraint> constraint) {
    constraint->animator = animator_;
    constraints.push_back(std::move(constraint));
}

void MotionBuilder::listenTo(const KeyboardControl& control, const char* caption) {
    keyboardUses.push_back({control, node_->id, caption});
}

} // namespace orrery
