#pragma once

#include <QStringList>

#include <vector>

class QAction;
class QMainWindow;

namespace orrery {

struct ListedCommand {
    /// The titles of the menus that lead to it.
    QStringList menus;
    QString title;
    QString keys;
    QAction* action;
    /// Its menus and its title, whatever the language is.
    QString inEnglish;
};

/// Every command in the window's menus.
std::vector<ListedCommand> commandsOf(const QMainWindow& window);

/// Opens a list of them and of the inspector's fields, to search and to run or go to.
void openCommandPalette(QMainWindow& window);

} // namespace orrery
