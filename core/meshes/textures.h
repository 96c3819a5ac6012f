#pragma once

#include "core/shapes/material.h"

#include <QStringList>

namespace orrery {

/// The picture in these bytes. If it is damaged, past the limit or in an unknown format, it is null, and a warning
/// about `name` says why. Only the name's extension tells that it is a TGA file.
Texture decodeTexture(const QByteArray& bytes, const QString& name, QStringList& warnings);

bool hasClearPixels(const QImage& image);

} // namespace orrery
