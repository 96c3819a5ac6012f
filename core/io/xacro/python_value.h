#pragma once

#include <QString>

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <variant>
#include <vector>

/// As much of Python's expressions as robots use. They can compute, and nothing else. An error is thrown as a BadFile.
namespace orrery::python {

struct List;
struct Dict;
struct Function;
struct Names;

/// The pointers are to what a Heap owns.
using Value = std::variant<std::monostate, bool, std::int64_t, double, QString, List*, Dict*, const Function*, Names*>;
using Values = std::vector<Value>;

struct List {
    Values items;
    bool isTuple = false;
};

struct Dict {
    std::vector<std::pair<Value, Value>> items;
    /// Of the keys that are strings.
    std::map<QString, std::size_t> places = {};
};

struct Arguments {
    /// It throws if there are too few.
    const Value& operator[](std::size_t index) const;
    /// It throws if there are more than so many, or any with another name than this, since none may be ignored.
    void allow(std::size_t most, const QString& name = {}) const;
    /// By its place or its name.
    std::optional<Value> optional(std::size_t index, const QString& name) const;

    Values all;
    std::vector<std::pair<QString, Value>> named = {};
};

struct Function {
    QString name;
    std::function<Value(const Arguments&)> call;
};

/// A scope or a module.
struct Names {
    std::function<std::optional<Value>(const QString& name)> find;
};

/// Owns all that expressions make, and bounds the work and the depth of one file's expansion.
class Heap {
public:
    /// A unit is about one operation, or three characters.
    void spend(std::int64_t units);
    QString text(QString made);
    List* list(Values items, bool isTuple = false);
    Dict* dict();
    const Function* function(const QString& name, std::function<Value(const Arguments&)> call);
    Names* names(Names made) { return &names_.emplace_back(std::move(made)); }
    Names* module(std::map<QString, Value> members);

    /// Counts one level of recursion while it lives.
    class Level {
    public:
        explicit Level(Heap& heap);
        ~Level() { --heap_.depth_; }
        Q_DISABLE_COPY_MOVE(Level)

    private:
        Heap& heap_;
    };

    /// As str() and repr() write it.
    QString textOf(const Value& value);
    QString sourceOf(const Value& value);
    bool areEqual(const Value& a, const Value& b);
    bool isLess(const Value& a, const Value& b);
    /// What a `for` would go through.
    Values itemsOf(const Value& value);
    /// Null if it has no such key.
    Value* find(Dict& dict, const Value& key);
    void set(Dict& dict, const Value& key, const Value& value);

private:
    std::int64_t spent_ = 0;
    int depth_ = 0;
    std::deque<List> lists_;
    std::deque<Dict> dicts_;
    std::deque<Function> functions_;
    std::deque<Names> names_;
};

[[noreturn]] void fail(const QString& cause);
[[noreturn]] void failForType(const QString& wanted, const Value& value);

/// "int", "str" and so on.
QString typeOf(const Value& value);
bool isTrue(const Value& value);
bool isWhole(const Value& value);
bool isNumber(const Value& value);
/// These throw for another type.
double numberOf(const Value& value);
std::int64_t wholeOf(const Value& value);
const QString& stringOf(const Value& value);
/// It throws if it is too large.
std::int64_t truncated(double number);
/// As int() and then float() would read it.
std::optional<Value> numberIn(const QString& text);

} // namespace orrery::python
