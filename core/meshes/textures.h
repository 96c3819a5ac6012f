#pragma once

#include <QImage>
#include <QStringList>

namespace orrery {

/// The picture in these bytes. If it is damaged or past the limit, it is null, and a warning about `name` says why.
QImage decodeTexture(const QByteArray& bytes, const QString& name, QStringList& warnings);

} // namespace orrery
