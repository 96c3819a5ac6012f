#include "core/io/formats.h"

#include "core/io/orrery_format.h"
#include "core/text/text.h"

#include <QFile>
#include <QSaveFile>

namespace orrery {
namespace {

Reading unreadable(const QString& reason) {
    return {.project = std::nullopt, .problems = {{.text = reason}}};
}

} // namespace

const std::vector<Format>& formats() {
    static const std::vector<Format> list{
        {"orrery", QT_TRANSLATE_NOOP("Label", "Orrery projects"), readOrrery, writeOrrery},
    };
    return list;
}

Result<const Format*> formatOf(const QString& path) {
    QStringList known;
    for (const Format& format : formats()) {
        known << u'.' + QString(format.extension);
        if (path.endsWith(known.back(), Qt::CaseInsensitive)) {
            return &format;
        }
    }
    return failure(Text::tr("the file name must end in %1, which gives its format").arg(known.join(", ")));
}

Reading loadProject(const QString& path) {
    const Result<const Format*> format = formatOf(path);
    if (!format) {
        return unreadable(format.error());
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return unreadable(Text::tr("cannot be read: %1").arg(file.errorString()));
    }
    return (*format)->read(file.readAll());
}

Outcome saveProject(const QString& path, const Scene& scene, const ViewState& view) {
    return formatOf(path).and_then(
        [&](const Format* format) { return writeAtomically(path, format->write(scene, view)); });
}

Outcome writeAtomically(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
        return failure(Text::tr("cannot be written: %1").arg(file.errorString()));
    }
    return {};
}

} // namespace orrery
