#include "core/io/xacro/python_library.h"

#include "core/io/xacro/python_evaluator.h"
#include "core/text/text.h"

#include <cmath>
#include <numbers>

namespace orrery::python {
namespace {

using Builtin = Value (*)(const Arguments&, Heap&);

Value numberFrom(const Value& value) {
    const auto* text = std::get_if<QString>(&value);
    const std::optional<Value> number = text ? numberIn(*text) : value;
    if (!number) {
        fail(Text::tr("\"%1\" is not a number").arg(oneLine(*text)));
    }
    return *number;
}

Values itemsIn(const Arguments& given, Heap& heap) {
    return given.all.empty() ? Values() : heap.itemsOf(given[0]);
}

Values sortedValues(Values items, Heap& heap) {
    std::ranges::stable_sort(items, std::bind_front(&Heap::isLess, &heap));
    return items;
}

Value extreme(const Arguments& given, bool isMost, Heap& heap) {
    const Values items = sortedValues(given.all.size() == 1 ? heap.itemsOf(given[0]) : given.all, heap);
    return items[placeIn(items, std::int64_t(isMost ? -1 : 0))];
}

Value rounded(const Arguments& given, Heap&) {
    const std::optional<Value> digits = given.optional(1, "ndigits");
    if (!digits || (isWhole(given[0]) && wholeOf(*digits) >= 0)) {
        return truncated(std::nearbyint(numberOf(given[0])));
    }
    const auto places = static_cast<int>(std::clamp<std::int64_t>(wholeOf(*digits), -20, 20));
    return places >= 0 ? QString::number(numberOf(given[0]), 'f', places).toDouble()
                       : std::nearbyint(numberOf(given[0]) / std::pow(10, -places)) * std::pow(10, -places);
}

Value rangeFrom(const Arguments& given, Heap& heap) {
    const bool hasStart = given.all.size() > 1;
    return heap.list(rangeOf(hasStart ? wholeOf(given[0]) : 0, wholeOf(given[hasStart ? 1 : 0]),
                             given.all.size() > 2 ? wholeOf(given[2]) : 1, heap));
}

void updateDict(Dict& dict, const Arguments& given, Heap& heap) {
    for (const Value& item : itemsIn(given, heap)) {
        if (const auto* other = std::get_if<Dict*>(&given[0])) {
            heap.set(dict, item, entryOf(**other, item, heap));
        } else {
            const Arguments pair{heap.itemsOf(item)};
            heap.set(dict, pair[0], pair[1]);
        }
    }
    std::ranges::for_each(given.named, [&](const auto& entry) { heap.set(dict, entry.first, entry.second); });
}

Value zipped(const Values& lists, Heap& heap) {
    std::vector<Values> rows(lists.empty() ? 0 : heap.itemsOf(lists.front()).size());
    for (const Value& list : lists) {
        const Values column = heap.itemsOf(list);
        rows.resize(std::min(rows.size(), column.size()));
        for (std::size_t row = 0; row < rows.size(); ++row) {
            rows[row].push_back(column[row]);
        }
    }
    Values tuples;
    std::ranges::for_each(rows, [&](const Values& row) { tuples.emplace_back(heap.list(row, true)); });
    return heap.list(tuples);
}

Value isInstance(const Arguments& given, Heap& heap) {
    return std::ranges::any_of(typeOf(given[1]) == u"tuple" ? heap.itemsOf(given[1]) : Values{given[1]},
                               [&](const Value& type) { return functionOf(type).name == typeOf(given[0]); });
}

const std::map<QString, Builtin>& builtins() {
    using A = const Arguments&;
    static const std::map<QString, Builtin> all{
        {"int", [](A given, Heap&) -> Value { return truncated(numberOf(numberFrom(given[0]))); }},
        {"float", [](A given, Heap&) -> Value { return numberOf(numberFrom(given[0])); }},
        {"bool", [](A given, Heap&) -> Value { return isTrue(given[0]); }},
        {"str", [](A given, Heap& heap) -> Value { return given.all.empty() ? QString() : heap.textOf(given[0]); }},
        {"repr", [](A given, Heap& heap) -> Value { return heap.sourceOf(given[0]); }},
        {"list", [](A given, Heap& heap) -> Value { return heap.list(itemsIn(given, heap)); }},
        {"tuple", [](A given, Heap& heap) -> Value { return heap.list(itemsIn(given, heap), true); }},
        {"len", [](A given, Heap& heap) -> Value { return std::int64_t(heap.itemsOf(given[0]).size()); }},
        {"min", [](A given, Heap& heap) { return extreme(given, false, heap); }},
        {"max", [](A given, Heap& heap) { return extreme(given, true, heap); }},
        {"abs", [](A given,
                   Heap& heap) { return operate("*", given[0], std::int64_t(numberOf(given[0]) < 0 ? -1 : 1), heap); }},
        {"round", rounded},
        {"range", rangeFrom},
        {"isinstance", isInstance},
        {"zip", [](A given, Heap& heap) { return zipped(given.all, heap); }},
        {"all", [](A given, Heap& heap) -> Value { return std::ranges::all_of(heap.itemsOf(given[0]), isTrue); }},
        {"any", [](A given, Heap& heap) -> Value { return std::ranges::any_of(heap.itemsOf(given[0]), isTrue); }},
        {"sorted", [](A given, Heap& heap) -> Value { return heap.list(sortedValues(heap.itemsOf(given[0]), heap)); }},
        {"enumerate",
         [](A given, Heap& heap) {
             return zipped({heap.list(rangeOf(0, std::ssize(heap.itemsOf(given[0])), 1, heap)), given[0]}, heap);
         }},
        {"reversed",
         [](A given, Heap& heap) -> Value {
             const Values items = heap.itemsOf(given[0]);
             return heap.list({items.rbegin(), items.rend()});
         }},
        {"sum",
         [](A given, Heap& heap) {
             Value sum = given.optional(1, "start").value_or(std::int64_t(0));
             std::ranges::for_each(heap.itemsOf(given[0]),
                                   [&](const Value& item) { sum = operate("+", sum, item, heap); });
             return sum;
         }},
        {"map",
         [](A given, Heap& heap) -> Value {
             const Heap::Level level(heap);
             Values items = heap.itemsOf(given[1]);
             std::ranges::for_each(items, [&](Value& item) { item = functionOf(given[0]).call({{item}}); });
             return heap.list(items);
         }},
        {"dict", [](A given, Heap& heap) -> Value {
             Dict* dict = heap.dict();
             updateDict(*dict, given, heap);
             return dict;
         }}};
    return all;
}

std::map<QString, Value> mathNames(Heap& heap) {
    using std::numbers::pi;
    std::map<QString, Value> names{{"pi", pi}, {"tau", 2 * pi}, {"e", std::numbers::e}, {"inf", HUGE_VAL}};
    const auto add = [&](const QString& name, std::function<double(const Arguments&)> compute) {
        names[name] = heap.function(name, [name, compute = std::move(compute)](const Arguments& given) {
            const double result = compute(given);
            if (std::isnan(result)) {
                fail(Text::tr("%1 has no value for that number").arg(name));
            }
            return name == u"floor" || name == u"ceil" || name == u"trunc" ? Value(truncated(result)) : Value(result);
        });
    };
    for (const auto& entry :
         std::map<QString, double (*)(double)>{{"sin", ::sin},
                                               {"cos", ::cos},
                                               {"tan", ::tan},
                                               {"asin", ::asin},
                                               {"acos", ::acos},
                                               {"atan", ::atan},
                                               {"sinh", ::sinh},
                                               {"cosh", ::cosh},
                                               {"tanh", ::tanh},
                                               {"sqrt", ::sqrt},
                                               {"exp", ::exp},
                                               {"log2", ::log2},
                                               {"log10", ::log10},
                                               {"fabs", ::fabs},
                                               {"floor", ::floor},
                                               {"ceil", ::ceil},
                                               {"trunc", ::trunc},
                                               {"radians", [](double degrees) { return degrees * (pi / 180); }},
                                               {"degrees", [](double radians) { return radians * (180 / pi); }}}) {
        add(entry.first, [compute = entry.second](const Arguments& given) {
            given.allow(1);
            return compute(numberOf(given[0]));
        });
    }
    for (const auto& entry : std::map<QString, double (*)(double, double)>{
             {"atan2", ::atan2}, {"pow", ::pow}, {"hypot", ::hypot}, {"fmod", ::fmod}, {"copysign", ::copysign}}) {
        add(entry.first, [compute = entry.second](const Arguments& given) {
            given.allow(2);
            return compute(numberOf(given[0]), numberOf(given[1]));
        });
    }
    add("log", [](const Arguments& given) {
        return std::log(numberOf(given[0])) / (given.all.size() > 1 ? std::log(numberOf(given[1])) : 1);
    });
    return names;
}

QString stripped(QString text, const QString& method, const Arguments& given) {
    const QString letters = given.all.empty() ? QStringLiteral(" \t\r\n") : stringOf(given[0]).left(200);
    const auto isKept = [&](QChar letter) { return !letters.contains(letter); };
    text.chop(method == u"lstrip" ? 0 : std::find_if(text.crbegin(), text.crend(), isKept) - text.crbegin());
    return text.mid(method == u"rstrip" ? 0 : std::find_if(text.cbegin(), text.cend(), isKept) - text.cbegin());
}

std::optional<Value> stringMethod(const QString& text, const QString& name, const Arguments& given, Heap& heap) {
    given.allow(name == u"replace" ? 2 : 1);
    const auto* sought = given.all.empty() ? nullptr : std::get_if<QString>(given.all.data());
    heap.spend(text.size() * (1 + (sought ? sought->size() / 8 : 0)));
    if (name == u"split") {
        const bool bySpaces = given.all.empty() || given[0] == Value();
        return listOf(bySpaces ? text.simplified().split(u' ', Qt::SkipEmptyParts) : text.split(stringOf(given[0])),
                      heap);
    }
    if (name == u"strip" || name == u"lstrip" || name == u"rstrip") {
        return stripped(text, name, given);
    }
    if (name == u"startswith" || name == u"endswith") {
        return std::ranges::any_of(
            typeOf(given[0]) == u"tuple" ? heap.itemsOf(given[0]) : Values{given[0]}, [&](const Value& part) {
                return name == u"endswith" ? text.endsWith(stringOf(part)) : text.startsWith(stringOf(part));
            });
    }
    if (name == u"replace") {
        return joined(stringOf(given[1]), listOf(text.split(stringOf(given[0])), heap)->items, heap);
    }
    return name == u"join"    ? std::optional<Value>(joined(text, heap.itemsOf(given[0]), heap))
           : name == u"find"  ? std::optional<Value>(std::int64_t(text.indexOf(stringOf(given[0]))))
           : name == u"count" ? std::optional<Value>(std::int64_t(text.count(stringOf(given[0]))))
           : name == u"lower" ? std::optional<Value>(text.toLower())
           : name == u"upper" ? std::optional<Value>(text.toUpper())
                              : std::nullopt;
}

std::optional<Value> listMethod(List& list, const QString& name, const Arguments& given, Heap& heap) {
    given.allow(1);
    Values& items = list.items;
    heap.spend(2 + std::ssize(items) / 4);
    if (name == u"pop") {
        const std::size_t place = placeIn(items, given.optional(0, {}).value_or(std::int64_t(-1)));
        Value taken = items[place];
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(place));
        return taken;
    }
    if (name == u"append" || name == u"extend") {
        std::ranges::copy(name == u"append" ? Values{given[0]} : heap.itemsOf(given[0]), std::back_inserter(items));
        return Value();
    }
    if (name == u"index") {
        const auto found =
            std::ranges::find_if(items, [&](const Value& item) { return heap.areEqual(item, given[0]); });
        return std::int64_t(placeIn(items, std::int64_t(found - items.begin())));
    }
    return name == u"copy" ? std::optional<Value>(heap.list(items)) : std::nullopt;
}

Value dictMethod(Dict& dict, const QString& name, const Arguments& given, Heap& heap) {
    if (name == u"get") {
        const Value* found = heap.find(dict, given[0]);
        return found ? *found : given.optional(1, {}).value_or(Value());
    }
    if (name == u"update") {
        updateDict(dict, given, heap);
        return {};
    }
    Values items;
    for (const auto& [key, value] : dict.items) {
        items.push_back(name == u"keys" ? key : name == u"values" ? value : heap.list({key, value}, true));
    }
    return heap.list(items);
}

} // namespace

