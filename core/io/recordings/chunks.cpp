#include "core/io/recordings/chunks.h"

#include "core/text/text.h"

#include <QScopeGuard>

#include <bzlib.h>
#include <lz4frame.h>
#include <zstd.h>

namespace orrery {
namespace {

// Each of these returns how many bytes it has made. They stream, so that a chunk that is cut off gives its beginning.

std::size_t unpackZstd(QByteArrayView packed, QByteArray& plain) {
    ZSTD_DCtx* context = ZSTD_createDCtx();
    const auto release = qScopeGuard([&] { ZSTD_freeDCtx(context); });
    ZSTD_inBuffer input{packed.data(), static_cast<std::size_t>(packed.size()), 0};
    ZSTD_outBuffer output{plain.data(), static_cast<std::size_t>(plain.size()), 0};
    while (input.pos < input.size && output.pos < output.size) {
        if (ZSTD_isError(ZSTD_decompressStream(context, &output, &input)) != 0) {
            return 0;
        }
    }
    return output.pos;
}

std::size_t unpackLz4(QByteArrayView packed, QByteArray& plain) {
    LZ4F_dctx* context = nullptr;
    if (LZ4F_isError(LZ4F_createDecompressionContext(&context, LZ4F_VERSION)) != 0) {
        throw std::bad_alloc();
    }
    const auto release = qScopeGuard([&] { LZ4F_freeDecompressionContext(context); });
    auto taken = static_cast<std::size_t>(packed.size());
    auto made = static_cast<std::size_t>(plain.size());
    return LZ4F_isError(LZ4F_decompress(context, plain.data(), &made, packed.data(), &taken, nullptr)) != 0 ? 0 : made;
}

std::size_t unpackBz2(QByteArrayView packed, QByteArray& plain) {
    bz_stream stream{};
    if (BZ2_bzDecompressInit(&stream, 0, 0) != BZ_OK) {
        throw std::bad_alloc();
    }
    const auto release = qScopeGuard([&] { BZ2_bzDecompressEnd(&stream); });
    stream.next_in = const_cast<char*>(packed.data());
    stream.avail_in = static_cast<unsigned>(packed.size());
    stream.next_out = plain.data();
    stream.avail_out = static_cast<unsigned>(plain.size());
    return BZ2_bzDecompress(&stream) < 0 ? 0 : stream.total_out_lo32;
}

} // namespace

Result<QByteArray> unpackChunk(QByteArrayView compression, QByteArrayView packed, std::uint64_t size) {
    static const std::map<QByteArray, decltype(&unpackZstd)> unpackers{
        {"zstd", unpackZstd}, {"lz4", unpackLz4}, {"bz2", unpackBz2}};
    const QByteArray name = compression.toByteArray();
    if (name.isEmpty() || name == "none") {
        return QByteArray::fromRawData(packed.data(), packed.size());
    }
    if (!unpackers.contains(name)) {
        return failure(Text::tr("a chunk is left out, because its compression \"%1\" is not zstd, lz4 or bz2")
                           .arg(oneLine(QString::fromUtf8(name))));
    }
    if (size > largestChunk) {
        return failure(chunkTooLarge());
    }
    QByteArray plain(static_cast<qsizetype>(size), Qt::Uninitialized);
    plain.truncate(static_cast<qsizetype>(unpackers.at(name)(packed, plain)));
    return plain;
}

QString chunkTooLarge() {
    return Text::tr("a chunk or a message is left out, because it is larger than the limit of %1 MB")
        .arg(largestChunk / 1'000'000);
}

} // namespace orrery
