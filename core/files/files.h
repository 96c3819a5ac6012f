#pragma once

#include "core/result.h"

#include <QByteArray>

namespace orrery {

/// It fails with the rest of a sentence about the file.
Result<QByteArray> readWhole(const QString& path);

/// Afterwards the path holds either all of these bytes or what it held before.
Outcome writeAtomically(const QString& path, const QByteArray& bytes);

QString tooManyNodes();
QString notUtf8();
/// `found` is empty at the end of the file.
QString unexpectedWord(const QString& expected, const QString& found);

} // namespace orrery
