#include "core/files/problem.h"
#include "core/io/recordings/log_file.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QRegularExpression>
#include <QTextStream>

namespace orrery {
namespace {

/// A space as the separator stands for any run of white space.
QStringList tableCells(const QString& line, QChar separator) {
    QStringList cells{QString()};
    bool isQuoted = false;
    QChar before;
    for (const QChar character : separator == u' ' ? line.simplified() : line) {
        if (character == u'"') {
            if (!isQuoted && before == u'"') {
                cells.back() += character;
            }
            isQuoted = !isQuoted;
        } else if (character == separator && !isQuoted) {
            cells << QString();
        } else {
            cells.back() += character;
        }
        before = character;
    }
    std::ranges::for_each(cells, [](QString& cell) { cell = cell.trimmed(); });
    while (!cells.isEmpty() && cells.back().isEmpty()) {
        cells.removeLast();
    }
    return cells;
}

/// The rows of a table whose first column is the time. What stands above the first row is its title and its header.
class TimedTable {
public:
    TimedTable(LogFile& file, QString separators)
        : file_(file), stream_(&file.device()), separators_(std::move(separators)) {
        while (nextLine() && !findSeparator()) {
            static const QRegularExpression bareTime(R"(^\s*[\d.,]+[\t;,][\s;,]*$)");
            if (!bareTime.match(line_).hasMatch()) {
                titleLine_ = std::exchange(headerLine_, line_);
            }
        }
        if (line_.isEmpty()) {
            throw BadFile{Text::tr("no line is a row of numbers with a time in its first column")};
        }
        readHeader();
        static const QRegularExpression unit(R"([\[(_]([mun]?)s[\])]?$)", QRegularExpression::CaseInsensitiveOption);
        if (const QRegularExpressionMatch match = unit.match(header.value(0)); match.hasMatch()) {
            power_ = 9 - 3 * static_cast<int>(QStringList{"", "m", "u", "n"}.indexOf(match.captured(1).toLower()));
        }
    }

    /// A bad row stops the reading, unless it is the last, where the file may have been cut.
    void forEachRow(const std::function<void(Stamp, const QStringList&)>& visit) {
        do {
            try {
                // A time with only empty cells says nothing.
                if (const QStringList cells = tableCells(line_, separator_);
                    cells.size() > 1 || !line_.contains(separator_)) {
                    visit(stampIn(cells.value(0)), cells);
                    ++rows_;
                }
            } catch (const BadFile& bad) {
                const int number = lineNumber_;
                if (rows_ == 0 || nextLine()) {
                    throw BadFile{bad.cause, number};
                }
                return file_.warn(onLine(number, Text::tr("the last row is left out: %1").arg(bad.cause)));
            }
        } while (nextLine());
    }

    static std::optional<double> valueIn(const QString& cell) {
        const bool isNan = cell.endsWith(u"nan", Qt::CaseInsensitive) && cell.size() <= 4;
        return isNan || cell.isEmpty() ? std::numeric_limits<double>::quiet_NaN() : parseNumber(cell);
    }

    static double numberIn(const QString& cell) {
        if (const std::optional<double> number = valueIn(cell)) {
            return *number;
        }
        throw BadFile{Text::tr("\"%1\" is not a number").arg(oneLine(cell))};
    }

    int lineNumber() const { return lineNumber_; }

    QStringList header;

private:
    /// The names may have a row of units below them.
    void readHeader() {
        static const QRegularExpression timeUnit(R"(^[\[(]?(?:[mun]?s|sec|seconds)[\])]?$)",
                                                 QRegularExpression::CaseInsensitiveOption);
        header = tableCells(headerLine_, separator_);
        if (const QStringList names = tableCells(titleLine_, separator_);
            timeUnit.match(header.value(0)).hasMatch() && names.size() >= header.size()) {
            const QStringList units = std::exchange(header, names);
            for (qsizetype column = 0; column < units.size(); ++column) {
                const QString unit = QString(units[column]).remove(QRegularExpression(R"([\[\]()])"));
                header[column] += unit.isEmpty() ? QString() : " [" + unit + u']';
            }
        }
    }

    /// It passes over empty rows and, among the numbers, comments.
    bool nextLine() {
        constexpr qint64 longestLine = 1'000'000;
        static const QRegularExpression empty(R"(^[\s,;"]*$)");
        while (stream_.readLineInto(&line_, longestLine)) {
            file_.tellProgress();
            ++lineNumber_;
            if (line_.size() >= longestLine) {
                throw BadFile{Text::tr("a line has more than %1 characters").arg(longestLine), lineNumber_};
            }
            if (!empty.match(line_).hasMatch() && (separator_.isNull() || !line_.trimmed().startsWith(u'#'))) {
                return true;
            }
        }
        line_.clear();
        return false;
    }

    /// The first that makes a row of this line. A comma comes after those that allow a decimal one.
    bool findSeparator() {
        for (const QChar separator : std::as_const(separators_)) {
            const QStringList cells = tableCells(line_, separator);
            const auto isValue = [](const QString& cell) { return valueIn(cell).has_value(); };
            // Where spaces may separate, a comma that leaves text in a cell is a decimal one.
            const QStringList values = cells.mid(1, separators_.contains(u' ') ? 1 : -1);
            if (parseNumber(cells.value(0)) && std::ranges::any_of(values, isValue)) {
                separator_ = separator;
                return true;
            }
        }
        return false;
    }

