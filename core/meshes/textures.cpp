#include "core/meshes/textures.h"

#include "core/limits.h"
#include "core/text/text.h"

#include <QBuffer>
#include <QImageReader>

namespace orrery {

QImage decodeTexture(const QByteArray& bytes, const QString& name, QStringList& warnings) {
    constexpr std::int64_t mostTexturePixels = std::int64_t(longestImageSide) * longestImageSide;
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, {});
    if (reader.size().width() * std::int64_t(reader.size().height()) > mostTexturePixels) {
        warnings << Text::tr("the texture %1 has more pixels than the limit of %2 x %2, and is left out")
                        .arg(oneLine(name), QString::number(longestImageSide));
        return {};
    }
    QImage image = reader.read();
    if (image.isNull()) {
        warnings
            << Text::tr("the texture %1 cannot be read, and is left out: %2").arg(oneLine(name), reader.errorString());
    }
    return image;
}

} // namespace orrery
