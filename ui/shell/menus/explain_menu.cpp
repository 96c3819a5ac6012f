#include "core/text/text.h"
#include "ui/explain/explain_panel.h"
#include "ui/findings/findings_panel.h"
#include "ui/shell/menus/menus.h"
#include "ui/widgets/command.h"
#include "ui/workspace/add_actions.h"

#include <QMenu>

namespace orrery {

void fillExplainMenu(QMenu& menu, Workspace& workspace, ExplainPanel& panel, FindingsPanel& findings) {
    const auto raise = [&panel] {
        panel.parentWidget()->show();
        panel.parentWidget()->raise();
    };
    addCommand(menu,
               {"explain",
                Text::tr("&Explain the Selection"),
                Text::tr("Show why it is where it is, in the active pane's frame"),
                {Qt::CTRL | Qt::Key_E}},
               [&workspace, raise] {
                   if (!workspace.selection().isEmpty()) {
                       workspace.explainOptions().set(explainOptions::node, workspace.selection().current());
                   }
                   workspace.explainOptions().set(explainOptions::frame, workspace.activeView().frame);
                   raise();
               });
    QAction* stepping = addToggle(menu,
                                  {"step-through",
                                   Text::tr("&Step Through"),
                                   translatedLabel(explainOptions::stepping.help),
                                   {Qt::CTRL | Qt::SHIFT | Qt::Key_E}},
                                  [&workspace, raise](bool on) {
                                      workspace.explainOptions().set(explainOptions::stepping, on);
                                      raise();
                                  });
    QObject::connect(&workspace.explainOptions(), &LiveRecord::changed, stepping, [&workspace, stepping] {
        stepping->setChecked(workspace.explainOptions()[explainOptions::stepping]);
    });
    needSelection(workspace, {addCommand(menu,
                                         {"why-jump", Text::tr("&Why Did It Jump?"),
                                          Text::tr("Rank the edges and joints by their share of the selection's step")},
                                         [&findings] {
                                             findings.parentWidget()->show();
                                             findings.parentWidget()->raise();
                                             findings.explainJump();
                                         })});
    panel.copyMenu()->setParent(&menu, Qt::Popup);
    menu.addMenu(panel.copyMenu());
    menu.addSeparator();
    const QList<QAction*> adders = addOverlayActions(workspace, &menu);
    adders.front()->setShortcut(Qt::SHIFT | Qt::Key_T);
    menu.addActions(adders);
    needSelection(workspace, adders);
    QAction* clear = addCommand(menu,
                                {"clear-overlays", Text::tr("&Remove All Overlays"),
                                 Text::tr("Take away every trail, exposure, arrow, measure and plot")},
                                [&workspace] { workspace.overlays().set({}); });
    QObject::connect(&workspace.overlays(), &OverlayList::listChanged, clear,
                     [&workspace, clear] { clear->setEnabled(!workspace.overlays().all().empty()); });
    clear->setEnabled(false);
}

} // namespace orrery
