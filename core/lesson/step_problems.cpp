#include "core/lesson/step_problems.h"

#include "core/animators/formulas.h"
#include "core/lesson/caption.h"
#include "core/lesson/goal_search.h"
#include "core/scene/links.h"
#include "core/text/formula.h"
#include "core/text/text.h"

#include <QDeadlineTimer>

namespace orrery {
namespace {

constexpr int searchMilliseconds = 5000;

QStringList problemsOfNames(const Record& step, const Scene& scene) {
    QStringList problems;
    QStringList seen;
    const auto checkName = [&](const QString& name) {
        if (const Outcome sound = Formula::checkInputName(name); !sound) {
            problems << sound.error();
        } else if (seen.contains(name, Qt::CaseInsensitive)) {
            problems << Text::tr("two of its inputs and sliders are called \"%1\"").arg(name);
        }
        seen << name;
    };
    const Records inputs = step[lesson::inputs];
    std::ranges::for_each(inputs.all(), [&](const Record& input) { checkName(input[formulaInputs::name]); });
    const Records items = step[lesson::sliders];
    for (int number = 1; const Record& item : items.all()) {
        if (const Result<Slider> slider = sliderFor(scene, item); !slider) {
            problems << Text::tr("slider %1 is left out: %2").arg(QString::number(number), slider.error());
        }
        if (!item.isInitial(sliders::name)) {
            checkName(item[sliders::name]);
        }
        ++number;
    }
    const QStringList names = namesIn(step);
    for (qsizetype index = 0; const NamedValue& value : namedValuesOf(scene, step)) {
        if (std::holds_alternative<std::monostate>(value)) {
            problems << Text::tr("what \"%1\" stands for is not in the scene").arg(names[index]);
        }
        ++index;
    }
    return problems;
}

QStringList problemsOfGoal(const LessonStep& step, const Scene& scene, const QDeadlineTimer& deadline) {
    if (const Outcome sound = goals::formula.check(step.record.value(goals::formula), &step.record); !sound) {
        return {Text::tr("the goal's formula %1").arg(sound.error())};
    }
    const std::optional<Goal> goal = Goal::of(scene, step.record);
    if (!goal) {
        return step.record.isInitial(goals::node) ? QStringList() : QStringList(Text::tr("a node of its goal is gone"));
    }
    const Moment moment = step.momentIn(scene);
    if (goal->nearness(scene, Evaluator(scene), moment).isMet) {
        return {Text::tr("its goal is met before anything is moved")};
    }
    const std::vector<Slider> allowed = slidersOf(scene, step.record);
    if (allowed.empty()) {
        return {Text::tr("it has a goal, but no slider to reach it with")};
    }
    const Nearness nearest = solve(*goal, allowed, scene, moment, deadline).nearness;
    if (nearest.isMet) {
        return {};
    }
    return {nearest.inWords().isEmpty()
                ? Text::tr("no setting of its sliders was found that meets its goal")
                : Text::tr("no setting of its sliders was found that meets its goal. The nearest is %1")
                      .arg(nearest.inWords())};
}

} // namespace

QStringList problemsOf(const LessonStep& step, const Scene& scene, const QDeadlineTimer& deadline) {
    QStringList problems = problemsOfNames(step.record, scene);
    if (!scene.contains(step.record[board::node]) || !scene.contains(step.record[board::frame])) {
        problems << Text::tr("a node that it shows beside the panes is gone");
    }
    for (const Typed<QString>* text : {&lesson::caption, &goals::hint}) {
        problems << Caption(step.record, *text).problems();
    }
    return problems + problemsOfGoal(step, scene, deadline);
}

bool namesWhatIsGone(const Record& step, const Scene& scene) {
    return !std::ranges::all_of(linksOf(step), [&](NodeId id) { return scene.contains(id); }) ||
           !goals::formula.check(step.value(goals::formula), &step) ||
           !Caption(step, lesson::caption).problems().isEmpty();
}

QStringList lessonWarnings(const Scene& scene, const std::vector<LessonStep>& steps) {
    QStringList warnings;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        for (const QString& problem :
             problemsOf(steps[index], steps[index].appliedTo(scene), QDeadlineTimer(searchMilliseconds))) {
            warnings << stepInWords(steps, index) + ": " + problem;
        }
    }
    return warnings;
}

QString stepInWords(const std::vector<LessonStep>& steps, std::size_t index) {
    return Text::tr("step %1 \"%2\"").arg(QString::number(index + 1), oneLine(steps[index].record[lesson::name]));
}

} // namespace orrery
