#include "core/meshes/mesh_text_rewriter.h"

#include "core/files/files.h"
#include "core/files/problem.h"
#include "core/text/text.h"

#include <algorithm>
#include <cmath>

namespace orrery {

namespace {

bool isWhole(double number) {
    return number == std::floor(number) && std::abs(number) < 1e15;
}

} // namespace

bool isSpace(char character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

void MeshTextRewriter::copyTo(qsizetype end) {
    add(QByteArrayView(text_).sliced(at_, end - at_));
    at_ = end;
}

QByteArrayView MeshTextRewriter::takeWord() {
    const char* const start = std::find_if_not(text_.begin() + at_, text_.end(), isSpace);
    const char* const end = std::find_if(start, text_.end(), isSpace);
    at_ = end - text_.begin();
    return {start, end};
}

double MeshTextRewriter::numberIn(QByteArrayView word, Expect expected) const {
    bool isNumber = false;
    const double number =
        word.contains(',') ? word.toByteArray().replace(',', '.').toDouble(&isNumber) : word.toDouble(&isNumber);
    if (expected == Expect::WholeNumbers && !(isNumber && isWhole(number))) {
        refuse(Text::tr("a whole number"), word);
    }
    // C libraries write it as -nan, -nan(ind), 1.#QNAN or -1.#IND00.
    if (!isNumber && !word.contains("nan") && !word.contains(".#")) {
        refuse(Text::tr("a number"), word);
    }
    return isNumber ? number : std::nan("");
}

void MeshTextRewriter::addNumber(QByteArrayView word, Expect expected) {
    if (std::ranges::all_of(word, [](char character) { return character >= '0' && character <= '9'; }) &&
        !word.isEmpty()) {
        add(word);
    } else if (const double number = numberIn(word, expected); isWhole(number)) {
        add(QByteArray::number(static_cast<qint64>(number)));
    } else {
        add(std::isnan(number) ? "nan" : word.startsWith('.') ? '0' + word.toByteArray() : word.toByteArray());
    }
}

void MeshTextRewriter::copyNumbersTo(qsizetype end, Expect expected) {
    while (at_ < end) {
        const QByteArrayView word(text_.begin() + at_,
                                  std::find_if(text_.begin() + at_, text_.begin() + end,
                                               [](char character) { return isSpace(character) || character == '/'; }));
        if (!word.isEmpty()) {
            addNumber(word, expected);
        }
        at_ += word.size();
        copyTo(std::min(at_ + 1, end));
    }
}

QByteArray MeshTextRewriter::finish() {
    copyTo(text_.size());
    return std::move(rewritten_);
}

void MeshTextRewriter::refuse(const QString& cause) const {
    throw BadFile{cause, static_cast<int>(QByteArrayView(text_).first(at_).count('\n')) + 1};
}

void MeshTextRewriter::refuse(const QString& expected, QByteArrayView found) const {
    refuse(unexpectedWord(expected, QString::fromUtf8(found)));
}

} // namespace orrery
