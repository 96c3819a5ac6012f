#pragma once

#include "core/math/affine.h"

#include <QString>

namespace orrery {

/// The words and numbers of a BVH file, which must outlive this. What is not as expected throws a BadFile.
class BvhWords {
public:
    explicit BvhWords(QByteArrayView text) : text_(text) {}
    /// It must be UTF-8.
    static BvhWords ofFile(const QByteArray& bytes);

    /// Empty at the end. With `wholeLine`, it runs to the end of the line or to a brace.
    QString next(bool wholeLine = false);
    QByteArrayView rest() const { return text_.sliced(at_); }

    [[noreturn]] void refuse(const QString& expected, const QString& found) const;
    void expect(const char* word);
    double number(double least = -1e30, double most = 1e30);
    int count(int most);
    Vec3 vector() { return {number(), number(), number()}; }

private:
    /// How many bytes of a space or a colon stand here, or 0.
    qsizetype gapAt(qsizetype place) const;
    void skipGap();

    QByteArrayView text_;
    qsizetype at_ = 0;
};

} // namespace orrery
