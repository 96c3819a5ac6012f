#pragma once

#include <QByteArray>
#include <QString>

#include <cstdint>

namespace orrery {

/// Without a byte-order mark. UTF-16 is thrown as a BadFile.
QByteArrayView meshText(const QByteArray& bytes);

/// Takes the words and numbers of a mesh file in turn. What is wrong is thrown as a BadFile with the present line.
class MeshWords {
public:
    explicit MeshWords(QByteArrayView text, int firstLine = 1) : text_(text), firstLine_(firstLine) {}

    /// On this line or a later one. It is empty at the end.
    QByteArrayView next();
    /// It is empty at the line's end and at a # comment. A backslash carries the line on.
    QByteArrayView nextOnLine();
    /// Without the spaces around it. The line's end is still to come.
    QByteArrayView restOfLine();

    /// It may have a decimal comma, and may be NaN.
    double number(QByteArrayView word) const;
    std::int64_t wholeNumber(QByteArrayView word) const;

    qsizetype position() const { return at_; }
    void moveTo(qsizetype position) { at_ = position; }

    [[noreturn]] void refuse(const QString& cause) const;
    [[noreturn]] void refuse(const QString& expected, QByteArrayView found) const;

private:
    QByteArrayView takeWord();

    QByteArrayView text_;
    int firstLine_;
    qsizetype at_ = 0;
};

/// `keyword` is in lower case, and the word in any.
inline bool isWord(QByteArrayView word, QByteArrayView keyword) {
    return word.size() == keyword.size() && word.compare(keyword, Qt::CaseInsensitive) == 0;
}

} // namespace orrery
