#include "ui/explain/copy_menu.h"

#include "core/eval/joint_origin.h"
#include "core/explain/writing.h"
#include "core/files/json.h"
#include "core/math/roundoff.h"
#include "core/poses/pose_writing.h"
#include "core/scene/node_lookup.h"
#include "core/text/text.h"
#include "ui/widgets/command.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace orrery {
namespace {

/// A robot's edges are between parent and child, whatever frame the panel measures in.
void copyInParent(Workspace& workspace, const std::function<Affine(NodeId)>& poseOf,
                  const std::function<QString(NodeId, const Affine&)>& write) {
    const Scene& scene = workspace.scene();
    const NodeId id = explainOptions::linked(scene, workspace.explainOptions().values(), explainOptions::node);
    if (id == worldId) {
        emit workspace.refused(Text::tr("Select a node first."));
        return;
    }
    const Affine pose = poseOf(id);
    QGuiApplication::clipboard()->setText(write(id, pose));
    const bool isRigid = isNearly(pose, {rigidRotation(pose.linear).value_or(Mat3(1.0)), pose.origin});
    emit workspace.remarked((isRigid ? Text::tr("Copied %1 in its parent, %2.")
                                     : Text::tr("Copied %1 in its parent, %2, without its scale and shear."))
                                .arg(shownName(scene, id), shownName(scene, scene.node(id).parent)));
}

} // namespace

void fillCopyMenu(QMenu& menu, Workspace& workspace) {
    const auto add = [&](const QString& name, const QString& text, std::function<QString(const Product&)> write) {
        addCommand(menu, {"copy-" + name, text, Text::tr("Copy it for the node and the frame of the Explain panel")},
                   [&workspace, write = std::move(write)] {
                       const Record withoutShape =
                           Record(workspace.explainOptions().values()).set(explainOptions::stepping, false);
                       workspace.report(
                           explainOptions::productFor(workspace.scene(), workspace.exact().evaluator(), withoutShape,
                                                      workspace.clock().moment())
                               .map([&](const Product& found) {
                                   QGuiApplication::clipboard()->setText(write(found));
                                   const auto nameOf = [&](const Typed<NodeId>& link) {
                                       return shownName(workspace.scene(),
                                                        explainOptions::linked(workspace.scene(), withoutShape, link));
                                   };
                                   emit workspace.remarked(
                                       Text::tr("Copied %1 in the frame of %2.")
                                           .arg(nameOf(explainOptions::node), nameOf(explainOptions::frame)));
                               }));
                   });
    };
    const std::array<std::pair<Markup, QString>, 3> markups{
        {{Markup::Text, Text::tr("Text")}, {Markup::Latex, "LaTeX"}, {Markup::NumPy, "NumPy"}}};
    for (const auto& [markup, name] : markups) {
        add("matrix-" + name.toLower(), Text::tr("Matrix as %1").arg(name),
            [&workspace, markup = markup](const Product& found) {
                return matrixAs(
                    markup, writtenFor(workspace.explainOptions()[explainOptions::vectors], fullMatrix(found.matrix)));
            });
    }
    menu.addSeparator();
    for (const auto& [markup, name] : markups) {
        add("product-" + name.toLower(), Text::tr("Product as %1").arg(name),
            [&workspace, markup = markup](const Product& found) {
                return productAs(markup, found, workspace.explainOptions()[explainOptions::vectors],
                                 workspace.tools()[tools::angles]);
            });
    }
    menu.addSeparator();
    for (const auto& [form, name, text] : std::initializer_list<std::tuple<PoseForm, const char*, QString>>{
             {PoseForm::QuaternionXyzw, "xyzw", Text::tr("Quaternion as x, y, z, w")},
             {PoseForm::QuaternionWxyz, "wxyz", Text::tr("Quaternion as w, x, y, z")},
             {PoseForm::Rotation, "3x3", Text::tr("Matrix as %1").arg("3x3")},
             {PoseForm::ThreeRows, "3x4", Text::tr("Matrix as %1").arg("3x4")},
             {PoseForm::Matlab, "matlab", Text::tr("Matrix as %1").arg("MATLAB")},
             {PoseForm::Yaml, "yaml", Text::tr("Pose as %1").arg("YAML")},
             {PoseForm::Echo, "echo", Text::tr("Pose as %1").arg("tf2_echo")}}) {
        add(name, text, [&workspace, form = form](const Product& found) {
            const NodeId frame =
                explainOptions::linked(workspace.scene(), workspace.explainOptions().values(), explainOptions::frame);
            const QString name = QString::fromStdString(
                jsonString(frame == worldId ? "World" : workspace.scene().name(frame).toStdString()));
            return (form == PoseForm::Yaml ? "frame_id: " + name + u'\n' : QString()) + poseAs(form, found.matrix);
        });
    }
    menu.addSeparator();
    addCommand(
        menu,
        {"copy-urdf", Text::tr("Pose as a URDF Origin"),
         Text::tr("Copy it in the node's parent, before its own joint")},
        [&workspace] {
            copyInParent(
                workspace,
                [&](NodeId id) { return originOf(workspace.exact().evaluator(), id, workspace.clock().moment()); },
                [](NodeId, const Affine& pose) { return urdfOrigin(pose); });
        });
    addCommand(
        menu,
        {"copy-publisher", Text::tr("Pose as %1").arg("static_transform_publisher"),
         Text::tr("Copy a command that publishes it in the node's parent")},
        [&workspace, &scene = workspace.scene()] {
            copyInParent(
                workspace,
                [&](NodeId id) { return workspace.exactTransformNow(id, scene.node(id).parent).value_or(Affine()); },
                [&](NodeId id, const Affine& pose) {
                    const NodeId parent = scene.node(id).parent;
                    return staticTransformCommand(pose, parent == worldId ? "world" : scene.name(parent),
                                                  scene.name(id));
                });
        });
}

} // namespace orrery
