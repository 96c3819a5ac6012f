#pragma once

#include <QByteArray>
#include <QString>

namespace orrery {

/// Reads the bytes as the file at this path and, if they make a scene, evaluates it, saves it and reads that back.
/// It returns what went wrong that must not, or nothing. A refusal is fine.
QString exercise(const QByteArray& bytes, const QString& path);

} // namespace orrery
