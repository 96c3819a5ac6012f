#include "core/gizmo/gizmo_drag.h"

#include "core/edit/node_edits.h"
#include "core/eval/reach_gap.h"
#include "core/math/roundoff.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery {
namespace {

constexpr double catchInPixels = 12;

} // namespace

GizmoDrag::GizmoDrag(const Gizmo& gizmo, const Handle& handle, const Vec2& pixel, SelectionTransform selectionTransform,
                     Record tools)
    : gizmo_(gizmo), handle_(handle), tracker_(gizmo, handle, pixel),
      selectionTransform_(std::move(selectionTransform)), tools_(std::move(tools)),
      dimension_(gizmo.sized ? gizmo.sized->dimension(handle.axis) : std::nullopt) {}

Result<GizmoDrag> GizmoDrag::start(const Gizmo& gizmo, const Handle& handle, const Vec2& pixel, const PosedScene& posed,
                                   std::vector<NodeId> selection, const Record& tools) {
    const Rig& rig = posed.rig;
    if (gizmo.sized && !gizmo.sized->dimension(handle.axis)) {
        return failure(Text::tr("The shape is flat along %1.").arg(QChar(u'x' + handle.axis)));
    }
    // A change of size, or of a point, moves no node.
    std::erase_if(selection,
                  [&](NodeId id) { return gizmo.sized || gizmo.held || posed.table.isLocked(rig.slot(id)); });
    const auto facesAlongPath = [&](NodeId id) {
        return std::ranges::any_of(rig.factors(rig.slot(id)), [](const Factor& factor) {
            return factor.role == Factor::Role::Rotation && factor.isMeasured();
        });
    };
    if (gizmo.tool == Tool::Rotate && !selection.empty() && std::ranges::all_of(selection, facesAlongPath)) {
        return failure(Text::tr("Its path turns it. Change \"Faces with\" on the path's card, or turn its shapes."));
    }
    return SelectionTransform::of(posed.scene, posed.evaluator, posed.moment, posed.pose, selection, gizmo.frame)
        .map([&](const SelectionTransform& selectionTransform) {
            GizmoDrag drag(gizmo, handle, pixel, selectionTransform, tools);
            drag.paneFromWorld_ = posed.pose[worldSlot];
            const bool turns = gizmo.tool == Tool::Rotate;
            const bool usesJoints = !gizmo.held && tools[tools::byJoints] && (turns || gizmo.tool == Tool::Move);
            for (const NodeId id : gizmo.held ? std::vector{gizmo.node} : selectionTransform.ids()) {
                const std::optional<ArmMove> arm =
                    usesJoints ? ArmMove::of(posed.scene, posed.evaluator, posed.moment, id, turns) : std::nullopt;
                for (const NodeId moved : {arm ? arm->top() : id, arm ? arm->target() : worldId}) {
                    if (const auto held = moved != worldId ? posed.viewHeldFor(rig.slot(moved)) : std::nullopt) {
                        drag.heldView_ = held;
                    }
                }
                if (arm) {
                    drag.arms_.push_back(*arm);
                }
            }
            return drag;
        });
}

bool GizmoDrag::needsStillTime(const CompiledScene& compiled, const PaneState& pane, const PosedScene& posed) const {
    const auto paneFromAttachFrame = [](const PosedScene& seen, NodeId id) {
        return seen.placementFrame(seen.rig.slot(id)) *
               PlacementSolver(seen.scene, seen.evaluator, id, seen.moment).inParent;
    };
    const auto isUnmovedAt = [&](const Moment& moment) {
        const Result<PosedScene> later = posedSceneOf(compiled, pane, moment);
        const std::optional<Gizmo> gizmo =
            later ? Gizmo::on(std::vector{gizmo_.node}, *later, gizmo_.projection, tools_) : std::nullopt;
        return gizmo && isNearly(gizmo->paneFromAxes, gizmo_.paneFromAxes) &&
               std::ranges::all_of(selectionTransform_.ids(), [&](NodeId id) {
                   return isNearly(paneFromAttachFrame(*later, id), paneFromAttachFrame(posed, id));
               });
    };
    return heldView_ || gizmo_.held || !arms_.empty() ||
           !std::ranges::all_of(posed.moment.laterSamples(posed.scene.settings()[settings::fps]), isUnmovedAt);
}

