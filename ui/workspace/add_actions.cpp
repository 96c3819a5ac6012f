#include "ui/workspace/add_actions.h"

#include "core/animators/presets.h"
#include "core/edit/add_reach.h"
#include "core/edit/names.h"
#include "core/edit/node_edits.h"
#include "core/edit/scene_size.h"
#include "core/math/roundoff.h"
#include "core/scene/camera_axes.h"
#include "core/text/colors.h"
#include "core/text/text.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"
#include "ui/widgets/file_dialog.h"
#include "ui/workspace/chosen_point.h"

#include <QAction>
#include <QApplication>
#include <QFileInfo>

namespace orrery {
namespace {

constexpr std::size_t mostOverlaysAtOnce = 100;

QAction* newAction(QObject* parent, const QString& group, const QString& key, const QString& text, const QString& help,
                   std::function<void()> run) {
    auto* action = new QAction(icon(key), text, parent);
    action->setObjectName(group + u'-' + key);
    action->setToolTip(help);
    QObject::connect(action, &QAction::triggered, parent, std::move(run));
    return action;
}

/// A new shape takes the colour of its node's frame.
Record newShape(Record suited, NodeId owner, const QString& file) {
    return !file.isEmpty() ? Record(suited.schema()).set(shapes::file, file)
                           : suited.set(shapes::color, packedColor(Theme::dark().frameColor(owner)));
}

Record suitedShape(const Workspace& workspace, const ShapeKind& kind) {
    return shapeToSuit(kind, usualSizeIn(workspace.compiled()), workspace.scene().convention());
}

/// Empty for a kind that needs no file, and nothing if the user cancels.
std::optional<QString> fileFor(const Workspace& workspace, const ShapeKind* kind) {
    if (kind != &shapeKindNamed("mesh")) {
        return QString();
    }
    const QString path = QApplication::activeWindow()
                             ? chooseFileFor(shapes::file, *QApplication::activeWindow(), workspace.files().folder())
                             : QString();
    return path.isEmpty() ? std::nullopt : std::optional(path);
}

void addChild(Workspace& workspace, const ShapeKind* kind) {
    const std::optional<QString> file = fileFor(workspace, kind);
    if (!file) {
        return;
    }
    Node node{.id = workspace.document().newId(), .parent = workspace.selection().current()};
    const QString name = !file->isEmpty() ? QFileInfo(*file).completeBaseName()
                         : kind           ? translatedLabel(kind->label)
                                          : Text::tr("Node");
    node.values.set(nodes::name, SiblingNames(workspace.scene(), node.parent).claim(name));
    if (kind) {
        node.shapes.push_back(newShape(suitedShape(workspace, *kind), node.id, *file));
    }
    // Bones make a limb: each turns about its own end, and carries its children at the other.
    const ShapeKind* bone = &shapeKindNamed("bone");
    if (kind == bone) {
        node.shapes.front().set(shapes::offset, nodeFromMesh(node.shapes.front()) * Vec3(0, 0.5, 0));
    }
    if (const std::vector<Record>& above = workspace.scene().node(node.parent).shapes;
        above.size() == 1 && &above.front().schema() == bone) {
        node.values.set(nodes::position, withoutRoundoff(nodeFromMesh(above.front()) * Vec3(0, 0.5, 0), Vec3(0)));
    }
    addNode(workspace.document(), std::move(node));
}

void toggleOverlay(Workspace& workspace, const OverlayKind& kind) {
    const std::vector<NodeId> ids = workspace.selection().ids();
    OverlayList& list = workspace.overlays();
    if (kind.fromSelection) {
        list.add(kind.fromSelection(ids, workspace.activeView().frame));
        return;
    }
    if (ids.size() > mostOverlaysAtOnce) {
        emit workspace.refused(Text::tr("Select at most %1 nodes for that.").arg(mostOverlaysAtOnce));
        return;
    }
    const bool removes = list.find(kind, ids.back()) != nullptr;
    for (const NodeId id : ids) {
        if (LiveRecord* overlay = list.find(kind, id); overlay && removes) {
            list.remove(overlay);
        } else if (!overlay && !removes) {
            list.add(Record(kind).set(overlays::node, id));
        }
    }
}

void addPart(Workspace& workspace, Part part, const QString& label, const std::function<Record(const Node&)>& make) {
    std::vector<NodeId> ids = workspace.selection().ids();
    const Record sample = make({});
    if (part == Part::Animator) {
        std::erase_if(ids, [&](NodeId id) { return !hasRoomFor(workspace.scene().node(id).animators, sample); });
    }
    if (ids.empty()) {
        emit workspace.refused(Text::tr("A node has at most one %1 animator.").arg(label));
    }
    editParts(workspace.document(), Text::tr("Add %1 to %2").arg(label, nodesInWords(workspace.scene(), ids)), ids,
              part, [&](const Node& node, std::vector<Record>& records) { records.push_back(make(node)); });
}

void addReachToSelection(Workspace& workspace, bool aims) {
    const Remark remark = addReach(workspace.document(), workspace.exact().evaluator(), workspace.clock().moment(),
                                   std::vector(workspace.selection().ids()), aims);
    if (remark) {
        workspace.tools().set(tools::tool, Tool::Move);
    }
    workspace.report(remark);
}

} // namespace

QList<QAction*> addNodeActions(Workspace& workspace, QObject* parent) {
    QList<QAction*> actions{newAction(parent, "add-node", "empty", Text::tr("Empty Node"),
                                      Text::tr("Add a node with no shape, under the selected one"),
                                      [&workspace] { addChild(workspace, nullptr); })};
    for (const ShapeKind* kind : shapeKinds()) {
        const QString label = translatedLabel(kind->label);
        // The toolbar has room only for the plain solids.
        const bool isPlain = kind != &shapeKindNamed("bone") && kind != &shapeKindNamed("mesh");
        actions << newAction(parent, isPlain ? "add-node" : "add", kind->key, label,
                             Text::tr("%1: add a node with this shape, under the selected one").arg(label),
                             [&workspace, kind] { addChild(workspace, kind); });
    }
    return actions;
}

QList<QAction*> addShapeActions(Workspace& workspace, QObject* parent) {
    QList<QAction*> actions;
    for (const ShapeKind* kind : shapeKinds()) {
        const QString label = translatedLabel(kind->label);
        actions << newAction(parent, "add-shape", kind->key, label, Text::tr("Give the selected node one more shape"),
                             [&workspace, kind, label] {
                                 if (const std::optional<QString> file = fileFor(workspace, kind)) {
                                     const Record suited = suitedShape(workspace, *kind);
                                     addPart(workspace, Part::Shape, label,
                                             [&](const Node& node) { return newShape(suited, node.id, *file); });
                                 }
                             });
    }
    return actions;
}

QList<QAction*> addAnimatorActions(Workspace& workspace, QObject* parent) {
    QList<QAction*> actions;
    const auto add = [&](const char* group, const AnimatorPreset& preset) {
        const QString label = translatedLabel(preset.label);
        actions << newAction(
            parent, group, preset.key, label, translatedLabel(preset.help), [&workspace, &preset, label] {
                addPart(workspace, Part::Animator, label,
                        [&](const Node& node) { return preset.make(node, workspace.scene().convention()); });
                if (preset.plays) {
                    workspace.clock().setPlaying(true);
                } else if (static_cast<const AnimatorKind*>(preset.kind)->keepsPlaces) {
                    bringPathIntoView(workspace);
                }
            });
    };
    std::ranges::for_each(wavePresets(), [&](const AnimatorPreset& preset) { add("add-animator", preset); });
    actions.emplace_back(new QAction(parent))->setSeparator(true);
    std::ranges::for_each(otherPresets(), [&](const AnimatorPreset& preset) { add("add-live", preset); });
    actions << newAction(parent, "add", "reach", Text::tr("Reach"),
                         Text::tr("Make a target that the selected foot, hand or tool goes to, by the joints above it"),
                         [&workspace] { addReachToSelection(workspace, false); })
            << newAction(
                   parent, "add", "aim", Text::tr("Aim by Joints"),
                   Text::tr("Make a target that the selected barrel or head aims at, within its yaw and pitch limits"),
                   [&workspace] { addReachToSelection(workspace, true); });
    return actions;
}

QAction* pasteAnimatorsAction(Workspace& workspace, QObject* parent) {
    auto* action = new QAction(Text::tr("Paste Animators"), parent);
    action->setObjectName("paste-animators");
    action->setToolTip(Text::tr("Give every selected node the animators that were copied"));
    QObject::connect(action, &QAction::triggered, parent,
                     [&workspace] { workspace.copiedAnimators().pasteOnto(workspace.selection().ids()); });
    const auto refresh = [action, &workspace] {
        action->setEnabled(!workspace.selection().isEmpty() && !workspace.copiedAnimators().isEmpty());
    };
    QObject::connect(&workspace.selection(), &Selection::changed, action, refresh);
    QObject::connect(&workspace.copiedAnimators(), &AnimatorClipboard::changed, action, refresh);
    refresh();
    return action;
}

QAction* addCameraAction(Workspace& workspace, QObject* parent) {
    return newAction(
        parent, "add", "camera", Text::tr("Camera"),
        Text::tr("Add a camera under the selected node. View from it to look through it"), [&workspace] {
            const Convention convention = workspace.scene().convention();
            Node node{.id = workspace.document().newId(), .parent = workspace.selection().current()};
            // It starts with the active pane's view.
            const auto [frame, projection] = workspace.activeView();
            const Mat3 axes = projection.axes() * glm::transpose(lensAxesOf(node, convention).picture());
            const Placement placed = decompose(workspace.exactTransformNow(frame, node.parent).value_or(Affine()) *
                                               Affine{axes, projection.eye()});
            const double distance = projection.camera().distance;
            node.values.set(nodes::name, SiblingNames(workspace.scene(), node.parent).claim(Text::tr("Camera")))
                .set(nodes::position, roundedBelow(placed.position, distance / 100))
                .set(nodes::rotation, roundedBelow(placed.rotation, 0.1))
                .set(nodes::fov, projection.camera().fov)
                .set(nodes::nearClip, roundedBelow(distance / 20, distance / 200))
                .set(nodes::farClip, roundedBelow(1.6 * distance, distance / 10));
            addNode(workspace.document(), std::move(node));
        });
}

QList<QAction*> addOverlayActions(Workspace& workspace, QObject* parent) {
    QList<QAction*> actions;
    for (const OverlayKind* kind : overlays::kinds()) {
        actions << newAction(parent, "overlay", kind->key, translatedLabel(kind->label), translatedLabel(kind->help),
                             [&workspace, kind] { toggleOverlay(workspace, *kind); });
    }
    return actions;
}

} // namespace orrery
