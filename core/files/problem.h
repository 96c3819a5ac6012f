#pragma once

#include <QString>

namespace orrery {

/// Something wrong with a file.
struct Problem {
    enum class Severity { Warning, Error };

    Severity severity = Severity::Error;
    QString text;
    /// Zero where it is not known.
    int line = 0;
    int column = 0;

    /// "arm.orrery:12: error: ..."
    QString describe(const QString& fileName) const;
};

/// Thrown inside a reader of another format, and caught by loadProject.
struct BadFile {
    QString cause;
    int line = 0;
};

/// "line 12: ...", or the text alone if the line is zero.
QString onLine(int line, const QString& text);

} // namespace orrery
