#include "core/text/text.h"
#include "ui/shell/menus/menus.h"
#include "ui/widgets/command.h"
#include "ui/workspace/add_actions.h"

#include <QMenu>

namespace orrery {

void fillAddMenu(QMenu& menu, Workspace& workspace) {
    menu.addActions(addNodeActions(workspace, &menu));
    menu.addAction(addCameraAction(workspace, &menu));
    addRobotParts(menu, workspace);
    menu.addSeparator();
    const QList<QAction*> animators = addAnimatorActions(workspace, &menu);
    menu.addActions(animators);
    menu.addSeparator();
    QMenu* shapeMenu = menu.addMenu(Text::tr("Shape to the Selection"));
    shapeMenu->addActions(addShapeActions(workspace, shapeMenu));
    needSelection(workspace, animators + shapeMenu->actions() + QList{shapeMenu->menuAction()});

    auto* atPointer = new QMenu(&menu);
    atPointer->addActions(menu.actions());
    menu.addSeparator();
    addCommand(menu,
               {"add-at-pointer",
                Text::tr("This Menu at the Pointer"),
                Text::tr("Open this menu where the pointer is"),
                {Qt::SHIFT | Qt::Key_A}},
               [atPointer] { atPointer->popup(QCursor::pos()); });
}

} // namespace orrery
