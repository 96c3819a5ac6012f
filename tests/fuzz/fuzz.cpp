#include "tests/support/exercise.h"

#include <QTemporaryDir>

/// ORRERY_FUZZ_FORMAT is the extension of the format to read.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const QTemporaryDir folder;
    static const QString path = folder.filePath("input." + qEnvironmentVariable("ORRERY_FUZZ_FORMAT"));
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    // Meshes are read again by their path.
    if (QFile file(path); file.open(QIODevice::WriteOnly)) {
        file.write(bytes);
    }
    if (const QString problem = orrery::exercise(bytes, path); !problem.isEmpty()) {
        qFatal("%s", qUtf8Printable(problem));
    }
    return 0;
}