std::map<QString, Value> standardNames(Heap& heap) {
    std::map<QString, Value> names{{"True", true}, {"False", false}, {"None", Value()}};
    for (const auto& entry : builtins()) {
        names[entry.first] =
            heap.function(entry.first, [&heap, name = entry.first, call = entry.second](const Arguments& given) {
                static const std::map<QString, std::size_t> several{{"min", 1000}, {"max", 1000},    {"zip", 1000},
                                                                    {"range", 3},  {"round", 2},     {"sum", 2},
                                                                    {"map", 2},    {"isinstance", 2}};
                if (name != u"dict") {
                    given.allow(several.contains(name) ? several.at(name) : 1, name == u"round" ? "ndigits" : "");
                }
                return call(given, heap);
            });
    }
    names["python"] = heap.module(names);
    std::map<QString, Value> math = mathNames(heap);
    names["math"] = heap.module(math);
    names.merge(math);
    return names;
}

Value memberOf(const Value& owner, const QString& name, Heap& heap) {
    const auto orFail = [owner, name](const std::optional<Value>& value) {
        if (!value) {
            fail(Text::tr("a value of the type %1 has no \"%2\"").arg(typeOf(owner), oneLine(name)));
        }
        return *value;
    };
    if (const auto* names = std::get_if<Names*>(&owner)) {
        return orFail((*names)->find(name));
    }
    if (const auto* dict = std::get_if<Dict*>(&owner)) {
        static const QStringList methods{"get", "update", "keys", "values", "items"};
        return methods.contains(name)
                   ? heap.function(name, [&heap, name, own = *dict](
                                             const Arguments& given) { return dictMethod(*own, name, given, heap); })
                   : entryOf(**dict, name, heap);
    }
    if (!std::holds_alternative<QString>(owner) && !std::holds_alternative<List*>(owner)) {
        return orFail(std::nullopt);
    }
    return heap.function(name, [&heap, owner, name, orFail](const Arguments& given) {
        const auto* list = std::get_if<List*>(&owner);
        return orFail(list ? listMethod(**list, name, given, heap) : stringMethod(stringOf(owner), name, given, heap));
    });
}

