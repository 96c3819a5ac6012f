#include "ui/viewport/render/texture_cache.h"

#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureDataUpdate>
#include <Qt3DRender/QTextureWrapMode>

namespace orrery {

using namespace Qt3DRender;

namespace {

QTextureWrapMode::WrapMode modeOf(Wrap wrap) {
    return wrap == Wrap::Clamp    ? QTextureWrapMode::ClampToEdge
           : wrap == Wrap::Mirror ? QTextureWrapMode::MirroredRepeat
                                  : QTextureWrapMode::Repeat;
}

} // namespace

void uploadPixels(QAbstractTexture& texture, const QImage& image) {
    texture.setFormat(QAbstractTexture::RGBA8_UNorm);
    texture.setSize(image.width(), image.height());
    const auto pixels = QTextureImageDataPtr::create();
    pixels->setImage(image);
    QTextureDataUpdate update;
    update.setData(pixels);
    texture.updateData(update);
}

TextureCache::Handle TextureCache::get(const Texture& texture) {
    std::erase_if(textures_, [](const auto& entry) { return entry.second.expired(); });
    Handle::weak_type& known = textures_[{texture.image.cacheKey(), texture.wrapU, texture.wrapV, texture.isSmooth}];
    if (Handle kept = known.lock()) {
        return kept;
    }
    Handle made = std::make_shared<QTexture2D>(owner_);
    made->setGenerateMipMaps(true);
    made->setMinificationFilter(QAbstractTexture::LinearMipMapLinear);
    made->setMagnificationFilter(texture.isSmooth ? QAbstractTexture::Linear : QAbstractTexture::Nearest);
    made->wrapMode()->setX(modeOf(texture.wrapU));
    made->wrapMode()->setY(modeOf(texture.wrapV));
    uploadPixels(*made, texture.image.scaled(texture.image.size().boundedTo({longestSide_, longestSide_}),
                                             Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    known = made;
    return made;
}

} // namespace orrery
