#include "core/text/notation.h"

#include "core/math/roundoff.h"
#include "core/text/formula.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QLocale>
#include <QRegularExpression>

#include <numbers>

namespace orrery {
namespace {

constexpr double degreesPerRadian = 180 / std::numbers::pi;

struct TypedUnit {
    QRegularExpression pattern;
    Notation::Measure measure;
    double inStoredUnits;
};

const std::vector<TypedUnit>& typedUnits() {
    const auto word = [](const char* names) {
        return QRegularExpression(QStringLiteral("(?<![a-z])(%1)(?![a-z])|(?<=pi)(%1)(?![a-z])").arg(names));
    };
    static const std::vector<TypedUnit> units{{word("rad|radians?"), Notation::Measure::Angle, degreesPerRadian},
                                              {word("deg|degrees?|°"), Notation::Measure::Angle, 1},
                                              {word("ms"), Notation::Measure::Time, 0.001},
                                              {word("s|sec"), Notation::Measure::Time, 1},
                                              {word("mm"), Notation::Measure::Plain, 0.001},
                                              {word("cm"), Notation::Measure::Plain, 0.01},
                                              {word("m"), Notation::Measure::Plain, 1},
                                              {word("in|inch(es)?"), Notation::Measure::Plain, 0.0254}};
    return units;
}

/// The text as a keyboard with only ASCII would have typed it.
QString plain(QString text) {
    // Normalising would turn 3² into 32.
    static const QRegularExpression raised(QStringLiteral("(\\p{No}+)"));
    text = text.replace(raised, "^(\\1)").normalized(QString::NormalizationForm_KC).toLower().trimmed();
    return text.replace(u'−', u'-').replace(u'×', u'*').replace(u'÷', u'/').replace(u'。', u'.').replace(u'π', "pi");
}

std::optional<double> calculate(const QString& expression) {
    static const QRegularExpression variable(QStringLiteral(R"((?<![a-z])(t|frame)(?![a-z]))"));
    const auto formula = Formula::compile(expression);
    return formula && !expression.contains(variable) ? std::optional((*formula)->valueAt(0, 0)) : std::nullopt;
}

bool mayBeThousands(const QString& text) {
    static const QRegularExpression grouped(QStringLiteral("(?<![\\d.,])[1-9]\\d{0,2},\\d{3}(?!\\d)"));
    return QLocale().decimalPoint() != u"," && text.contains(grouped);
}

} // namespace

double Notation::shown(double stored) const {
    return measure == Measure::Angle && angles == AngleUnit::Radians ? stored / degreesPerRadian : stored;
}

QString Notation::unit() const {
    if (measure == Measure::Angle) {
        return angles == AngleUnit::Radians ? Text::tr(" rad") : QStringLiteral("°");
    }
    return measure == Measure::Time ? Text::tr(" s") : QString();
}

Result<double> Notation::read(const QString& text) const {
    QString expression = plain(text);
    if (mayBeThousands(expression)) {
        return failure(Text::tr("The comma in \"%1\" could mark decimals or thousands. Use a point, or leave it out.")
                           .arg(oneLine(text)));
    }
    if (const std::optional<double> number = parseNumber(expression); number && shown(1) == 1) {
        return *number;
    }
    // In a field a comma is always a decimal comma.
    expression.replace(u',', u'.');
    static const QRegularExpression angleInFunction(QStringLiteral(R"((sin|cos|tan)d? *\([^)]*(deg|°|rad))"));
    if (expression.contains(angleInFunction)) {
        return failure(
            Text::tr("A function takes no unit: sin, cos and tan work in radians, and sind and cosd in degrees."));
    }
    for (const TypedUnit& unit : typedUnits()) {
        if (unit.measure == measure) {
            expression.replace(unit.pattern, QString::fromStdString('*' + exactNumber(shown(unit.inStoredUnits))));
        } else if (expression.contains(unit.pattern)) {
            return failure(Text::tr("The unit in \"%1\" does not fit this value.").arg(oneLine(text)));
        }
    }
    const std::optional<double> number = calculate(expression);
    if (!number) {
        return failure(Text::tr("\"%1\" is not a number.").arg(oneLine(text)));
    }
    const double stored = *number / shown(1);
    if (!std::isfinite(stored)) {
        return failure(Text::tr("\"%1\" has no finite value.").arg(oneLine(text)));
    }
    return withoutRoundoff(stored);
}

std::optional<std::vector<double>> Notation::readList(const QString& text, int count) const {
    // A name may come before the brackets, as in W(1, 2, 3) or Vector3(1f, 2f, 3f).
    static const QRegularExpression brackets(QStringLiteral("^[\\w.: ]*[(\\[{<](.*)[)\\]}>]$"));
    static const QRegularExpression floatSuffix(QStringLiteral("(?<=\\d)f\\b"));
    QString list = plain(text).simplified().remove(floatSuffix);
    const QRegularExpressionMatch inside = brackets.match(list);
    // With no brackets, `0,25` and `0,5*0,5` are single numbers.
    static const QRegularExpression threePlainNumbers(QStringLiteral("^[-+]?[\\d.]+(,[-+]?[\\d.]+){2}$"));
    const bool bareCommasSeparate = inside.hasMatch() || list.contains(threePlainNumbers);
    if (inside.hasMatch()) {
        list = inside.captured(1).trimmed();
    }
    for (const char* separator : {";", ", ", " ", bareCommasSeparate ? "," : ";"}) {
        const QStringList items = list.split(separator);
        std::vector<double> numbers;
        for (const QString& item : items) {
            if (const Result<double> number = read(item)) {
                numbers.push_back(*number);
            }
        }
        if (items.size() == count && std::ssize(numbers) == count) {
            return numbers;
        }
    }
    return std::nullopt;
}

} // namespace orrery
