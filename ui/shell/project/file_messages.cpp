#include "ui/shell/project/file_messages.h"

#include "core/text/text.h"

#include <QFileInfo>

#include <algorithm>

namespace orrery {

QString problemsInWords(std::vector<Problem> problems, const QString& path) {
    constexpr std::size_t mostProblemsShown = 4;
    std::ranges::stable_sort(problems, std::greater(), &Problem::severity);
    QStringList lines;
    for (std::size_t index = 0; index < std::min(problems.size(), mostProblemsShown); ++index) {
        lines << problems[index].describe(QFileInfo(path).fileName());
    }
    if (problems.size() > mostProblemsShown) {
        lines << Text::tr("There are %1 more. The command \"orrery check\" lists them all.")
                     .arg(problems.size() - mostProblemsShown);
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
