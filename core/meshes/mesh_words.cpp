#include "core/meshes/mesh_words.h"

#include "core/files/files.h"
#include "core/files/problem.h"
#include "core/text/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace orrery {

namespace {

bool isLineEnd(char character) {
    return character == '\n' || character == '\r';
}

/// Control characters count, since old programs pad a file with zeros or end it with Ctrl+Z.
bool isSpace(char character) {
    return static_cast<unsigned char>(character) <= ' ';
}

std::optional<double> numberIn(QByteArrayView word) {
    double number = 0;
    if (const auto [end, error] = std::from_chars(word.begin(), word.end(), number);
        error == std::errc() && end == word.end()) {
        return number;
    }
    bool isNumber = false;
    number = word.toByteArray().replace(',', '.').toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

} // namespace

QByteArrayView meshText(const QByteArray& bytes) {
    if (bytes.startsWith("\xFF\xFE") || bytes.startsWith("\xFE\xFF")) {
        throw BadFile{notUtf8(), 1};
    }
    return QByteArrayView(bytes).sliced(bytes.startsWith("\xEF\xBB\xBF") ? 3 : 0);
}

QByteArrayView MeshWords::takeWord() {
    const qsizetype start = at_;
    at_ = std::find_if(text_.begin() + at_, text_.end(), isSpace) - text_.begin();
    return text_.sliced(start, at_ - start);
}

QByteArrayView MeshWords::next() {
    at_ = std::find_if_not(text_.begin() + at_, text_.end(), isSpace) - text_.begin();
    return takeWord();
}

QByteArrayView MeshWords::nextOnLine() {
    for (;;) {
        while (at_ < text_.size() && isSpace(text_[at_]) && !isLineEnd(text_[at_])) {
            ++at_;
        }
        if (at_ < text_.size() && text_[at_] == '#') {
            restOfLine();
        }
        const QByteArrayView word = takeWord();
        if (!word.endsWith('\\') || at_ == text_.size() || !isLineEnd(text_[at_])) {
            return word;
        }
        at_ += text_.sliced(at_).startsWith("\r\n") ? 2 : 1;
        if (word.size() > 1) {
            return word.chopped(1);
        }
    }
}

QByteArrayView MeshWords::restOfLine() {
    const qsizetype start = at_;
    at_ = std::find_if(text_.begin() + at_, text_.end(), isLineEnd) - text_.begin();
    return text_.sliced(start, at_ - start).trimmed();
}

double MeshWords::number(QByteArrayView word) const {
    const std::optional<double> found = numberIn(word);
    // Windows programs write NaN as 1.#QNAN or -1.#IND00.
    if (!found && !word.contains(".#")) {
        refuse(Text::tr("a number"), word);
    }
    return found.value_or(std::nan(""));
}

std::int64_t MeshWords::wholeNumber(QByteArrayView word) const {
    const double found = numberIn(word).value_or(std::nan(""));
    if (found != std::floor(found) || std::abs(found) > 1e15) {
        refuse(Text::tr("a whole number"), word);
    }
    return static_cast<std::int64_t>(found);
}

void MeshWords::refuse(const QString& cause) const {
    throw BadFile{cause, firstLine_ + static_cast<int>(text_.first(at_).count('\n'))};
}

void MeshWords::refuse(const QString& expected, QByteArrayView found) const {
    refuse(unexpectedWord(expected, QString::fromUtf8(found)));
}

} // namespace orrery
