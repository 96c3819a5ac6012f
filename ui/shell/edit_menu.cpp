#include "core/edit/node_edits.h"
#include "core/text/text.h"
#include "ui/outliner/outliner.h"
#include "ui/shell/menus.h"
#include "ui/widgets/command.h"
#include "ui/widgets/plain_text.h"

#include <QMenu>

namespace orrery {
namespace {

void addHistoryCommands(QMenu& menu, Document& document) {
    QAction* undo = addCommand(menu, {"undo", {}, Text::tr("Take back the last edit"), {Qt::CTRL | Qt::Key_Z}, "undo"},
                               [&document] { document.undo(); });
    QAction* redo = addCommand(menu,
                               {"redo",
                                {},
                                Text::tr("Make the undone edit again"),
                                {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                                "redo"},
                               [&document] { document.redo(); });
    const auto refresh = [undo, redo, &history = document.history()] {
        undo->setText(Text::tr("&Undo %1").arg(menuText(history.undoText())).trimmed());
        undo->setEnabled(history.canUndo());
        redo->setText(Text::tr("&Redo %1").arg(menuText(history.redoText())).trimmed());
        redo->setEnabled(history.canRedo());
    };
    QObject::connect(&document.history(), &QUndoStack::indexChanged, &menu, refresh);
    refresh();
}

bool flagOfCurrent(Workspace& workspace, const Typed<bool>& flag) {
    return workspace.scene().node(workspace.selection().current()).values[flag];
}

} // namespace

void needSelection(Workspace& workspace, const QList<QAction*>& actions) {
    const auto refresh = [actions, &selection = workspace.selection()] {
        for (QAction* action : actions) {
            action->setEnabled(!selection.isEmpty());
        }
    };
    QObject::connect(&workspace.selection(), &Selection::changed, actions.front(), refresh);
    refresh();
}

void fillEditMenu(QMenu& menu, Workspace& workspace, Outliner& outliner) {
    Document& document = workspace.document();
    Selection& selection = workspace.selection();
    addHistoryCommands(menu, document);
    menu.addSeparator();
    needSelection(
        workspace,
        {addCommand(menu, {"rename", Text::tr("Re&name"), Text::tr("Rename the selected node"), {Qt::Key_F2}},
                    [&outliner] { outliner.renameCurrent(); }),
         addCommand(menu,
                    {"hide", Text::tr("&Hide or Show"), Text::tr("Hide the selection, or show it again"), {Qt::Key_H}},
                    [&] { setVisible(document, selection.ids(), !flagOfCurrent(workspace, nodes::visible)); }),
         addCommand(menu,
                    {"lock", Text::tr("&Lock or Unlock"), Text::tr("Keep the selection from being picked in a pane")},
                    [&] { setLocked(document, selection.ids(), !flagOfCurrent(workspace, nodes::locked)); }),
         addCommand(menu,
                    {"delete",
                     Text::tr("&Delete"),
                     Text::tr("Delete the selection with its descendants"),
                     {QKeySequence::Delete}},
                    [&] { deleteNodes(document, selection.take()); })});
    menu.addSeparator();
    addCommand(menu, {"select-all", Text::tr("Select &All"), Text::tr("Select every node"), {QKeySequence::SelectAll}},
               [&] { selection.set(workspace.scene().subtree(worldId)); });
    needSelection(workspace, {addCommand(menu,
                                         {"select-none",
                                          Text::tr("&Select None"),
                                          Text::tr("Select nothing, and show the scene's settings"),
                                          {Qt::Key_Escape}},
                                         [&] { selection.set({}); })});
}

} // namespace orrery
