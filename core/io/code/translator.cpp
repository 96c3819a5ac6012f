#include "core/io/code/translator.h"

#include "core/io/code/routines.h"
#include "core/text/numbers.h"

#include <QRegularExpression>

namespace orrery {

namespace {

/// What the languages lack or do differently, written as formulas so that one text serves them all.
const std::vector<FormulaFunction> usualFunctions{
    {"sind", {"degrees"}, "sin(degrees * pi / 180)"},
    {"cosd", {"degrees"}, "cos(degrees * pi / 180)"},
    {"sign", {"x"}, "(x > 0) - (x < 0)"},
    {"round", {"x"}, "sign(x) * floor(abs(x) + 0.5)"},
    {"mod", {"x", "y"}, "x - y * floor(x / y)"},
    {"clamp", {"x", "low", "high"}, "min(max(x, low), high)"},
    {"lerp", {"a", "b", "u"}, "a + (b - a) * u"},
    {"eased", {"u"}, "u * u * (3 - 2 * u)"},
    {"smoothstep", {"a", "b", "x"}, "eased(clamp((x - a) / (b - a), 0, 1))"},
    {"tick", {"frames"}, "abs(frames - round(frames)) <= 1e-6 ? round(frames) : frames"}};

/// From the loosest binding to the tightest.
enum Level { Loosest, Or, And, Comparison, Sum, Term, Sign, Power, Atom };

Level levelOf(const QString& token) {
    static const std::map<QString, Level> levels{
        {"||", Or},         {"&&", And},        {"<", Comparison},  {"<=", Comparison}, {">", Comparison},
        {">=", Comparison}, {"==", Comparison}, {"!=", Comparison}, {"+", Sum},         {"-", Sum},
        {"*", Term},        {"/", Term},        {"^", Power}};
    return levels.contains(token) ? levels.at(token) : Loosest;
}

} // namespace

class Translator::Parser {
public:
    Parser(Translator& translator, const QString& formula, const std::map<QString, QString>& variables)
        : translator_(translator), variables_(variables) {
        static const QRegularExpression token(QStringLiteral(R"([\d.]+(e[-+]?\d+)?|\w+|[<>=!]=|&&|\|\||\S)"));
        for (const QRegularExpressionMatch& match : token.globalMatch(formula.toLower())) {
            tokens_ << match.captured();
        }
    }

    QString whole() { return number(choice(), Loosest); }

private:
    /// A formula has only numbers, but in these languages a comparison is a truth.
    struct Code {
        QString text;
        Level level = Atom;
        bool isTruth() const { return level >= Or && level <= Comparison; }
    };

    QString peek() const { return tokens_.value(next_); }
    QString take() { return tokens_.value(next_++); }

    QString literal(double value) const {
        const QString text = QString::fromStdString(exactNumber(value));
        return *translator_.dialect_.numberType && !text.contains(u'.') && !text.contains(u'e') ? text + ".0" : text;
    }
    QString number(const Code& code, int least) const {
        if (code.isTruth()) {
            return QStringLiteral("(%1 ? %2 : %3)").arg(code.text, literal(1), literal(0));
        }
        return code.level < least ? u'(' + code.text + u')' : code.text;
    }
    QString truth(const Code& code, int least) const {
        return !code.isTruth() ? number(code, Sum) + " != 0" : code.level < least ? u'(' + code.text + u')' : code.text;
    }

    Code choice() {
        Code condition = operation(Or);
        if (peek() != u"?") {
            return condition;
        }
        take();
        const QString yes = number(choice(), Or);
        take();
        return {truth(condition, Or) + " ? " + yes + " : " + number(choice(), Loosest), Loosest};
    }

    Code operation(int least) {
        Code left = operand();
        while (levelOf(peek()) >= least) {
            const QString sign = take();
            const Level level = levelOf(sign);
            const Code right = operation(level == Power ? Power : level + 1);
            if (level == Power) {
                left = {translator_.use("pow") + u'(' + number(left, Loosest) + ", " + number(right, Loosest) + u')'};
            } else if (level <= And) {
                left = {truth(left, Comparison) + u' ' + sign + u' ' + truth(right, Comparison), level};
            } else {
                left = {number(left, level) + u' ' + sign + u' ' + number(right, level + 1), level};
            }
        }
        return left;
    }

    Code operand() {
        const QString token = take();
        if (token == u"-" || token == u"+") {
            const Code inner = operation(Power);
            return token == u"+" ? inner : Code{token + number(inner, Power), Sign};
        }
        if (token == u"(") {
            Code inner = choice();
            take();
            return inner;
        }
        if (!token.front().isLetter()) {
            return {literal(token.toDouble())};
        }
        if (peek() == u"(") {
            return call(token);
        }
        return {token == u"pi" ? translator_.use(token) : variables_.contains(token) ? variables_.at(token) : token};
    }

