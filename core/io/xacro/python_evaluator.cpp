#include "core/io/xacro/python_evaluator.h"

#include "core/io/xacro/python_library.h"
#include "core/text/text.h"

#include <QRegularExpression>

#include <cmath>
#include <span>

namespace orrery::python {
namespace {

Value arithmetic(const QString& sign, const Value& a, const Value& b) {
    const double x = numberOf(a);
    const double y = numberOf(b);
    if (y == 0 && (sign == u"/" || sign == u"//" || sign == u"%")) {
        fail(Text::tr("division by zero"));
    }
    const double rest = std::fmod(x, y);
    const double result = sign == u"+"    ? x + y
                          : sign == u"-"  ? x - y
                          : sign == u"*"  ? x * y
                          : sign == u"/"  ? x / y
                          : sign == u"**" ? std::pow(x, y)
                          : sign == u"//" ? std::round((x - rest) / y) - (rest * y < 0 ? 1 : 0)
                                          : rest + (rest * y < 0 ? y : 0);
    const bool staysWhole = isWhole(a) && isWhole(b) && sign != u"/" && (sign != u"**" || y >= 0);
    return staysWhole && std::abs(result) < 0x1p53 ? Value(truncated(result)) : Value(result);
}

/// As in '%s_%02d' % (side, index).
QString formatted(const QString& form, const Value& given, Heap& heap) {
    static const QRegularExpression field(QStringLiteral(R"(%([-+ 0]?\d{0,2}(?:\.\d{1,2})?)([%sdifeg]))"));
    const Arguments values{typeOf(given) == u"tuple" ? heap.itemsOf(given) : Values{given}};
    QString text;
    qsizetype done = 0;
    std::size_t next = 0;
    for (const QRegularExpressionMatch& match : field.globalMatch(form)) {
        const QByteArray flags = '%' + match.captured(1).toLatin1();
        const char type = match.captured(2).front().toLatin1();
        heap.spend(20);
        text += form.mid(done, match.capturedStart() - done);
        text += type == '%'   ? QStringLiteral("%")
                : type == 's' ? heap.textOf(values[next++])
                : type == 'd' || type == 'i'
                    ? QString::asprintf(QByteArray(flags + "lld").constData(),
                                        qlonglong(truncated(numberOf(values[next++]))))
                    : QString::asprintf(QByteArray(flags + type).constData(), numberOf(values[next++]));
        done = match.capturedEnd();
    }
    if (next != values.all.size()) {
        fail(Text::tr("a function is given an argument that Orrery does not support"));
    }
    return heap.text(text + form.mid(done));
}

Value repeated(const Value& what, std::int64_t times, Heap& heap) {
    const Values items = heap.itemsOf(what);
    times = items.empty() ? 0 : std::max<std::int64_t>(times, 0);
    heap.spend(times);
    heap.spend(times * std::ssize(items));
    if (const auto* text = std::get_if<QString>(&what)) {
        return text->repeated(times);
    }
    Values all;
    for (std::int64_t time = 0; time < times; ++time) {
        all.insert(all.end(), items.begin(), items.end());
    }
    return heap.list(std::move(all));
}

class TreeWalker {
public:
    TreeWalker(const Names& names, Heap& heap) : names_(names), heap_(heap) {}

    Value valueOf(const Syntax& syntax) {
        const Heap::Level level(heap_);
        const std::vector<Syntax>& parts = syntax.parts;
        switch (syntax.kind) {
        case Kind::Name:
            return named(syntax.word);
        case Kind::Unary:
            return unary(syntax.word, valueOf(parts[0]));
        case Kind::Binary:
            return binary(syntax);
        case Kind::Comparison:
            return holds(parts);
        case Kind::Choice:
            return valueOf(parts[isTrue(valueOf(parts[1])) ? 0 : 2]);
        case Kind::Member:
            return memberOf(valueOf(parts[0]), syntax.word, heap_);
        case Kind::Index:
        case Kind::Slice:
            return subscript(valuesOf(parts));
        case Kind::Call:
            return call(parts);
        case Kind::List:
        case Kind::Tuple:
            return heap_.list(valuesOf(parts), syntax.kind == Kind::Tuple);
        case Kind::Comprehension:
            return comprehension(parts);
        default:
            return syntax.constant;
        }
    }

private:
    using Kind = Syntax::Kind;

    Values valuesOf(const std::vector<Syntax>& parts) {
        Values values;
        std::ranges::for_each(parts, [&](const Syntax& part) { values.push_back(valueOf(part)); });
        return values;
    }

    Value named(const QString& name) {
        const std::optional<Value> value = locals_.contains(name) ? locals_.at(name) : names_.find(name);
        if (!value) {
            fail(Text::tr("the name \"%1\" is not defined").arg(oneLine(name)));
        }
        return *value;
    }

    static Value unary(const QString& sign, const Value& value) {
        return sign == u"not" ? Value(!isTrue(value)) : arithmetic("*", value, std::int64_t(sign == u"-" ? -1 : 1));
    }

    Value binary(const Syntax& syntax) {
        Value left = valueOf(syntax.parts[0]);
        if (syntax.word == u"and" || syntax.word == u"or") {
            return isTrue(left) == (syntax.word == u"or") ? left : valueOf(syntax.parts[1]);
        }
        return operate(syntax.word, left, valueOf(syntax.parts[1]), heap_);
    }