Vec3 GizmoDrag::freedom() const {
    if (handle_.kind == Handle::Kind::Axis) {
        return unitAxis(handle_.axis);
    }
    return handle_.kind == Handle::Kind::Plane ? 1.0 - unitAxis(handle_.axis) : Vec3(1);
}

Vec3 GizmoDrag::pointPlace() const {
    const auto& [point, parentFromAxes] = *gizmo_.held;
    return withoutRoundoff(point.place + parentFromAxes * shift_, point.place);
}

void GizmoDrag::moveTo(const Vec2& pixel, bool snaps, const PosedScene& posed) {
    tracker_.moveTo(pixel);
    shift_ = tracker_.shift();
    degrees_ = tracker_.degrees();
    factor_ = tracker_.factor();
    isTyped_ = false;
    caught_.reset();
    if (dimension_) {
        const double size = dimension_->valueAfter(handle_.side, shift_[handle_.axis]);
        const double step = std::copysign(tools_[tools::gridStep], size);
        setSize(snaps ? withoutRoundoff(step * std::max(1.0, std::round(size / step))) : size);
    } else if (snaps && gizmo_.tool == Tool::Rotate) {
        degrees_ = nearestMultiple(degrees_, tools_[tools::angleStep]);
    } else if (snaps && gizmo_.tool == Tool::Scale) {
        // Steps count from 1, so that no change is always one of them.
        const double stepped = withoutRoundoff(1 + nearestMultiple(factor_ - 1, tools_[tools::scaleStep]));
        factor_ = stepped > 1e-9 ? stepped : withoutRoundoff(stepped + tools_[tools::scaleStep]);
    } else if (snaps) {
        snapShift(pixel, posed);
    }
}

void GizmoDrag::setSize(double size) {
    size_ = size;
    shift_ = unitAxis(handle_.axis) * (size - dimension_->start) * dimension_->pullPerUnit(handle_.side);
}

void GizmoDrag::snapShift(const Vec2& pixel, const PosedScene& posed) {
    caught_ = tools_[tools::snapToNodes] ? originNear(pixel, posed) : std::nullopt;
    if (caught_) {
        shift_ = inverted(gizmo_.paneFromAxes.linear).value() * (*caught_ - gizmo_.paneFromAxes.origin);
    } else {
        for (int axis = 0; axis < 3; ++axis) {
            shift_[axis] =
                nearestMultiple(gizmo_.onGrid[axis] + shift_[axis], tools_[tools::gridStep]) - gizmo_.onGrid[axis];
        }
    }
    shift_ *= freedom();
}

std::optional<Vec3> GizmoDrag::originNear(const Vec2& pixel, const PosedScene& posed) const {
    // A pivot leaves the children behind, so it can catch on them.
    std::vector<bool> moving =
        subtreeMask(posed.rig, gizmo_.tool == Tool::Pivot ? std::vector<NodeId>() : selectionTransform_.ids());
    for (const NodeId id : selectionTransform_.ids()) {
        moving[posed.rig.slot(id)] = true;
    }
    std::optional<Vec3> found;
    double nearest = catchInPixels;
    for (const Slot slot : posed.shown) {
        const std::optional<Vec2> origin = gizmo_.projection.toPixel(posed.pose[slot].origin);
        if (!moving[slot] && origin && glm::distance(*origin, pixel) < nearest) {
            nearest = glm::distance(*origin, pixel);
            found = posed.pose[slot].origin;
        }
    }
    return found;
}

Outcome GizmoDrag::type(const QString& text) {
    const Notation notation = gizmo_.tool == Tool::Rotate ? Notation::angle(tools_[tools::angles]) : Notation();
    return notation.read(text).map([&](double amount) {
        const bool isOnAxis = handle_.kind == Handle::Kind::Axis;
        const Vec3 dragged = tracker_.shift() * freedom();
        const Vec3 firstAxis = unitAxis(isOnAxis ? handle_.axis : freedom().x == 0 ? 1 : 0);
        shift_ = amount * (isOnAxis || dragged == Vec3(0) ? firstAxis : dragged / magnitude(dragged));
        degrees_ = factor_ = amount;
        isTyped_ = true;
        if (dimension_) {
            setSize(amount);
        }
        caught_.reset();
    });
}

