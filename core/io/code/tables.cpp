#include "core/io/code/tables.h"

#include "core/text/numbers.h"

namespace orrery {

namespace {

/// As the routines number them.
enum SpanKind { Holds, Straight, Curved, Eased };

SpanKind kindAfter(const KeyframeCurve& curve, std::size_t key) {
    return key + 1 == curve.times.all().size()
               ? Holds
               : std::array{Holds, Straight, Curved, Eased, Curved}.at(static_cast<int>(curve.interpolationAfter(key)));
}

} // namespace

/// Quaternions get the signs and the lengths with which each span goes straight from one row to the next. Where two
/// spans differ in that, a key has a row for each.
Tables::Rows Tables::rowsOf(const KeyframeCurve& curve, int first, int count) {
    const auto valueFor = [&](std::size_t key, SpanKind kind) {
        const double length = glm::length(curve.row(key));
        if (curve.width < 4 || kind == Curved || std::abs(length - 1) < 1e-15) {
            return curve.row(key);
        }
        return std::isnormal(length) ? curve.row(key) / length : glm::dvec4(0, 0, 0, 1);
    };
    Rows rows;
    const auto addRow = [&](std::size_t key, SpanKind kind, const std::array<glm::dvec4, 3>& parts) {
        rows.push_back({curve.times.all()[key], static_cast<double>(kind)});
        for (const glm::dvec4& part : parts) {
            for (int index = first; index < first + count; ++index) {
                rows.back().push_back(part[index]);
            }
        }
    };
    const glm::dvec4 none(0);
    double sign = 1;
    for (std::size_t key = 0; key < curve.times.all().size(); ++key) {
        const SpanKind before = key == 0 ? Holds : kindAfter(curve, key - 1);
        const SpanKind after = kindAfter(curve, key);
        const bool keepsSign =
            before == Holds || (curve.hasTangents && curve.interpolationAfter(key - 1) == Interpolation::Cubic);
        if (curve.width == 4 && !keepsSign && glm::dot(valueFor(key - 1, before), valueFor(key, before)) < 0) {
            sign = -sign;
        }
        const auto slope = [&](int part, SpanKind kind) {
            return kind == Curved ? sign * curve.tangent(key, part, curve.row(key)) : none;
        };
        const glm::dvec4 value = sign * valueFor(key, after == Holds ? before : after);
        if (const glm::dvec4 arrival = sign * valueFor(key, before); before != Holds && arrival != value) {
            addRow(key, Holds, {arrival, slope(-1, before), none});
        }
        addRow(key, after, {value, slope(-1, before), slope(1, after)});
    }
    return rows;
}

QString Tables::table(const QString& name, const Rows& rows) {
    QString& known = names_[rows];
    if (known.isEmpty()) {
        known = name;
        for (int copy = 2; taken_.contains(known); ++copy) {
            known = name + QString::number(copy);
        }
        taken_.insert(known);
        QString lines;
        for (const std::vector<double>& row : rows) {
            QStringList numbers;
            std::ranges::transform(row, std::back_inserter(numbers), exactText);
            lines += dialect_.margin + (dialect_.indent + numbers.join(", ")) + ",\n";
        }
        text_ += u'\n' + QString(dialect_.table).arg(known, lines);
    }
    return known;
}

QString Tables::number(const KeyframeCurve& curve, int component, const QString& name) {
    if (!curve.changes(component)) {
        return exactText(curve.row(0)[component]);
    }
    const QString keys = table("keysOf" + name, rowsOf(curve, component, 1));
    return translator_.call("keyed", {keys, "t"});
}

QString Tables::rotation(const KeyframeCurve& curve, const QString& name) {
    return translator_.call("keyedRotation", {table("keysOf" + name, rowsOf(curve, 0, 4)), "t"});
}

QString Tables::pieces(const PathCurve& curve, const QString& name) {
    Rows rows;
    for (const PathCurve::Piece& piece : curve.pieces()) {
        rows.push_back({static_cast<double>(rows.size())});
        for (int axis = 0; axis < 3; ++axis) {
            rows.back().insert(rows.back().end(), {piece.a[axis], piece.b[axis], piece.c[axis], piece.d[axis]});
        }
    }
    return table("piecesOf" + name, rows);
}

QString Tables::marks(const PathCurve& curve, const QString& name) {
    constexpr std::size_t numbersInLine = 8;
    Rows lines(1);
    const auto add = [&](double distance, double place) {
        std::vector<double>& line = lines.back().size() < numbersInLine ? lines.back() : lines.emplace_back();
        line.insert(line.end(), {distance, place});
    };
    for (const PathCurve::Mark& mark : curve.marks()) {
        add(mark.distance, static_cast<double>(mark.piece) + mark.u);
    }
    add(curve.length(), static_cast<double>(curve.pieces().size()));
    return table("marksOf" + name, lines);
}

} // namespace orrery
