#include "ui/timeline/take_controls.h"

#include "core/text/text.h"
#include "ui/widgets/command.h"
#include "ui/widgets/plain_text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QStyle>
#include <QTimer>
#include <QToolButton>

namespace orrery {

QWidget* newTakeControls(Workspace& workspace, QMenu& menu, KeyBars& bars) {
    Take& take = workspace.take();
    menu.addSeparator();
    QAction* keep = addCommand(menu,
                               {"keep-take",
                                Text::tr("&Keep the Take"),
                                Text::tr("Make the new take the scene's recorded keys"),
                                {Qt::CTRL | Qt::Key_T}},
                               [&take] { take.keep(); });
    QAction* discard = addCommand(
        menu, {"discard-take", Text::tr("&Discard the Take"), Text::tr("Go back to the scene's recorded keys")},
        [&take] { take.discard(); });
    QAction* clear = addCommand(
        menu, {"clear-keys", Text::tr("&Clear the Recorded Keys"), Text::tr("Take every key press out of the scene")},
        [&take] { take.clearAll(); });
    auto* controls = new QWidget;
    auto* row = new QHBoxLayout(controls);
    row->setContentsMargins(6, 0, 0, 0);
    QLabel* state = plainLabel();
    row->addWidget(state, 1);
    for (const auto& [action, text] : {std::pair(keep, Text::tr("Keep")), std::pair(discard, Text::tr("Discard")),
                                       std::pair(clear, Text::tr("Clear"))}) {
        auto* button = new QToolButton;
        action->setIconText(text);
        button->setDefaultAction(action);
        button->setObjectName(action->objectName());
        button->setProperty("role", "button");
        QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
        row->addWidget(button);
    }
    // A burst of changes compiles the scene once.
    auto* soon = new QTimer(controls);
    soon->setSingleShot(true);
    QObject::connect(soon, &QTimer::timeout, controls, [=, &workspace, &take, &bars] {
        const bool hasInput = !workspace.scene().input.empty();
        keep->setEnabled(take.exists());
        discard->setEnabled(take.exists());
        clear->setEnabled(hasInput && !take.exists());
        const QString kept =
            hasInput ? Text::tr("Recorded keys") : Text::tr("Keys that you press while it plays show here");
        state->setText(take.isRecording() ? Text::tr("● Recording a take")
                       : take.exists()    ? Text::tr("A new take, not in the file yet")
                                          : kept);
        state->setProperty("role", take.exists() ? "warning" : "hint");
        state->style()->polish(state);
        const bool hasKeys = hasInput || take.exists() || !workspace.compiled().rig().keyboardUses().empty();
        controls->setVisible(hasKeys);
        bars.setVisible(hasKeys);
    });
    QObject::connect(&take, &Take::changed, soon, qOverload<>(&QTimer::start));
    QObject::connect(&workspace.document(), &Document::changed, soon, qOverload<>(&QTimer::start));
    controls->hide();
    bars.hide();
    soon->start();
    return controls;
}

} // namespace orrery
