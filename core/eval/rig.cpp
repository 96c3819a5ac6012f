#include "core/eval/rig.h"

#include "core/animators/follow.h"
#include "core/animators/kinds.h"
#include "core/eval/propagator.h"
#include "core/eval/simulation.h"

#include <algorithm>

namespace orrery {
namespace {

enum class Group { Parent, Own, Scale };

Group groupOf(const Record& animator) {
    if (animator[waves::channel] == Channel::Scale) {
        return Group::Scale;
    }
    return animator[waves::space] == Space::Parent ? Group::Parent : Group::Own;
}

bool hasKind(const Node& node, const AnimatorKind& kind) {
    return std::ranges::any_of(node.animators, [&](const Record& animator) { return &animator.schema() == &kind; });
}

} // namespace

Rig::Rig(const Scene& scene, MeshLibrary* library)
    : ids_{worldId}, slots_(scene.size()), parents_(scene.size() + 1), subtreeEnds_(parents_.size(), 1), links_(1),
      fps_(scene.settings()[settings::fps]), clip_(scene.clip()) {
    std::vector<NodeId> involved;

    slots_.set(worldId, worldSlot);
    links_.reserve(parents_.size());
    waves_.reserve(parents_.size());
    const std::vector<const Node*>& nodes = scene.nodesInOrder();
    for (Slot slot = 1; slot < std::ssize(nodes); ++slot) {
        const Node& node = *nodes[slot];
        ids_.push_back(node.id);
        slots_.set(node.id, slot);
        // The parent is the node before, or one of its ancestors.
        for (parents_[slot] = slot - 1; ids_[parents_[slot]] != node.parent;) {
            parents_[slot] = parents_[parents_[slot]];
        }
        subtreeEnds_[slot] = slot + 1;
        links_.push_back(compile(node, static_cast<int>(waves_.size()), waves_));
        compileKeys(node, links_.back());
        const auto noteIf = [&](bool applies, std::vector<NodeId>& list) {
            if (applies) {
                list.push_back(node.id);
            }
        };
        noteIf(links_.back().hasBehaviours || links_.back().isSolid, involved);
        noteIf(hasKind(node, joint::kind), jointOwners_);
        noteIf(hasKind(node, formulas::kind), formulaOwners_);
        noteIf(links_.back().hasBehaviours && activeAnimator(node, lookAt::kind), lookers_);
    }
    for (Slot slot = size() - 1; slot > worldSlot; --slot) {
        subtreeEnds_[parents_[slot]] = std::max(subtreeEnds_[parents_[slot]], subtreeEnds_[slot]);
    }
    setJoints(scene);
    if (std::ranges::any_of(involved, [this](NodeId id) { return hasBehaviours(slot(id)); })) {
        MeshLibrary forThisRig;
        simulation_ = std::make_unique<Simulation>(scene, *this, involved, keyboard_, library ? *library : forThisRig);
    }
    setInput(scene.input);
}

Rig::~Rig() = default;

void Rig::setJoints(const Scene& scene) {
    joints_ = jointsOf(scene, jointOwners_);
    for (const Joint& joint : joints_) {
        const Link& link = links_[slot(joint.address.node)];
        for (int wave = link.firstParentWave; wave < link.endWave; ++wave) {
            if (waves_[wave].index == joint.address.index) {
                waves_[wave].numbers[0] = joint.value;
            }
        }
    }
}

void Rig::setInput(std::span<const Record> input) {
    if (const std::optional<std::int64_t> first = keyboard_.setInput(input); first && simulation_) {
        simulation_->forgetFrom(*first);
    }
    if (propagator_) {
        propagator_->forgetPoses();
    }
}

Rig::Link Rig::compile(const Node& node, int firstWave, std::vector<Wave>& waves) {
    int next = firstWave;
    const auto append = [&](Group group) {
        for (const Record& animator : node.animators) {
            if (kindOfAnimator(animator).isWave && animator[animators::enabled] && groupOf(animator) == group) {
                Wave& wave = waves.emplace_back(animator, formulas_);
                wave.index = static_cast<int>(&animator - node.animators.data());
                if (animator[waves::keyCode] != 0 && &animator.schema() != &joint::kind) {
                    wave.track = keyboard_.add(
                        {animator[waves::keyCode], animator[waves::keyboardMode], animator[waves::startsOn], node.id});
                }
                ++next;
            }
        }
        return next;
    };
    const auto isBehaviour = [](const Record& animator) {
        return !kindOfAnimator(animator).isWave && &animator.schema() != &keyframes::kind &&
               animator[animators::enabled];
    };
    const bool hasBehaviours = std::ranges::any_of(node.animators, isBehaviour);
    const bool follows = hasBehaviours && activeAnimator(node, follow::kind);
    const Placement placement = node.placement();
    return {.attach = {eulerRotation(placement.rotation, placement.order), placement.position},
            .stretch = placement.shear == Vec3(0) ? scaling(placement.scale)
                                                  : shearing(placement.shear) * scaling(placement.scale),
            .firstParentWave = firstWave,
            .firstOwnWave = append(Group::Parent),
            .firstScaleWave = append(Group::Own),
            .endWave = append(Group::Scale),
            .hasBehaviours = hasBehaviours,
            .isDetached = follows || (hasBehaviours && activeAnimator(node, fall::kind)),
            .follows = follows,
            .isSolid = node.values[nodes::solid]};
}

bool Rig::update(const Scene& scene, NodeId id) {
    const Node& node = scene.node(id);
    Link& link = links_[slot(id)];
    std::vector<Wave> waves;
    const std::size_t keyUses = keyboard_.all().size();
    const Link compiled = compile(node, link.firstParentWave, waves);
    const auto isListed = [id](const std::vector<NodeId>& list) { return std::ranges::count(list, id) > 0; };
    const bool hasJoints = hasKind(node, joint::kind);
    const bool keepsItsParts = compiled.endWave == link.endWave && compiled.isSolid == link.isSolid &&
                               !compiled.hasBehaviours && keyUses == keyboard_.all().size() &&
                               hasJoints == isListed(jointOwners_) &&
                               hasKind(node, formulas::kind) == isListed(formulaOwners_) &&
                               std::ranges::equal(waves, std::span(waves_).subspan(link.firstParentWave, waves.size()),
                                                  {}, &Wave::track, &Wave::track);
    // A joint may move any other node, through one that mimics it.
    const auto isSimulated = [this](NodeId other) { return simulation_ && simulation_->dependsOn(slot(other)); };
    if (id == worldId || !keepsItsParts || isSimulated(id) ||
        (hasJoints && std::ranges::any_of(jointOwners_, isSimulated))) {
        return false;
    }
    const int keyed = link.keyed;
    link = compiled;
    link.keyed = keyed;
    compileKeys(node, link);
    std::ranges::move(waves, waves_.begin() + link.firstParentWave);
    if (hasJoints) {
        setJoints(scene);
    }
    if (propagator_) {
        propagator_->update(slot(id));
    }
    std::erase_if(formulas_, [](const auto& entry) { return entry.second.use_count() == 1; });
    return true;
}

Propagator& Rig::propagator() const {
    if (!propagator_) {
        propagator_ = std::make_unique<Propagator>(*this);
    }
    return *propagator_;
}

bool Rig::isStepped() const {
    return simulation_ && simulation_->isStepped();
}

double Rig::secondsOf(const Wave& wave, const Moment& moment) const {
    return wave.track < 0 ? moment.seconds : keyboard_.track(wave.track).ticksAt(moment.tick) / fps_;
}

Affine Rig::factorOf(int wave, const Moment& moment) const {
    return waves_[wave].factorFor(valueOf(waves_[wave], moment));
}

Affine Rig::local(Slot slot, const Moment& moment) const {
    return hasBehaviours(slot) ? simulation_->at(moment).locals[simulation_->indexOf(slot)] : posed(slot, moment);
}

std::optional<Affine> Rig::goalFrame(Slot slot, const Moment& moment) const {
    if (!links_[slot].follows) {
        return std::nullopt;
    }
    const Affine& worldFromParent = simulation_->at(moment).worlds[simulation_->indexOf(parent(slot))];
    return Affine{rigidRotation(worldFromParent.linear).value_or(Mat3(1.0)), worldFromParent.origin};
}

Affine Rig::posed(Slot slot, const Moment& moment) const {
    const Link& link = links_[slot];
    const Own own = ownAt(link, moment);
    Affine product = own.attach;
    for (int wave = link.firstOwnWave - 1; wave >= link.firstParentWave; --wave) {
        product = factorOf(wave, moment) * product;
    }
    for (int wave = link.firstOwnWave; wave < link.firstScaleWave; ++wave) {
        product = product * factorOf(wave, moment);
    }
    product.linear *= own.stretch;
    for (int wave = link.firstScaleWave; wave < link.endWave; ++wave) {
        product.linear *= factorOf(wave, moment).linear;
    }
    return product;
}

Rig::WaveFactors Rig::waveFactors(Slot slot, const Moment& moment) const {
    const Link& link = links_[slot];
    WaveFactors factors;
    for (int wave = link.firstParentWave; wave < link.firstScaleWave; ++wave) {
        Affine& product = wave < link.firstOwnWave ? factors.parent : factors.own;
        product = product * factorOf(wave, moment);
    }
    return factors;
}

std::vector<Rig::PlacedWave> Rig::wavesOf(Slot slot, const Moment& moment) const {
    const Link& link = links_[slot];
    std::vector<PlacedWave> found;
    Affine parentFromWave;
    for (int index = link.firstParentWave; index < link.endWave; ++index) {
        if (index == link.firstOwnWave) {
            parentFromWave = parentFromWave * ownAt(link, moment).attach;
        }
        if (index == link.firstScaleWave) {
            parentFromWave.linear *= ownAt(link, moment).stretch;
        }
        const Wave& wave = waves_[index];
        const double seconds = secondsOf(wave, moment);
        found.push_back({wave, seconds, wave.valueAt(seconds, moment.tick), parentFromWave});
        parentFromWave = parentFromWave * wave.factorFor(found.back().value);
    }
    return found;
}

bool Rig::hasFailingFormula(Slot slot, const Moment& moment) const {
    return std::ranges::any_of(wavesOf(slot, moment), [](const PlacedWave& placed) {
        return placed.wave.formula && !std::isfinite(placed.value);
    });
}

void Rig::compileKeys(const Node& node, Link& link) {
    if (!hasKind(node, keyframes::kind)) {
        link.keyed = -1;
        return;
    }
    if (link.keyed < 0) {
        link.keyed = static_cast<int>(keyed_.size());
        keyed_.emplace_back();
    }
    KeyedNode& keyed = keyed_[link.keyed] = {{}, node.values[nodes::shear]};
    for (const KeyframeTarget which : allKeyframeTargets) {
        if (const std::optional<int> index = keyframes::playing(node, which, clip_)) {
            keyed.tracks.at(static_cast<int>(which)).emplace(node.animators[*index]);
        }
    }
}

Rig::Own Rig::ownAt(const Link& link, const Moment& moment) const {
    if (link.keyed < 0) {
        return {link.attach, link.stretch};
    }
    const auto& [position, rotation, scale] = keyed_[link.keyed].tracks;
    return {{rotation ? rotationOf(rotation->at(moment.seconds)) : link.attach.linear,
             position ? Vec3(position->at(moment.seconds)) : link.attach.origin},
            scale ? shearing(keyed_[link.keyed].shear) * scaling(scale->at(moment.seconds)) : link.stretch};
}

Placement Rig::placementAt(const Node& node, const Moment& moment) const {
    Placement placement = node.placement();
    if (const Link& link = links_[slot(node.id)]; link.keyed >= 0) {
        const auto& [position, rotation, scale] = keyed_[link.keyed].tracks;
        placement.position = position ? Vec3(position->at(moment.seconds)) : placement.position;
        placement.rotation =
            rotation ? eulerAngles(rotationOf(rotation->at(moment.seconds)), placement.order, placement.rotation)
                     : placement.rotation;
        placement.scale = scale ? Vec3(scale->at(moment.seconds)) : placement.scale;
    }
    return placement;
}

std::vector<bool> subtreeMask(const Rig& rig, const std::vector<NodeId>& roots) {
    std::vector<bool> mask(rig.size());
    for (const NodeId root : roots) {
        if (const Slot slot = rig.slot(root); !mask[slot]) {
            std::fill(mask.begin() + slot, mask.begin() + rig.subtreeEnd(slot), true);
        }
    }
    return mask;
}

} // namespace orrery
