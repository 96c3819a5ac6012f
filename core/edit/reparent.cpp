#include "core/edit/reparent.h"

#include "core/edit/names.h"
#include "core/edit/node_edits.h"
#include "core/edit/placement_solver.h"
#include "core/edit/rigid_transform.h"
#include "core/edit/subtree_bounds.h"
#include "core/math/roundoff.h"
#include "core/scene/node_lookup.h"
#include "core/text/text.h"

namespace orrery {
namespace {

/// A mesh's normals are floats, so the angles that come from them mean nothing past this.
constexpr double finestNormalAngle = 1e-4;

bool addRigidEdits(std::vector<ValueEdit>& edits, const Node& node, const Affine& map) {
    const std::optional<std::vector<ValueEdit>> carried = editsForRigidTransform(node, map);
    if (carried) {
        edits.insert(edits.end(), carried->begin(), carried->end());
    }
    return carried.has_value();
}

QString keysStay(const Scene& scene, const std::vector<NodeId>& ids) {
    return Text::tr("The keyframes of %1 stay as they are, since the new parent has another scale.")
        .arg(nodesInWords(scene, ids));
}

/// The ancestor of the first node, or itself, whose parent is the nearest that is above them all.
NodeId branchOfFirst(const Rig& rig, const std::vector<NodeId>& roots) {
    Slot branch = rig.slot(roots.front());
    while (!rig.isWithin(rig.slot(roots.back()), rig.parent(branch))) {
        branch = rig.parent(branch);
    }
    return rig.id(branch);
}

} // namespace

Result<std::vector<Reparenter::ParentChange>> Reparenter::parentChangesTo(NodeId parent,
                                                                          const std::vector<NodeId>& roots) const {
    const Rig& rig = compiled_.rig();
    const auto pose = compiled_.evaluator().poseIn(parent, moment_);
    std::vector<ParentChange> parentChanges;
    for (const NodeId id : roots) {
        const NodeId oldParent = scene_.node(id).parent;
        if (oldParent != parent && !pose) {
            return failure(Text::tr("%1 A node can only go under it by keeping its local values.")
                               .arg(pose.error().message(scene_, moment_)));
        }
        parentChanges.push_back(oldParent == parent ? ParentChange{id, {}}
                                                    : parentChange(id, parent, (*pose)[rig.slot(oldParent)]));
    }
    return parentChanges;
}

Reparenter::ParentChange Reparenter::parentChange(NodeId id, NodeId parent, const Affine& parentFromOldParent) const {
    const Evaluator& evaluator = compiled_.evaluator();
    const Slot slot = evaluator.rig().slot(id);
    // Once a node has left its parent, it goes on from where the parent was then.
    const Moment moment = evaluator.lastMomentOnParent(slot, moment_);
    const std::optional<Affine> worldFromOld = evaluator.placementFrame(slot, moment);
    if (!worldFromOld) {
        return {id, moment == moment_
                        ? parentFromOldParent
                        : evaluator.transform(scene_.node(id).parent, parent, moment).value_or(parentFromOldParent)};
    }
    // A follower takes no scale from either parent.
    const Affine worldFromNew = evaluator.transform(parent, worldId, moment).value_or(Affine());
    const Mat3 unturn = glm::transpose(rigidRotation(worldFromNew.linear).value_or(Mat3(1.0)));
    return {id, {unturn * worldFromOld->linear, unturn * (worldFromOld->origin - worldFromNew.origin)}};
}

bool Reparenter::keepsPath(NodeId id, const Affine& map, const Placement& values) const {
    return std::ranges::all_of(moment_.laterSamples(scene_.settings()[settings::fps]), [&](const Moment& moment) {
        const PlacementSolver then(scene_, compiled_.evaluator(), id, moment);
        return isNearly(map * then.local(), then.localWith(values));
    });
}

QString Reparenter::keepInPlace(const std::vector<ParentChange>& parentChanges, std::vector<ValueEdit>& edits) const {
    std::vector<NodeId> displaced;
    std::vector<NodeId> rerouted;
    std::vector<NodeId> replayed;
    std::vector<NodeId> keyed;
    std::vector<NodeId> recorded;
    for (const ParentChange& parentChange : parentChanges) {
        if (const EdgeTrack* edge = compiled_.rig().recordedEdge(compiled_.rig().slot(parentChange.id))) {
            recorded.insert(recorded.end(), !edge->parentAt(0).isEmpty(), parentChange.id);
            continue;
        }
        if (parentChange.newParentFromOld == Affine()) {
            continue;
        }
        if (keepsPlaces(scene_.node(parentChange.id))) {
            if (!addRigidEdits(edits, scene_.node(parentChange.id), parentChange.newParentFromOld)) {
                keyed.push_back(parentChange.id);
            }
            continue;
        }
        const PlacementSolver solver(scene_, compiled_.evaluator(), parentChange.id, moment_);
        const Placement values = solver.mapped(parentChange.newParentFromOld);
        solver.addEdits(edits, values);
        if (!isNearly(parentChange.newParentFromOld * solver.local(), solver.localWith(values))) {
            displaced.push_back(parentChange.id);
        } else if (moment_.tick > 0 && compiled_.rig().isMovedByConstraint(compiled_.rig().slot(parentChange.id))) {
            replayed.push_back(parentChange.id);
        } else if (!keepsPath(parentChange.id, parentChange.newParentFromOld, values)) {
            rerouted.push_back(parentChange.id);
        }
    }
    if (!displaced.empty()) {
        return Text::tr("%1 could not be kept exactly in place: the old parent is flattened by a zero scale.")
            .arg(nodesInWords(scene_, displaced));
    }
    if (!recorded.empty()) {
        return Text::tr("The recording says which frame carries %1, wherever that is in the tree.")
            .arg(nodesInWords(scene_, recorded));
    }
    if (!keyed.empty()) {
        return keysStay(scene_, keyed);
    }
    if (!replayed.empty()) {
        return Text::tr("The animators of %1 start again under the new parent, so the place at this frame may differ.")
            .arg(nodesInWords(scene_, replayed));
    }
    if (!rerouted.empty()) {
        return Text::tr("%1 stayed in place at this frame only. The animators now work with the new parent's axes and "
                        "scale, so the path differs.")
            .arg(nodesInWords(scene_, rerouted));
    }
    return {};
}

Remark Reparenter::apply(const QString& title, std::vector<ValueEdit> edits, const QString& remark,
                         const std::function<void()>& changeTree) {
    Outcome outcome;
    document_.asOneUndoStep(title, [&] { outcome = document_.setValues(title, std::move(edits)).map(changeTree); });
    return outcome.map([&] { return remark; });
}

Remark Reparenter::move(const std::vector<NodeId>& ids, Place place, Keep keep) {
    const std::vector<NodeId> roots = scene_.topmost(ids);
    const auto parentChanges = document_.canMove(ids, place.parent).and_then([&] {
        return parentChangesTo(place.parent, keep == Keep::Place ? roots : std::vector<NodeId>());
    });
    return parentChanges.and_then([&](const std::vector<ParentChange>& found) {
        std::vector<ValueEdit> edits;
        const QString remark = keepInPlace(found, edits);
        const QString title = Text::tr("Move %1 in the tree").arg(nodesInWords(scene_, ids));
        return apply(title, std::move(edits), remark, [&] { document_.move(title, roots, place); });
    });
}

Remark Reparenter::group(const std::vector<NodeId>& ids) {
    const std::vector<NodeId> roots = scene_.topmost(ids);
    const Place place = scene_.place(branchOfFirst(compiled_.rig(), roots));
    return parentChangesTo(place.parent, roots).and_then([&](const std::vector<ParentChange>& parentChanges) {
        std::vector<ValueEdit> edits;
        const QString remark = keepInPlace(parentChanges, edits);
        const QString title = Text::tr("Group %1").arg(nodesInWords(scene_, roots));
        return apply(title, std::move(edits), remark, [&] {
            Node group{.id = document_.newId(), .parent = place.parent};
            group.values.set(nodes::name, SiblingNames(scene_, place.parent).claim(Text::tr("Group")));
            document_.insert(title, place, {group});
            document_.move(title, roots, {group.id, 0});
            document_.setValues(title, editsToCenter(group.id));
        });
    });
}

bool Reparenter::canShiftWholly(NodeId id) const {
    const auto isPlacedBy = [id](const LessonStep& step) {
        return std::ranges::any_of(step.values, [id](const ValueEdit& edit) {
            return edit.address.node == id && edit.address.part != Part::Shape && !edit.property->isCosmetic;
        });
    };
    const auto canShift = [](const Record& animator) { return kindOfAnimator(animator).transform != nullptr; };
    return std::ranges::all_of(scene_.node(id).animators, canShift) &&
           std::ranges::none_of(document_.lessonEditor().steps(), isPlacedBy);
}

std::vector<ValueEdit> Reparenter::editsToCenter(NodeId group) const {
    const std::vector<NodeId>& children = scene_.children(group);
    const auto pose = compiled_.evaluator().poseIn(group, moment_);
    if (!pose || !std::ranges::all_of(children, [this](NodeId id) { return canShiftWholly(id); })) {
        return {};
    }
    Box bounds;
    for (const NodeId id : children) {
        bounds.add(subtreeBounds(compiled_, *pose, id));
    }
    // Every digit of the centre would turn up in each child's position.
    const double coarsest = magnitude(bounds.halfSize()) / 20;
    Vec3 center = bounds.center();
    for (int axis = 0; axis < 3 && coarsest > 0; ++axis) {
        center[axis] = roundedBelow(center[axis], coarsest);
    }
    std::vector<ValueEdit> edits{{{group}, &nodes::position, center}};
    for (const NodeId id : children) {
        addRigidEdits(edits, scene_.node(id), {.origin = -center});
    }
    return edits;
}

Remark Reparenter::ungroup(const std::vector<NodeId>& ids) {
    std::vector<NodeId> groups = scene_.topmost(ids);
    std::erase_if(groups, [&](NodeId id) { return scene_.children(id).empty(); });
    if (groups.empty()) {
        return failure(Text::tr("Only a node with children can be ungrouped."));
    }
    std::vector<ParentChange> parentChanges;
    std::vector<NodeId> animated;
    for (const NodeId group : groups) {
        const Rig& rig = compiled_.rig();
        const NodeId parent = scene_.node(group).parent;
        const Affine local = compiled_.evaluator()
                                 .parentFromNode(rig.slot(group), moment_)
                                 .value_or(compiled_.evaluator().unconstrained(rig.slot(group), moment_));
        for (const NodeId child : scene_.children(group)) {
            parentChanges.push_back(parentChange(child, parent, local));
        }
        if (!scene_.node(group).animators.empty()) {
            animated.push_back(group);
        }
    }
    std::vector<ValueEdit> edits;
    QString remark = keepInPlace(parentChanges, edits);
    if (!animated.empty()) {
        remark = Text::tr("The children no longer move with the animators of %1. %2")
                     .arg(nodesInWords(scene_, animated), remark)
                     .trimmed();
    }
    const QString title = Text::tr("Ungroup %1").arg(nodesInWords(scene_, groups));
    return apply(title, std::move(edits), remark, [&] {
        for (const NodeId group : groups) {
            document_.move(title, std::vector(scene_.children(group)), scene_.after(group));
        }
        std::erase_if(groups, [&](NodeId id) { return !scene_.node(id).shapes.empty(); });
        document_.remove(title, groups);
    });
}

Remark Reparenter::attach(const std::vector<NodeId>& ids, const AttachPoint& spot, std::optional<int> normalAxis) {
    const Rig& rig = compiled_.rig();
    const std::vector<NodeId> roots = scene_.topmost(ids);
    const auto parentChanges =
        document_.canMove(ids, spot.node).and_then([&] { return parentChangesTo(spot.node, roots); });
    if (!parentChanges) {
        return failure(parentChanges.error());
    }
    const ParentChange& lead = *std::ranges::find_if(*parentChanges, [&](const ParentChange& parentChange) {
        return rig.isWithin(rig.slot(ids.back()), rig.slot(parentChange.id));
    });
    const PlacementSolver leadSolver(scene_, compiled_.evaluator(), lead.id, moment_);
    Affine turn;
    if (const std::optional<Mat3> nodeFromSeen = inverted(spot.seenFromNode); normalAxis && nodeFromSeen) {
        const Vec3 axis = spot.seenFromNode * lead.newParentFromOld.linear * leadSolver.turn()[*normalAxis];
        turn.linear = *nodeFromSeen * rotationBetween(axis / magnitude(axis), spot.seenNormal) * spot.seenFromNode;
    }
    const auto placed = [&](const PlacementSolver& solver, const ParentChange& parentChange) {
        const Affine map = turn * parentChange.newParentFromOld;
        return map == Affine() ? solver.placement : solver.mapped(map);
    };
    QString remark;
    const Vec3 leadPosition = placed(leadSolver, lead).position;
    std::vector<ValueEdit> edits;
    for (const ParentChange& parentChange : *parentChanges) {
        const PlacementSolver solver(scene_, compiled_.evaluator(), parentChange.id, moment_);
        if (keepsPlaces(scene_.node(parentChange.id))) {
            if (!addRigidEdits(edits, scene_.node(parentChange.id),
                               Affine{.origin = spot.point - leadPosition} * turn * parentChange.newParentFromOld)) {
                remark = keysStay(scene_, {parentChange.id});
            }
            continue;
        }
        Placement values = placed(solver, parentChange);
        if (!keepsPath(parentChange.id, turn * parentChange.newParentFromOld, values)) {
            remark = Text::tr("The animators of %1 now work with the new parent's axes and scale, so the path differs.")
                         .arg(nodesInWords(scene_, {parentChange.id}));
        }
        values.position = withoutRoundoff(spot.point + (values.position - leadPosition), spot.point);
        for (int axis = 0; axis < 3 && normalAxis; ++axis) {
            values.rotation[axis] = roundedBelow(values.rotation[axis], finestNormalAngle);
        }
        solver.addEdits(edits, values);
    }
    const QString title =
        Text::tr("Attach %1 to %2").arg(nodesInWords(scene_, roots), nodesInWords(scene_, {spot.node}));
    return apply(title, std::move(edits), remark, [&] {
        if (std::ranges::any_of(roots, [&](NodeId id) { return scene_.node(id).parent != spot.node; })) {
            document_.move(title, roots, scene_.endOf(spot.node));
        }
    });
}

} // namespace orrery
