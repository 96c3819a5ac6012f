#pragma once

#include <QByteArray>
#include <QString>

namespace orrery {

bool isSpace(char character);

enum class Expect { Numbers, WholeNumbers };

/// Copies a text from its start to its end, and mends parts of it on the way. What cannot be mended is thrown as a
/// BadFile with the present line.
class MeshTextRewriter {
public:
    explicit MeshTextRewriter(const QByteArray& text) : text_(text) {}

    qsizetype position() const { return at_; }
    void skipTo(qsizetype end) { at_ = end; }
    void copyTo(qsizetype end);
    void add(QByteArrayView bytes) { rewritten_.append(bytes); }
    /// Passes over spaces, and then takes a word. It is empty at the end.
    QByteArrayView takeWord();
    double numberIn(QByteArrayView word, Expect expected) const;
    /// A whole number is written as an integer.
    void addNumber(QByteArrayView word, Expect expected);
    /// Spaces and slashes come between them.
    void copyNumbersTo(qsizetype end, Expect expected);
    QByteArray finish();

    [[noreturn]] void refuse(const QString& cause) const;
    [[noreturn]] void refuse(const QString& expected, QByteArrayView found) const;

private:
    const QByteArray& text_;
    QByteArray rewritten_;
    qsizetype at_ = 0;
};

} // namespace orrery
