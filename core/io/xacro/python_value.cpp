#include "core/io/xacro/python_value.h"

#include "core/files/problem.h"
#include "core/text/text.h"

#include <charconv>
#include <cmath>

namespace orrery::python {
namespace {

/// About a second, and a hundred times what a large robot takes.
constexpr std::int64_t mostWork = 20'000'000;
constexpr int deepestRecursion = 1000;

QString floatText(double number) {
    const bool isPlain = number == 0 || (std::abs(number) >= 1e-4 && std::abs(number) < 1e16);
    std::array<char, 40> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number,
                                    isPlain ? std::chars_format::fixed : std::chars_format::scientific)
                          .ptr;
    const QString text = QString::fromLatin1(digits.data(), end - digits.data());
    return isPlain && !text.contains(u'.') ? text + ".0" : text;
}

} // namespace

void fail(const QString& cause) {
    throw BadFile{cause};
}

void failForType(const QString& wanted, const Value& value) {
    fail(Text::tr("a value of the type %1 stands where %2 is needed").arg(typeOf(value), wanted));
}

const Value& Arguments::operator[](std::size_t index) const {
    if (index >= all.size()) {
        fail(Text::tr("a function is given too few arguments"));
    }
    return all[index];
}

void Arguments::allow(std::size_t most, const QString& name) const {
    if (all.size() > most || std::ranges::any_of(named, [&](const auto& entry) { return entry.first != name; })) {
        fail(Text::tr("a function is given an argument that Orrery does not support"));
    }
}

std::optional<Value> Arguments::optional(std::size_t index, const QString& name) const {
    const auto found = std::ranges::find(named, name, &std::pair<QString, Value>::first);
    return index < all.size()     ? std::optional(all[index])
           : found != named.end() ? std::optional(found->second)
                                  : std::nullopt;
}

void Heap::spend(std::int64_t units) {
    if (units > mostWork - spent_) {
        fail(Text::tr("the file takes too much work to expand. It may have an endless loop"));
    }
    spent_ += units;
}

QString Heap::text(QString made) {
    spend(1 + made.size() / 3);
    return made;
}

List* Heap::list(Values items, bool isTuple) {
    spend(2 + 2 * std::ssize(items));
    return &lists_.emplace_back(List{std::move(items), isTuple});
}

Dict* Heap::dict() {
    spend(2);
    return &dicts_.emplace_back();
}

const Function* Heap::function(const QString& name, std::function<Value(const Arguments&)> call) {
    spend(8);
    return &functions_.emplace_back(Function{name, std::move(call)});
}

Names* Heap::module(std::map<QString, Value> members) {
    return names({[members = std::move(members)](const QString& name) {
        return members.contains(name) ? std::optional(members.at(name)) : std::nullopt;
    }});
}

Heap::Level::Level(Heap& heap) : heap_(heap) {
    heap.spend(1);
    if (heap.depth_ >= deepestRecursion) {
        fail(Text::tr("macros, includes and expressions are nested more than %1 deep. The recursion may be endless")
                 .arg(deepestRecursion));
    }
    ++heap.depth_;
}

QString Heap::textOf(const Value& value) {
    return std::holds_alternative<QString>(value) ? text(std::get<QString>(value)) : sourceOf(value);
}

QString Heap::sourceOf(const Value& value) {
    const Level level(*this);
    QStringList parts;
    if (const auto* list = std::get_if<List*>(&value)) {
        std::ranges::for_each((*list)->items, [&](const Value& item) { parts << sourceOf(item); });
        return text((*list)->isTuple ? u'(' + parts.join(", ") + (parts.size() == 1 ? ",)" : ")")
                                     : QString(u'[' + parts.join(", ") + u']'));
    }
    if (const auto* dict = std::get_if<Dict*>(&value)) {
        for (const auto& [key, item] : (*dict)->items) {
            parts << sourceOf(key) + ": " + sourceOf(item);
        }
        return text(u'{' + parts.join(", ") + u'}');
    }
    spend(4);
    if (const auto* string = std::get_if<QString>(&value)) {
        return text(u'\'' + *string + u'\'');
    }
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? "True" : "False";
    }
    return isWhole(value)                                  ? QString::number(wholeOf(value))
           : isNumber(value)                               ? floatText(numberOf(value))
           : std::holds_alternative<std::monostate>(value) ? QStringLiteral("None")
                                                           : u'<' + typeOf(value) + u'>';
}

