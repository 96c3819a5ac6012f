#pragma once

#include <QString>

class QLabel;

/// Qt reads markup and mnemonics in many places. A user's text goes through these, and stays text.
namespace orrery {

/// For a menu or a button, where "&" would underline the next letter.
QString menuText(const QString& text, int maximumLength = 60);

QString plainToolTip(const QString& text);

/// A label that never takes its text for HTML. `role` picks its look in the style sheet.
QLabel* plainLabel(const QString& text = {}, const char* role = "");

} // namespace orrery
