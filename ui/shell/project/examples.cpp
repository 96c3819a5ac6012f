#include "ui/shell/project/examples.h"

#include "core/files/files.h"
#include "core/lesson/sliders.h"

#include <QCoreApplication>

namespace orrery {

namespace {

QString translated(const QString& text) {
    return QCoreApplication::translate("Example", text.toUtf8());
}

} // namespace

std::vector<Example> examples() {
    std::vector<Example> found;
    for (const QString& name :
         QString::fromUtf8(readWhole(":/examples/course.txt").value()).split(u'\n', Qt::SkipEmptyParts)) {
        const QString words = name.trimmed().replace(u'-', u' ');
        found.push_back(
            {translated(words.left(1).toUpper() + words.mid(1)), ":/examples/" + name.trimmed() + ".orrery"});
    }
    return found;
}

void translateExample(Project& project) {
    const auto translate = [](Record& record, const Typed<QString>& text) {
        record.set(text, translated(record[text]));
    };
    translate(project.scene.editRecord({worldId}), settings::notes);
    for (LessonStep& step : project.steps) {
        translate(step.record, lesson::name);
        translate(step.record, lesson::caption);
        translate(step.record, goals::hint);
        std::vector<Record> items = step.record[lesson::sliders].all();
        std::ranges::for_each(items, [&](Record& item) { translate(item, sliders::label); });
        step.record.set(lesson::sliders, Records(std::move(items)));
    }
}

} // namespace orrery