bool Heap::areEqual(const Value& a, const Value& b) {
    const Level level(*this);
    if (isNumber(a) && isNumber(b)) {
        return numberOf(a) == numberOf(b);
    }
    if (a.index() != b.index()) {
        return false;
    }
    if (const auto* list = std::get_if<List*>(&a)) {
        return std::ranges::equal((*list)->items, std::get<List*>(b)->items, std::bind_front(&Heap::areEqual, this));
    }
    if (const auto* dict = std::get_if<Dict*>(&a)) {
        Dict& other = *std::get<Dict*>(b);
        return (*dict)->items.size() == other.items.size() && std::ranges::all_of((*dict)->items, [&](auto& entry) {
                   const Value* found = find(other, entry.first);
                   return found && areEqual(*found, entry.second);
               });
    }
    spend(std::holds_alternative<QString>(a) ? stringOf(a).size() / 64 : 0);
    return a == b;
}

bool Heap::isLess(const Value& a, const Value& b) {
    const Level level(*this);
    if (std::holds_alternative<QString>(a)) {
        return text(stringOf(a)) < stringOf(b);
    }
    if (std::holds_alternative<List*>(a) && std::holds_alternative<List*>(b)) {
        return std::ranges::lexicographical_compare(std::get<List*>(a)->items, std::get<List*>(b)->items,
                                                    std::bind_front(&Heap::isLess, this));
    }
    return numberOf(a) < numberOf(b);
}

Values Heap::itemsOf(const Value& value) {
    Values items;
    if (const auto* list = std::get_if<List*>(&value)) {
        items = (*list)->items;
    } else if (const auto* dict = std::get_if<Dict*>(&value)) {
        std::ranges::for_each((*dict)->items, [&](const auto& entry) { items.push_back(entry.first); });
    } else if (const auto* string = std::get_if<QString>(&value)) {
        spend(4 * string->size());
        std::ranges::for_each(*string, [&](QChar letter) { items.emplace_back(QString(letter)); });
    } else {
        failForType("list", value);
    }
    spend(std::ssize(items));
    return items;
}

Value* Heap::find(Dict& dict, const Value& key) {
    if (const auto* word = std::get_if<QString>(&key)) {
        const auto place = dict.places.find(text(*word));
        return place == dict.places.end() ? nullptr : &dict.items[place->second].second;
    }
    const auto found = std::ranges::find_if(dict.items, [&](const auto& entry) { return areEqual(entry.first, key); });
    return found == dict.items.end() ? nullptr : &found->second;
}

void Heap::set(Dict& dict, const Value& key, const Value& value) {
    spend(4);
    if (Value* old = find(dict, key)) {
        *old = value;
    } else {
        if (const auto* word = std::get_if<QString>(&key)) {
            dict.places[*word] = dict.items.size();
        }
        dict.items.emplace_back(key, value);
    }
}

QString typeOf(const Value& value) {
    const auto* list = std::get_if<List*>(&value);
    return list && (*list)->isTuple
               ? "tuple"
               : std::array{"NoneType", "bool", "int", "float", "str", "list", "dict", "function", "namespace"}.at(
                     value.index());
}

bool isTrue(const Value& value) {
    if (const auto* list = std::get_if<List*>(&value)) {
        return !(*list)->items.empty();
    }
    if (const auto* dict = std::get_if<Dict*>(&value)) {
        return !(*dict)->items.empty();
    }
    return isNumber(value) ? numberOf(value) != 0 : value != Value() && value != Value(QString());
}

bool isWhole(const Value& value) {
    return std::holds_alternative<bool>(value) || std::holds_alternative<std::int64_t>(value);
}

bool isNumber(const Value& value) {
    return isWhole(value) || std::holds_alternative<double>(value);
}

double numberOf(const Value& value) {
    if (!isNumber(value)) {
        failForType("float", value);
    }
    return isWhole(value) ? static_cast<double>(wholeOf(value)) : std::get<double>(value);
}

std::int64_t wholeOf(const Value& value) {
    if (!isWhole(value)) {
        failForType("int", value);
    }
    return std::holds_alternative<bool>(value) ? std::int64_t(std::get<bool>(value)) : std::get<std::int64_t>(value);
}

const QString& stringOf(const Value& value) {
    if (!std::holds_alternative<QString>(value)) {
        failForType("str", value);
    }
    return std::get<QString>(value);
}

std::int64_t truncated(double number) {
    if (!(std::abs(number) < 0x1p53)) {
        fail(Text::tr("a whole number is too large"));
    }
    return static_cast<std::int64_t>(number);
}

std::optional<Value> numberIn(const QString& text) {
    bool isGood = false;
    const double number = text.size() < 400 ? text.toDouble(&isGood) : 0;
    if (!isGood) {
        return std::nullopt;
    }
    const std::int64_t whole = text.toLongLong(&isGood);
    return isGood && std::abs(number) < 0x1p53 ? Value(whole) : Value(number);
}

} // namespace orrery::python
