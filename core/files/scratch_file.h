#pragma once

#include "core/result.h"

#include <QTemporaryFile>

namespace orrery {

/// Room on the disk for work toward a file. On Linux it has no name, so it is gone however the program ends.
class ScratchFile : public QTemporaryFile {
public:
    /// Beside that file, since the folder for temporary files may be held in memory.
    Outcome openBeside(const QString& path);
    /// Another program can open it by this name while this one runs.
    QString sharedPath() const;
    /// Afterwards the path holds either all that this does, or what it held before.
    Outcome saveAs(const QString& path);
};

/// "PATH cannot be written: CAUSE"
tl::unexpected<QString> unwritable(const QString& path, const QString& cause);

} // namespace orrery
