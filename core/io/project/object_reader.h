#pragma once

#include "core/files/json.h"
#include "core/scene/node.h"

#include <QStringList>
#include <QVarLengthArray>

namespace orrery {

/// What the readers of one file share.
struct ReadingNotes {
    /// The keys of later versions are unknown.
    int version;
    /// The latest version that anything read so far belongs to.
    int versionUsed = 1;
    std::vector<Problem> problems = {};

    /// Whether the file may have something that came with this version.
    bool admits(int since) {
        versionUsed = std::max(versionUsed, since);
        return since <= version;
    }
};

/// Reads one JSON object of a project, key by key, and notes each problem with its line and its place.
class ObjectReader {
public:
    /// Words the object's place, such as `node 2 "Sphere", shape 1`. It is only called if there is a problem.
    using Where = std::function<QString()>;

    ObjectReader(const Json& object, ReadingNotes& notes, Where where);

    /// The member with this key, which then counts as known.
    const Json* take(std::string_view key);
    /// The same for a property, unless the file's version is too old for it.
    const Json* take(const Property& property, std::string_view key);
    const Json* takeRequired(std::string_view key);
    std::optional<Value> value(const Property& property, const Json* member, const Record* owner = nullptr);
    std::optional<NodeId> id(const Property& property, const Json* member);
    /// Calls `read` for the object with this key, if there is one.
    void withObject(std::string_view key, const std::function<void(ObjectReader&)>& read);
    /// Calls `read` for each object in the list with this key. `itemName` has a %1 for the item's number.
    void forEachObject(std::string_view key, const char* itemName, const std::function<void(ObjectReader&)>& read);

    /// The schema that the "kind" key names.
    template <class Kind>
    const Kind* kind(const std::vector<const Kind*>& kinds) {
        const Json* member = takeRequired("kind");
        for (const Kind* kind : kinds) {
            if (member && member->type == Json::Type::String && isSameWord(member->text, kind->key)) {
                return kind;
            }
        }
        if (member) {
            QStringList keys;
            std::ranges::transform(kinds, std::back_inserter(keys), &Kind::key);
            refuseKind(*member, keys);
        }
        return nullptr;
    }

    /// Reads the schema's properties, and keeps every key that is still unknown. It comes after all other calls.
    Record finish(const Schema& schema);

    /// Refuses a kind that is newer than the file.
    void requireVersion(int since, const char* kind);
    void report(Problem::Severity severity, const Json& at, const QString& text);
    /// Reports an error as the member's key followed by `rest`.
    void refuse(const Json& member, const QString& rest);
    void warn(const QString& text) { report(Problem::Severity::Warning, object_, text); }
    void refuseObject(const QString& text) { report(Problem::Severity::Error, object_, text); }

private:
    Records records(const Property& property);
    /// Whether the member with this key is an object.
    bool hasObject(std::string_view key) const;
    void keepUnknown(Record& record, std::string_view group);
    void readGroup(Record& record, std::string_view group);
    void reportMissing(std::string_view key);
    void refuseKind(const Json& member, const QStringList& keys);

    const Json& object_;
    ReadingNotes& notes_;
    Where where_;
    QVarLengthArray<bool, 16> taken_;
};

} // namespace orrery
