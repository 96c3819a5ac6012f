#include "core/io/formats.h"

#include "core/io/code/code_formats.h"
#include "core/io/orrery_format.h"
#include "core/text/text.h"

#include <QFile>
#include <QSaveFile>

namespace orrery {
namespace {

Reading unreadable(const QString& reason) {
    return {.project = std::nullopt, .problems = {{.text = reason}}};
}

Reading readOwn(const QByteArray& bytes, const QString&) {
    return readOrrery(bytes);
}

Result<Writing> writeOwn(const WriteRequest& request) {
    return Writing{writeOrrery(request.project.scene, request.project.view, request.project.steps)};
}

} // namespace

const std::vector<Format>& formats() {
    static const std::vector<Format> list{
        {"orrery", QT_TRANSLATE_NOOP("Label", "Orrery projects"), readOwn, writeOwn},
        {"cpp", QT_TRANSLATE_NOOP("Label", "C++ with GLM"), nullptr, writeGlm},
        {"js", QT_TRANSLATE_NOOP("Label", "JavaScript with three.js"), nullptr, writeThree},
        {"cs", QT_TRANSLATE_NOOP("Label", "C# for Unity"), nullptr, writeUnity},
    };
    return list;
}

Result<const Format*> formatOf(const QString& path, Access access) {
    QStringList known;
    for (const Format& format : formats()) {
        if (!allows(format, access)) {
            continue;
        }
        known << u'.' + QString(format.extension);
        if (path.endsWith(known.back(), Qt::CaseInsensitive)) {
            return &format;
        }
    }
    return failure(Text::tr("the file name must end in %1, which gives its format").arg(known.join(", ")));
}

Reading loadProject(const QString& path) {
    const Result<const Format*> format = formatOf(path, Access::Read);
    if (!format) {
        return unreadable(format.error());
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return unreadable(Text::tr("cannot be read: %1").arg(file.errorString()));
    }
    return (*format)->read(file.readAll(), path);
}

Result<QStringList> saveProject(const WriteRequest& request) {
    return formatOf(request.path, Access::Write)
        .and_then([&](const Format* format) { return format->write(request); })
        .and_then([&](const Writing& writing) {
            return writeAtomically(request.path, writing.bytes).map([&] { return writing.warnings; });
        });
}

Outcome writeAtomically(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
        return failure(Text::tr("cannot be written: %1").arg(file.errorString()));
    }
    return {};
}

} // namespace orrery
