#include "ui/shell/examples.h"

#include <QDir>

namespace orrery {

std::vector<Example> examples() {
    std::vector<Example> found;
    for (const QFileInfo& file : QDir(QStringLiteral(":/examples")).entryInfoList(QDir::Files, QDir::Name)) {
        const QString words = file.baseName().replace(u'-', u' ');
        found.push_back({words.left(1).toUpper() + words.mid(1), file.filePath()});
    }
    return found;
}

} // namespace orrery
