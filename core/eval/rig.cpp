#include "core/eval/rig.h"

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

} // namespace

Rig::Rig(const Scene& scene) : ids_(scene.subtree(worldId)), parents_(ids_.size()), subtreeEnds_(ids_.size(), 1) {
    slots_.reserve(ids_.size());
    slots_.emplace(worldId, worldSlot);
    links_.reserve(ids_.size());
    links_.emplace_back();
    for (Slot slot = 1; slot < size(); ++slot) {
        const Node& node = scene.node(ids_[slot]);
        slots_.emplace(node.id, slot);
        parents_[slot] = slots_.at(node.parent);
        subtreeEnds_[slot] = slot + 1;
        links_.push_back(compile(node, static_cast<int>(waves_.size()), waves_));
    }
    for (Slot slot = size() - 1; slot > worldSlot; --slot) {
        subtreeEnds_[parents_[slot]] = std::max(subtreeEnds_[parents_[slot]], subtreeEnds_[slot]);
    }
}

Rig::Link Rig::compile(const Node& node, int firstWave, std::vector<Wave>& waves) {
    int next = firstWave;
    const auto append = [&](Group group) {
        for (const Record& animator : node.animators) {
            if (animator[waves::enabled] && groupOf(animator) == group) {
                waves.emplace_back(animator);
                ++next;
            }
        }
        return next;
    };
    const Placement placement = node.placement();
    return {.attach = {eulerRotation(placement.rotation, placement.order), placement.position},
            .stretch = shearing(placement.shear) * scaling(placement.scale),
            .firstParentWave = firstWave,
            .firstOwnWave = append(Group::Parent),
            .firstScaleWave = append(Group::Own),
            .endWave = append(Group::Scale)};
}

bool Rig::update(const Node& node) {
    Link& link = links_[slot(node.id)];
    std::vector<Wave> waves;
    const Link compiled = compile(node, link.firstParentWave, waves);
    if (compiled.endWave != link.endWave) {
        return false;
    }
    link = compiled;
    std::ranges::copy(waves, waves_.begin() + link.firstParentWave);
    return true;
}

Affine Rig::local(Slot slot, const Moment& moment) const {
    const Link& link = links_[slot];
    Affine product = link.attach;
    for (int wave = link.firstOwnWave - 1; wave >= link.firstParentWave; --wave) {
        product = waves_[wave].factorAt(moment.seconds) * product;
    }
    for (int wave = link.firstOwnWave; wave < link.firstScaleWave; ++wave) {
        product = product * waves_[wave].factorAt(moment.seconds);
    }
    product.linear *= link.stretch;
    for (int wave = link.firstScaleWave; wave < link.endWave; ++wave) {
        product.linear *= waves_[wave].factorAt(moment.seconds).linear;
    }
    return product;
}

Rig::WaveFactors Rig::waveFactors(Slot slot, const Moment& moment) const {
    const Link& link = links_[slot];
    WaveFactors factors;
    for (int wave = link.firstParentWave; wave < link.firstScaleWave; ++wave) {
        Affine& product = wave < link.firstOwnWave ? factors.parent : factors.own;
        product = product * waves_[wave].factorAt(moment.seconds);
    }
    return factors;
}

std::vector<Rig::Turn> Rig::turns(Slot slot, const Moment& moment) const {
    const Link& link = links_[slot];
    std::vector<Turn> found;
    Affine parentFromWave;
    for (int index = link.firstParentWave; index < link.firstScaleWave; ++index) {
        if (index == link.firstOwnWave) {
            parentFromWave = parentFromWave * link.attach;
        }
        const Wave& wave = waves_[index];
        if (wave.channel == Channel::Rotate) {
            found.push_back({parentFromWave * wave.center, parentFromWave.linear * wave.axis});
        }
        parentFromWave = parentFromWave * wave.factorAt(moment.seconds);
    }
    return found;
}

} // namespace orrery
