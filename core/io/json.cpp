#include "core/io/json.h"

#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace orrery {
namespace {

/// Also what bounds the recursion of jsonText and of a Json's destructor.
constexpr std::size_t maximumNesting = 100;

/// Hands bytes to the parser and counts the lines that it has passed, which its events do not tell.
struct LineCounter {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* position;
    int* line;

    reference operator*() const { return *position; }
    LineCounter& operator++() {
        *line += *position++ == '\n' ? 1 : 0;
        return *this;
    }
    bool operator==(const LineCounter&) const = default;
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

class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    TreeBuilder(const QByteArray& bytes, std::string_view streamedKey, const std::function<void(const Json&)>& takeItem)
        : bytes_(bytes), streamedKey_(streamedKey), takeItem_(takeItem) {}

    tl::expected<Json, Problem> parse() {
        if (!nlohmann::json::sax_parse(LineCounter{bytes_.begin(), &line_}, LineCounter{bytes_.end(), &line_}, this)) {
            return tl::make_unexpected(problem_);
        }
        return std::move(root_);
    }

    bool null() override { return add(placed({})); }
    bool boolean(bool flag) override { return add(placed({.type = Json::Type::Flag, .flag = flag})); }
    bool number_integer(number_integer_t number) override { return addInteger(number); }
    bool number_unsigned(number_unsigned_t number) override { return addInteger(number); }
    bool number_float(double number, const string_t&) override {
        return add(placed({.type = Json::Type::Number, .number = number}));
    }
    bool string(string_t& text) override { return add(placed({.type = Json::Type::String, .text = text})); }
    bool binary(binary_t&) override { return false; }
    bool start_object(std::size_t) override { return open(Json::Type::Object); }
    bool end_object() override { return close(); }
    bool start_array(std::size_t) override { return open(Json::Type::Array); }
    bool end_array() override { return close(); }

    bool key(string_t& key) override {
        key_ = key;
        keyLine_ = line_;
        return true;
    }

    bool parse_error(std::size_t position, const std::string&, const nlohmann::json::exception& error) override {
        problem_ = syntaxProblem(bytes_, static_cast<qsizetype>(position), error.what());
        return false;
    }

private:
    Json placed(Json value) {
        const bool isMember = !open_.empty() && open_.back().type == Json::Type::Object;
        // The parser has to read past a number to see that it ends, which may be on the next line.
        value.line = isMember ? keyLine_ : line_;
        if (isMember) {
            value.key = key_;
        }
        return value;
    }

    template <class Integer>
    bool addInteger(Integer integer) {
        const auto number = static_cast<double>(integer);
        const bool isExact = std::abs(number) <= static_cast<double>(maximumNodeId);
        return add(
            placed({.type = Json::Type::Number, .number = number, .text = isExact ? "" : std::to_string(integer)}));
    }

    bool add(Json value) {
        if (open_.empty()) {
            root_ = std::move(value);
        } else if (open_.size() == 2 && open_[1].type == Json::Type::Array && isSameWord(open_[1].key, streamedKey_)) {
            takeItem_(value);
        } else {
            open_.back().children.push_back(std::move(value));
        }
        return true;
    }

    bool open(Json::Type type) {
        if (open_.size() == maximumNesting) {
            problem_ = {.text = Text::tr("the JSON is nested more than %1 deep").arg(maximumNesting), .line = line_};
            return false;
        }
        open_.push_back(placed({.type = type}));
        return true;
    }

    bool close() {
        Json finished = std::move(open_.back());
        open_.pop_back();
        return add(std::move(finished));
    }

    const QByteArray& bytes_;
    std::string_view streamedKey_;
    const std::function<void(const Json&)>& takeItem_;
    std::vector<Json> open_;
    Json root_;
    std::string key_;
    int line_ = 1;
    int keyLine_ = 1;
    Problem problem_;
};

} // namespace

bool isSameWord(std::string_view typed, std::string_view word) {
    return typed.size() == word.size() && qstrnicmp(typed.data(), word.data(), word.size()) == 0;
}

tl::expected<Json, Problem> parseJson(const QByteArray& bytes, std::string_view streamedKey,
                                      const std::function<void(const Json&)>& takeItem) {
    return TreeBuilder(bytes, streamedKey, takeItem).parse().map_error([&](Problem problem) {
        if (!bytes.isValidUtf8() || bytes.contains('\0')) {
            problem.text = Text::tr("the file is not UTF-8 text. Save it with the encoding UTF-8");
        }
        return problem;
    });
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
            inside += (inside.empty() ? "" : ", ") + (isObject ? jsonString(child.key) + ": " : "") + jsonText(child);
        }
        return isObject ? '{' + inside + '}' : '[' + inside + ']';
    }
}

std::string jsonString(std::string_view utf8) {
    return nlohmann::json(utf8).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace orrery
