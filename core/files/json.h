#pragma once

#include "core/files/problem.h"
#include "core/result.h"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace orrery {

/// A JSON value that remembers its line, the order of its keys and any key that repeats.
struct Json {
    enum class Type { Null, Flag, Number, String, Array, Object };

    Type type = Type::Null;
    bool flag = false;
    double number = 0;
    /// A string's contents, or the digits of an integer too long for a double.
    std::string text = {};
    /// The items of an array or the members of an object.
    std::vector<Json> children = {};
    /// The value's key, if it is a member of an object.
    std::string key = {};
    int line = 0;
};

/// Keys and names of choices are read in any letter case.
inline bool isSameWord(std::string_view typed, std::string_view word) {
    return typed.size() == word.size() && (typed == word || qstrnicmp(typed.data(), word.data(), word.size()) == 0);
}

/// Parses UTF-8 JSON. The items of the top-level array `streamedKey` go to `takeItem` one by one and are not kept,
/// so a large file is never in memory as a tree. They come in order, but perhaps on another thread.
tl::expected<Json, Problem> parseJson(const QByteArray& bytes, std::string_view streamedKey,
                                      const std::function<void(const Json&)>& takeItem,
                                      const Progress& progress = neverCancel);

/// How many objects the top-level array `key` has, counted up to just past `most`. It is much quicker than parsing.
std::size_t countObjectsIn(const QByteArray& bytes, std::string_view key, std::size_t most);

/// The value on one line.
std::string jsonText(const Json& value);

std::string jsonString(std::string_view utf8);

} // namespace orrery
