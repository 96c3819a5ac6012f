#pragma once

#include <QByteArray>
#include <QString>

namespace orrery {

/// A mesh or material file as Assimp needs it. Left to itself, Assimp loses the line after a byte-order mark, passes
/// over indented lines and words that are no numbers, misreads an index written as 1.0, and crashes or never ends on
/// many a damaged file. `extension` is in lower case. What cannot be put right is thrown as a BadFile.
QByteArray plainMesh(const QByteArray& bytes, const QString& extension);

QByteArray plainPly(const QByteArray& text);
QByteArray plainDae(const QByteArray& text);

} // namespace orrery
