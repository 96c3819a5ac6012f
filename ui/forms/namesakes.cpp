#include "ui/forms/namesakes.h"

#include "core/scene/node_lookup.h"
#include "core/text/text.h"

#include <QHash>

namespace orrery {
namespace {

constexpr int longestLandmark = 24;

/// By slot, whether another slot has the same key.
template <class KeyOf>
std::vector<bool> slotsSharing(Slot count, KeyOf keyOf) {
    QHash<std::pair<Slot, Slot>, Slot> firsts;
    std::vector<bool> shares(count);
    for (Slot slot = worldSlot + 1; slot < count; ++slot) {
        if (Slot& first = firsts[keyOf(slot)]; first == worldSlot) {
            first = slot;
        } else {
            shares[first] = true;
            shares[slot] = true;
        }
    }
    return shares;
}

} // namespace

Namesakes::Namesakes(const Scene& scene, const Rig& rig) : scene_(scene), rig_(rig), facts_(rig.size()) {
    QHash<QString, Slot> firsts;
    for (Slot slot = worldSlot; slot < rig.size(); ++slot) {
        const QString name = scene.name(rig.id(slot));
        const Slot first = firsts.value(name, slot);
        firsts.insert(name, first);
        facts_[slot].name = first;
        facts_[slot].sharesName = first != slot;
        facts_[first].sharesName |= first != slot && first != worldSlot;
    }
    const std::vector<bool> hasTwin =
        slotsSharing(rig.size(), [&](Slot slot) { return std::pair(facts_[slot].name, rig.parent(slot)); });
    for (Slot slot = worldSlot + 1; slot < rig.size(); ++slot) {
        const Slot parent = rig.parent(slot);
        facts_[slot].landmark = !facts_[parent].sharesName || hasTwin[parent] ? parent : facts_[parent].landmark;
    }
    const std::vector<bool> needsId =
        slotsSharing(rig.size(), [&](Slot slot) { return std::pair(facts_[slot].name, facts_[slot].landmark); });
    for (Slot slot = worldSlot + 1; slot < rig.size(); ++slot) {
        facts_[slot].needsId = needsId[slot];
    }
}

QString Namesakes::hintFor(NodeId id) const {
    const Facts& facts = facts_[rig_.slot(id)];
    if (!facts.sharesName) {
        return {};
    }
    if (facts.needsId || facts.landmark == worldSlot) {
        return QStringLiteral("#%1").arg(id);
    }
    const NodeId landmark = rig_.id(facts.landmark);
    const QString name = shownName(scene_, landmark, longestLandmark);
    return Text::tr("in %1").arg(facts_[facts.landmark].sharesName ? name + " #" + QString::number(landmark) : name);
}

} // namespace orrery
