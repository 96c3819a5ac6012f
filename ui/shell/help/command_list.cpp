#include "ui/shell/help/command_list.h"

#include "core/text/text.h"
#include "ui/inspector/inspector.h"
#include "ui/shell/language/language.h"
#include "ui/widgets/search_popup.h"

#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>

namespace orrery {

namespace {

QString withoutMnemonic(QString text) {
    // Japanese adds the letter in brackets.
    static const QRegularExpression mnemonic(QStringLiteral(R"(\(&\w\)|&(.))"));
    return text.replace(mnemonic, "\\1");
}

void listCommands(const QWidget& menu, const QStringList& path, const QStringList& englishPath,
                  std::vector<ListedCommand>& found) {
    for (QAction* action : menu.actions()) {
        const QString title = withoutMnemonic(action->text());
        const QStringList english = englishPath + QStringList(withoutMnemonic(englishOf(action->text())));
        if (QMenu* submenu = QMenu::menuInAction(action); submenu && action->isEnabled()) {
            // Some menus are only filled as they open.
            emit submenu->aboutToShow();
            listCommands(*submenu, path + QStringList(title), english, found);
        } else if (!submenu && !action->isSeparator()) {
            found.push_back({path, title, action->shortcut().toString(QKeySequence::NativeText), action,
                             english.join(SearchPopup::pathSeparator)});
        }
    }
}

} // namespace

std::vector<ListedCommand> commandsOf(const QMainWindow& window) {
    std::vector<ListedCommand> found;
    listCommands(*window.menuBar(), {}, {}, found);
    return found;
}

void openCommandPalette(QMainWindow& window) {
    const std::vector<ListedCommand> commands = commandsOf(window);
    auto* inspector = window.findChild<Inspector*>();
    const std::vector<Inspector::Field> fields = inspector->fields();
    const auto entry = [commands, fields](std::size_t row) {
        if (row >= commands.size()) {
            return SearchPopup::Entry{.text = fields[row - commands.size()].path.join(SearchPopup::pathSeparator),
                                      .detail = Text::tr("field")};
        }
        const auto& [menus, title, keys, action, inEnglish] = commands[row];
        return SearchPopup::Entry{.text = (menus + QStringList(title)).join(SearchPopup::pathSeparator),
                                  .detail = keys,
                                  .enabled = action->isEnabled(),
                                  .otherName = inEnglish};
    };
    auto* popup = new SearchPopup(&window, Text::tr("Find a command or a field"),
                                  static_cast<int>(commands.size() + fields.size()), entry);
    const auto run = [commands, fields, inspector](std::size_t row) {
        if (row < commands.size()) {
            commands[row].action->trigger();
        } else if (QWidget* editor = fields[row - commands.size()].editor) {
            inspector->goTo(*editor);
        }
    };
    // A command may open a popup or a dialog of its own, once this one has gone.
    QObject::connect(popup, &SearchPopup::chosen, &window, [&window, run](int row) {
        QMetaObject::invokeMethod(&window, [run, row] { run(row); }, Qt::QueuedConnection);
    });
    popup->openInWindow();
}

} // namespace orrery
