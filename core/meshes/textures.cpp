#include "core/meshes/textures.h"

#include "core/limits.h"
#include "core/result.h"
#include "core/text/text.h"

#include <QBuffer>
#include <QImageReader>

#include <stb/stb_image.h>

#include <algorithm>
#include <span>

namespace orrery {

namespace {

/// Qt paints on nothing longer, and a far longer one cannot be written as a PNG file.
constexpr int longestTextureSide = 32'767;

Outcome checkTextureSize(std::int64_t width, std::int64_t height) {
    if (std::max(width, height) > longestTextureSide) {
        return failure(Text::tr("one of its sides is longer than the limit of %1 pixels").arg(longestTextureSide));
    }
    return width * height <= std::int64_t(longestImageSide) * longestImageSide
               ? Outcome()
               : failure(Text::tr("it has more pixels than the limit of %1 x %1").arg(longestImageSide));
}

/// Qt's own reader refuses the compressed files that most programs write.
Result<QImage> readTga(const QByteArray& bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.constData());
    const auto length = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    stbi_info_from_memory(data, length, &width, &height, nullptr);
    return checkTextureSize(width, height).and_then([&]() -> Result<QImage> {
        stbi_uc* pixels = stbi_load_from_memory(data, length, &width, &height, nullptr, STBI_rgb_alpha);
        if (!pixels) {
            return failure(Text::tr("it is truncated or damaged (%1)").arg(stbi_failure_reason()));
        }
        return QImage(pixels, width, height, QImage::Format_RGBA8888, stbi_image_free, pixels);
    });
}

Result<QImage> readPicture(const QByteArray& bytes) {
    // Qt's own limit is below ours. Ours is in pixels, of which one takes up to 16 bytes.
    [[maybe_unused]] static const bool isRaised =
        (QImageReader::setAllocationLimit(16 * (longestImageSide * longestImageSide >> 20)), true);
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, {});
    if (!reader.canRead()) {
        return failure(Text::tr("it is not in a format that Orrery reads, such as PNG, JPEG, WebP, TGA or BMP"));
    }
    return checkTextureSize(reader.size().width(), reader.size().height()).and_then([&]() -> Result<QImage> {
        const QImage image = reader.read();
        return image.isNull() ? failure(reader.errorString()) : Result<QImage>(image);
    });
}

} // namespace

Texture decodeTexture(const QByteArray& bytes, const QString& name, QStringList& warnings) {
    const Result<QImage> image = name.endsWith(u".tga", Qt::CaseInsensitive) ? readTga(bytes) : readPicture(bytes);
    if (!image) {
        warnings << Text::tr("the texture %1 is left out: %2").arg(oneLine(name), image.error());
        return {};
    }
    return {*image, bytes};
}

bool hasClearPixels(const QImage& image) {
    const QImage alphas = image.hasAlphaChannel() ? image.convertToFormat(QImage::Format_Alpha8) : QImage();
    for (int y = 0; y < alphas.height(); ++y) {
        if (std::ranges::min(std::span(alphas.constScanLine(y), alphas.width())) < 255) {
            return true;
        }
    }
    return false;
}

} // namespace orrery
