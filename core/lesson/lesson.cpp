#include "core/lesson/lesson.h"

#include "core/text/text.h"

#include <set>

namespace orrery {

std::vector<ValueEdit> LessonStep::valuesFor(const Scene& scene) const {
    std::vector<ValueEdit> found;
    std::set<std::pair<Address, const Property*>> seen;
    std::copy_if(values.rbegin(), values.rend(), std::back_inserter(found), [&](const ValueEdit& edit) {
        return scene.contains(edit.address) && scene.record(edit.address).schema().has(*edit.property) &&
               seen.emplace(edit.address, edit.property).second;
    });
    return found;
}

Scene LessonStep::appliedTo(Scene scene) const {
    for (const auto& [address, property, value] : valuesFor(scene)) {
        scene.editRecord(address).setValue(*property, value);
    }
    return scene;
}

Moment LessonStep::momentIn(const Scene& scene) const {
    return Moment::atTick(std::min(view.playback[playback::tick], scene.settings()[settings::length]),
                          scene.settings()[settings::fps]);
}

Result<int> findStep(const std::vector<LessonStep>& steps, const QString& text) {
    QString list;
    for (int index = 0; index < std::ssize(steps); ++index) {
        if (steps[index].record[lesson::name].compare(text, Qt::CaseInsensitive) == 0) {
            return index;
        }
        list +=
            QStringLiteral("\n  %1  %2").arg(QString::number(index + 1), oneLine(steps[index].record[lesson::name]));
    }
    if (const int number = text.toInt(); number >= 1 && number <= std::ssize(steps)) {
        return number - 1;
    }
    return failure(steps.empty() ? Text::tr("there is no step \"%1\": the file has no lesson").arg(oneLine(text))
                                 : Text::tr("there is no step \"%1\". The steps are:").arg(oneLine(text)) + list);
}

} // namespace orrery
