#include "core/io/meshes/mender.h"

#include "core/io/files.h"
#include "core/io/project.h"
#include "core/text/text.h"

#include <algorithm>
#include <cmath>

namespace orrery {

bool isSpace(char character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

void Mender::copyTo(qsizetype end) {
    add(QByteArrayView(text_).sliced(at_, end - at_));
    at_ = end;
}

QByteArrayView Mender::takeWord() {
    const char* const start = std::find_if_not(text_.begin() + at_, text_.end(), isSpace);
    const char* const end = std::find_if(start, text_.end(), isSpace);
    at_ = end - text_.begin();
    return {start, end};
}

double Mender::addNumber(QByteArrayView word, Expect expected) {
    bool isNumber = false;
    const double number =
        word.contains(',') ? word.toByteArray().replace(',', '.').toDouble(&isNumber) : word.toDouble(&isNumber);
    const bool isWhole = isNumber && number == std::floor(number) && std::abs(number) < 1e15;
    if (expected == Expect::WholeNumbers ? !isWhole : !isNumber) {
        refuse(expected == Expect::WholeNumbers ? Text::tr("a whole number") : Text::tr("a number"), word);
    }
    const bool isDigits =
        std::ranges::all_of(word, [](char character) { return character >= '0' && character <= '9'; });
    isWhole && !isDigits ? add(QByteArray::number(static_cast<qint64>(number))) : add(word);
    return number;
}

void Mender::copyNumbersTo(qsizetype end, Expect expected) {
    while (at_ < end) {
        const QByteArrayView word(text_.begin() + at_,
                                  std::find_if(text_.begin() + at_, text_.begin() + end, [](char character) {
                                      return isSpace(character) || character == '/' || character == '\\';
                                  }));
        if (!word.isEmpty()) {
            addNumber(word, expected);
        }
        at_ += word.size();
        copyTo(std::min(at_ + 1, end));
    }
}

QByteArray Mender::finish() {
    copyTo(text_.size());
    return std::move(mended_);
}

void Mender::refuse(const QString& cause) const {
    throw BadFile{cause, static_cast<int>(QByteArrayView(text_).first(at_).count('\n')) + 1};
}

void Mender::refuse(const QString& expected, QByteArrayView found) const {
    refuse(unexpectedWord(expected, QString::fromUtf8(found)));
}

} // namespace orrery
