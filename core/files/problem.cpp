#include "core/files/problem.h"

#include "core/text/text.h"

namespace orrery {

QString Problem::describe(const QString& fileName) const {
    QString place = fileName;
    for (const int number : {line, column}) {
        if (number > 0) {
            place += u':' + QString::number(number);
        }
    }
    return (severity == Severity::Error ? Text::tr("%1: error: %2") : Text::tr("%1: warning: %2")).arg(place, text);
}

QString onLine(int line, const QString& text) {
    return line == 0 ? text : Text::tr("line %1: %2").arg(QString::number(line), text);
}

} // namespace orrery
