#include "core/io/xacro/python_syntax.h"

#include "core/files/files.h"
#include "core/text/text.h"

#include <QRegularExpression>

namespace orrery::python {
namespace {

constexpr qsizetype longestExpression = 10'000;
constexpr int deepestBrackets = 100;

/// From the loosest binding to the tightest.
enum Binding { None, Or, And, Not, Comparison, Sum, Term, Sign, Power };

Binding bindingOf(const QString& token) {
    static const std::map<QString, Binding> bindings{
        {"or", Or},         {"and", And},       {"<", Comparison},  {"<=", Comparison}, {">", Comparison},
        {">=", Comparison}, {"==", Comparison}, {"!=", Comparison}, {"in", Comparison}, {"not", Comparison},
        {"is", Comparison}, {"+", Sum},         {"-", Sum},         {"*", Term},        {"/", Term},
        {"//", Term},       {"%", Term},        {"**", Power}};
    return bindings.contains(token) ? bindings.at(token) : None;
}

QString unquoted(QStringView token) {
    QString text;
    for (qsizetype at = 1; at + 1 < token.size(); ++at) {
        const qsizetype escape = token[at] == u'\\' ? QStringView(u"\\'\"nt").indexOf(token[at + 1]) : -1;
        text += escape < 0 ? token[at] : QStringView(u"\\'\"\n\t")[escape];
        at += escape < 0 ? 0 : 1;
    }
    return text;
}

template <class... Parts>
Syntax made(Syntax::Kind kind, const QString& word, Parts... parts) {
    Syntax syntax{kind, word};
    (syntax.parts.push_back(std::move(parts)), ...);
    return syntax;
}

class Parser {
public:
    explicit Parser(const QString& expression) {
        static const QRegularExpression token(QStringLiteral(
            R"((\d+\.?\d*|\.\d+)([eE][-+]?\d+)?|\w+|'(\\.|[^'\\])*+'|"(\\.|[^"\\])*+"|[<>=!]=|\*\*|//|\S)"));
        for (const QRegularExpressionMatch& match : token.globalMatch(expression)) {
            tokens_ << match.captured();
        }
    }

    Syntax whole() { return sequence({}, Kind::Tuple); }

private:
    using Kind = Syntax::Kind;

    QString peek(int ahead = 0) const { return tokens_.value(next_ + ahead); }
    QString take() { return tokens_.value(next_++); }
    bool skip(const QString& token) { return peek() == token && (++next_, true); }
    void expect(const QString& token) {
        if (!skip(token)) {
            refuse();
        }
    }
    [[noreturn]] void refuse() const {
        fail(peek().isEmpty() ? Text::tr("the expression ends too soon")
                              : Text::tr("\"%1\" cannot stand there in an expression").arg(oneLine(peek())));
    }

    /// Up to and with the closing token. A tuple of one with no comma is only that one.
    Syntax sequence(const QString& closing, Kind kind) {
        Syntax list{kind};
        bool hasComma = true;
        while (hasComma && peek() != closing) {
            list.parts.push_back(choice());
            if (list.parts.size() == 1 && peek() == u"for") {
                list = comprehension(std::move(list.parts.front()));
                break;
            }
            hasComma = skip(",");
        }
        expect(closing);
        if (list.kind == Kind::Tuple && list.parts.size() == 1 && !hasComma) {
            return std::move(list.parts.front());
        }
        return list;
    }

    Syntax comprehension(Syntax item) {
        Syntax all = made(Kind::Comprehension, {}, std::move(item));
        while (peek() == u"for" || peek() == u"if") {
            if (take() == u"if") {
                all.parts.push_back(operation(Or));
                continue;
            }
            Syntax names = atom();
            if (peek() == u",") {
                names = made(Kind::Tuple, {}, std::move(names));
            }
            while (skip(",")) {
                names.parts.push_back(atom());
            }
            expect("in");
            all.parts.push_back(made(Kind::For, {}, std::move(names), operation(Or)));
        }
        return all;
    }

    Syntax choice() {
        Syntax value = operation(Or);
        if (!skip("if")) {
            return value;
        }
        Syntax condition = operation(Or);
        expect("else");
        return made(Kind::Choice, {}, std::move(value), std::move(condition), deeper([this] { return choice(); }));
    }

    Syntax deeper(const std::function<Syntax()>& read) {
        if (++depth_ > deepestBrackets) {
            fail(Text::tr("an expression is nested more than %1 deep").arg(deepestBrackets));
        }
        Syntax syntax = read();
        --depth_;
        return syntax;
    }

    Syntax operation(int least) {
        return deeper([&] {
            Syntax left = operand();
            bool isChain = false;
            while (bindingOf(peek()) >= least) {
                QString sign = take();
                const Binding binding = bindingOf(sign);
                if (binding != Comparison) {
                    Syntax right = operation(binding == Power ? Sign : binding + 1);
                    left = made(Kind::Binary, sign, std::move(left), std::move(right));
                    continue;
                }
                if (sign == u"not" || (sign == u"is" && peek() == u"not")) {
                    expect(sign == u"not" ? "in" : "not");
                    sign = sign == u"not" ? "not in" : "is not";
                }
                if (!std::exchange(isChain, true)) {
                    left = made(Kind::Comparison, {}, std::move(left));
                }
                left.parts.push_back(made(Kind::Named, sign, operation(Sum)));
            }
            return left;
        });
    }

    Syntax operand() {
        if (peek() == u"not" || peek() == u"-" || peek() == u"+") {
            const QString sign = take();
            return made(Kind::Unary, sign, operation(sign == u"not" ? Not : Sign));
        }
        Syntax value = atom();
        while (peek() == u"." || peek() == u"[" || peek() == u"(") {
            const QString sign = take();
            value = sign == u"."   ? made(Kind::Member, take(), std::move(value))
                    : sign == u"[" ? subscript(std::move(value))
                                   : call(std::move(value));
        }
        return value;
    }

    Syntax subscript(Syntax value) {
        Syntax slice = made(Kind::Slice, {}, std::move(value));
        do {
            slice.parts.push_back(peek() == u":" || (peek() == u"]" && slice.parts.size() > 1) ? Syntax() : choice());
        } while (slice.parts.size() < 4 && skip(":"));
        expect("]");
        slice.kind = slice.parts.size() == 2 ? Kind::Index : Kind::Slice;
        slice.parts.resize(slice.kind == Kind::Index ? 2 : 4);
        return slice;
    }

    Syntax call(Syntax function) {
        Syntax all = made(Kind::Call, {}, std::move(function));
        for (bool hasComma = true; hasComma && peek() != u")"; hasComma = skip(",")) {
            if (peek() == u"*" || peek(1) == u"=") {
                const QString name = take();
                skip("=");
                all.parts.push_back(made(Kind::Named, name, choice()));
            } else {
                Syntax argument = choice();
                all.parts.push_back(peek() == u"for" ? comprehension(std::move(argument)) : std::move(argument));
            }
        }
        expect(")");
        return all;
    }

    Syntax atom() {
        const QString token = peek();
        if (skip("(") || skip("[")) {
            return deeper([&] { return token == u"(" ? sequence(")", Kind::Tuple) : sequence("]", Kind::List); });
        }
        const QChar first = token.isEmpty() ? QChar() : token.front();
        if ((first == u'\'' || first == u'"') && token.size() > 1) {
            return {.constant = unquoted(take())};
        }
        if (const std::optional<Value> number = first.isDigit() || first == u'.' ? numberIn(token) : std::nullopt) {
            ++next_;
            return {.constant = *number};
        }
        if ((!first.isLetter() && first != u'_') || bindingOf(token) != None || token == u"lambda") {
            refuse();
        }
        return {Kind::Name, take()};
    }

    QStringList tokens_;
    qsizetype next_ = 0;
    int depth_ = 0;
};

} // namespace

Syntax parse(const QString& expression) {
    if (expression.size() > longestExpression) {
        fail(Text::tr("an expression has at most %1 characters").arg(longestExpression));
    }
    if (expression.trimmed().isEmpty()) {
        fail(Text::tr("the expression ends too soon"));
    }
    return Parser(expression).whole();
}

} // namespace orrery::python
