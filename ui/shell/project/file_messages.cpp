#include "ui/shell/project/file_messages.h"

#include "core/text/text.h"

#include <QFileInfo>

#include <algorithm>

namespace orrery {

QString problemsInWords(std::vector<Problem> problems, const QString& path) {
    std::ranges::stable_sort(problems, std::greater(), &Problem::severity);
    const QString fileName = QFileInfo(path).fileName();
    QStringList lines;
    for (const Problem& problem : problems) {
        lines << problem.describe(fileName);
    }
    return lines.join(u'\n');
}

QStringList filtersFor(Access access) {
    QStringList filters;
    QStringList patterns;
    for (const Format& format : formats()) {
        if (allows(format, access)) {
            filters << QStringLiteral("%1 (*.%2)").arg(translatedLabel(format.label), format.extension);
            patterns << QStringLiteral("*.") + format.extension;
        }
    }
    return access == Access::Read ? QStringList(Text::tr("Scenes and models (%1)").arg(patterns.join(u' '))) + filters
                                  : filters;
}

QString warningsInWords(const QStringList& warnings, const QString& path) {
    std::vector<Problem> problems;
    for (const QString& text : warnings) {
        problems.push_back({Problem::Severity::Warning, text});
    }
    return problemsInWords(std::move(problems), path);
}

} // namespace orrery
