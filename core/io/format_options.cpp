#include "core/io/format_options.h"

#include "core/io/project/value_json.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QCommandLineParser>
#include <QRegularExpression>

namespace orrery {

namespace {

/// By key. Where formats share a key, the first of them describes it.
std::map<QString, const Property*> optionsOf(std::span<const Format> formats) {
    std::map<QString, const Property*> found;
    for (const Format& format : formats) {
        if (format.options) {
            const Record defaults = format.options(Scene());
            for (const Property* property : defaults.schema().properties) {
                found.try_emplace(property->key, property);
            }
        }
    }
    return found;
}

Result<Value> parseOption(const Property& property, const QString& text) {
    if (property.type == ValueType::Flag) {
        return true;
    }
    if (property.type == ValueType::Pair) {
        return parseTickRange(property.key, text).map([](const TickRange& range) {
            return Value(Vec2(range.first, range.last));
        });
    }
    const auto number = std::holds_alternative<double>(property.initial) ? parseNumber(text) : std::nullopt;
    const Json json = number ? Json{.type = Json::Type::Number, .number = *number}
                             : Json{.type = Json::Type::String, .text = text.toStdString()};
    return readValue(property, json).map_error([&](const QString& cause) {
        return QStringLiteral("--%1 %2").arg(property.key, cause);
    });
}

/// A dialog offers some options only with a flag on. On the command line, to give one is to want that flag.
void turnOnFlagFor(Record& values, const Property& option) {
    for (const Property* flag : values.schema().properties) {
        if (Record trial = values; flag->type == ValueType::Flag && !option.offered(values)) {
            trial.setValue(*flag, true);
            values = option.offered(trial) ? trial : values;
        }
    }
}

} // namespace

Result<TickRange> parseTickRange(const QString& option, const QString& text) {
    const auto match = QRegularExpression(R"(^(\d{1,15})-(\d{1,15})$)").match(text);
    const TickRange range{match.captured(1).toLongLong(), match.captured(2).toLongLong()};
    if (!match.hasMatch() || range.first > range.last) {
        return failure(
            Text::tr("--%1 takes a first and a last frame, such as 0-360, not \"%2\"").arg(option, oneLine(text)));
    }
    return range;
}

void FormatOptions::addTo(QCommandLineParser& parser, std::span<const Format> formats) {
    for (const auto& [key, property] : optionsOf(formats)) {
        const char* valueName = property->type == ValueType::Flag   ? ""
                                : property->type == ValueType::Pair ? "A-B"
                                                                    : "VALUE";
        parser.addOption({key, translatedLabel(property->help), valueName});
    }
}

Result<FormatOptions> FormatOptions::read(const QCommandLineParser& parser, std::span<const Format> formats,
                                          const Format& output) {
    FormatOptions options(output);
    const auto own = optionsOf({&output, 1});
    for (const auto& [key, property] : optionsOf(formats)) {
        if (!parser.isSet(key)) {
            continue;
        }
        const Result<Value> value = parseOption(own.contains(key) ? *own.at(key) : *property, parser.value(key));
        if (!value) {
            return failure(value.error());
        }
        if (own.contains(key)) {
            options.given_.emplace_back(own.at(key), *value);
        }
    }
    return options;
}

std::optional<Record> FormatOptions::valuesFor(const Scene& scene) const {
    if (!output_->options) {
        return std::nullopt;
    }
    Record values = output_->options(scene);
    for (const auto& [property, value] : given_) {
        values.setValue(*property, value);
        turnOnFlagFor(values, *property);
    }
    return values;
}

} // namespace orrery
