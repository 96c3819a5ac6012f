#pragma once

#include "core/scene/change.h"
#include "core/view/view_state.h"

namespace orrery {

namespace lesson {
extern const Typed<QString> name;
extern const Typed<QString> caption;
extern const Schema schema;
} // namespace lesson

/// A state to come back to: a view, and the values that then differ from the scene's.
struct LessonStep {
    Record words{lesson::schema};
    ViewState view = {};
    std::vector<ValueEdit> values = {};

    /// Those whose node, shape or animator is in the scene.
    std::vector<ValueEdit> valuesFor(const Scene& scene) const;
};

/// The step with this name or, failing that, this number from 1. A failure lists the steps.
Result<int> findStep(const std::vector<LessonStep>& steps, const QString& text);

} // namespace orrery
