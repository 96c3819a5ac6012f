#include "ui/shell/project/examples.h"

#include <QCoreApplication>
#include <QDir>

namespace orrery {

namespace {

QString translated(const QString& text) {
    return QCoreApplication::translate("Example", text.toUtf8());
}

} // namespace

std::vector<Example> examples() {
    std::vector<Example> found;
    for (const QFileInfo& file : QDir(QStringLiteral(":/examples")).entryInfoList(QDir::Files, QDir::Name)) {
        const QString words = file.baseName().replace(u'-', u' ');
        found.push_back({translated(words.left(1).toUpper() + words.mid(1)), file.filePath()});
    }
    return found;
}

void translateExample(Project& project) {
    const auto translate = [](Record& record, const Typed<QString>& text) {
        record.set(text, translated(record[text]));
    };
    translate(project.scene.editRecord({worldId}), settings::notes);
    for (LessonStep& step : project.steps) {
        translate(step.words, lesson::name);
        translate(step.words, lesson::caption);
    }
}

} // namespace orrery