std::vector<ValueEdit> GizmoDrag::withArmsMoved(std::vector<ValueEdit> edits, const Vec3& shift, double degrees) {
    gaps_.clear();
    for (const ArmMove& arm : arms_) {
        std::erase_if(edits, [&](const ValueEdit& edit) { return edit.address.node == arm.id(); });
    }
    const ArmMove::Motion motion{relativeTo(paneFromWorld_, gizmo_.paneFromAxes).value_or(Affine{Mat3(0.0)}), shift,
                                 degrees == 0 ? unitAxis(0) : gizmo_.ringBasis(handle_)[0], degrees};
    for (const ArmMove& arm : arms_) {
        ArmMove::Moved moved = arm.by(motion, isTyped_);
        for (const ValueEdit& edit : moved.edits) {
            // Where two arms share a joint or a target, the later has it.
            std::erase_if(edits, [&](const ValueEdit& other) {
                return other.address == edit.address && other.property == edit.property;
            });
            edits.push_back(edit);
        }
        if (moved.gap) {
            moved.gap->tip = paneFromWorld_ * moved.gap->tip;
            moved.gap->goal = paneFromWorld_ * moved.gap->goal;
            gaps_.push_back(*moved.gap);
        }
    }
    return edits;
}

Result<std::vector<ValueEdit>> GizmoDrag::edits(const Scene& scene) {
    if (gizmo_.held) {
        return gizmo_.held->point.editsToPlace(scene, pointPlace());
    }
    switch (gizmo_.tool) {
    case Tool::Rotate:
        return withArmsMoved(selectionTransform_.turned(gizmo_.ringBasis(handle_)[0], degrees_), Vec3(0), degrees_);
    case Tool::Scale:
        return selectionTransform_.scaled(glm::mix(Vec3(1), Vec3(factor_), glm::notEqual(freedom(), Vec3(0))),
                                          gizmo_.owner);
    case Tool::Size:
        return gizmo_.sized->edits(handle_.axis, handle_.side, size_);
    case Tool::Pivot:
        return selectionTransform_.originsMoved(scene, shift_);
    default:
        return withArmsMoved(selectionTransform_.moved(shift_), shift_, 0);
    }
}

QString GizmoDrag::title(const Scene& scene) const {
    if (gizmo_.held) {
        return gizmo_.held->point.titleToPlace(scene);
    }
    const QString nodes = nodesInWords(scene, selectionTransform_.ids());
    switch (gizmo_.tool) {
    case Tool::Rotate:
        return Text::tr("Rotate %1").arg(nodes);
    case Tool::Scale:
        return Text::tr("Scale %1").arg(nodes);
    case Tool::Size:
        return Text::tr("Resize the shape of %1").arg(nodesInWords(scene, {gizmo_.node}));
    case Tool::Pivot:
        return Text::tr("Move the origin of %1").arg(nodes);
    default:
        return Text::tr("Move %1").arg(nodes);
    }
}

QString GizmoDrag::amountInWords() const {
    QStringList lines{motionInWords()};
    if (!gaps_.empty()) {
        lines << gapInWords(gaps_.front().solution, tools_[tools::angles]) << limitsInWords(gaps_.front().atLimits);
    }
    if (!arms_.empty()) {
        lines << (arms_.front().target() == worldId
                      ? Text::tr("By its joints. For its mounting, press Shift+J first.")
                      : Text::tr("By its target. For its mounting, press Shift+J first."));
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString GizmoDrag::motionInWords() const {
    if (gizmo_.held) {
        return gizmo_.held->point.inWords(pointPlace());
    }
    const bool hasAxis = handle_.kind == Handle::Kind::Axis || handle_.kind == Handle::Kind::Ring;
    const QString axis = hasAxis ? QChar(u'x' + handle_.axis) + QStringLiteral("  ") : QString();
    if (dimension_) {
        return axis + translatedLabel(dimension_->property->label) + u' ' + significantNumber(size_);
    }
    if (gizmo_.tool == Tool::Rotate) {
        const Notation notation = Notation::angle(tools_[tools::angles]);
        return axis + roundedNumber(notation.shown(degrees_), 4) + notation.unit();
    }
    if (gizmo_.tool == Tool::Scale) {
        return axis + QChar(u'×') + significantNumber(factor_);
    }
    QStringList parts;
    for (int index = 0; index < 3; ++index) {
        if (freedom()[index] != 0) {
            parts << QChar(u'x' + index) + QString(shift_[index] > 0 ? " +" : " ") + significantNumber(shift_[index]);
        }
    }
    return parts.join("   ");
}

} // namespace orrery
