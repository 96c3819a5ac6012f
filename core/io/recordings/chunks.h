#pragma once

#include "core/result.h"

#include <QByteArray>

namespace orrery {

/// Of a chunk, packed or not, and of a message that is read.
inline constexpr std::uint64_t largestChunk = 256'000'000;

/// As much of a chunk as can be unpacked, up to `size` bytes. `compression` is "zstd", "lz4", "bz2", "none" or empty.
/// With the last two, the result borrows the packed bytes.
Result<QByteArray> unpackChunk(QByteArrayView compression, QByteArrayView packed, std::uint64_t size);

QString chunkTooLarge();

} // namespace orrery
