#pragma once

#include <QLocale>

class QMenu;

namespace orrery {

class Banner;

/// The one picked in the menu, or else the system's.
QLocale chosenLanguage();

/// It holds for the texts that are made from now on. A language with no translation gives English.
void applyLanguage(const QLocale& language);

void fillLanguageMenu(QMenu& menu, Banner& banner);

/// The English that a text of the interface was translated from, or else the text itself.
QString englishOf(const QString& text);

} // namespace orrery
