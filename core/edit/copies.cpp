#include "core/edit/copies.h"

#include "core/animators/joint_values.h"
#include "core/animators/key_tracks.h"
#include "core/edit/names.h"
#include "core/edit/node_edits.h"
#include "core/edit/repeat.h"
#include "core/io/project/orrery_format.h"
#include "core/limits.h"
#include "core/math/roundoff.h"
#include "core/scene/instance.h"
#include "core/scene/links.h"
#include "core/text/text.h"

#include <QFileInfo>

namespace orrery {
namespace {

void insertCopies(Document& document, const QString& title, const Copier& copier, const std::vector<NodeId>& roots,
                  Place place) {
    SiblingNames names(document.scene(), place.parent);
    std::vector<Node> added;
    for (const NodeId root : roots) {
        std::vector<Node> copy = copier.copyOf(root, place.parent);
        copy.front().values.set(nodes::name, names.claim(copy.front().values[nodes::name]));
        std::ranges::move(copy, std::back_inserter(added));
    }
    document.insert(title, place, std::move(added));
}

/// The clips that a scene's keys belong to: first those in `order`, and then any others.
QStringList clipsInUse(const Scene& scene, QStringList order) {
    QStringList used;
    for (const Node* node : scene.nodesInOrder()) {
        for (const Record& animator : node->animators) {
            if (const QString clip = clipOf(animator); !clip.isEmpty()) {
                used << clip;
            }
        }
    }
    used.removeDuplicates();
    order.removeIf([&](const QString& name) { return !used.contains(name); });
    (order += used).removeDuplicates();
    return order;
}

/// Makes one undo step of `insert`, which adds the nodes of `source`, and of what their keys need in order to play. A
/// clip that is playing goes on, since a change of clip would change how the other nodes move.
void insertWithClips(Document& document, const QString& title, const Scene& source,
                     const std::function<void()>& insert) {
    const Scene& scene = document.scene();
    document.asOneUndoStep(title, [&] {
        const std::size_t sizeBefore = scene.size();
        insert();
        if (scene.size() == sizeBefore) {
            return;
        }
        QStringList clips = scene.settings()[settings::clips] + source.settings()[settings::clips];
        clips.removeDuplicates();
        const QString playing = scene.clip().isEmpty() ? source.clip() : scene.clip();
        std::vector<ValueEdit> edits{{{worldId}, &settings::clips, clips}};
        if (playing != scene.clip()) {
            edits.push_back({{worldId}, &settings::clip, playing == clips.front() ? QString() : playing});
        }
        if (const bool bringsKeys = keyframes::lengthFor(source, playing) > 1; bringsKeys) {
            // The nodes of a linked copy are still to come.
            const double ofSource = keyframes::lengthFor(source, playing) * scene.settings()[settings::fps] /
                                    source.settings()[settings::fps];
            const bool hasArrived = scene.size() >= sizeBefore + source.size();
            const double length = std::max(scene.settings()[settings::length],
                                           hasArrived ? keyframes::lengthFor(scene, playing) : std::ceil(ofSource));
            edits.push_back({{worldId}, &settings::length, length});
        }
        document.setValues(title, std::move(edits));
    });
}

} // namespace

Copier::Copier(Document& document, const Scene& source, const std::vector<NodeId>& roots)
    : scene_(document.scene()), source_(source) {
    for (const NodeId root : roots) {
        const std::vector<NodeId> ids = source.subtree(root);
        for (const NodeId id : ids) {
            newIds_[id] = document.newId();
        }
        for (const ValueEdit& edit : editsToNameLeaders(source, ids)) {
            leaderNames_.emplace(edit.address.node, edit);
        }
    }
}

std::vector<Node> Copier::copyOf(NodeId root, NodeId parent) const {
    std::vector<Node> copies;
    std::unordered_map<NodeId, const Node*> around;
    for (const NodeId id : source_.subtree(root)) {
        Node& copy = copies.emplace_back(source_.node(id));
        if (instance::isCopy(copy) || around.contains(copy.parent)) {
            around[id] = instance::isCopy(copy) ? &source_.node(id) : around.at(copy.parent);
        }
        carryLink(copy, around.contains(id) ? around.at(id) : nullptr);
        copy.id = newIds_.at(id);
        copy.parent = id == root ? parent : newIds_.at(copy.parent);
        relink(copy, [this](NodeId target) {
            return newIds_.contains(target)                     ? newIds_.at(target)
                   : keepsOuterLinks && scene_.contains(target) ? target
                                                                : worldId;
        });
        for (auto [edit, end] = leaderNames_.equal_range(id); edit != end; ++edit) {
            copy.animators[edit->second.address.index].setValue(*edit->second.property, edit->second.value);
        }
    }
    return copies;
}

void Copier::carryLink(Node& copy, const Node* around) const {
    const NodeId source = around ? around->values[instance::node] : worldId;
    if (!around || !keepsCopiesLinked || (source != worldId && !newIds_.contains(source) && !keepsOuterLinks)) {
        instance::unlink(copy);
    } else if (newIds_.contains(source)) {
        // It is copied along with its source, and follows the new one.
        const auto renewed = [this](NodeId id) { return newIds_.contains(id) ? newIds_.at(id) : id; };
        const Numbers before = copy.values[instance::deleted];
        std::vector<double> deleted;
        std::ranges::transform(before.all(), std::back_inserter(deleted),
                               [&](double id) { return static_cast<double>(renewed(asId(id))); });
        copy.values.set(instance::node, renewed(copy.values[instance::node]))
            .set(instance::sourceId, renewed(copy.values[instance::sourceId]))
            .set(instance::deleted, Numbers(deleted));
    }
}

std::vector<std::vector<NodeId>> topmostByParent(const Scene& scene, const std::vector<NodeId>& ids) {
    std::unordered_map<NodeId, std::size_t> indexOfParent;
    std::vector<std::vector<NodeId>> families;
    for (const NodeId id : scene.topmost(ids)) {
        const auto [entry, isNew] = indexOfParent.try_emplace(scene.node(id).parent, families.size());
        (isNew ? families.emplace_back() : families[entry->second]).push_back(id);
    }
    return families;
}

void duplicateNodes(Document& document, const std::vector<NodeId>& ids) {
    const Scene& scene = document.scene();
    const QString title = Text::tr("Duplicate %1").arg(nodesInWords(scene, ids));
    document.asOneUndoStep(title, [&] {
        const Copier copier(document, scene, scene.topmost(ids));
        for (const std::vector<NodeId>& siblings : topmostByParent(scene, ids)) {
            insertCopies(document, title, copier, siblings, scene.after(siblings.back()));
        }
    });
}

Scene nodesToCopy(const Scene& scene, const std::vector<NodeId>& ids, const FileRenaming& rename) {
    std::vector<Node> copies;
    for (const NodeId root : scene.topmost(ids)) {
        for (const NodeId id : scene.subtree(root)) {
            copies.push_back(scene.node(id));
            copies.back().parent = id == root ? worldId : copies.back().parent;
        }
    }
    Scene clipboard;
    clipboard.insert({}, std::move(copies));
    const QStringList clips = clipsInUse(clipboard, scene.settings()[settings::clips]);
    clipboard.editRecord({worldId})
        .set(settings::clips, clips)
        .set(settings::clip, clips.contains(scene.clip()) ? scene.clip() : QString());
    renameFiles(clipboard, rename);
    return clipboard;
}

Result<Scene> nodesInText(const QByteArray& text) {
    Reading reading = readOrrery(text);
    if (!reading.project) {
        const Problem& first = *std::ranges::find(reading.problems, Problem::Severity::Error, &Problem::severity);
        return failure(Text::tr("There are no nodes to paste. %1").arg(first.describe(Text::tr("Clipboard"))));
    }
    return std::move(reading.project->scene);
}

Remark pasteNodesAtEach(Document& document, Scene source, const std::vector<Place>& places, bool isFromThisScene,
                        const FileRenaming& rename) {
    renameFiles(source, rename);
    const QStringList clips = clipsInUse(source, source.settings()[settings::clips]);
    source.editRecord({worldId}).set(settings::clips, clips);
    const std::vector<NodeId>& roots = source.children(worldId);
    if (roots.empty()) {
        return failure(Text::tr("There are no nodes to paste: the clipboard holds an empty scene."));
    }
    const std::size_t room = std::min<std::size_t>(mostRepeatedNodes, mostNodes - document.scene().size());
    if (places.size() > 1 && places.size() * source.size() > room) {
        return failure(Text::tr("Pasting under each of these would add more than %L1 nodes.").arg(room));
    }
    const QString title = Text::tr("Paste %1").arg(nodesInWords(source, roots));
    const std::size_t sizeBefore = document.scene().size();
    insertWithClips(document, title, source, [&] {
        for (const Place& place : places) {
            Copier copier(document, source, roots);
            copier.keepsOuterLinks = isFromThisScene;
            insertCopies(document, title, copier, roots, place);
        }
    });
    if (document.scene().size() == sizeBefore || clips.isEmpty() || clips.contains(document.scene().clip())) {
        return QString();
    }
    return Text::tr("The pasted keys play when their clip, \"%1\", is chosen beside the timeline.")
        .arg(oneLine(source.clip()));
}

NodeId importScene(Document& document, const Scene& source, const QString& name, NodeId parent) {
    const Scene& scene = document.scene();
    const QString title = Text::tr("Import \"%1\"").arg(oneLine(name));
    const Mat3 turn = source.convention().into(scene.convention());
    const std::vector<NodeId>& roots = source.children(worldId);
    std::vector<Node> added;
    if (turn != Mat3(1) || roots.size() != 1) {
        added.push_back({.id = document.newId(), .parent = parent});
        added.front().values.set(nodes::name, name);
        added.front().setPlacement(withoutRoundoff(decompose({turn}), {}));
    }
    Copier copier(document, source, roots);
    copier.keepsOuterLinks = false;
    for (const NodeId above = added.empty() ? parent : added.front().id; const NodeId root : roots) {
        std::ranges::move(copier.copyOf(root, above), std::back_inserter(added));
    }
    const NodeId top = added.front().id;
    added.front().values.set(nodes::name, SiblingNames(scene, parent).claim(added.front().values[nodes::name]));
    insertWithClips(document, title, source, [&] { document.insert(title, scene.endOf(parent), std::move(added)); });
    return scene.contains(top) ? top : worldId;
}

NodeId importLinked(Document& document, const std::shared_ptr<const Scene>& source, const QString& path,
                    NodeId parent) {
    const Scene& scene = document.scene();
    const QString name = QFileInfo(path).completeBaseName();
    const Scene fitted = fittedSource(*source, scene.convention(), name);
    const Record& root = fitted.node(fitted.children(worldId).front()).values;
    Node copy{.id = document.newId(), .parent = parent};
    copy.values.set(nodes::name, SiblingNames(scene, parent).claim(root[nodes::name]))
        .set(nodes::position, root[nodes::position])
        .set(nodes::rotation, root[nodes::rotation])
        .set(nodes::rotationOrder, root[nodes::rotationOrder])
        .set(instance::file, path);
    const QString title = Text::tr("Import \"%1\", linked").arg(oneLine(name));
    document.asOneUndoStep(title, [&] {
        insertWithClips(document, title, *source, [&] { document.insert(title, scene.endOf(parent), {copy}); });
        document.copies().setSourceScenes(title, {{path, source}});
    });
    return scene.contains(copy.id) ? copy.id : worldId;
}

} // namespace orrery
