#include "core/edit/handover_edits.h"

#include "core/animators/handover.h"
#include "core/edit/node_edits.h"
#include "core/explain/holder.h"
#include "core/scene/node_lookup.h"
#include "core/text/text.h"

namespace orrery {

namespace {

/// The holder of the entry that was there.
std::optional<NodeId> takeHandover(handover::Entries& entries, double seconds) {
    const auto found = std::ranges::find_if(
        entries, [seconds](const Constraint::FrameSwitch& entry) { return std::abs(entry.seconds - seconds) <= 1e-6; });
    if (found == entries.end()) {
        return std::nullopt;
    }
    const NodeId holder = found->node;
    entries.erase(found);
    return holder;
}

void putHandover(handover::Entries& entries, double seconds, NodeId holder) {
    takeHandover(entries, seconds);
    entries.insert(std::ranges::upper_bound(entries, seconds, {}, &Constraint::FrameSwitch::seconds),
                   {seconds, holder});
}

/// It gives a node a handover if it needs one, and takes away one that is left empty.
void changeHandovers(Document& document, const QString& title, const std::vector<NodeId>& ids,
                     const std::function<void(handover::Entries&)>& change) {
    document.asOneUndoStep(title, [&] {
        std::vector<ValueEdit> edits;
        for (const NodeId id : ids) {
            const Node& node = document.scene().node(id);
            const std::optional<int> index = handover::indexIn(node);
            handover::Entries entries = index ? handover::entriesOf(node.animators[*index]) : handover::Entries();
            change(entries);
            const Record animator = handover::make(entries);
            if (index && entries.empty()) {
                movePart(document, title, {id}, Part::Animator, *index, std::nullopt);
            } else if (index) {
                for (const Property* property : animator.schema().properties) {
                    edits.push_back({{id, Part::Animator, *index}, property, animator.value(*property)});
                }
            } else if (!entries.empty()) {
                editParts(document, title, {id}, Part::Animator,
                          [&](const Node&, std::vector<Record>& records) { records.push_back(animator); });
            }
        }
        document.setValues(title, std::move(edits));
    });
}

} // namespace

Outcome handOver(Document& document, const Evaluator& evaluator, const Moment& moment, const std::vector<NodeId>& ids,
                 NodeId holder) {
    const Scene& scene = document.scene();
    for (NodeId id = holder; id != worldId; id = holderAt(evaluator, id, moment).value_or(scene.node(id).parent)) {
        if (std::ranges::count(ids, id) > 0) {
            return failure(Text::tr("\"%1\" rides on \"%2\" at this frame, so it cannot carry it.")
                               .arg(shownName(scene, holder), shownName(scene, id)));
        }
    }
    changeHandovers(document, Text::tr("Hand %1 to \"%2\"").arg(nodesInWords(scene, ids), shownName(scene, holder)),
                    ids, [&](handover::Entries& entries) { putHandover(entries, moment.seconds, holder); });
    return {};
}

void moveHandovers(Document& document, const QString& title, const std::vector<NodeId>& ids, double from,
                   std::optional<double> to) {
    changeHandovers(document, title, ids, [&](handover::Entries& entries) {
        if (const std::optional<NodeId> holder = takeHandover(entries, from); holder && to) {
            putHandover(entries, *to, *holder);
        }
    });
}

} // namespace orrery
