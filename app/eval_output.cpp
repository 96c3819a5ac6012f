#include "app/eval_output.h"

#include "core/files/json.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QStringList>

#include <algorithm>

namespace orrery {
namespace {

/// A position that should be 0 may be what is left of numbers as large as this.
constexpr double usualLength = 1000;

template <class Vector>
std::string joined(const Vector& vector, const char* separator) {
    std::string text = exactNumber(vector[0]);
    for (int component = 1; component < Vector::length(); ++component) {
        text.append(separator).append(exactNumber(vector[component]));
    }
    return text;
}

/// To four decimals. A number that those would show as 0 keeps its digits, unless it is only roundoff beside `typical`
/// or beside the largest of the three.
QString tableVector(const Vec3& vector, double typical) {
    const double roundoff = 1e-12 * std::max({typical, std::abs(vector.x), std::abs(vector.y), std::abs(vector.z)});
    QStringList numbers;
    for (const double number : {vector.x, vector.y, vector.z}) {
        const QString rounded = roundedNumber(number, 4);
        numbers << (rounded == u"0" && std::abs(number) > roundoff ? QString::number(number, 'g', 4) : rounded);
    }
    return numbers.join(", ");
}

std::string asTable(const Measurement& measurement) {
    const Scene& scene = measurement.scene;
    std::vector<QStringList> lines{
        {Text::tr("Id"), Text::tr("Name"), Text::tr("Position"), Text::tr("Angles"), Text::tr("Scale")}};
    for (const Measurement::Row& row : measurement.rows) {
        const Placement authored = scene.node(row.id).placement();
        const Placement now = decompose(row.matrix, {.order = authored.order, .scale = authored.scale});
        QString angles = u'(' + roundedVector(now.rotation, 3) + u')';
        if (now.order != RotationOrder::Xyz) {
            angles += u' ' + QString(nodes::rotationOrder.choices.at(static_cast<int>(now.order)).key);
        }
        lines.push_back(
            {row.id == worldId ? QString() : u'#' + QString::number(row.id), oneLine(scene.name(row.id)),
             u'(' + tableVector(now.position, usualLength) + u')', angles,
             u'(' + tableVector(now.scale, 0) + u')' + (row.lacksData ? "  " + Text::tr("no data") : QString())});
    }
    std::array<qsizetype, 5> widths{};
    for (const QStringList& line : lines) {
        std::ranges::transform(widths, line, widths.begin(),
                               [](qsizetype width, const QString& cell) { return std::max(width, cell.size()); });
    }
    QString table = Text::tr("Frame %1, %2 s, measured in %3\n")
                        .arg(roundedNumber(measurement.moment.tick, 6), roundedNumber(measurement.moment.seconds, 6),
                             oneLine(scene.name(measurement.frame)));
    for (const QStringList& line : lines) {
        for (int column = 0; column < 4; ++column) {
            table += line[column].leftJustified(widths[column] + 2);
        }
        table += line.back() + u'\n';
    }
    return table.toStdString();
}

std::string asJsonLine(const Measurement& measurement) {
    const auto nameOf = [&](NodeId id) { return jsonString(plainName(measurement.scene, id).toStdString()); };
    std::string line = R"({"frame": )" + exactNumber(measurement.moment.tick) + R"(, "time": )" +
                       exactNumber(measurement.moment.seconds) + R"(, "in": )" + nameOf(measurement.frame) +
                       R"(, "inId": )" + jsonId(measurement.frame) + R"(, "nodes": [)";
    for (const Measurement::Row& row : measurement.rows) {
        line += std::string(&row == measurement.rows.data() ? "" : ", ") + R"({"id": )" + jsonId(row.id) +
                R"(, "name": )" + nameOf(row.id) + R"(, "position": [)" + joined(row.matrix.origin, ", ") +
                R"(], "quaternion": [)" + joined(quaternionOf(row.rotation), ", ") + R"(], "matrix": )" +
                jsonMatrix(row.matrix) + (row.lacksData ? R"(, "noData": true})" : "}");
    }
    return line + "]}\n";
}

std::string asCsvRows(const Measurement& measurement) {
    const std::string when = exactNumber(measurement.moment.tick) + ',' + exactNumber(measurement.moment.seconds) + ',';
    std::string rows;
    for (const Measurement::Row& row : measurement.rows) {
        rows += when + (row.id == worldId ? "" : std::to_string(row.id)) + ',' +
                csvText(plainName(measurement.scene, row.id)) + ',' + joined(row.matrix.origin, ",") + ',' +
                joined(quaternionOf(row.rotation), ",") + '\n';
    }
    return rows;
}

} // namespace

std::string measurementAs(Layout layout, const Measurement& measurement) {
    return (layout == Layout::Json ? asJsonLine : layout == Layout::Csv ? asCsvRows : asTable)(measurement);
}

std::string boundsAs(Layout layout, const Box& box) {
    if (layout == Layout::Json) {
        return R"({"min": [)" + joined(box.low, ", ") + R"(], "max": [)" + joined(box.high, ", ") + "]}\n";
    }
    if (layout == Layout::Csv) {
        return "bound,x,y,z\nmin," + joined(box.low, ",") + "\nmax," + joined(box.high, ",") + '\n';
    }
    return Text::tr("Min   (%1)\nMax   (%2)\nSize  (%3)\n")
        .arg(tableVector(box.low, usualLength), tableVector(box.high, usualLength),
             tableVector(box.high - box.low, usualLength))
        .toStdString();
}

std::string jsonId(NodeId id) {
    return id == worldId ? "null" : std::to_string(id);
}

QString plainName(const Scene& scene, NodeId id) {
    return id == worldId ? QStringLiteral("World") : scene.name(id);
}

std::string jsonMatrix(const Affine& matrix) {
    std::string text = "[";
    for (int row = 0; row < 4; ++row) {
        const glm::dvec4 numbers(matrix.at(row, 0), matrix.at(row, 1), matrix.at(row, 2), matrix.at(row, 3));
        text.append(row == 0 ? "[" : ", [").append(joined(numbers, ", ")).append("]");
    }
    return text + ']';
}

} // namespace orrery
