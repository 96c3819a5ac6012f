#pragma once

#include "core/math/affine.h"
#include "core/result.h"

#include <QStringList>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

namespace orrery {

class Record;
struct Replay;
struct Schema;

/// A list of numbers that is cheap to copy.
class Numbers {
public:
    Numbers() = default;
    /// With a width above 1, a file has them in rows of that many.
    explicit Numbers(std::vector<double> list, int width = 1)
        : list_(std::make_shared<const std::vector<double>>(std::move(list))), width_(width) {}

    std::span<const double> all() const { return list_ ? *list_ : std::span<const double>(); }
    int width() const { return width_; }
    /// Takes them in rows of `length`, and multiplies each row by the factors.
    Numbers timesEach(const glm::dvec4& factors, int length) const;
    bool operator==(const Numbers& other) const {
        return list_ == other.list_ || std::ranges::equal(all(), other.all());
    }

private:
    std::shared_ptr<const std::vector<double>> list_;
    int width_ = 1;
};

/// A list of records that is cheap to copy.
class Records {
public:
    Records() = default;
    explicit Records(std::vector<Record> list);

    const std::vector<Record>& all() const;
    bool operator==(const Records& other) const;

private:
    std::shared_ptr<const std::vector<Record>> list_;
};

/// What has been read of a scene's recordings. It is never saved.
struct SharedReplay {
    std::shared_ptr<const Replay> replay;

    bool operator==(const SharedReplay&) const = default;
};

using Value = std::variant<bool, int, double, QString, Vec2, Vec3, Numbers, QStringList, Records, SharedReplay>;

/// The numbers of a number, a pair or a vector. Other values have none.
std::span<double> numbersIn(Value& value);

enum class ValueType {
    Flag,      ///< bool
    Choice,    ///< int: an index into the choices, read as an enum
    Choices,   ///< the same, or Numbers: such an index for each of several places
    Color,     ///< int: 0xRRGGBB
    Key,       ///< int: a Qt::Key, or 0 for none
    Chord,     ///< int: a Qt::Key, perhaps with Qt::SHIFT
    Link,      ///< double: a node's id, or 0 for none
    Formula,   ///< QString
    Number,    ///< double. If its initial value is infinite, that stands for none
    Integer,   ///< double with no fraction
    Line,      ///< QString
    Paragraph, ///< QString
    File,      ///< QString: an absolute path, which a file has relative to itself
    Names,     ///< QStringList
    List,      ///< Numbers
    Links,     ///< Numbers: the ids of nodes
    Records,   ///< Records, of the schema `items`
    Pair,      ///< Vec2
    Vector,    ///< Vec3
};

/// A wave's units follow what it drives: degrees when it rotates, lengths when it moves.
enum class Unit {
    None,
    Degrees,
    Seconds,
    PerSecond,
    PerSecondSquared,
    DegreesPerSecond,
    Driven,
    DrivenPerSecond,
    DrivenPerSecondSquared
};

struct Choice {
    const char* key = "";
    const char* label = "";
    /// The first version of the file format that reads it.
    int since = 1;
};

struct Range {
    double minimum = std::numeric_limits<double>::lowest();
    double maximum = std::numeric_limits<double>::max();
    bool excludesMinimum = false;
};

inline constexpr Range positive{.minimum = 0, .excludesMinimum = true};
inline constexpr Range notNegative{.minimum = 0};

using RecordTest = bool (*)(const Record&);

inline bool always(const Record&) {
    return true;
}

inline bool never(const Record&) {
    return false;
}

/// The one description of a property. The inspector's field, the file's reader and writer, validation and undo
/// all work from it. A property is identified by its address.
struct Property {
    const char* key = "";
    const char* label = "";
    const char* help = "";
    ValueType type = ValueType::Number;
    Value initial = 0.0;
    Unit unit = Unit::None;
    Range range = {};
    /// For a file, the kinds that its dialog offers. Their keys are patterns, such as "*.png *.jpg".
    std::vector<Choice> choices = {};
    /// The names of a vector's components, where they are not x, y and z.
    std::vector<const char*> components = {};
    const Schema* items = nullptr;
    /// For a formula, the names that its record gives it.
    QStringList (*variables)(const Record&) = nullptr;
    /// Other edits can take those names away, so a file may hold it unsound, and whatever uses it says what is wrong.
    bool isReadUnchecked = false;
    /// A direction: the zero vector is refused.
    bool isDirection = false;
    /// Changing it moves nothing.
    bool isCosmetic = false;
    /// The lists of a record that are columns have one length, and make a table with a row for each index.
    bool isColumn = false;
    /// The first version of the file format that reads it.
    int since = 1;
    /// In a file it is a member of the object with this key. A group's properties stand together in their schema, and
    /// the group is there if its first one is set. It then takes the place of a property with its key.
    std::string_view group = {};
    /// The group is also there if this later one is set.
    bool opensGroup = false;
    /// A file must state it, and it is saved even when it has its initial value.
    RecordTest required = never;
    /// It has an effect, given the record's other values, so the inspector offers it.
    RecordTest offered = always;

    /// Only a formula needs the record that the value is for.
    Outcome check(const Value& value, const Record* owner = nullptr) const;
    /// The first version of the file format that reads it with this value.
    int sinceWith(const Value& value) const;
    /// "rate", or "control.key" for a member of a group.
    std::string path() const { return group.empty() ? key : std::string(group) + '.' + key; }
    /// Its value names nodes, or holds records that do.
    bool isLink() const;
    bool isOptional() const { return type == ValueType::Number && std::isinf(std::get<double>(initial)); }
};

/// A property with the C++ type of its value, so that `record[property]` needs no cast.
template <class T>
struct Typed : Property {
    using Stored =
        std::conditional_t<std::is_enum_v<T>, int, std::conditional_t<std::is_same_v<T, std::int64_t>, double, T>>;
};

/// The properties of one kind of record, in the order in which they are shown and saved.
struct Schema {
    /// The "kind" of a shape or an animator in a file.
    const char* key = "";
    const char* label = "";
    std::vector<const Property*> properties = {};

    bool hasLinks() const { return std::ranges::any_of(properties, &Property::isLink); }
    bool hasGroup(std::string_view key) const { return std::ranges::count(properties, key, &Property::group) > 0; }
    bool has(const Property& property) const { return std::ranges::count(properties, &property) > 0; }
};

} // namespace orrery
