#pragma once

#include "core/lesson/lesson.h"

class QDeadlineTimer;

namespace orrery {

/// What would let a student down, as the rests of sentences about the step. The scene has the step's values.
QStringList problemsOf(const LessonStep& step, const Scene& scene, const QDeadlineTimer& deadline);

/// A quick look for what deleting a node or an animator can have done to a step.
bool namesWhatIsGone(const Record& step, const Scene& scene);

/// Those of every step, each after its number and name. The scene is the project's own.
QStringList lessonWarnings(const Scene& scene, const std::vector<LessonStep>& steps);
QString stepInWords(const std::vector<LessonStep>& steps, std::size_t index);

} // namespace orrery
