#pragma once

#include <QStringList>

#include <cmath>

namespace orrery {

/// The best figures of a program's runs so far.
struct Runs {
    /// Runs it under GNU time, and returns the seconds from its start to its exit. It must succeed.
    double add(const QStringList& command, bool keepsOutput = false);

    double seconds = INFINITY;
    double peakBytes = INFINITY;
    /// Of the last.
    QByteArray output = {};
};

/// A job of three.mjs.
QStringList threeJob(const QString& job, const QString& file, int count);

} // namespace orrery
