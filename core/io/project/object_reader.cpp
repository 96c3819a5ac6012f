#include "core/io/project/object_reader.h"

#include "core/io/project/value_json.h"
#include "core/io/project/versions.h"
#include "core/text/text.h"

#include <set>

namespace orrery {
namespace {

QString quotedKey(std::string_view key) {
    return oneLine(QString::fromStdString(jsonString(key)));
}

} // namespace

ObjectReader::ObjectReader(const Json& object, ReadingNotes& notes, Where where)
    : object_(object), notes_(notes), where_(std::move(where)),
      taken_(object.type == Json::Type::Object ? std::ssize(object.children) : 0) {
    std::ranges::fill(taken_, false);
    if (object.type != Json::Type::Object) {
        report(Problem::Severity::Error, object, wrongType(Text::tr("an object in braces"), object));
    }
}

const Json* ObjectReader::take(std::string_view key) {
    const Json* found = nullptr;
    for (qsizetype index = 0; index < taken_.size(); ++index) {
        const Json& member = object_.children[index];
        if (isSameWord(member.key, key)) {
            taken_[index] = true;
            if (found) {
                refuse(member, Text::tr("is given twice; the first is on line %1").arg(found->line));
            } else {
                found = &member;
            }
        }
    }
    return found;
}

const Json* ObjectReader::take(const Property& property, std::string_view key) {
    const Json* member = property.since <= notes_.version ? take(key) : nullptr;
    return member && notes_.admits(property.since) ? member : nullptr;
}

const Json* ObjectReader::takeRequired(std::string_view key) {
    const Json* member = take(key);
    if (!member) {
        reportMissing(key);
    }
    return member;
}

std::optional<Value> ObjectReader::value(const Property& property, const Json* member, const Record* owner) {
    if (!member) {
        return std::nullopt;
    }
    if (property.type == ValueType::Records) {
        return records(property);
    }
    Result<Value> read = readValue(property, *member, owner);
    if (!read) {
        refuse(*member, read.error());
        return std::nullopt;
    }
    if (const int since = property.sinceWith(*read); !notes_.admits(since)) {
        refuse(*member, Text::tr("needs format version %2 to be %1: write \"orrery\": %2")
                            .arg(oneLine(QString::fromStdString(jsonText(*member))), QString::number(since)));
    }
    return std::move(*read);
}

Records ObjectReader::records(const Property& property) {
    std::vector<Record> items;
    forEachObject(property.key, property.items->label,
                  [&](ObjectReader& item) { items.push_back(item.finish(*property.items)); });
    return Records(std::move(items));
}

bool ObjectReader::hasObject(std::string_view key) const {
    return std::ranges::any_of(object_.children, [&](const Json& member) {
        return member.type == Json::Type::Object && isSameWord(member.key, key);
    });
}

std::optional<NodeId> ObjectReader::id(const Property& property, const Json* member) {
    const std::optional<Value> read = value(property, member);
    return read ? std::optional(static_cast<NodeId>(std::get<double>(*read))) : std::nullopt;
}

void ObjectReader::withObject(std::string_view key, const std::function<void(ObjectReader&)>& read) {
    if (const Json* inner = take(key)) {
        ObjectReader reader(*inner, notes_, [&] {
            const QString outer = where_();
            return (outer.isEmpty() ? outer : outer + ", ") + quotedKey(key);
        });
        read(reader);
    }
}

void ObjectReader::forEachObject(std::string_view key, const char* itemName,
                                 const std::function<void(ObjectReader&)>& read) {
    const Json* list = take(key);
    if (list && list->type != Json::Type::Array) {
        refuse(*list, wrongType(Text::tr("a list in square brackets"), *list));
        return;
    }
    for (std::size_t index = 0; list && index < list->children.size(); ++index) {
        ObjectReader item(list->children[index], notes_, [&] {
            const QString outer = where_();
            return (outer.isEmpty() ? outer : outer + ", ") + translatedLabel(itemName).arg(index + 1);
        });
        read(item);
    }
}

Record ObjectReader::finish(const Schema& schema) {
    Record record(schema);
    readGroup(record, {});
    return record;
}

void ObjectReader::readGroup(Record& record, std::string_view group) {
    std::string_view lastGroup;
    for (const Property* property : record.schema().properties) {
        if (property->group != group) {
            if (group.empty() && std::exchange(lastGroup, property->group) != property->group &&
                property->since <= notes_.version &&
                (hasObject(property->group) || !propertyNamed(record.schema(), {}, property->group)->group.empty())) {
                withObject(property->group, [&](ObjectReader& inner) {
                    if (notes_.admits(property->since)) {
                        inner.readGroup(record, property->group);
                    }
                });
            }
            continue;
        }
        // A number that can be keyed comes before the group of its keys, which has the same name.
        if (property->type == ValueType::Number && record.schema().hasGroup(property->key) &&
            hasObject(property->key)) {
            continue;
        }
        const Json* member = take(*property, property->key);
        if (std::optional<Value> read = value(*property, member, &record)) {
            record.setValue(*property, std::move(*read));
        } else if (!member && property->required(record)) {
            reportMissing(property->key);
        }
    }
    keepUnknown(record, group);
}

void ObjectReader::keepUnknown(Record& record, std::string_view group) {
    std::set<std::string_view> unknown;
    for (qsizetype index = 0; index < taken_.size(); ++index) {
        if (const Json& member = object_.children[index]; !taken_[index]) {
            if (!unknown.insert(member.key).second) {
                refuse(member, Text::tr("is given twice"));
            }
            const Property* newer = propertyNamed(record.schema(), group, member.key);
            report(Problem::Severity::Warning, member,
                   newer
                       ? Text::tr(
                             "the key %1 is kept, but has no effect. Format version %2 reads it: write \"orrery\": %2")
                             .arg(quotedKey(member.key), QString::number(newer->since))
                       : Text::tr("unknown key %1; it is kept, but has no effect").arg(quotedKey(member.key)));
            record.keepUnknown({member.key, jsonText(member), group});
        }
    }
}

void ObjectReader::requireVersion(int since, const char* kind) {
    if (!notes_.admits(since)) {
        refuseObject(Text::tr("the kind \"%1\" needs format version %2: write \"orrery\": %2")
                         .arg(kind, QString::number(since)));
    }
}

void ObjectReader::report(Problem::Severity severity, const Json& at, const QString& text) {
    const QString place = where_();
    notes_.problems.push_back({severity, place.isEmpty() ? text : place + ": " + text, at.line});
}

void ObjectReader::refuse(const Json& member, const QString& rest) {
    report(Problem::Severity::Error, member, member.key.empty() ? rest : quotedKey(member.key) + u' ' + rest);
}

void ObjectReader::reportMissing(std::string_view key) {
    if (object_.type == Json::Type::Object) {
        report(Problem::Severity::Error, object_, Text::tr("the key %1 is missing").arg(quotedKey(key)));
    }
}

void ObjectReader::refuseKind(const Json& member, const QStringList& keys) {
    refuse(member, wrongType(Text::tr("one of %1").arg(keys.join(", ")), member));
}

} // namespace orrery
