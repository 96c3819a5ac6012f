#include "core/io/bvh/bvh_words.h"

#include "core/files/files.h"
#include "core/files/problem.h"
#include "core/text/text.h"

#include <charconv>

namespace orrery {

BvhWords BvhWords::ofFile(const QByteArray& bytes) {
    if (!bytes.isValidUtf8() || bytes.contains('\0')) {
        const QString text = QString::fromUtf8(bytes);
        const qsizetype place = std::max<qsizetype>(0, text.indexOf(QChar::ReplacementCharacter));
        throw BadFile{notUtf8(), static_cast<int>(text.first(place).count(u'\n')) + 1};
    }
    return BvhWords(QByteArrayView(bytes).sliced(bytes.startsWith("\xEF\xBB\xBF") ? 3 : 0));
}

inline qsizetype BvhWords::gapAt(qsizetype place) const {
    const auto byte = static_cast<unsigned char>(text_[place]);
    if (byte < 0x80) [[likely]] {
        return byte == ' ' || byte == ':' || (byte >= '\t' && byte <= '\r') ? 1 : 0;
    }
    const qsizetype length = byte >= 0xF0 || byte < 0xC0 ? 0 : byte >= 0xE0 ? 3 : 2;
    return length > 0 && QString::fromUtf8(text_.sliced(place, length)).trimmed().isEmpty() ? length : 0;
}

inline void BvhWords::skipGap() {
    while (const qsizetype length = at_ < text_.size() ? gapAt(at_) : 0) {
        at_ += length;
    }
}

QString BvhWords::next(bool wholeLine) {
    skipGap();
    const qsizetype start = at_;
    const auto ends = [&] { return text_[at_] == '{' || (wholeLine ? text_[at_] == '\n' : gapAt(at_) > 0); };
    for (at_ = std::min(at_ + 1, text_.size()); at_ < text_.size() && !ends() && text_[start] != '{';) {
        ++at_;
    }
    return QString::fromUtf8(text_.sliced(start, at_ - start)).trimmed();
}

void BvhWords::refuse(const QString& expected, const QString& found) const {
    throw BadFile{unexpectedWord(expected, found), static_cast<int>(text_.first(at_).count('\n')) + 1};
}

void BvhWords::expect(const char* word) {
    if (const QString found = next(); found.compare(QLatin1String(word), Qt::CaseInsensitive) != 0) {
        refuse(word, found);
    }
}

double BvhWords::number(double least, double most) {
    skipGap();
    double value = 0;
    const auto [end, error] = std::from_chars(text_.data() + at_, text_.data() + text_.size(), value);
    const qsizetype after = end - text_.data();
    if (error == std::errc() && value >= least && value <= most && (after == text_.size() || gapAt(after) > 0))
        [[likely]] {
        at_ = after;
        return value;
    }
    const QString found = next();
    bool isNumber = false;
    value = found.toDouble(&isNumber);
    if (!isNumber) {
        refuse(Text::tr("a number with a decimal point"), found);
    }
    if (!(value >= least && value <= most)) {
        refuse(Text::tr("a number from %1 to %2").arg(least).arg(most), found);
    }
    return value;
}

int BvhWords::count(int most) {
    const double value = number(0, most);
    if (value != std::floor(value)) {
        refuse(Text::tr("a whole number"), QString::number(value));
    }
    return static_cast<int>(value);
}

} // namespace orrery
