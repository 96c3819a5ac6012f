#include "ui/timeline/keying_commands.h"

#include "core/edit/curve_edits.h"
#include "core/edit/fields_to_key.h"
#include "core/scene/node_lookup.h"
#include "core/text/text.h"
#include "ui/widgets/command.h"
#include "ui/widgets/search_popup.h"

#include <QMenu>

namespace orrery {

namespace {

/// Keeps the action enabled while the test passes.
QAction* enabledWhile(const SelectedTracks& tracks, const std::function<bool()>& applies, QAction* action) {
    action->setEnabled(false);
    QObject::connect(&tracks, &SelectedTracks::settled, action, [action, applies] { action->setEnabled(applies()); });
    return action;
}

void keyNow(Workspace& workspace, const std::vector<FieldAddress>& fields) {
    workspace.clock().setPlaying(false);
    workspace.report(
        addKeyframes(workspace.document(), workspace.exact().evaluator(), workspace.clock().moment(), fields));
}

std::vector<FieldAddress> robotJoints(Workspace& workspace) {
    return jointsOfRobots(workspace.scene(), workspace.compiled().rig(), workspace.selection().ids());
}

void chooseJointToKey(Workspace& workspace, QWidget& window) {
    const std::vector<FieldAddress> fields = robotJoints(workspace);
    const auto entry = [fields, &scene = workspace.scene()](int row) {
        return SearchPopup::Entry{.text = oneLine(joint::shownName(scene, fields[row].address)),
                                  .detail = shownName(scene, fields[row].address.node)};
    };
    auto* popup = new SearchPopup(&window, Text::tr("The joint to key"), static_cast<int>(fields.size()), entry);
    QObject::connect(popup, &SearchPopup::chosen, &window,
                     [&workspace, fields](int row) { keyNow(workspace, {fields[row]}); });
    QObject::connect(&workspace.document(), &Document::changed, popup, &QWidget::close);
    popup->openInWindow();
}

void addKeySetting(QMenu& menu, Workspace& workspace, const SelectedTracks& tracks) {
    const Selection& selection = workspace.selection();
    const auto hasSelection = [&selection] { return !selection.isEmpty(); };
    enabledWhile(
        tracks, hasSelection,
        addCommand(menu,
                   {"key-all",
                    Text::tr("&Key the Selection"),
                    Text::tr("Key its joints at this frame or, if it has none, its position, rotation and scale"),
                    {Qt::Key_I}},
                   [&] {
                       keyNow(workspace,
                              usualFieldsToKey(workspace.scene(), workspace.compiled().rig(), selection.ids()));
                   }));
    for (const auto& [keyed, name, keyCode] : {std::tuple(&nodes::position, Text::tr("Position"), Qt::Key_W),
                                               std::tuple(&nodes::rotation, Text::tr("Rotation"), Qt::Key_E),
                                               std::tuple(&nodes::scale, Text::tr("Scale"), Qt::Key_R)}) {
        const Command command{QStringLiteral("key-") + keyed->key,
                              Text::tr("Key %1").arg(name),
                              Text::tr("Set a key for the selection at this frame"),
                              {Qt::SHIFT | keyCode}};
        const auto run = [&workspace, &selection, property = keyed] {
            std::vector<FieldAddress> fields;
            for (const NodeId id : selection.ids()) {
                fields.push_back({{id}, property});
            }
            keyNow(workspace, fields);
        };
        enabledWhile(tracks, hasSelection, addCommand(menu, command, run))->setIconText(name);
    }
    const auto hasJoints = [&workspace] {
        return !workspace.compiled().rig().joints().empty() &&
               (workspace.selection().isEmpty() || !robotJoints(workspace).empty());
    };
    enabledWhile(
        tracks, hasJoints,
        addCommand(menu,
                   {"key-joints",
                    Text::tr("Key All the Robot's &Joints"),
                    Text::tr("Key every joint of the selected robot at this frame, or with no selection of the scene"),
                    {Qt::SHIFT | Qt::Key_I}},
                   [&] { keyNow(workspace, robotJoints(workspace)); }))
        ->setIconText(Text::tr("Joints"));
    enabledWhile(tracks, hasJoints,
                 addCommand(menu,
                            {"key-joint", Text::tr("Key &One Joint…"), Text::tr("Choose a joint to key at this frame")},
                            [&] { chooseJointToKey(workspace, *menu.parentWidget()->window()); }));
}

void deleteKeysNow(Workspace& workspace, const SelectedTracks& tracks) {
    workspace.clock().setPlaying(false);
    const double now = workspace.clock().moment().seconds;
    std::vector<ValueEdit> edits;
    for (const KeyTrack& track : tracks.all()) {
        if (hasKeyAt(workspace.scene(), track, now)) {
            std::ranges::move(keyframeMoved(workspace.scene(), track, now, std::nullopt), std::back_inserter(edits));
        }
    }
    workspace.report(edits.empty() ? failure(Text::tr("The selection has no key at this frame."))
                                   : workspace.document().setValues(Text::tr("Delete keys"), std::move(edits)));
}

void addRotationSwitch(QMenu& menu, Workspace& workspace, const SelectedTracks& tracks, const Command& command,
                       KeyframeTarget wanted) {
    const auto others = [&scene = workspace.scene(), &tracks, wanted] {
        std::vector<KeyTrack> found;
        std::ranges::copy_if(tracks.all(), std::back_inserter(found), [&](const KeyTrack& track) {
            return fieldOf(scene, track).property == &nodes::rotation &&
                   scene.record(track.animator)[keyframes::property] != wanted;
        });
        return found;
    };
    const auto run = [&workspace, others, wanted] {
        if (switchRotationKeys(workspace.document(), others(), wanted)) {
            emit workspace.remarked(
                Text::tr("Quaternions go the short way, so a turn of over 180° between two keys has changed."));
        }
    };
    enabledWhile(tracks, [others] { return !others().empty(); }, addCommand(menu, command, run));
}

} // namespace

void addKeyingCommands(QMenu& menu, Workspace& workspace, const SelectedTracks& tracks) {
    addKeySetting(menu, workspace, tracks);
    enabledWhile(
        tracks, [&] { return !workspace.selection().isEmpty() && !tracks.all().empty(); },
        addCommand(menu,
                   {"delete-keys",
                    Text::tr("Delete the Keys at This Frame"),
                    Text::tr("Take away the selection's keys here"),
                    {Qt::ALT | Qt::Key_I}},
                   [&] { deleteKeysNow(workspace, tracks); }));
    menu.addSeparator();
    addRotationSwitch(menu, workspace, tracks,
                      {"keys-as-angles", Text::tr("Rotate by &Angles"),
                       Text::tr("Make the selection's rotation keys three angles, each with a curve of its own")},
                      KeyframeTarget::Angles);
    addRotationSwitch(
        menu, workspace, tracks,
        {"keys-as-quaternions", Text::tr("Rotate by &Quaternions (Slerp)"),
         Text::tr("Make the selection's rotation keys quaternions, which turn the short way about one axis")},
        KeyframeTarget::Rotation);
    const auto lengthen = [&] {
        workspace.report(workspace.document().setValues(Text::tr("Lengthen the timeline"),
                                                        {{{worldId}, &settings::length, tracks.keyedTicks().last}}));
    };
    enabledWhile(
        tracks, [&] { return tracks.keyedTicks().last > workspace.scene().settings()[settings::length]; },
        addCommand(menu,
                   {"lengthen-timeline", Text::tr("&Lengthen the Timeline to the Keys"),
                    Text::tr("End the timeline at the selection's last key")},
                   lengthen));
}

} // namespace orrery
