#include "core/text/formula.h"

#include "core/math/rotation.h"
#include "core/text/text.h"

#include <QRegularExpression>

#include <muParser.h>

#include <numbers>
#include <numeric>

namespace orrery {

namespace {

// Unlike std::min and std::max, these never hide a NaN.
double lesser(double a, double b) {
    return b < a || std::isnan(b) ? b : a;
}

double greater(double a, double b) {
    return b > a || std::isnan(b) ? b : a;
}

void defineFunctions(mu::Parser& parser) {
    using Unary = double (*)(double);
    const std::initializer_list<std::pair<const char*, Unary>> unary{
        {"sin", std::sin},
        {"cos", std::cos},
        {"tan", std::tan},
        {"asin", std::asin},
        {"acos", std::acos},
        {"atan", std::atan},
        {"sqrt", std::sqrt},
        {"exp", std::exp},
        {"ln", std::log},
        {"abs", std::fabs},
        {"floor", std::floor},
        {"ceil", std::ceil},
        {"round", std::round},
        {"sign", [](double x) { return x == 0 || std::isnan(x) ? x : std::copysign(1.0, x); }},
        {"sind", [](double degrees) { return sinCosDegrees(degrees).sin; }},
        {"cosd", [](double degrees) { return sinCosDegrees(degrees).cos; }}};
    parser.ClearFun();
    for (const auto& [name, function] : unary) {
        parser.DefineFun(name, function);
    }
    parser.DefineFun("atan2", +[](double y, double x) { return std::atan2(y, x); });
    parser.DefineFun("mod", +[](double x, double y) { return x - y * std::floor(x / y); });
    parser.DefineFun("clamp", +[](double x, double low, double high) { return lesser(greater(x, low), high); });
    parser.DefineFun("lerp", +[](double a, double b, double share) { return a + (b - a) * share; });
    parser.DefineFun(
        "smoothstep", +[](double a, double b, double x) {
            const double share = lesser(greater((x - a) / (b - a), 0), 1);
            return share * share * (3 - 2 * share);
        });
    parser.DefineFun(
        "min",
        +[](const double* values, int count) { return std::accumulate(values, values + count, *values, lesser); });
    parser.DefineFun(
        "max",
        +[](const double* values, int count) { return std::accumulate(values, values + count, *values, greater); });
}

class ParsedFormula final : public Formula {
public:
    ParsedFormula(const std::string& text, const QStringList& inputs) : inputs_(inputs.size()) {
        defineFunctions(parser_);
        parser_.ClearConst();
        parser_.DefineConst("pi", std::numbers::pi);
        parser_.DefineVar("t", &seconds_);
        parser_.DefineVar("frame", &tick_);
        for (qsizetype index = 0; index < inputs.size(); ++index) {
            parser_.DefineVar(inputs[index].toLower().toStdString(), &inputs_[index]);
        }
        // It would regroup the arithmetic, and change the last bits.
        parser_.EnableOptimizer(false);
        parser_.SetExpr(text);
        parser_.Eval();
    }

