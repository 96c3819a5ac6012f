#include "core/files/scratch_file.h"

#include "core/text/text.h"

#include <QDir>
#include <QSaveFile>

namespace orrery {

Outcome ScratchFile::openBeside(const QString& path) {
    if (QSaveFile trial(path); !trial.open(QIODevice::WriteOnly)) {
        return unwritable(path, trial.errorString());
    }
    setFileTemplate(QFileInfo(path).absoluteDir().filePath(".orrery-XXXXXX"));
    return open() ? Outcome() : unwritable(path, errorString());
}

QString ScratchFile::sharedPath() const {
#ifdef Q_OS_LINUX
    // Asking Qt for its name would give it one.
    return QFileInfo("/proc/self").canonicalFilePath() + "/fd/" + QString::number(handle());
#else
    return fileName();
#endif
}

Outcome ScratchFile::saveAs(const QString& path) {
    constexpr qint64 bytesAtOnce = 1 << 20;
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        return unwritable(path, file.errorString());
    }
    for (seek(0); file.pos() < size();) {
        if (const QByteArray bytes = read(bytesAtOnce);
            bytes.isEmpty() || file.write(bytes) != bytes.size() || !file.flush()) {
            return unwritable(path, qt_error_string());
        }
    }
    return file.commit() ? Outcome() : unwritable(path, file.errorString());
}

tl::unexpected<QString> unwritable(const QString& path, const QString& cause) {
    return failure(path + u' ' + Text::tr("cannot be written: %1").arg(cause));
}

} // namespace orrery
