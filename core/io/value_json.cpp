#include "core/io/value_json.h"

#include "core/scene/input.h"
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
    QStringList keys;
    for (const Choice& choice : property.choices) {
        if (json.type == Json::Type::String && isSameWord(json.text, choice.key)) {
            return static_cast<int>(&choice - property.choices.data());
        }
        keys << QString::fromStdString(jsonString(choice.key));
    }
    return failure(wrongType(Text::tr("one of %1").arg(keys.join(", ")), json));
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
    case ValueType::Formula:
    case ValueType::Line:
    case ValueType::Paragraph:
        return expect(Json::Type::String, QT_TRANSLATE_NOOP("Label", "text in quotes"),
                      QString::fromStdString(json.text));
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

Result<Value> readValue(const Property& property, const Json& json) {
    Result<Value> value = readUnchecked(property, json);
    if (const Outcome outcome = value ? property.check(*value) : Outcome(); !outcome) {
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
        return jsonString(property.choices.at(std::get<int>(value)).key);
    case ValueType::Key:
    case ValueType::Chord:
        return jsonString(chordName(std::get<int>(value)).toStdString());
    case ValueType::Color:
        return jsonString(colorText(std::get<int>(value)).toStdString());
    case ValueType::Number:
    case ValueType::Integer:
    case ValueType::Link:
        return exactNumber(std::get<double>(value));
    case ValueType::Formula:
    case ValueType::Line:
    case ValueType::Paragraph:
        return jsonString(std::get<QString>(value).toStdString());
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
