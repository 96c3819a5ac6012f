#include "core/view/lesson.h"

#include "core/text/text.h"

namespace orrery {

namespace lesson {

const Typed<QString> name{{
    .key = "name",
    .label = QT_TRANSLATE_NOOP("Label", "Name"),
    .help = QT_TRANSLATE_NOOP("Label", "A few words that head the step."),
    .type = ValueType::Line,
    .initial = QString(),
    .required = always,
}};

const Typed<QString> caption{{
    .key = "caption",
    .label = QT_TRANSLATE_NOOP("Label", "Caption"),
    .help = QT_TRANSLATE_NOOP("Label", "What to notice in this step."),
    .type = ValueType::Paragraph,
    .initial = QString(),
}};

const Schema schema{.properties = {&name, &caption}};

} // namespace lesson

std::vector<ValueEdit> LessonStep::valuesFor(const Scene& scene) const {
    std::vector<ValueEdit> found;
    std::ranges::copy_if(values, std::back_inserter(found), [&](const ValueEdit& edit) {
        return scene.contains(edit.address) &&
               std::ranges::count(scene.record(edit.address).schema().properties, edit.property) > 0;
    });
    return found;
}

Result<int> findStep(const std::vector<LessonStep>& steps, const QString& text) {
    QString list;
    for (int index = 0; index < std::ssize(steps); ++index) {
        if (steps[index].words[lesson::name].compare(text, Qt::CaseInsensitive) == 0) {
            return index;
        }
        list += QStringLiteral("\n  %1  %2").arg(QString::number(index + 1), oneLine(steps[index].words[lesson::name]));
    }
    if (const int number = text.toInt(); number >= 1 && number <= std::ssize(steps)) {
        return number - 1;
    }
    return failure(steps.empty() ? Text::tr("there is no step \"%1\": the file has no lesson").arg(oneLine(text))
                                 : Text::tr("there is no step \"%1\". The steps are:").arg(oneLine(text)) + list);
}

} // namespace orrery
