#include "core/poses/dh_table.h"

#include "core/animators/joint.h"
#include "core/files/problem.h"
#include "core/math/roundoff.h"
#include "core/shapes/shape.h"
#include "core/text/text.h"

#include <QRegularExpression>

namespace orrery {
namespace {

constexpr qsizetype mostDhLines = 1000;

enum class Column { A, Alpha, D, Theta, Name, Type, Other };

QStringList cellsIn(QString line) {
    line.remove(QRegularExpression(R"(^[ |]+|[ |]+$|\\\\|\\hline|["$\\])"));
    // MATLAB's rows end in a semicolon, between square brackets.
    if (line.count(u';') <= 1) {
        line.remove(QRegularExpression(R"(^(\w+ *= *)?\[|(?<![a-z°])\];?$|;$)"));
    }
    for (const char* separator : {"\t", "|", "&", ";", ", "}) {
        if (line.contains(separator)) {
            return line.split(separator);
        }
    }
    // A unit in brackets belongs to the heading before it, and a sign between spaces to both its neighbours.
    line = line.simplified().replace(QRegularExpression(R"( (?=[\[(][a-z°]+[\])]))"), {});
    line.replace(QRegularExpression(" ([-+*/]) "), "\\1");
    return line.split(line.count(u' ') >= 3 ? u' ' : u',');
}

Column columnNamed(const QString& heading) {
    const QString word = QRegularExpression(R"(^\p{L}+)").match(heading.trimmed().toLower()).captured();
    static const std::vector<std::pair<QRegularExpression, Column>> names{
        {QRegularExpression("^(a|r)[in]?$"), Column::A},
        {QRegularExpression("^(alpha|α)[in]?$"), Column::Alpha},
        {QRegularExpression("^d[in]?$"), Column::D},
        {QRegularExpression("^(theta|θ|ϑ|q|offset)[in]?$"), Column::Theta},
        {QRegularExpression("^(name|joint|link|frame|kinematics|i|j)$"), Column::Name},
        {QRegularExpression("^(type|sigma)$"), Column::Type}};
    const auto found = std::ranges::find_if(names, [&](const auto& name) { return word.contains(name.first); });
    return found == names.end() ? Column::Other : found->second;
}

class DhReader {
public:
    DhReader(AngleUnit angles, double unit) : angles_(angles), unit_(unit) {}

    /// False if the cells are no heading.
    bool takeHeading(const QStringList& cells) {
        std::vector<Column> named;
        std::ranges::transform(cells, std::back_inserter(named), columnNamed);
        if (std::ranges::count(named, Column::Alpha) == 0 || std::ranges::count(named, Column::D) == 0) {
            return false;
        }
        columns_ = named;
        headings_ = cells;
        return true;
    }

    Result<DhRow> rowOf(const QStringList& cells) const {
        std::vector<Column> columns = columns_;
        // The rows may be numbered or named where the heading has nothing.
        if (cells.size() == std::ssize(columns) + 1 &&
            cells.front().trimmed().contains(QRegularExpression(R"(^(\d*|\p{L}.*)$)")) &&
            !cells.back().trimmed().contains(
                QRegularExpression(cells[cells.size() - 2].contains(variable()) ? "^[-+]" : "^$"))) {
            columns.insert(columns.begin(), Column::Name);
        }
        if (cells.size() != std::ssize(columns)) {
            return failure(
                Text::tr("it has %1 cells, where the table has %2 columns").arg(cells.size()).arg(columns_.size()));
        }
        DhRow row;
        bool hasVariable = false;
        for (qsizetype index = 0; index < cells.size(); ++index) {
            const QString heading = headings_.value(index - (cells.size() - headings_.size())).toLower();
            if (const Outcome read = readCell(row, hasVariable, columns[index], heading, cells[index].trimmed());
                !read) {
                return failure(read.error());
            }
        }
        return row;
    }

private:
    static const QRegularExpression& variable() {
        static const QRegularExpression pattern(
            QStringLiteral(R"((?<![a-z])(q|θ|ϑ|theta|d)(_?\{?[\di]+\}?)?\*?(?![a-z]))"),
            QRegularExpression::CaseInsensitiveOption);
        return pattern;
    }

    Outcome readCell(DhRow& row, bool& hasVariable, Column column, const QString& heading, QString cell) const {
        if (column == Column::Name) {
            row.name = cell.contains(QRegularExpression(R"(\p{L})")) ? cell.replace(u' ', u'_') : QString();
        } else if (column == Column::Type) {
            row.slides = row.slides || cell.startsWith(u'p', Qt::CaseInsensitive) || cell == u"1";
        }
        if (column >= Column::Name) {
            row.isFixed = row.isFixed || cell.contains(QRegularExpression("^(fixed|flange|tool|tcp|ee)\\b",
                                                                          QRegularExpression::CaseInsensitiveOption));
            return {};
        }
        if (const QRegularExpressionMatch match = variable().match(cell);
            match.hasMatch() && (column == Column::D || column == Column::Theta)) {
            if (std::exchange(hasVariable, true)) {
                return failure(Text::tr("both d and theta have a name. Give the one that stays as a number"));
            }
            row.slides = row.slides || column == Column::D;
            row.isReversed = cell.left(match.capturedStart()).trimmed().endsWith(u'-');
            cell.replace(variable(), "0");
        }
        const bool isAngle = column == Column::Alpha || column == Column::Theta;
        const AngleUnit angles = heading.contains("rad") || cell.contains("pi") || cell.contains(u'π')
                                     ? AngleUnit::Radians
                                 : heading.contains("deg") || heading.contains(u'°') ? AngleUnit::Degrees
                                                                                     : angles_;
        const double unit = isAngle || cell.contains(QRegularExpression("(m|in)$"))  ? 1
                            : heading.contains("mm")                                 ? 0.001
                            : heading.contains("cm")                                 ? 0.01
                            : heading.contains(QRegularExpression(R"([\[(]in)"))     ? 0.0254
                            : heading.contains(QRegularExpression(R"([\[(]m[\])])")) ? 1
                                                                                     : unit_;
        return (isAngle ? Notation::angle(angles) : Notation())
            .read(cell.isEmpty() ? "0" : cell)
            .map([&](double value) {
                *std::array{&row.a, &row.alpha, &row.d, &row.theta}.at(static_cast<int>(column)) =
                    withoutRoundoff(value * unit);
            });
    }

