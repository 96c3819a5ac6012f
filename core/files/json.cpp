#include "core/files/json.h"

#include "core/files/files.h"
#include "core/limits.h"
#include "core/parallel.h"
#include "core/scene/node.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <future>

namespace orrery {
namespace {

/// Hands bytes to the parser and counts the lines that it has passed, which its events do not tell.
struct LineCounter {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* position;
    int* line;
    const char** reached;

    reference operator*() const { return *position; }
    LineCounter& operator++() {
        *line += *position++ == '\n' ? 1 : 0;
        *reached = position;
        return *this;
    }
    bool operator==(const LineCounter& other) const { return position == other.position; }
};

Problem syntaxProblem(const QByteArray& bytes, qsizetype position, const QString& parserMessage) {
    const QByteArray before = bytes.left(std::max<qsizetype>(position - 1, 0));
    const char found = before.size() < bytes.size() ? bytes[before.size()] : '\0';
    static const QRegularExpression noise(R"(^\[.*?\] (parse error.*? - )?|; last read: '.*')",
                                          QRegularExpression::DotMatchesEverythingOption);
    QString cause = oneLine(QString(parserMessage).remove(noise), 200);
    if (found == '/') {
        cause = Text::tr("comments are not allowed");
    } else if ((found == ']' || found == '}') && before.trimmed().endsWith(',')) {
        cause = Text::tr("a comma must not come before the closing bracket");
    } else if (bytes.mid(before.size(), 2) == "\u00a0") {
        cause = Text::tr("a no-break space stands where only a plain space may");
    }
    return {.text = Text::tr("not valid JSON: %1").arg(cause),
            .line = static_cast<int>(before.count('\n')) + 1,
            .column = static_cast<int>(QString::fromUtf8(before.sliced(before.lastIndexOf('\n') + 1)).size()) + 1};
}

/// Passes items on in batches, so that one thread can take them while another parses. An item is written over an
/// earlier one, and so needs little new memory.
class ItemStream {
public:
    explicit ItemStream(const std::function<void(const Json&)>& take) : take_(take) {}

    Json& next() { return ++count_ > filling_.size() ? filling_.emplace_back() : filling_[count_ - 1]; }

    bool passOnIfFull() {
        if (count_ < batchSize) {
            return false;
        }
        wait();
        filling_.swap(passed_);
        count_ = 0;
        taking_ = std::async(usualThreadCount() > 1 ? std::launch::async : std::launch::deferred,
                             [this] { std::ranges::for_each(passed_, take_); });
        return true;
    }

    void finish() {
        wait();
        std::ranges::for_each(std::span(filling_).first(count_), take_);
    }

private:
    static constexpr std::size_t batchSize = 512;

    void wait() {
        if (taking_.valid()) {
            taking_.get();
        }
    }

    const std::function<void(const Json&)>& take_;
    std::vector<Json> filling_;
    std::size_t count_ = 0;
    std::vector<Json> passed_;
    std::future<void> taking_;
};

class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    TreeBuilder(const QByteArray& bytes, std::string_view streamedKey, const std::function<void(const Json&)>& takeItem,
                const Progress& progress)
        : bytes_(bytes), streamedKey_(streamedKey), items_(takeItem), progress_(progress) {}

    tl::expected<Json, Problem> parse() {
        if (!nlohmann::json::sax_parse(LineCounter{bytes_.begin(), &line_, &reached_},
                                       LineCounter{bytes_.end(), &line_, &reached_}, this)) {
            return tl::make_unexpected(problem_);
        }
        items_.finish();
        return std::move(root_);
    }

    bool null() override { return added(next(Json::Type::Null)); }
    bool boolean(bool flag) override {
        Json& value = next(Json::Type::Flag);
        value.flag = flag;
        return added(value);
    }
    bool number_integer(number_integer_t number) override { return addInteger(number); }
    bool number_unsigned(number_unsigned_t number) override { return addInteger(number); }
    bool number_float(double number, const string_t&) override {
        Json& value = next(Json::Type::Number);
        value.number = number;
        return added(value);
    }
    bool string(string_t& text) override {
        Json& value = next(Json::Type::String);
        value.text.swap(text);
        return added(value);
    }
    bool binary(binary_t&) override { return false; }
    bool start_object(std::size_t) override { return open(Json::Type::Object); }
    bool end_object() override { return close(); }
    bool start_array(std::size_t) override { return open(Json::Type::Array); }
    bool end_array() override { return close(); }

    bool key(string_t& key) override {
        key_.swap(key);
        keyLine_ = line_;
        return true;
    }

