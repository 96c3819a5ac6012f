#include "core/text/text.h"
#include "ui/shell/menus/menus.h"
#include "ui/widgets/command.h"
#include "ui/workspace/chosen_point.h"

#include <QMenu>

namespace orrery {
namespace {

void chooseNeighbour(Workspace& workspace, int step) {
    if (const std::optional<Route> route = currentRoute(workspace)) {
        const std::optional<RoutePoint> chosen = chosenPoint(workspace);
        const int from = chosen ? chosen->index : step > 0 ? -1 : 0;
        workspace.selection().choosePoint((from + step + route->size()) % route->size());
    }
}

void addNextPoint(Workspace& workspace) {
    if (const std::optional<Route> route = currentRoute(workspace); route && route->isPath()) {
        const std::optional<RoutePoint> chosen = chosenPoint(workspace);
        addPoint(workspace, RoutePoint::after(*route, chosen ? chosen->index : route->size() - 1));
    }
}

} // namespace

void fillPointsMenu(QMenu& menu, Workspace& workspace) {
    Selection& selection = workspace.selection();
    QAction* next = addCommand(menu,
                               {"next-point",
                                Text::tr("&Next Point"),
                                Text::tr("Put the handles on the next point of the path, or the next position key"),
                                {Qt::Key_N}},
                               [&workspace] { chooseNeighbour(workspace, 1); });
    QAction* previous = addCommand(menu,
                                   {"previous-point",
                                    Text::tr("&Previous Point"),
                                    Text::tr("Put the handles on the point or the position key before"),
                                    {Qt::SHIFT | Qt::Key_N}},
                                   [&workspace] { chooseNeighbour(workspace, -1); });
    QAction* add = addCommand(menu,
                              {"add-point",
                               Text::tr("&Add a Point"),
                               Text::tr("Add a point to the path, after the chosen one or else at its end"),
                               {Qt::Key_Insert}},
                              [&workspace] { addNextPoint(workspace); });
    QAction* remove = addCommand(
        menu, {"remove-point", Text::tr("&Remove the Point"), Text::tr("Remove the chosen point or position key")},
        [&workspace] { removeChosenPoint(workspace); });

    const auto refresh = [=, &workspace] {
        const std::optional<Route> route = currentRoute(workspace);
        next->setEnabled(route.has_value());
        previous->setEnabled(route.has_value());
        add->setEnabled(route && route->isPath());
        remove->setEnabled(chosenPoint(workspace).has_value());
    };
    QObject::connect(&selection, &Selection::changed, &menu, refresh);
    QObject::connect(&selection, &Selection::pointChanged, &menu, refresh);
    QObject::connect(&workspace.document().history(), &QUndoStack::indexChanged, &menu, [=, &workspace] {
        if (!currentRoute(workspace)) {
            workspace.selection().choosePoint(std::nullopt);
        }
        refresh();
    });
    // The other tools are for the node.
    QObject::connect(&workspace.tools(), &LiveRecord::changed, &menu,
                     [&workspace, &selection, tool = workspace.tools()[tools::tool]]() mutable {
                         if (const Tool now = workspace.tools()[tools::tool];
                             std::exchange(tool, now) != now && now != Tool::Move) {
                             selection.choosePoint(std::nullopt);
                         }
                     });
    refresh();
}

} // namespace orrery
