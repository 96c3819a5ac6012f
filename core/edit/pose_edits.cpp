#include "core/edit/pose_edits.h"

#include "core/edit/keyframe_edits.h"
#include "core/edit/measured.h"
#include "core/edit/names.h"
#include "core/math/roundoff.h"
#include "core/scene/camera_axes.h"

#include <QRegularExpression>

namespace orrery {

Outcome setPose(Document& document, const CompiledScene& compiled, const Moment& moment, NodeId id, NodeId frame,
                const PoseText& text, const Affine& pose) {
    const Scene& scene = document.scene();
    const Placement own = scene.node(id).placement();
    const bool isOwn = frame == scene.node(id).parent && (text.isOrigin || scene.node(id).animators.empty()) &&
                       !compiled.rig().recordedEdge(compiled.rig().slot(id));
    const Placement wanted = withoutRoundoff(decompose(pose, {.order = own.order, .scale = own.scale}), own);
    const bool stretches = !isNearly({pose.linear}, {rigidRotation(pose.linear).value_or(Mat3(1.0))});
    Outcome outcome;
    const auto set = [&](bool isGiven, const Property& ownValue, const Property& measuredValue, const Vec3& value) {
        if (isGiven && outcome) {
            outcome = (isOwn ? Result<std::vector<ValueEdit>>(std::vector<ValueEdit>{{{id}, &ownValue, value}})
                             : editsToMeasure(compiled, moment, id, frame, measuredValue, value))
                          .and_then([&](const std::vector<ValueEdit>& edits) {
                              return document.setValues({}, asKeyframeEdits(scene, moment, edits));
                          });
        }
    };
    set(stretches, nodes::scale, measured::scale, wanted.scale);
    set(stretches && isOwn, nodes::shear, nodes::shear, wanted.shear);
    set(text.turn != PoseText::Turn::None, nodes::rotation, measured::rotation, wanted.rotation);
    set(text.position.has_value(), nodes::position, measured::position, wanted.position);
    return outcome;
}

Node opticalFrameFor(const Scene& scene, NodeId parent, NodeId id, double sizeOfScene) {
    constexpr double usualFov = 45;
    const Node& above = scene.node(parent);
    const LensAxes lens =
        above.isCamera() ? lensAxesOf(above, scene.convention()) : LensAxes{-unitAxis(1), unitAxis(2), unitAxis(0)};
    Node node{.id = id, .parent = parent};
    node.setPlacement(withoutRoundoff(decompose({Mat3(lens.right, 0.0 - lens.up, lens.ahead)}), {}));
    const QString name = scene.name(parent).remove(QRegularExpression("_(link|frame)$")) + "_optical_frame";
    node.values.set(nodes::name, SiblingNames(scene, parent).claim(name))
        .set(nodes::cameraAxes, CameraAxes::Optical)
        .set(nodes::fov, above.isCamera() ? above.values[nodes::fov] : usualFov)
        .set(nodes::nearClip, above.isCamera() ? above.values[nodes::nearClip] : withoutRoundoff(sizeOfScene / 5))
        .set(nodes::farClip, above.isCamera() ? above.values[nodes::farClip] : withoutRoundoff(20 * sizeOfScene));
    return node;
}

} // namespace orrery
