#include "core/text/text.h"
#include "ui/outliner/outliner.h"
#include "ui/shell/menus/menus.h"
#include "ui/widgets/command.h"

#include <QMenu>

namespace orrery {

void fillBranchMenu(QMenu& menu, Workspace& workspace, Outliner& outliner) {
    Selection& selection = workspace.selection();
    const Scene& scene = workspace.scene();
    const auto selectedOrWorld = [&] { return selection.isEmpty() ? std::vector{worldId} : selection.ids(); };
    QAction* parents = addCommand(menu,
                                  {"select-parent",
                                   Text::tr("Select &Parent"),
                                   Text::tr("Select the parent of each selected node"),
                                   {Qt::CTRL | Qt::Key_BracketLeft}},
                                  [&] {
                                      std::vector<NodeId> ids;
                                      for (const NodeId id : selection.ids()) {
                                          ids.push_back(scene.node(id).parent == worldId ? id : scene.node(id).parent);
                                      }
                                      selection.set(ids);
                                  });
    QAction* children = addCommand(menu,
                                   {"select-children",
                                    Text::tr("Select &Children"),
                                    Text::tr("Select the children of each selected node"),
                                    {Qt::CTRL | Qt::Key_BracketRight}},
                                   [&, selectedOrWorld] {
                                       std::vector<NodeId> ids;
                                       for (const NodeId id : selectedOrWorld()) {
                                           std::ranges::copy(scene.children(id), std::back_inserter(ids));
                                       }
                                       selection.set(ids);
                                   });
    menu.addSeparator();
    QAction* fold = addCommand(menu,
                               {"fold-branch",
                                Text::tr("&Fold the Branch"),
                                Text::tr("Close every row of the selection and below it, or with none the whole tree"),
                                {Qt::ALT | Qt::Key_Left}},
                               [&, selectedOrWorld] { outliner.foldBranches(selectedOrWorld()); });
    QAction* unfold = addCommand(menu,
                                 {"unfold-branch",
                                  Text::tr("&Unfold the Branch"),
                                  Text::tr("Open every row of the selection and below it, or with none the whole tree"),
                                  {Qt::ALT | Qt::Key_Right}},
                                 [&, selectedOrWorld] { outliner.unfoldBranches(selectedOrWorld()); });

    const auto refresh = [&, selectedOrWorld, parents, children, fold, unfold] {
        parents->setEnabled(std::ranges::any_of(
            selection.ids(), [&](NodeId id) { return scene.contains(id) && scene.node(id).parent != worldId; }));
        const bool hasChildren = std::ranges::any_of(
            selectedOrWorld(), [&](NodeId id) { return scene.contains(id) && !scene.children(id).empty(); });
        for (QAction* action : {children, fold, unfold}) {
            action->setEnabled(hasChildren);
        }
    };
    QObject::connect(&selection, &Selection::changed, &menu, refresh);
    // One step may change the tree thousands of times, so only its end counts.
    QObject::connect(&workspace.document().history(), &QUndoStack::indexChanged, &menu, refresh);
    QObject::connect(&workspace.document(), &Document::changed, &menu, [refresh](const Change& change) {
        if (change.kind == Change::Kind::Reset) {
            refresh();
        }
    });
    refresh();
}

} // namespace orrery
