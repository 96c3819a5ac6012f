#include "core/edit/placement_solver.h"

#include "core/animators/key_tracks.h"
#include "core/animators/path.h"
#include "core/animators/weight.h"
#include "core/math/roundoff.h"

namespace orrery {

PlacementSolver::PlacementSolver(const Scene& scene, const Evaluator& evaluator, NodeId id, const Moment& moment)
    : id(id), placement(evaluator.placementAt(scene.node(id), moment)) {
    const Slot slot = evaluator.rig().slot(id);
    const auto productWith = [&](Factor::Role role) {
        return productOf(withRoles(evaluator.rig().factors(slot), role, role),
                         [&](const Factor& factor) { return *evaluator.matrixOf(slot, factor, moment); });
    };
    inParent = productWith(Factor::Role::InParent);
    inOwn = productWith(Factor::Role::InOwn);
    if (evaluator.rig().recordedEdge(slot)) {
        correction_ = correctionOf(scene.node(id));
    } else if (const std::optional<int> index = paths::indexIn(scene.node(id))) {
        const Record& path = scene.node(id).animators[*index];
        rail_ = Rail{{id, Part::Animator, *index},
                     paths::pointsOf(path),
                     weight::of(path).at(moment.seconds),
                     std::get<Vec3>(keyedValue(scene, {{id}, &nodes::position}, moment.seconds))};
    }
}

Affine PlacementSolver::localWith(const Placement& values) const {
    Factors factors = factorsOf(values);
    for (const Factor::Role role : {Factor::Role::InParent, Factor::Role::InOwn}) {
        factors.insert(std::ranges::upper_bound(factors, role, {}, &Factor::role),
                       {.role = role, .type = Factor::Type::Matrix, .channel = {}});
    }
    return productOf(factors, [this](const Factor& factor) {
        return factor.type != Factor::Type::Matrix     ? factor.constantMatrix()
               : factor.role == Factor::Role::InParent ? inParent
                                                       : inOwn;
    });
}

Mat3 PlacementSolver::turn() const {
    return inParent.linear * eulerRotation(placement.rotation, placement.order) * inOwn.linear;
}

Placement PlacementSolver::mapped(const Mat3& map, const Vec3& origin, const Vec3& nearby) const {
    // A collapsed axis is given a length for the while, so that its direction goes along too.
    const glm::bvec3 collapsed = glm::equal(placement.scale, Vec3(0));
    Placement like = placement;
    like.scale = glm::mix(placement.scale, Vec3(1), collapsed);
    const Mat3 unturn = glm::transpose(inParent.linear);
    const Affine target{unturn * map * localWith(like).linear, unturn * (origin - inParent.origin)};
    like.rotation = nearby;
    Placement values = decompose(target, like, inOwn.linear);
    values.scale = glm::mix(values.scale, Vec3(0), collapsed);
    values.position -= eulerRotation(values.rotation, values.order) * inOwn.origin;
    // The lean of a collapsed axis has no effect, so it may as well stay.
    const Vec3 leaningAxes(values.scale.y, values.scale.z, values.scale.z);
    values.shear = glm::mix(values.shear, placement.shear, glm::equal(leaningAxes, Vec3(0)));
    return withoutRoundoff(values, placement);
}

Placement PlacementSolver::shiftedBy(const Vec3& shift) const {
    Placement values = placement;
    values.position = withoutRoundoff(values.position + glm::transpose(inParent.linear) * shift, values.position);
    return values;
}

/// Of the path and the node's own position, the one with the larger share moves, by as much as it takes.
ValueEdit PlacementSolver::editOnRail(const Vec3& shift) const {
    const auto moved = [&](const Vec3& point, double share) {
        // The shift has the roundoff of the node's place on the curve.
        const double typical = magnitude(placement.position) + magnitude(point) + magnitude(shift);
        Vec3 result;
        for (int axis = 0; axis < 3; ++axis) {
            result[axis] = withoutRoundoff(point[axis] + shift[axis] / share, point[axis], typical);
        }
        return result;
    };
    if (rail_->weight < 0.5) {
        return {{id}, &nodes::position, moved(rail_->ownPosition, 1 - rail_->weight)};
    }
    std::vector<Vec3> points = rail_->points;
    std::ranges::for_each(points, [&](Vec3& point) { point = moved(point, rail_->weight); });
    return {rail_->animator, &paths::points, paths::numbersOf(points)};
}

void PlacementSolver::addEdits(std::vector<ValueEdit>& edits, const Placement& values) const {
    const auto add = [&](const Property& property, const Vec3 Placement::* member) {
        if (values.*member != placement.*member) {
            edits.push_back({{id}, &property, values.*member});
        }
    };
    const auto rigid = [](const Placement& each) { return compose({each.position, each.rotation, each.order}); };
    if (correction_ && rigid(values) != rigid(placement)) {
        const Affine wanted = *relativeTo(rigid(placement), rigid(values)) * compose(*correction_);
        const Placement correction = withoutRoundoff(decompose(wanted, *correction_), *correction_);
        edits.push_back({{id}, &nodes::correctionShift, correction.position});
        edits.push_back({{id}, &nodes::correctionTurn, correction.rotation});
    } else if (rail_ && values.position != placement.position) {
        edits.push_back(editOnRail(values.position - placement.position));
    } else {
        add(nodes::position, &Placement::position);
    }
    if (!correction_) {
        add(nodes::rotation, &Placement::rotation);
    }
    add(nodes::shear, &Placement::shear);
    add(nodes::scale, &Placement::scale);
}

} // namespace orrery