    AngleUnit angles_;
    double unit_;
    std::vector<Column> columns_{Column::A, Column::Alpha, Column::D, Column::Theta};
    QStringList headings_;
};

Record rodBetween(const Vec3& from, const Vec3& to, double radius, int color) {
    const double length = magnitude(to - from);
    const Vec3 turn = eulerAngles(rotationBetween(unitAxis(1), (to - from) / length), RotationOrder::Xyz);
    Record rod(shapeKindNamed("cylinder"));
    // Its radius and its height.
    rod.setValue(*rod.schema().properties[0], withoutRoundoff(radius));
    rod.setValue(*rod.schema().properties[1], withoutRoundoff(length));
    return rod.set(shapes::offset, withoutRoundoff((from + to) / 2.0, Vec3(0)))
        .set(shapes::rotation, withoutRoundoff(turn, Vec3(0)))
        .set(shapes::color, color);
}

} // namespace

Result<std::vector<DhRow>> readDhTable(const QString& text, AngleUnit angles, double unit) {
    const QStringList lines =
        text.normalized(QString::NormalizationForm_KC).replace(u'−', u'-').remove(u'\r').split(u'\n');
    if (lines.size() > mostDhLines) {
        return failure(Text::tr("A table has at most %1 lines.").arg(mostDhLines));
    }
    DhReader reader(angles, unit);
    std::vector<DhRow> rows;
    for (int number = 1; const QString& line : lines) {
        const QStringList cells = cellsIn(line);
        const bool isTitle = rows.empty() && cells.size() < 4 && !line.contains(QRegularExpression(R"(^\s*[-+.\d])"));
        if (line.contains(QRegularExpression(R"([\p{L}\d])")) && !isTitle &&
            !(rows.empty() && reader.takeHeading(cells))) {
            const Result<DhRow> row = reader.rowOf(cells);
            if (!row) {
                return failure(onLine(number, row.error()));
            }
            rows.push_back(*row);
        }
        ++number;
    }
    if (rows.empty()) {
        return failure(Text::tr("Type or paste a row for each joint."));
    }
    return rows;
}

std::vector<Node> armOf(const std::vector<DhRow>& rows, bool isModified) {
    constexpr int linkColor = 0xc9d1dc;
    constexpr int jointColor = 0x3a86ff;
    double length = 0;
    std::ranges::for_each(rows, [&](const DhRow& row) { length += std::hypot(row.a, row.d); });
    const double radius = roundedBelow((length > 0 ? length : 1) / 50, (length > 0 ? length : 1) / 500);
    std::vector<Node> arm{{.id = 1}};
    arm.front().values.set(nodes::name, "base");
    for (const DhRow& row : rows) {
        const Affine aboutZ{rotationAbout(unitAxis(2), row.theta), {0, 0, row.d}};
        const Affine aboutX{rotationAbout(unitAxis(0), row.alpha), {row.a, 0, 0}};
        const Affine local = isModified ? aboutX * aboutZ : aboutZ * aboutX;
        const NodeId above = arm.back().id;
        Node node{.id = above + 1, .parent = above};
        node.values.set(nodes::name, "link" + QString::number(above));
        node.setPlacement(withoutRoundoff(decompose(local), {}));
        node.animators.push_back(Record(joint::kind)
                                     .set(joint::name, row.name.isEmpty() ? "joint" + QString::number(above) : row.name)
                                     .set(waves::drive, row.slides ? Drive::Move : Drive::Rotate)
                                     .set(waves::axis, {0, 0, row.isReversed ? -1 : 1})
                                     .set(waves::space, isModified ? Space::Own : Space::Parent));
        // A standard row's lengths come after its joint, and a modified row's before it.
        const Affine drawnIn = isModified ? Affine() : relativeTo(local, {}).value();
        const Vec3 corner = isModified ? aboutX.origin : aboutZ.origin;
        for (const auto& [from, to] : {std::pair(Vec3(0), corner), std::pair(corner, local.origin)}) {
            if (from != to) {
                (isModified ? arm.back() : node)
                    .shapes.push_back(rodBetween(drawnIn * from, drawnIn * to, radius, linkColor));
            }
        }
        const Vec3 half(0, 0, 2 * radius);
        node.shapes.push_back(rodBetween(drawnIn * -half, drawnIn * half, 1.6 * radius, jointColor));
        if (row.isFixed) {
            node.animators.clear();
            node.shapes.pop_back();
        }
        arm.push_back(std::move(node));
    }
    return arm;
}

} // namespace orrery
