#include "app/reach_goals.h"

#include "app/command_line.h"
#include "core/files/files.h"
#include "core/math/rotation.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QRegularExpression>
#include <QTextStream>

namespace orrery {
namespace {

/// Commas part the cells, unless semicolons or tabs do, which leave them free to mark decimals.
QStringList cellsOf(const QString& line) {
    static const QRegularExpression quoted(R"("[^"]*")");
    const QString bare = QString(line).remove(quoted);
    static const QRegularExpression commaBesideTab(R"(,\s*\t)");
    const QChar separator = bare.contains(u';')                                      ? u';'
                            : bare.contains(u'\t') && !bare.contains(commaBesideTab) ? u'\t'
                            : bare.contains(u',')                                    ? u','
                                                                                     : u' ';
    QStringList cells{QString()};
    bool isQuoted = false;
    for (const QChar character : separator == u' ' ? line.simplified() : line) {
        if (character == u'"') {
            isQuoted = !isQuoted;
        } else if (character == separator && !isQuoted) {
            cells << QString();
        } else {
            cells.back() += character;
        }
    }
    std::ranges::for_each(cells, [](QString& cell) { cell = cell.trimmed(); });
    while (!cells.isEmpty() && cells.back().isEmpty()) {
        cells.removeLast();
    }
    return cells;
}

/// Where x, y, z and any quaternion are among a heading's columns. It is empty if the line is no heading.
QList<qsizetype> columnsNamedIn(const QString& line) {
    const QStringList names = cellsOf(line.toLower());
    QList<qsizetype> columns;
    for (const char* name : {"x", "y", "z", "qx", "qy", "qz", "qw"}) {
        if (names.contains(name)) {
            columns << names.indexOf(name);
        }
    }
    const bool hasPosition = names.contains("x") && names.contains("y") && names.contains("z");
    return hasPosition && (columns.size() == 3 || columns.size() == 7) ? columns : QList<qsizetype>();
}

Result<ReachGoal> goalFrom(const QString& line, const QList<qsizetype>& columns = {}) {
    QStringList cells = cellsOf(line);
    if (!columns.isEmpty()) {
        const QStringList all = std::exchange(cells, {});
        std::ranges::transform(columns, std::back_inserter(cells), [&](qsizetype column) { return all.value(column); });
        cells.resize(cells.mid(3).join(QString()).isEmpty() ? 3 : 7);
    }
    if (cells.size() != 3 && cells.size() != 7) {
        return failure(Text::tr("a target is X,Y,Z or X,Y,Z,QX,QY,QZ,QW, not \"%1\"").arg(oneLine(line)));
    }
    std::vector<double> numbers;
    for (const QString& cell : cells) {
        static const QRegularExpression likeThousands(R"(^[-+]?[1-9]\d{0,2},\d{3}$)");
        if (!line.contains(u';') && cell.contains(likeThousands)) {
            return failure(
                Text::tr("the comma in %1 could mark decimals or thousands; use a point, or leave it out").arg(cell));
        }
        const std::optional<double> number = parseNumber(cell);
        if (!number || std::abs(*number) > 1e100) {
            return failure(Text::tr("\"%1\" is not a number that a target can have").arg(oneLine(cell)));
        }
        numbers.push_back(*number);
    }
    ReachGoal goal{.position = {numbers[0], numbers[1], numbers[2]}};
    if (numbers.size() == 7) {
        const glm::dvec4 quaternion(numbers[3], numbers[4], numbers[5], numbers[6]);
        if (!std::isnormal(glm::dot(quaternion, quaternion))) {
            return failure(Text::tr("the quaternion of a target cannot be all zeros"));
        }
        goal.match = ReachMatch::Pose;
        goal.axes = rotationOf(glm::normalize(quaternion));
    }
    return goal;
}

std::vector<ReachGoal> goalsIn(const QString& path) {
    QTextStream stream(orStop(readWhole(path), path));
    std::vector<ReachGoal> goals;
    QList<qsizetype> columns;
    int number = 0;
    for (const QString& line : stream.readAll().split(QRegularExpression("\r\n?|\n"))) {
        ++number;
        // A spreadsheet's #N/A or #DIV/0! is no comment.
        static const QRegularExpression remark(R"(^\s*(#(?!N/A|[A-Z/0]+[!?])|sep=))");
        if (cellsOf(line).isEmpty() || line.contains(remark)) {
            continue;
        }
        if (const QList<qsizetype> named = columnsNamedIn(line); !named.isEmpty()) {
            columns = named;
            continue;
        }
        const Result<ReachGoal> goal = goalFrom(line, columns);
        if (!goal) {
            throw Stop{ExitStatus::Failed, Problem{.text = goal.error(), .line = number}.describe(path)};
        }
        goals.push_back(*goal);
    }
    if (goals.empty()) {
        orStop<void>(failure(Text::tr("the file has no targets")), path);
    }
    return goals;
}

} // namespace

std::vector<ReachGoal> goalsOption(const QCommandLineParser& parser) {
    if (parser.values("to").size() + parser.values("targets").size() != 1) {
        stopForUsage(Text::tr("reach takes one --to, or one --targets"));
    }
    return parser.isSet("to") ? std::vector{orStopForUsage(goalFrom(parser.value("to")))}
                              : goalsIn(parser.value("targets"));
}

} // namespace orrery