    Code call(const QString& function) {
        QStringList arguments;
        while (take() != u")") {
            arguments << number(choice(), Loosest);
        }
        if (function != u"min" && function != u"max") {
            return {translator_.call(function, arguments)};
        }
        QString folded = u'(' + arguments.takeFirst() + u')';
        for (const QString& argument : arguments) {
            folded = translator_.use(function) + u'(' + (folded.startsWith(u'(') ? folded.mid(1).chopped(1) : folded) +
                     ", " + argument + u')';
        }
        return {folded};
    }

    Translator& translator_;
    const std::map<QString, QString>& variables_;
    QStringList tokens_;
    qsizetype next_ = 0;
};

QString Translator::translate(const QString& formula, const std::map<QString, QString>& variables) {
    return Parser(*this, formula, variables).whole();
}

Translator::Translator(const Dialect& dialect) : dialect_(dialect) {
    learn(usualFunctions);
}

void Translator::learn(const std::vector<FormulaFunction>& functions) {
    for (const FormulaFunction& function : functions) {
        functions_.try_emplace(function.name, function);
    }
}

QString Translator::call(const QString& function, const QStringList& arguments) {
    if (!dialect_.spelledOut.contains(function)) {
        return use(function) + u'(' + arguments.join(", ") + u')';
    }
    QString text = dialect_.spelledOut.at(function);
    std::ranges::for_each(arguments, [&](const QString& argument) { text = text.arg(argument); });
    return text;
}

QString Translator::product(const QStringList& factors) {
    if (factors.isEmpty()) {
        return dialect_.identity;
    }
    return dialect_.ownFunctions.contains("product") ? call("product", factors) : factors.join(" * ");
}

QString Translator::typeBeforeName(const QString& type) const {
    return dialect_.types.empty() ? QString() : (dialect_.types.contains(type) ? dialect_.types.at(type) : type) + u' ';
}

QString Translator::definitions() const {
    QString text;
    for (const auto& [name, definition] : dialect_.ownFunctions) {
        text += defined_.contains(name) ? definition : "";
    }
    return text + definitions_;
}

QString Translator::routineLine(const QString& name, QString line) {
    static const QRegularExpression typed(QStringLiteral(R"(\b(double|int|Vector|Matrix|Table) (?=\w+( =)?))"));
    static const QRegularExpression called(QStringLiteral(R"(\b[a-z]\w*(?=\()|\bpi\b)"));
    const auto replace = [&line](const QRegularExpression& pattern, const auto& replacement) {
        qsizetype shift = 0;
        for (const QRegularExpressionMatch& match : pattern.globalMatch(QString(line))) {
            const QString text = replacement(match);
            line.replace(match.capturedStart() + shift, match.capturedLength(), text);
            shift += text.size() - match.capturedLength();
        }
    };
    replace(called, [&](const QRegularExpressionMatch& match) {
        return match.captured() == name ? name : use(match.captured());
    });
    replace(typed, [&](const QRegularExpressionMatch& match) -> QString {
        return dialect_.types.empty() && match.hasCaptured(2) ? "let " : typeBeforeName(match.captured(1));
    });
    return line.replace("ROUNDOFF", dialect_.roundoff);
}

void Translator::defineRoutine(const QString& name, const QString& text) {
    QString definition = "\n";
    bool hasBegun = false;
    for (const QString& line : text.split(u'\n')) {
        const QString words = line.trimmed();
        definition += dialect_.margin + QString(dialect_.indent).repeated((line.size() - words.size()) / 4);
        if (words.startsWith("//")) {
            definition += words + u'\n';
        } else {
            definition +=
                (std::exchange(hasBegun, true) ? "" : dialect_.functionStart) + routineLine(name, words) + u'\n';
        }
    }
    definitions_ += definition;
}

QString Translator::use(const QString& name) {
    if (dialect_.ownFunctions.contains(name) || routines().contains(name)) {
        if (defined_.insert(name).second && !dialect_.ownFunctions.contains(name)) {
            defineRoutine(name, routines().at(name));
        }
        return name;
    }
    if (!functions_.contains(name)) {
        return dialect_.mathName(name == u"ln" ? "log" : name);
    }
    if (defined_.insert(name).second) {
        const FormulaFunction& function = functions_.at(name);
        const QString type = dialect_.numberType;
        const QString value = translate(function.formula);
        definitions_ += QString(dialect_.numberFunction).arg(name, type + function.parameters.join(", " + type), value);
    }
    return name;
}

} // namespace orrery
