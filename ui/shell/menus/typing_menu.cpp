#include "core/text/text.h"
#include "ui/shell/menus/menus.h"
#include "ui/viewport/panes/pane_grid.h"
#include "ui/widgets/command.h"

#include <QMenu>

namespace orrery {

void fillTypingMenu(QMenu& menu, Workspace& workspace, PaneGrid& panes) {
    const auto add = [&](const Command& command, std::optional<int> axis) {
        QAction* action = addCommand(menu, command, [&panes, axis] { emit panes.aimed().typingRequested(axis); });
        const auto refresh = [&workspace, action, axis] {
            const Tool tool = workspace.tools()[tools::tool];
            action->setEnabled(!workspace.selection().isEmpty() && (axis ? hasGizmo(tool) : tool == Tool::Scale));
        };
        QObject::connect(&workspace.tools(), &LiveRecord::changed, action, refresh);
        QObject::connect(&workspace.selection(), &Selection::changed, action, refresh);
        refresh();
    };
    for (int axis = 0; axis < 3; ++axis) {
        const QChar letter(u'x' + axis);
        add({QStringLiteral("type-") + letter,
             Text::tr("Amount for %1").arg(letter),
             Text::tr("Move, turn, scale or size on this axis: type the amount, and press Enter"),
             {Qt::Key(Qt::Key_X + axis)}},
            axis);
    }
    add({"type-uniform",
         Text::tr("Uniform Scale"),
         Text::tr("Scale all three axes: type the factor, and press Enter"),
         {Qt::Key_U}},
        std::nullopt);
}

} // namespace orrery