Value entryOf(Dict& dict, const Value& key, Heap& heap) {
    const Value* found = heap.find(dict, key);
    if (!found) {
        fail(Text::tr("the dictionary has no key %1").arg(oneLine(heap.sourceOf(key))));
    }
    return *found;
}

std::size_t placeIn(const Values& items, const Value& index) {
    const std::int64_t place = wholeOf(index) + (wholeOf(index) < 0 ? std::ssize(items) : 0);
    if (place < 0 || place >= std::ssize(items)) {
        fail(Text::tr("a list of length %1 has no item %2").arg(items.size()).arg(wholeOf(index)));
    }
    return place;
}

const Function& functionOf(const Value& value) {
    if (!std::holds_alternative<const Function*>(value)) {
        failForType("function", value);
    }
    return *std::get<const Function*>(value);
}

Values rangeOf(std::int64_t start, std::int64_t stop, std::int64_t step, Heap& heap) {
    if (step == 0) {
        fail(Text::tr("a step cannot be zero"));
    }
    heap.spend(2 * std::max<std::int64_t>(0, (stop - start) / step));
    Values numbers;
    for (std::int64_t number = start; step > 0 ? number < stop : number > stop; number += step) {
        numbers.emplace_back(number);
    }
    return numbers;
}

QString joined(const QString& separator, const Values& strings, Heap& heap) {
    QString text;
    for (const Value& part : strings) {
        text += heap.text(&part == strings.data() ? stringOf(part) : separator + stringOf(part));
    }
    return text;
}

List* listOf(const QStringList& strings, Heap& heap) {
    return heap.list({strings.begin(), strings.end()});
}

} // namespace orrery::python
