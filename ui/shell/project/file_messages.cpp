#include "ui/shell/project/file_messages.h"

#include "core/text/text.h"

#include <QFileInfo>

#include <algorithm>

namespace orrery {
namespace {

QStringList recordingPatterns() {
    QStringList patterns;
    for (const Format& format : formats()) {
        if (format.streams) {
            patterns << QStringLiteral("*.") + format.extension;
        }
    }
    return patterns << "metadata.yaml";
}

} // namespace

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
        if (allows(format, access) && !format.streams) {
            filters << QStringLiteral("%1 (*.%2)").arg(translatedLabel(format.label), format.extension);
            patterns << QStringLiteral("*.") + format.extension;
        }
    }
    return access == Access::Read
               ? QStringList(
                     Text::tr("Scenes, models and recordings (%1)").arg((patterns + recordingPatterns()).join(u' '))) +
                     filters + recordingFilters()
               : filters;
}

QStringList recordingFilters() {
    return {Text::tr("Recordings (%1)").arg(recordingPatterns().join(u' '))};
}

QString warningsInWords(const QStringList& warnings, const QString& path) {
    std::vector<Problem> problems;
    for (const QString& text : warnings) {
        problems.push_back({Problem::Severity::Warning, text});
    }
    return problemsInWords(std::move(problems), path);
}

} // namespace orrery
