#include "core/text/text.h"

namespace orrery {

QString translatedLabel(const char* label) {
    return QCoreApplication::translate("Label", label);
}

QString oneLine(const QString& text, int maximumLength) {
    QString line;
    for (const QChar character : text) {
        if (line.size() >= maximumLength && !character.isLowSurrogate()) {
            return line + QChar(u'…');
        }
        if (character == u'\n') {
            line += QLatin1String("\\n");
        } else if (character.category() == QChar::Other_Control || character == QChar::LineSeparator) {
            line += QString::asprintf("\\u%04x", character.unicode());
        } else {
            line += character;
        }
    }
    return line;
}

std::string csvText(QString text) {
    // A spreadsheet would run a cell that starts like a formula.
    if (!text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front())) {
        text.prepend(u'\'');
    }
    if (std::ranges::any_of(text, [](QChar character) { return QStringView(u",;\"\r\n").contains(character); })) {
        text = u'"' + text.replace(u'"', QLatin1String("\"\"")) + u'"';
    }
    return text.toStdString();
}

} // namespace orrery
