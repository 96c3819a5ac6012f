#pragma once

#include "core/shapes/material.h"

#include <Qt3DRender/QAbstractTexture>

#include <map>
#include <memory>

namespace orrery {

/// Gives the texture these pixels, and their size.
void uploadPixels(Qt3DRender::QAbstractTexture& texture, const QImage& image);

/// Puts each texture on the graphics card once, for as long as something draws with it.
class TextureCache {
public:
    using Handle = std::shared_ptr<Qt3DRender::QAbstractTexture>;

    /// A picture that is larger than `longestSide` is scaled down.
    TextureCache(Qt3DCore::QNode* owner, int longestSide) : owner_(owner), longestSide_(longestSide) {}

    Handle get(const Texture& texture);

private:
    Qt3DCore::QNode* owner_;
    int longestSide_;
    std::map<std::tuple<qint64, Wrap, Wrap, bool>, Handle::weak_type> textures_;
};

} // namespace orrery