    double valueAt(double seconds, double tick, std::span<const double> inputs) const override {
        std::copy_n(inputs.begin(), std::min(inputs.size(), inputs_.size()), inputs_.begin());
        seconds_ = seconds;
        tick_ = tick;
        return parser_.Eval();
    }

private:
    mu::Parser parser_;
    mutable double seconds_ = 0;
    mutable double tick_ = 0;
    mutable std::vector<double> inputs_;
};

/// What the parser would take and a formula must not have: assignments, strings and lists.
std::optional<FormulaError> strayCharacter(const QString& text) {
    static const QRegularExpression stray(QStringLiteral(R"([^-+*/^().,?:<>=!&|\da-zA-Z_ \t\r\n]|(?<![<>=!])=(?!=))"));
    if (const QRegularExpressionMatch found = stray.match(text); found.hasMatch()) {
        return FormulaError{found.capturedStart(), found.capturedLength(),
                            found.captured() == u"="
                                ? Text::tr("a formula cannot assign; \"==\" compares")
                                : Text::tr("\"%1\" has no meaning here").arg(oneLine(found.captured()))};
    }
    int depth = 0;
    for (qsizetype position = 0; position < text.size(); ++position) {
        depth += (text[position] == u'(') - (text[position] == u')');
        if (text[position] == u',' && depth == 0) {
            return FormulaError{position, 1,
                                Text::tr("a comma only separates a function's arguments; write decimals with a point")};
        }
    }
    return std::nullopt;
}

FormulaError errorFrom(const mu::ParserError& error, const QString& text, const QStringList& inputs) {
    static const QRegularExpression word(QStringLiteral(R"(\w+|\S)"));
    const QRegularExpressionMatch found = word.match(text, std::clamp<qsizetype>(error.GetPos(), 0, text.size()));
    const auto here = [&](const QString& cause) {
        return FormulaError{found.hasMatch() ? found.capturedStart() : text.size(), found.capturedLength(), cause};
    };
    const QString token = QString::fromStdString(error.GetToken());
    switch (error.GetCode()) {
    case mu::ecEMPTY_EXPRESSION:
    case mu::ecUNEXPECTED_EOF:
        return {text.size(), 0, Text::tr("a value is missing")};
    case mu::ecMISSING_PARENS:
        return {text.size(), 0, Text::tr("a closing bracket is missing")};
    case mu::ecMISSING_ELSE_CLAUSE:
        return {text.size(), 0, Text::tr("a \"?\" needs its \":\"")};
    case mu::ecTOO_MANY_PARAMS:
        return here(Text::tr("%1 has too many arguments").arg(token));
    case mu::ecTOO_FEW_PARAMS:
        return here(Text::tr("%1 has too few arguments").arg(token));
    case mu::ecUNEXPECTED_ARG:
    case mu::ecUNEXPECTED_ARG_SEP:
        return here(Text::tr("a comma only separates a function's arguments; write decimals with a point"));
    case mu::ecUNASSIGNABLE_TOKEN:
        return here(Text::tr("\"%1\" is not known here; there are %2, and functions such as sin(t)")
                        .arg(oneLine(found.captured()), (inputs + QStringList{"t", "frame", "pi"}).join(", ")));
    default:
        // For these, the parser's position may be past the token.
        const qsizetype start =
            std::max<qsizetype>(0, text.lastIndexOf(token, std::min<qsizetype>(error.GetPos(), text.size() - 1)));
        return {start, token.size(), Text::tr("\"%1\" cannot come here").arg(oneLine(token))};
    }
}

} // namespace

QString FormulaError::inWords() const {
    return Text::tr("has an error at character %1: %2").arg(QString::number(position + 1), cause);
}

Outcome Formula::checkInputName(const QString& name) {
    static const QRegularExpression wellFormed(QRegularExpression::anchoredPattern("[a-zA-Z][a-zA-Z0-9_]{0,63}"));
    if (!name.contains(wellFormed)) {
        return failure(Text::tr("the name \"%1\" must be a letter, and then up to 63 letters, digits or \"_\"")
                           .arg(oneLine(name)));
    }
    static const mu::Parser withFunctions = [] {
        mu::Parser parser;
        defineFunctions(parser);
        return parser;
    }();
    const QString plain = name.toLower();
    if (QStringList{"t", "frame", "pi"}.contains(plain) || withFunctions.GetFunDef().contains(plain.toStdString())) {
        return failure(Text::tr("formulas already have the name \"%1\"").arg(name));
    }
    return {};
}

int Formula::versionNeededBy(const QString& text) {
    return text.contains("lerp", Qt::CaseInsensitive) || text.contains("smoothstep", Qt::CaseInsensitive) ? 2 : 1;
}

tl::expected<std::shared_ptr<const Formula>, FormulaError> Formula::compile(const QString& text,
                                                                            const QStringList& inputs) {
    if (text.size() > longest) {
        return tl::make_unexpected(
            FormulaError{longest, text.size() - longest, Text::tr("a formula has at most %1 characters").arg(longest)});
    }
    if (const std::optional<FormulaError> error = strayCharacter(text)) {
        return tl::make_unexpected(*error);
    }
    // The parser takes no space between a function and its bracket. Moving the bracket up keeps every other position.
    static const QRegularExpression spacedBracket(QStringLiteral(R"(([a-z]\d?)(\s+)\()"));
    const QString plain = text.toLower().replace(spacedBracket, "\\1(\\2");
    try {
        return std::make_shared<const ParsedFormula>(plain.toStdString(), inputs);
    } catch (const mu::ParserError& error) {
        return tl::make_unexpected(errorFrom(error, plain, inputs));
    }
}

} // namespace orrery
