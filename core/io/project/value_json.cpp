#include "core/io/project/value_json.h"

#include "core/scene/input.h"
#include "core/scene/record.h"
#include "core/text/colors.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QStringList>

#include <algorithm>

namespace orrery {
namespace {

template <class Vector>
Result<Value> readVector(const Json& json) {
    const auto isNumber = [](const Json& item) { return item.type == Json::Type::Number; };
    if (json.type != Json::Type::Array || std::ssize(json.children) != Vector::length() ||
        !std::ranges::all_of(json.children, isNumber)) {
        return failure(wrongType(Text::tr("a list of %1 numbers").arg(Vector::length()), json));
    }
    Vector vector;
    for (int component = 0; component < Vector::length(); ++component) {
        vector[component] = json.children[component].number;
    }
    return vector;
}

Result<Value> readChoice(const Property& property, const Json& json) {
    for (const Choice& choice : property.choices) {
        if (json.type == Json::Type::String && isSameWord(json.text, choice.key)) {
            return static_cast<int>(&choice - property.choices.data());
        }
    }
    QStringList keys;
    for (const Choice& choice : property.choices) {
        keys << QString::fromStdString(jsonString(choice.key));
    }
    return failure(wrongType(Text::tr("one of %1").arg(keys.join(", ")), json));
}

Result<Value> readChoices(const Property& property, const Json& json) {
    std::vector<double> indexes;
    for (const Json& item : json.children) {
        const Result<Value> index = readChoice(property, item);
        if (!index) {
            return index;
        }
        indexes.push_back(std::get<int>(*index));
    }
    return json.type == Json::Type::Array ? Numbers(std::move(indexes)) : readChoice(property, json);
}

Result<Value> readColor(const Json& json) {
    const std::optional<int> color = parseColor(QString::fromStdString(json.text));
    if (!color) {
        return failure(wrongType(Text::tr("a colour such as \"#3a86ff\""), json));
    }
    return *color;
}

Result<Value> readKey(const Property& property, const Json& json) {
    const std::optional<int> chord = chordNamed(QString::fromStdString(json.text));
    if (property.type == ValueType::Key && (!chord || (*chord & Qt::SHIFT) != 0)) {
        return failure(wrongType(Text::tr("one key, such as \"J\", \"Up\" or \"Space\""), json));
    }
    if (!chord) {
        return failure(wrongType(Text::tr("a key such as \"J\", \"Up\", \"Space\" or \"Shift+L\""), json));
    }
    return *chord;
}

bool flatten(const Json& json, std::vector<double>& numbers) {
    if (json.type == Json::Type::Number) {
        numbers.push_back(json.number);
    }
    return json.type == Json::Type::Number ||
           (json.type == Json::Type::Array &&
            std::ranges::all_of(json.children, [&](const Json& item) { return flatten(item, numbers); }));
}

Result<Value> readList(const Json& json) {
    std::vector<double> numbers;
    if (json.type != Json::Type::Array || !flatten(json, numbers)) {
        return failure(wrongType(Text::tr("a list of numbers"), json));
    }
    const std::size_t width = numbers.empty() ? 1 : std::max<std::size_t>(1, json.children.front().children.size());
    const int rowLength = numbers.size() % width == 0 ? static_cast<int>(width) : 1;
    return Numbers(std::move(numbers), rowLength);
}

Result<Value> readNames(const Json& json) {
    if (json.type != Json::Type::Array ||
        std::ranges::any_of(json.children, [](const Json& item) { return item.type != Json::Type::String; })) {
        return failure(wrongType(Text::tr("a list of names in quotes"), json));
    }
    QStringList names;
    for (const Json& item : json.children) {
        names << QString::fromStdString(item.text);
    }
    return names;
}

std::string listText(const Numbers& numbers) {
    const bool hasRows = numbers.width() > 1 && !numbers.all().empty();
    std::string text = hasRows ? "[[" : "[";
    for (std::size_t index = 0; index < numbers.all().size(); ++index) {
        text.append(index == 0                                ? ""
                    : hasRows && index % numbers.width() == 0 ? "], ["
                                                              : ", ")
            .append(exactNumber(numbers.all()[index]));
    }
    return text + (hasRows ? "]]" : "]");
}

std::string namesText(const QStringList& names) {
    std::string text;
    for (const QString& name : names) {
        text.append(text.empty() ? "" : ", ").append(jsonString(name.toStdString()));
    }
    return '[' + text + ']';
}

std::string choicesText(const Property& property, const Numbers& indexes) {
    QStringList names;
    for (const double index : indexes.all()) {
        names << property.choices.at(static_cast<std::size_t>(index)).key;
    }
    return namesText(names);
}

std::string recordsText(const Records& records) {
    std::string text;
    for (const Record& record : records.all()) {
        std::string members;
        const auto add = [&](std::string_view key, const std::string& value) {
            members.append(members.empty() ? "" : ", ").append(jsonString(key)).append(": ").append(value);
        };
        for (const Property* property : record.schema().properties) {
            if (!record.isInitial(*property) || property->required(record)) {
                add(property->key, valueText(*property, record.value(*property)));
            }
        }
        std::ranges::for_each(record.unknownMembers(), [&](const UnknownMember& kept) { add(kept.key, kept.json); });
        text.append(text.empty() ? "{" : ", {").append(members).append("}");
    }
    return '[' + text + ']';
}

Result<Value> readUnchecked(const Property& property, const Json& json) {
    const auto expect = [&](Json::Type type, const char* expected, Value value) -> Result<Value> {
        if (json.type != type) {
            return failure(wrongType(translatedLabel(expected), json));
        }
        return value;
    };
    switch (property.type) {
    case ValueType::Flag:
        return expect(Json::Type::Flag, QT_TRANSLATE_NOOP("Label", "true or false"), json.flag);
    case ValueType::Choice:
        return readChoice(property, json);
    case ValueType::Choices:
        return readChoices(property, json);
    case ValueType::Records:
        // An ObjectReader reads them, one by one.
        return failure(wrongType(Text::tr("a list in square brackets"), json));
    case ValueType::Color:
        return readColor(json);
    case ValueType::Key:
    case ValueType::Chord:
        return readKey(property, json);
    case ValueType::Link:
        return expect(Json::Type::Number, QT_TRANSLATE_NOOP("Label", "a node's id"), json.number);
    case ValueType::Number:
    case ValueType::Integer:
        return expect(Json::Type::Number, QT_TRANSLATE_NOOP("Label", "a number"), json.number);
    case ValueType::File:
    case ValueType::Formula:
    case ValueType::Line:
    case ValueType::Paragraph:
        return expect(Json::Type::String, QT_TRANSLATE_NOOP("Label", "text in quotes"),
                      QString::fromStdString(json.text));
    case ValueType::Names:
        return readNames(json);
    case ValueType::List:
    case ValueType::Links:
        return readList(json);
    case ValueType::Pair:
        return readVector<Vec2>(json);
    case ValueType::Vector:
        return readVector<Vec3>(json);
    }
    Q_UNREACHABLE();
}

template <class Vector>
std::string vectorText(const Vector& vector) {
    std::string text = "[";
    for (int component = 0; component < Vector::length(); ++component) {
        text += (component == 0 ? "" : ", ") + exactNumber(vector[component]);
    }
    return text + ']';
}

} // namespace

Result<Value> readValue(const Property& property, const Json& json, const Record* owner) {
    Result<Value> value = readUnchecked(property, json);
    if (const Outcome outcome = value && !property.isReadUnchecked ? property.check(*value, owner) : Outcome();
        !outcome) {
        const QString sentence =
            property.type == ValueType::Formula ? Text::tr("%1, in %2") : Text::tr("%1, but is %2");
        return failure(sentence.arg(outcome.error(), oneLine(QString::fromStdString(jsonText(json)), 200)));
    }
    return value;
}

std::string valueText(const Property& property, const Value& value) {
    switch (property.type) {
    case ValueType::Flag:
        return std::get<bool>(value) ? "true" : "false";
    case ValueType::Choice:
    case ValueType::Choices:
        return std::holds_alternative<int>(value) ? jsonString(property.choices.at(std::get<int>(value)).key)
                                                  : choicesText(property, std::get<Numbers>(value));
    case ValueType::Records:
        return recordsText(std::get<Records>(value));
    case ValueType::Key:
    case ValueType::Chord:
        return jsonString(chordName(std::get<int>(value)).toStdString());
    case ValueType::Color:
        return jsonString(colorText(std::get<int>(value)).toStdString());
    case ValueType::Number:
    case ValueType::Integer:
    case ValueType::Link:
        return exactNumber(std::get<double>(value));
    case ValueType::File:
    case ValueType::Formula:
    case ValueType::Line:
    case ValueType::Paragraph:
        return jsonString(std::get<QString>(value).toStdString());
    case ValueType::Names:
        return namesText(std::get<QStringList>(value));
    case ValueType::List:
    case ValueType::Links:
        return listText(std::get<Numbers>(value));
    case ValueType::Pair:
        return vectorText(std::get<Vec2>(value));
    case ValueType::Vector:
        return vectorText(std::get<Vec3>(value));
    }
    Q_UNREACHABLE();
}

QString wrongType(const QString& expected, const Json& found) {
    return Text::tr("must be %1, not %2").arg(expected, oneLine(QString::fromStdString(jsonText(found))));
}

} // namespace orrery