    bool parse_error(std::size_t position, const std::string&, const nlohmann::json::exception& error) override {
        problem_ = syntaxProblem(bytes_, static_cast<qsizetype>(position), error.what());
        return false;
    }

private:
    struct Open {
        Json* value;
        std::size_t childCount = 0;
    };

    /// The place for the next value.
    Json& next(Json::Type type) {
        Json* value = &root_;
        const bool isMember = !open_.empty() && open_.back().value->type == Json::Type::Object;
        if (isStreaming()) {
            value = &items_.next();
        } else if (!open_.empty()) {
            auto& [parent, count] = open_.back();
            value = count < parent->children.size() ? &parent->children[count] : &parent->children.emplace_back();
            ++count;
        }
        value->type = type;
        value->flag = false;
        value->number = 0;
        value->text.clear();
        isMember ? value->key.swap(key_) : value->key.clear();
        // The parser has to read past a number to see that it ends, which may be on the next line.
        value->line = isMember ? keyLine_ : line_;
        return *value;
    }

    bool isStreaming() const {
        return open_.size() == 2 && open_[1].value->type == Json::Type::Array &&
               isSameWord(open_[1].value->key, streamedKey_);
    }

    template <class Integer>
    bool addInteger(Integer integer) {
        Json& value = next(Json::Type::Number);
        value.number = static_cast<double>(integer);
        if (std::abs(value.number) > static_cast<double>(maximumNodeId)) {
            value.text = std::to_string(integer);
        }
        return added(value);
    }

    bool added(Json& value, std::size_t childCount = 0) {
        value.children.erase(value.children.begin() + static_cast<std::ptrdiff_t>(childCount), value.children.end());
        if (isStreaming() && items_.passOnIfFull() &&
            !progress_(static_cast<double>(reached_ - bytes_.begin()) / static_cast<double>(bytes_.size()))) {
            problem_ = {.text = Text::tr("cancelled")};
            return false;
        }
        return true;
    }

    bool open(Json::Type type) {
        if (open_.size() == deepestNesting) {
            problem_ = {.text = Text::tr("the JSON is nested more than %1 deep").arg(deepestNesting), .line = line_};
            return false;
        }
        open_.push_back({&next(type)});
        return true;
    }

    bool close() {
        const Open finished = open_.back();
        open_.pop_back();
        return added(*finished.value, finished.childCount);
    }

    const QByteArray& bytes_;
    std::string_view streamedKey_;
    ItemStream items_;
    const Progress& progress_;
    const char* reached_ = nullptr;
    std::vector<Open> open_;
    Json root_;

    std::string key_;
    int line_ = 1;
    int keyLine_ = 1;
    Problem problem_;
};

} // namespace

tl::expected<Json, Problem> parseJson(const QByteArray& bytes, std::string_view streamedKey,
                                      const std::function<void(const Json&)>& takeItem, const Progress& progress) {
    return TreeBuilder(bytes, streamedKey, takeItem, progress).parse().map_error([&](Problem problem) {
        if (!bytes.isValidUtf8() || bytes.contains('\0')) {
            problem.text = notUtf8();
        }
        return problem;
    });
}

std::size_t countObjectsIn(const QByteArray& bytes, std::string_view key, std::size_t most) {
    std::size_t count = 0;
    int depth = 0;
    bool isInList = false;
    for (const char *at = bytes.begin(), *const end = bytes.end(); at < end && count <= most; ++at) {
        if (*at == '"') {
            const char* const start = ++at;
            while (at < end && *at != '"') {
                at += *at == '\\' && at + 1 < end ? 2 : 1;
            }
            isInList = depth == 1 ? isSameWord({start, at}, key) : isInList;
        } else if (*at == '{' || *at == '[') {
            count += ++depth == 3 && isInList ? 1 : 0;
        } else if (*at == '}' || *at == ']') {
            --depth;
        }
    }
    return count;
}

std::string jsonText(const Json& value) {
    switch (value.type) {
    case Json::Type::Null:
        return "null";
    case Json::Type::Flag:
        return value.flag ? "true" : "false";
    case Json::Type::Number:
        return value.text.empty() ? exactNumber(value.number) : value.text;
    case Json::Type::String:
        return jsonString(value.text);
    default:
        const bool isObject = value.type == Json::Type::Object;
        std::string inside;
        for (const Json& child : value.children) {
            inside.append(inside.empty() ? "" : ", ")
                .append(isObject ? jsonString(child.key) + ": " : "")
                .append(jsonText(child));
        }
        return isObject ? '{' + inside + '}' : '[' + inside + ']';
    }
}

std::string jsonString(std::string_view utf8) {
    return nlohmann::json(utf8).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace orrery
