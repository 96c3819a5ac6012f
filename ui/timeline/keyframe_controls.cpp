#include "ui/timeline/keyframe_controls.h"

#include "core/text/text.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace orrery {

namespace {

void chooseClip(Workspace& workspace, int index) {
    const Scene& scene = workspace.scene();
    const QString name = scene.settings()[settings::clips].value(index);
    workspace.document().setValues(Text::tr("Play the clip \"%1\"").arg(oneLine(name)),
                                   {{{worldId}, &settings::clip, index == 0 ? QString() : name},
                                    {{worldId}, &settings::length, keyframes::lengthOnSwitchTo(scene, name)}});
}

} // namespace

QWidget* newKeyframeControls(Workspace& workspace, const QMenu& menu, const SelectedTracks& tracks,
                             KeyframeStrip& strip) {
    auto* clips = new ChoiceBox;
    clips->setObjectName("clips");
    // A list with a scroll bar, where the usual menu of hundreds would fill the screen.
    clips->setStyleSheet("QComboBox { combobox-popup: 0; }");
    clips->setMaxVisibleItems(20);
    clips->setAccessibleName(Text::tr("Clip"));
    clips->setToolTip(Text::tr("The clip that plays"));
    QObject::connect(clips, &QComboBox::activated, clips, [&workspace](int index) { chooseClip(workspace, index); });

    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    row->addWidget(plainLabel(Text::tr("Key"), "hint"));
    QToolButton* button = nullptr;
    for (const char* name : {"key-position", "key-rotation", "key-scale", "key-joints"}) {
        button = new QToolButton;
        button->setDefaultAction(menu.findChild<QAction*>(name));
        button->setProperty("role", "button");
        row->addWidget(button);
    }
    row->addStretch();

    auto* controls = new QWidget;
    auto* column = new QVBoxLayout(controls);
    column->setContentsMargins(6, 0, MarkStrip::nameWidth, 0);
    column->setSpacing(1);
    column->addStretch();
    column->addWidget(clips);
    column->addLayout(row);

    const auto refresh = [clips, controls, jointsButton = button, &workspace, &strip] {
        const QStringList all = workspace.scene().settings()[settings::clips];
        clips->clear();
        std::ranges::for_each(all, [clips](const QString& name) { clips->addItem(oneLine(name)); });
        clips->setCurrentIndex(static_cast<int>(all.indexOf(workspace.scene().clip())));
        clips->setVisible(!all.isEmpty());
        jointsButton->setVisible(!workspace.compiled().rig().joints().empty());
        const bool isNeeded = !all.isEmpty() || workspace.compiled().rig().hasKeyframes();
        controls->setVisible(isNeeded);
        strip.setVisible(isNeeded);
    };
    QObject::connect(&tracks, &SelectedTracks::settled, controls, refresh);
    controls->hide();
    strip.hide();
    return controls;
}

} // namespace orrery
