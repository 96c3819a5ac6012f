#include "core/edit/copy_edits.h"

#include "core/edit/copies.h"
#include "core/edit/names.h"
#include "core/edit/node_edits.h"
#include "core/scene/instance.h"
#include "core/text/text.h"

namespace orrery {

void duplicateLinked(Document& document, const std::vector<NodeId>& ids) {
    const Scene& scene = document.scene();
    document.asOneUndoStep(Text::tr("Duplicate %1, linked").arg(nodesInWords(scene, ids)), [&] {
        for (const std::vector<NodeId>& siblings : topmostByParent(scene, ids)) {
            const Place place = scene.after(siblings.back());
            SiblingNames names(scene, place.parent);
            std::vector<Node> added;
            for (const NodeId id : siblings) {
                // Another of a copy is its equal, and not its follower.
                if (instance::isCopy(scene.node(id))) {
                    const std::size_t first = added.size();
                    std::ranges::move(Copier(document, scene, {id}).copyOf(id, place.parent),
                                      std::back_inserter(added));
                    added[first].values.set(nodes::name, names.claim(scene.name(id)));
                } else {
                    // The document adds the rest.
                    const Record& source = scene.node(id).values;
                    added.emplace_back(Node{document.newId(), place.parent})
                        .values.set(nodes::name, names.claim(source[nodes::name]))
                        .set(nodes::position, source[nodes::position])
                        .set(nodes::rotation, source[nodes::rotation])
                        .set(nodes::rotationOrder, source[nodes::rotationOrder])
                        .set(instance::node, id);
                }
            }
            document.insert({}, place, std::move(added));
        }
    });
}

std::vector<NodeId> copiesAround(const Scene& scene, const std::vector<NodeId>& ids) {
    std::set<NodeId> copies;
    for (const NodeId id : ids) {
        if (instance::isCopy(scene.node(id)) || instance::isMember(scene.node(id))) {
            copies.insert(instance::copyAround(scene, id));
        }
    }
    copies.erase(worldId);
    return {copies.begin(), copies.end()};
}

void unlinkCopies(Document& document, const std::vector<NodeId>& copies) {
    const Scene& scene = document.scene();
    std::vector<ValueEdit> edits;
    for (const NodeId copy : copies) {
        std::vector<NodeId> ids = instance::membersFrom(scene, copy);
        ids.push_back(copy);
        for (const NodeId id : ids) {
            for (const Record::Entry& entry : scene.node(id).values.entries()) {
                if (instance::describesLink(*entry.property)) {
                    edits.push_back({{id}, entry.property, entry.property->initial});
                }
            }
        }
    }
    document.setValues(Text::tr("Unlink %1").arg(nodesInWords(scene, copies)), std::move(edits));
}

void revertOverride(Document& document, const std::vector<NodeId>& ids, const QString& path) {
    std::vector<ValueEdit> edits;
    for (const NodeId id : ids) {
        QStringList paths = document.scene().node(id).values[instance::overrides];
        paths.removeAll(path);
        edits.push_back({{id}, &instance::overrides, paths});
    }
    document.setValues(Text::tr("Revert a value of %1").arg(nodesInWords(document.scene(), ids)), std::move(edits));
}

void revertAll(Document& document, const std::vector<NodeId>& ids) {
    const Scene& scene = document.scene();
    std::vector<ValueEdit> edits;
    for (const NodeId top : scene.topmost(ids)) {
        for (const NodeId id : scene.subtree(top)) {
            edits.push_back({{id}, &instance::overrides, QStringList()});
            edits.push_back({{id}, &instance::deleted, Numbers()});
        }
    }
    document.setValues(Text::tr("Revert %1").arg(nodesInWords(scene, ids)), std::move(edits));
}

Result<ValueEdit> editToApply(Document& document, const Address& address, const Property& property) {
    const Scene& scene = document.scene();
    const std::optional<CopyTree> tree = document.copies().treeAround(address.node);
    const Node* source = tree ? tree->sourceNodeOf(address.node) : nullptr;
    if (!source || (address.part != Part::Node &&
                    !haveSameKinds(scene.node(address.node).parts(address.part), source->parts(address.part)))) {
        return failure(Text::tr("The source is missing, or has no such value."));
    }
    Record record = scene.record(address);
    if (property.isLink()) {
        const NodeId copy = instance::copyAround(scene, address.node);
        const bool isOwnScene = !scene.node(copy).values.isInitial(instance::node);
        relink(record, [&](NodeId id) {
            const Node* followed =
                scene.contains(id) && instance::copyAround(scene, id) == copy ? tree->sourceNodeOf(id) : nullptr;
            return followed ? followed->id : isOwnScene ? id : worldId;
        });
    }
    return ValueEdit{{source->id, address.part, address.index}, &property, record.value(property)};
}

Outcome applyToSource(Document& document, const Address& address, const Property& property) {
    return editToApply(document, address, property).map([&](const ValueEdit& edit) {
        document.asOneUndoStep(
            Text::tr("Apply a value to %1").arg(nodesInWords(document.scene(), {edit.address.node})), [&] {
                document.setValues({}, {edit});
                revertOverride(document, {address.node}, overridePath(address.part, address.index, property));
            });
    });
}

} // namespace orrery
