#pragma once

#include <QCoreApplication>
#include <QString>

/// The translation context of code that is not in a QObject. lupdate sometimes loses track of namespaces, so it is in
/// none.
class Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

namespace orrery {

/// Translates a label that a static table marked with QT_TRANSLATE_NOOP("Label", ...).
QString translatedLabel(const char* label);

/// A user's text made fit for one line of a message: control characters are escaped, and a long text is cut.
QString oneLine(const QString& text, int maximumLength = 60);

/// A user's text as one cell of a CSV file.
std::string csvText(QString text);

} // namespace orrery
