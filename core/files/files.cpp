#include "core/files/files.h"

#include "core/limits.h"
#include "core/text/text.h"

#include <QFileInfo>
#include <QSaveFile>

namespace orrery {

Result<QByteArray> readWhole(const QString& path) {
    QFile file(path);
    // A device or a pipe may never end.
    if (file.exists() && !QFileInfo(path).isFile()) {
        return failure(Text::tr("it is not a file that can be opened"));
    }
    if (!file.open(QIODevice::ReadOnly)) {
        return failure(Text::tr("cannot be read: %1").arg(file.errorString()));
    }
    if (file.size() > largestFile) {
        return failure(Text::tr("it is larger than the limit of %1 MB").arg(largestFile / 1'000'000));
    }
    return file.readAll();
}

Outcome writeAtomically(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // By itself, commit() overlooks a full disk while the bytes are still in its buffer.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit()) {
        // Qt keeps no cause for a write that stops short.
        const QString cause = file.isOpen() ? qt_error_string() : file.errorString();
        return failure(Text::tr("cannot be written: %1").arg(cause));
    }
    return {};
}

QString tooManyNodes() {
    return Text::tr("a scene has at most %1 nodes").arg(mostNodes);
}

QString notUtf8() {
    return Text::tr("the file is not UTF-8 text. Save it with the encoding UTF-8");
}

QString unexpectedWord(const QString& expected, const QString& found) {
    return found.isEmpty() ? Text::tr("the file is truncated: %1 is missing").arg(expected)
                           : Text::tr("expected %1, not \"%2\"").arg(expected, oneLine(found));
}

} // namespace orrery
