#include "core/edit/align.h"
#include "core/text/text.h"
#include "ui/shell/menus/menus.h"
#include "ui/widgets/command.h"

#include <QMenu>

namespace orrery {
namespace {

/// One for each axis. The texts have a place for its letter.
void addLineupCommands(QMenu& menu, Workspace& workspace, Lineup lineup, const QString& name, const QString& text,
                       const QString& help) {
    const Selection& selection = workspace.selection();
    menu.addSeparator();
    for (int axis = 0; axis < 3; ++axis) {
        const QChar letter(u'x' + axis);
        QAction* action =
            addCommand(menu, {name + u'-' + letter, text.arg(letter), help.arg(letter)}, [&, lineup, axis] {
                workspace.document().commitPreview();
                workspace.report(lineUp(workspace.document(), workspace.exact(), workspace.clock().moment(),
                                        selection.ids(), lineup, axis));
            });
        const auto refresh = [&selection, action, lineup] {
            action->setEnabled(std::ssize(selection.ids()) >= (distributes(lineup) ? 3 : 2));
        };
        QObject::connect(&selection, &Selection::changed, action, refresh);
        refresh();
    }
}

} // namespace

void addAlignMenus(QMenu& menu, Workspace& workspace) {
    QMenu& align = *menu.addMenu(Text::tr("&Align"));
    const QString aligns = Text::tr("Move the others along the world's %1, into line with the node selected last");
    addLineupCommands(align, workspace, Lineup::Origins, "align-origins", Text::tr("Origins in %1"), aligns);
    addLineupCommands(align, workspace, Lineup::LowSides, "align-low", Text::tr("Low Sides in %1"), aligns);
    addLineupCommands(align, workspace, Lineup::Middles, "align-middles", Text::tr("Middles in %1"), aligns);
    addLineupCommands(align, workspace, Lineup::HighSides, "align-high", Text::tr("High Sides in %1"), aligns);

    QMenu& distribute = *menu.addMenu(Text::tr("D&istribute"));
    const QString spreads = Text::tr("Space three or more nodes evenly along the world's %1. The outer two stay");
    addLineupCommands(distribute, workspace, Lineup::EvenOrigins, "distribute-origins", Text::tr("Origins in %1"),
                      spreads);
    addLineupCommands(distribute, workspace, Lineup::EvenGaps, "distribute-gaps", Text::tr("Equal Gaps in %1"),
                      spreads);
}

} // namespace orrery