    bool contains(const Value& whole, const Value& part) {
        if (const auto* text = std::get_if<QString>(&whole)) {
            heap_.spend(text->size() * (1 + stringOf(part).size()) / 8);
            return text->contains(stringOf(part));
        }
        return std::ranges::any_of(heap_.itemsOf(whole), [&](const Value& item) { return heap_.areEqual(item, part); });
    }

    bool compare(const QString& sign, const Value& a, const Value& b) {
        if (sign.endsWith(u"in")) {
            return contains(b, a) == (sign == u"in");
        }
        if (sign.startsWith(u"is")) {
            return (a == b) == (sign == u"is");
        }
        if (sign == u"==" || sign == u"!=") {
            return heap_.areEqual(a, b) == (sign == u"==");
        }
        return (sign.front() == u'<' ? heap_.isLess(a, b) : heap_.isLess(b, a)) ||
               (sign.size() == 2 && heap_.areEqual(a, b));
    }

    bool holds(const std::vector<Syntax>& chain) {
        Value left = valueOf(chain.front());
        return std::all_of(chain.begin() + 1, chain.end(), [&](const Syntax& link) {
            const Value right = valueOf(link.parts.front());
            return compare(link.word, std::exchange(left, right), right);
        });
    }

    Value subscript(const Values& values) {
        if (const auto* dict = std::get_if<Dict*>(values.data())) {
            return entryOf(**dict, values[1], heap_);
        }
        const auto* list = std::get_if<List*>(values.data());
        const Values letters = list ? Values() : heap_.itemsOf(values[0]);
        const Values& items = list ? (*list)->items : letters;
        if (values.size() == 2) {
            return items[placeIn(items, values[1])];
        }
        const std::int64_t step = values[3] == Value() ? 1 : wholeOf(values[3]);
        const std::int64_t first = step > 0 ? 0 : -1;
        const std::int64_t last = first + std::ssize(items);
        const auto bound = [&](const Value& given, std::int64_t otherwise) {
            return given == Value()
                       ? otherwise
                       : std::clamp(wholeOf(given) + (wholeOf(given) < 0 ? std::ssize(items) : 0), first, last);
        };
        Values taken;
        for (const Value& index : rangeOf(bound(values[1], step > 0 ? first : last),
                                          bound(values[2], step > 0 ? last : first), step, heap_)) {
            taken.push_back(items[wholeOf(index)]);
        }
        return list ? Value(heap_.list(std::move(taken), (*list)->isTuple)) : Value(joined({}, taken, heap_));
    }

    Value call(const std::vector<Syntax>& parts) {
        const Value function = valueOf(parts.front());
        Arguments arguments;
        for (const Syntax& part : std::span(parts).subspan(1)) {
            if (part.kind != Kind::Named) {
                arguments.all.push_back(valueOf(part));
            } else if (part.word == u"*") {
                std::ranges::copy(heap_.itemsOf(valueOf(part.parts[0])), std::back_inserter(arguments.all));
            } else {
                arguments.named.emplace_back(part.word, valueOf(part.parts[0]));
            }
        }
        return functionOf(function).call(arguments);
    }

    Value comprehension(const std::vector<Syntax>& parts) {
        const std::map<QString, Value> outer = locals_;
        heap_.spend(4 * std::ssize(outer));
        Values items;
        collect(parts.front(), std::span(parts).subspan(1), items);
        locals_ = outer;
        return heap_.list(std::move(items));
    }

    void collect(const Syntax& item, std::span<const Syntax> clauses, Values& items) {
        const Heap::Level level(heap_);
        if (clauses.empty()) {
            items.push_back(valueOf(item));
        } else if (clauses.front().kind == Kind::For) {
            for (const Value& each : heap_.itemsOf(valueOf(clauses.front().parts[1]))) {
                assign(clauses.front().parts[0], each);
                collect(item, clauses.subspan(1), items);
            }
        } else if (isTrue(valueOf(clauses.front()))) {
            collect(item, clauses.subspan(1), items);
        }
    }

    void assign(const Syntax& names, const Value& value) {
        heap_.spend(1);
        if (names.kind != Kind::Tuple) {
            locals_[names.word] = value;
            return;
        }
        const Arguments values{heap_.itemsOf(value)};
        for (std::size_t index = 0; index < names.parts.size(); ++index) {
            assign(names.parts[index], values[index]);
        }
    }

    const Names& names_;
    Heap& heap_;
    std::map<QString, Value> locals_;
};

} // namespace

Value operate(const QString& sign, const Value& a, const Value& b, Heap& heap) {
    const auto isSequence = [](const Value& value) {
        return std::holds_alternative<QString>(value) || std::holds_alternative<List*>(value);
    };
    if (sign == u"*" && isSequence(a) != isSequence(b)) {
        return isSequence(a) ? repeated(a, wholeOf(b), heap) : repeated(b, wholeOf(a), heap);
    }
    if (const auto* text = std::get_if<QString>(&a); text && (sign == u"+" || sign == u"%")) {
        return sign == u"+" ? heap.text(*text + stringOf(b)) : formatted(*text, b, heap);
    }
    if (sign == u"+" && std::holds_alternative<List*>(a) && std::holds_alternative<List*>(b)) {
        Values both = heap.itemsOf(a);
        std::ranges::copy(heap.itemsOf(b), std::back_inserter(both));
        return heap.list(std::move(both), std::get<List*>(a)->isTuple);
    }
    return arithmetic(sign, a, b);
}

Value evaluate(const Syntax& syntax, const Names& names, Heap& heap) {
    return TreeWalker(names, heap).valueOf(syntax);
}

} // namespace orrery::python