    Stamp stampIn(const QString& cell) {
        // A date in nanoseconds is past the first, and in any other unit it is not. No row waits for the second.
        constexpr double leastNanoseconds = 1e17;
        constexpr double longestFirstInterval = 1e6;
        const std::optional<double> number = parseNumber(cell);
        if (!number) {
            throw BadFile{Text::tr("\"%1\" is not a time").arg(oneLine(cell))};
        }
        const bool isKnown = power_ || *number >= leastNanoseconds;
        const std::optional<Stamp> stamp = scaledStamp(cell, power_.value_or(isKnown ? 0 : 9));
        const bool isTooSlow = rows_ == 1 && *number < 1e9 && *number - firstTime_ >= longestFirstInterval;
        if (!stamp || (!isKnown && isTooSlow)) {
            throw BadFile{Text::tr("the time %1 cannot be in seconds. Give its unit above the first column, as in "
                                   "\"time [ms]\", with ms, us or ns")
                              .arg(oneLine(cell))};
        }
        firstTime_ = rows_ == 0 ? *number : firstTime_;
        return *stamp;
    }

    LogFile& file_;
    QTextStream stream_;
    QString separators_;
    QChar separator_;
    QString line_;
    QString headerLine_;
    QString titleLine_;
    int lineNumber_ = 0;
    std::int64_t rows_ = 0;
    double firstTime_ = 0;
    /// The power of ten that takes the header's unit to nanoseconds, if it names one.
    std::optional<int> power_;
};

void checkJointHeader(const TimedTable& table) {
    static const QRegularExpression fraction(R"(^[+-]?\d*[.,]\d+$)");
    static const QRegularExpression time(R"(^[#%\s]*(t|time|stamp|timestamp)(\s*[\[(].*)?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    if (table.header.size() < 2 || parseNumber(table.header[0]) || table.header.indexOf(fraction) >= 0) {
        throw BadFile{Text::tr("the line above the first row must name the columns: the time, and then the joints"),
                      table.lineNumber()};
    }
    if (const qsizetype column = table.header.indexOf(time); column > 0) {
        throw BadFile{Text::tr("the time is in column %1, but must be in the first").arg(column + 1)};
    }
}

} // namespace

void readJointTable(LogFile& file) {
    TimedTable table(file, "\t;,");
    checkJointHeader(table);
    // The apostrophe keeps a spreadsheet from running a name as a formula.
    static const QRegularExpression heading(R"(^(?:'(?=[=+@-]))?(.*?)\s*(?:[\[(](deg|°|rad|m)[\])])?$)",
                                            QRegularExpression::CaseInsensitiveOption);
    std::vector<std::pair<QByteArray, double>> columns;
    for (const QString& text : std::as_const(table.header)) {
        const QRegularExpressionMatch parts = heading.match(text);
        const bool isDegrees = QStringList{"deg", "°"}.contains(parts.captured(2), Qt::CaseInsensitive);
        columns.emplace_back(parts.captured(1).toUtf8(), isDegrees ? glm::radians(1.0) : 1);
    }
    // By column: its first cell that is not empty has text, so it is no joint's.
    std::vector<std::optional<bool>> isText(columns.size());
    table.forEachRow([&](Stamp stamp, const QStringList& cells) {
        if (cells.size() > table.header.size()) {
            throw BadFile{Text::tr("the row has %1 cells, but the header has %2. With decimal commas, separate the "
                                   "cells by semicolons")
                              .arg(cells.size())
                              .arg(table.header.size())};
        }
        for (qsizetype column = 1; column < cells.size(); ++column) {
            const auto& [name, unit] = columns[column];
            if (!isText[column] && !cells[column].isEmpty()) {
                isText[column] = !TimedTable::valueIn(cells[column]);
                if (isText[column] == true) {
                    file.warn(onLine(
                        table.lineNumber(),
                        Text::tr("the column \"%1\" has text, and is left out").arg(oneLine(table.header[column]))));
                }
            }
            if (isText[column] == false) {
                file.builder().addJoint(0, name, stamp, unit * TimedTable::numberIn(cells[column]));
            }
        }
    });
}

void readTumTable(LogFile& file, const QString& node) {
    TimedTable table(file, "\t;, ");
    const int parent = file.builder().frameNamed("");
    const int child = file.builder().frameNamed(node.toUtf8());
    table.forEachRow([&](Stamp stamp, const QStringList& cells) {
        if (cells.size() != 8) {
            throw BadFile{
                Text::tr("the row has %1 cells, but a pose has 8: stamp x y z qx qy qz qw").arg(cells.size())};
        }
        std::array<double, 7> numbers{};
        std::ranges::transform(cells.mid(1), numbers.begin(), TimedTable::numberIn);
        const auto [x, y, z, qx, qy, qz, qw] = numbers;
        // An empty cell means that there was no pose.
        if (!cells.contains(QString())) {
            file.builder().addEdge(RecordingBuilder::tfSource, child, stamp, {{x, y, z}, {qw, qx, qy, qz}, parent});
        }
    });
}

} // namespace orrery
