#include "ui/workspace/add_actions.h"

#include "core/animators/joint.h"
#include "core/animators/look_at.h"
#include "core/animators/presets.h"
#include "core/edit/names.h"
#include "core/edit/node_edits.h"
#include "core/text/colors.h"
#include "core/text/text.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"

#include <QAction>

namespace orrery {
namespace {

QAction* newAction(QObject* parent, const QString& group, const QString& key, const QString& text, const QString& help,
                   std::function<void()> run) {
    auto* action = new QAction(icon(key), text, parent);
    action->setObjectName(group + u'-' + key);
    action->setToolTip(help);
    QObject::connect(action, &QAction::triggered, parent, std::move(run));
    return action;
}

/// A new shape takes the colour of its node's frame.
Record newShape(const ShapeKind& kind, NodeId owner) {
    return Record(kind).set(shapes::color, packedColor(Theme::dark().frameColor(owner)));
}

void addChild(Workspace& workspace, const ShapeKind* kind) {
    Node node{.id = workspace.document().newId(), .parent = workspace.selection().current()};
    const QString name = kind ? translatedLabel(kind->label) : Text::tr("Node");
    node.values.set(nodes::name, SiblingNames(workspace.scene(), node.parent).claim(name));
    if (kind) {
        node.shapes.push_back(newShape(*kind, node.id));
    }
    addNode(workspace.document(), std::move(node));
}

void addPart(Workspace& workspace, Part part, const QString& label, const std::function<Record(const Node&)>& make) {
    std::vector<NodeId> ids = workspace.selection().ids();
    const Record sample = make({});
    if (part == Part::Animator && !kindOfAnimator(sample).isWave) {
        std::erase_if(ids, [&](NodeId id) {
            return std::ranges::any_of(workspace.scene().node(id).animators,
                                       [&](const Record& animator) { return &animator.schema() == &sample.schema(); });
        });
    }
    if (ids.empty()) {
        emit workspace.refused(Text::tr("A node has at most one %1 animator.").arg(label));
    }
    editParts(workspace.document(), Text::tr("Add %1 to %2").arg(label, nodesInWords(workspace.scene(), ids)), ids,
              part, [&](const Node& node, std::vector<Record>& records) { records.push_back(make(node)); });
}

} // namespace

QList<QAction*> addNodeActions(Workspace& workspace, QObject* parent) {
    QList<QAction*> actions{newAction(parent, "add-node", "empty", Text::tr("Empty Node"),
                                      Text::tr("Add a node with no shape, under the selected one"),
                                      [&workspace] { addChild(workspace, nullptr); })};
    for (const ShapeKind* kind : shapeKinds()) {
        const QString label = translatedLabel(kind->label);
        actions << newAction(parent, "add-node", kind->key, label,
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
                                 addPart(workspace, Part::Shape, label,
                                         [&](const Node& node) { return newShape(*kind, node.id); });
                             });
    }
    return actions;
}

QList<QAction*> addAnimatorActions(Workspace& workspace, QObject* parent) {
    QList<QAction*> actions;
    bool wasPlain = true;
    for (const AnimatorPreset& preset : animatorPresets()) {
        if (std::exchange(wasPlain, preset.isPlain) != preset.isPlain) {
            actions << new QAction(parent);
            actions.back()->setSeparator(true);
        }
        const QString label = translatedLabel(preset.label);
        actions << newAction(parent, preset.isPlain ? "add-animator" : "add-live", preset.key, label,
                             translatedLabel(preset.help), [&workspace, &preset, label] {
                                 addPart(workspace, Part::Animator, label, [&](const Node& node) {
                                     return preset.make(node, workspace.scene().convention());
                                 });
                                 // A joint or a look has no motion of its own to show.
                                 if (const Record sample = preset.make({}, {});
                                     &sample.schema() != &joint::kind && &sample.schema() != &lookAt::kind) {
                                     workspace.clock().setPlaying(true);
                                 }
                             });
    }
    return actions;
}

} // namespace orrery
