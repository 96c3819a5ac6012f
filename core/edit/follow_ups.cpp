#include "core/edit/follow_ups.h"

#include "core/animators/facing.h"
#include "core/animators/wave.h"
#include "core/scene/camera_axes.h"

namespace orrery {
namespace {

bool pointsAlong(const Vec3& direction, const Vec3& unit) {
    return direction / magnitude(direction) == unit;
}

/// For each of the node's animators that aims an axis which passes the test.
template <class Test>
void addAimsAlong(std::vector<ValueEdit>& edits, const Node& node, const Vec3& facing, Test test) {
    for (int index = 0; index < std::ssize(node.animators); ++index) {
        const Record& animator = node.animators[index];
        if (const std::optional<Vec3> axis = aimedAxisOf(animator);
            axis && !pointsAlong(*axis, facing) && test(animator, *axis)) {
            edits.push_back({{node.id, Part::Animator, index}, kindOfAnimator(animator).aimedAxis, facing});
        }
    }
}

void addAimsOfNewFront(std::vector<ValueEdit>& edits, const Node& node, const Vec3& before, const Vec3& after) {
    addAimsAlong(edits, node, after, [&](const Record&, const Vec3& axis) { return pointsAlong(axis, before); });
}

void addForLens(std::vector<ValueEdit>& edits, const Scene& scene, const ValueEdit& edit) {
    const Node& node = scene.node(edit.address.node);
    Node edited{.values = node.values};
    edited.values.setValue(*edit.property, edit.value);
    if (!edited.isCamera() && !edited.values.isInitial(nodes::cameraAxes)) {
        // A file has no place for it.
        edits.push_back({edit.address, &nodes::cameraAxes, nodes::cameraAxes.initial});
    }
    addAimsOfNewFront(edits, node, facingOf(node, scene.convention()), facingOf(edited, scene.convention()));
}

void addForHandedness(std::vector<ValueEdit>& edits, const Scene& scene, Handedness handedness) {
    const Convention before = scene.convention();
    for (const Node* node : scene.nodesInOrder()) {
        addAimsOfNewFront(edits, *node, facingOf(*node, before), facingOf(*node, {before.upAxis, handedness}));
    }
}

/// A move is mostly along the parent's axes, and a turn about those would be an orbit.
void addForDrive(std::vector<ValueEdit>& edits, const Scene& scene, const ValueEdit& edit) {
    const Record& animator = scene.record(edit.address);
    if (edit.value == Value(static_cast<int>(Drive::Rotate)) && animator[waves::drive] != Drive::Rotate &&
        animator[waves::space] == Space::Parent) {
        edits.push_back({edit.address, &waves::space, static_cast<int>(Space::Own)});
        edits.push_back({edit.address, &waves::center, Vec3(0)});
    }
}

} // namespace

std::vector<ValueEdit> followUpsOf(const Scene& scene, const std::vector<ValueEdit>& edits) {
    std::vector<ValueEdit> more;
    for (const ValueEdit& edit : edits) {
        if (edit.property == &waves::drive) {
            addForDrive(more, scene, edit);
        } else if (edit.property == &nodes::fov || edit.property == &nodes::cameraAxes) {
            addForLens(more, scene, edit);
        } else if (edit.property == &settings::handedness) {
            addForHandedness(more, scene, static_cast<Handedness>(std::get<int>(edit.value)));
        }
    }
    return more;
}

std::vector<ValueEdit> editsToAimLens(const Scene& scene, NodeId id) {
    std::vector<ValueEdit> edits;
    if (const Node& node = scene.node(id); node.isCamera()) {
        addAimsAlong(edits, node, facingOf(node, scene.convention()),
                     [](const Record& animator, const Vec3&) { return animator[animators::enabled]; });
    }
    return edits;
}

} // namespace orrery
