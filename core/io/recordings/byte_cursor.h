#pragma once

#include <QByteArrayView>
#include <QtEndian>

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace orrery {

/// Thrown where a length promises more bytes than there are.
struct OutOfBytes {};

/// Reads numbers and runs of bytes in turn, and never past the end.
class ByteCursor {
public:
    explicit ByteCursor(QByteArrayView bytes) : bytes_(bytes) {}

    /// In CDR each number starts at a multiple of its size, and either byte order may be used.
    static ByteCursor cdr(QByteArrayView bytes, bool isBigEndian) {
        ByteCursor cursor(bytes);
        cursor.isAligned_ = true;
        cursor.isBigEndian_ = isBigEndian;
        return cursor;
    }

    qsizetype position() const { return position_; }
    bool atEnd() const { return position_ == bytes_.size(); }
    QByteArrayView rest() { return take(bytes_.size() - position_); }

    QByteArrayView take(std::uint64_t count) {
        if (count > static_cast<std::uint64_t>(bytes_.size() - position_)) {
            throw OutOfBytes();
        }
        const QByteArrayView taken = bytes_.sliced(position_, static_cast<qsizetype>(count));
        position_ += taken.size();
        return taken;
    }

    template <class Number, std::size_t count>
    std::array<Number, count> numbers() {
        if (isAligned_) {
            take((sizeof(Number) - position_ % sizeof(Number)) % sizeof(Number));
        }
        std::array<Number, count> read{};
        std::memcpy(read.data(), take(sizeof read).data(), sizeof read);
        if (isBigEndian_ != (std::endian::native == std::endian::big)) {
            qbswap<sizeof(Number)>(read.data(), count, read.data());
        }
        return read;
    }

    template <class Number>
    Number number() {
        return numbers<Number, 1>().front();
    }

    /// Those that a 32-bit length stands before.
    QByteArrayView counted() { return take(number<std::uint32_t>()); }

private:
    QByteArrayView bytes_;
    qsizetype position_ = 0;
    bool isAligned_ = false;
    bool isBigEndian_ = false;
};

} // namespace orrery
