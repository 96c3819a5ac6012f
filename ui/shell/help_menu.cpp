#include "core/text/text.h"
#include "ui/shell/menus.h"
#include "ui/widgets/command.h"

#include <QMenu>
#include <QMessageBox>

namespace orrery {

void fillHelpMenu(QMenu& menu, QWidget& window) {
    addCommand(
        menu, {"about", Text::tr("&About Orrery"), Text::tr("What this program is, and its version")}, [&window] {
            QMessageBox::about(&window, Text::tr("About Orrery"),
                               Text::tr("<h3>Orrery %1</h3><p>Build a hierarchy, set it moving, and watch it from the "
                                        "coordinate frame of any node.</p><p>Made with Qt %2.</p>")
                                   .arg(QCoreApplication::applicationVersion(), qVersion()));
        });
}

} // namespace orrery
