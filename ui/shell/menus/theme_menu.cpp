#include "ui/shell/menus/theme_menu.h"

#include "core/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/command.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace orrery {
namespace {

constexpr auto lightKey = "lightTheme";

const Theme& themeFor(bool light) {
    return light ? Theme::light() : Theme::dark();
}

} // namespace

void applyChosenTheme() {
    themeFor(QSettings().value(lightKey).toBool()).apply();
}

void fillThemeMenu(QMenu& menu) {
    auto* group = new QActionGroup(&menu);
    const auto add = [&](const Command& command, bool light) {
        QAction* action = addToggle(menu, command, [light](bool) {
            QSettings().setValue(lightKey, light);
            applyChosenTheme();
        });
        group->addAction(action)->setChecked(&Theme::current() == &themeFor(light));
    };
    add({"dark", Text::tr("&Dark"), Text::tr("Light text on a dark ground")}, false);
    add({"light", Text::tr("&Light"), Text::tr("Dark text on a light ground, for a projector or for print")}, true);
}

} // namespace orrery
