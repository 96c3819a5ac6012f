#pragma once

#include <QByteArray>
#include <QString>

namespace orrery {

/// A mesh or material file as Assimp needs it. Left to itself, Assimp loses the line after a byte-order mark, passes
/// over indented lines and words that are no numbers, and misreads an index written as 1.0 or never ends on it.
/// `extension` is in lower case. What cannot be put right is thrown as a BadFile.
QByteArray plainMeshText(const QByteArray& bytes, const QString& extension);

} // namespace orrery
