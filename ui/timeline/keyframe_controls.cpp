#include "ui/timeline/keyframe_controls.h"

#include "core/edit/keyframe_edits.h"
#include "core/text/text.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/command.h"
#include "ui/widgets/plain_text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QTimer>
#include <QToolButton>

namespace orrery {

namespace {

void deleteKeysNow(Workspace& workspace) {
    std::vector<ValueEdit> edits;
    for (const NodeId id : workspace.selection().ids()) {
        for (const KeyTrack& track : playingTracks(workspace.scene(), id)) {
            std::ranges::move(keyframeMoved(workspace.scene(), track, workspace.clock().moment().seconds, std::nullopt),
                              std::back_inserter(edits));
        }
    }
    workspace.document().setValues(Text::tr("Delete keys"), std::move(edits));
}

void chooseClip(Workspace& workspace, int index) {
    const Scene& scene = workspace.scene();
    const QString name = scene.settings()[settings::clips].value(index);
    workspace.document().setValues(Text::tr("Play the clip \"%1\"").arg(oneLine(name)),
                                   {{{worldId}, &settings::clip, index == 0 ? QString() : name},
                                    {{worldId}, &settings::length, keyframes::lengthOnSwitchTo(scene, name)}});
}

} // namespace

QWidget* newKeyframeControls(Workspace& workspace, QMenu& menu, KeyframeStrip& strip) {
    auto* controls = new QWidget;
    auto* row = new QHBoxLayout(controls);
    row->setContentsMargins(6, 0, 0, 0);
    row->setSpacing(3);
    auto* clips = new ChoiceBox;
    clips->setObjectName("clips");
    clips->setAccessibleName(Text::tr("Clip"));
    clips->setToolTip(Text::tr("The clip that plays"));
    QObject::connect(clips, &QComboBox::activated, controls, [&workspace](int index) { chooseClip(workspace, index); });
    row->addWidget(clips, 1);
    row->addStretch();
    row->addWidget(plainLabel(Text::tr("Key"), "hint"));

    menu.addSeparator();
    QList<QAction*> actions;
    const auto addKeying = [&](const QString& name, const QString& text, const QList<QKeySequence>& keys,
                               const std::vector<KeyframeTarget>& properties) {
        return actions.emplace_back(addCommand(
            menu, {name, text, Text::tr("Set a key for the selection at this frame"), keys}, [&workspace, properties] {
                workspace.clock().setPlaying(false);
                std::vector<FieldAddress> fields;
                for (const NodeId id : workspace.selection().ids()) {
                    for (const KeyframeTarget keyed : properties) {
                        fields.push_back({{id}, &keyframes::standsFor(keyed)});
                    }
                }
                workspace.report(addKeyframes(workspace.document(), workspace.compiled().evaluator(),
                                              workspace.clock().moment(), fields));
            }));
    };
    addKeying("key-all", Text::tr("Key Position, Rotation and Scale"), {Qt::Key_I},
              {allKeyframeTargets.begin(), allKeyframeTargets.end()});
    const std::array names{Text::tr("Position"), Text::tr("Rotation"), Text::tr("Scale")};
    for (const KeyframeTarget keyed : allKeyframeTargets) {
        const auto index = static_cast<int>(keyed);
        auto* button = new QToolButton;
        button->setDefaultAction(addKeying(
            QStringLiteral("key-") + keyframes::property.choices[index].key, Text::tr("Key %1").arg(names.at(index)),
            {Qt::SHIFT | std::array{Qt::Key_W, Qt::Key_E, Qt::Key_R}.at(index)}, {keyed}));
        button->defaultAction()->setIconText(names.at(index));
        button->setProperty("role", "button");
        row->addWidget(button);
    }
    actions << addCommand(menu,
                          {"delete-keys",
                           Text::tr("Delete the Keys at This Frame"),
                           Text::tr("Take away the selection's keys here"),
                           {Qt::ALT | Qt::Key_I}},
                          [&workspace] { deleteKeysNow(workspace); });

    const auto refresh = [=, &workspace, &strip] {
        const QStringList all = workspace.scene().settings()[settings::clips];
        clips->clear();
        std::ranges::for_each(all, [clips](const QString& name) { clips->addItem(oneLine(name)); });
        clips->setCurrentIndex(static_cast<int>(all.indexOf(workspace.scene().clip())));
        clips->setVisible(!all.isEmpty());
        std::ranges::for_each(actions, [&](QAction* action) { action->setEnabled(!workspace.selection().isEmpty()); });
        const bool isNeeded = !all.isEmpty() || workspace.compiled().rig().hasKeyframes();
        controls->setVisible(isNeeded);
        strip.setVisible(isNeeded);
    };
    auto* soon = new QTimer(controls);
    soon->setSingleShot(true);
    QObject::connect(soon, &QTimer::timeout, controls, refresh);
    QObject::connect(&workspace.document(), &Document::changed, soon, qOverload<>(&QTimer::start));
    QObject::connect(&workspace.selection(), &Selection::changed, soon, qOverload<>(&QTimer::start));
    refresh();
    return controls;
}

} // namespace orrery
