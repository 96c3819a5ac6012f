#include "core/text/text.h"
#include "ui/shell/help/command_list.h"
#include "ui/shell/help/manual.h"
#include "ui/shell/help/shortcut_sheet.h"
#include "ui/shell/menus/menus.h"
#include "ui/widgets/command.h"

#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>

namespace orrery {

void fillHelpMenu(QMenu& menu, QMainWindow& window) {
    addCommand(menu,
               {"manual",
                Text::tr("&Manual"),
                Text::tr("Read and search the tutorial and the reference"),
                {Qt::SHIFT | Qt::Key_F1}},
               [&window] { Manual::openFor(window); });
    addCommand(menu,
               {"palette",
                Text::tr("&Find a Command…"),
                Text::tr("Search all the menus, and the inspector's fields"),
                {Qt::CTRL | Qt::Key_K}},
               [&window] { openCommandPalette(window); });
    addCommand(menu,
               {"shortcut-sheet", Text::tr("&Shortcuts"), Text::tr("Show all the keys and gestures"), {Qt::Key_F1}},
               [&window] { openShortcutSheet(window); });
    menu.addSeparator();
    addCommand(
        menu, {"about", Text::tr("&About Orrery"), Text::tr("What this program is, and its version")}, [&window] {
            QMessageBox::about(&window, Text::tr("About Orrery"),
                               Text::tr("<h3>Orrery %1</h3><p>Build a hierarchy, set it moving, and watch it from the "
                                        "coordinate frame of any node.</p><p>Made with Qt %2.</p>")
                                   .arg(QCoreApplication::applicationVersion(), qVersion()));
        });
}

} // namespace orrery
