#pragma once

#include "core/motion/moment.h"
#include "core/scene/change.h"
#include "core/view/view_state.h"

namespace orrery {

enum class CodeLanguage { None, Glm, Three, Unity };

namespace lesson {
extern const Typed<QString> name;
extern const Typed<QString> caption;
extern const Typed<bool> markdown;
extern const Typed<Records> sliders;
/// Like a formula's. The caption and the goal can use their names, and those of the sliders.
extern const Typed<Records> inputs;
extern const Schema schema;
} // namespace lesson

/// What a step puts beside the panes.
namespace board {
extern const Typed<NodeId> node;
extern const Typed<NodeId> frame;
extern const Typed<bool> product;
extern const Typed<bool> matrix;
extern const Typed<bool> symbols;
extern const Typed<bool> stepping;
extern const Typed<CodeLanguage> code;
extern const Typed<bool> screen;
extern const Typed<Vec3> point;

std::vector<const Property*> properties();
} // namespace board

/// What a step asks for.
namespace goals {
extern const Typed<NodeId> node;
extern const Typed<NodeId> frame;
extern const Typed<Vec3> position;
extern const Typed<Vec3> rotation;
extern const Typed<double> distance;
extern const Typed<double> angle;
extern const Typed<QString> formula;
extern const Typed<double> tolerance;
extern const Typed<QString> hint;
} // namespace goals

/// A state to come back to: a view, and the values that then differ from the scene's.
struct LessonStep {
    Record record{lesson::schema};
    ViewState view = {};
    std::vector<ValueEdit> values = {};

    /// Those whose node, shape or animator is in the scene. Of two for one value, the later counts.
    std::vector<ValueEdit> valuesFor(const Scene& scene) const;
    /// The scene with those values.
    Scene appliedTo(Scene scene) const;
    Moment momentIn(const Scene& scene) const;
};

/// The step with this name or, failing that, this number from 1. A failure lists the steps.
Result<int> findStep(const std::vector<LessonStep>& steps, const QString& text);

} // namespace orrery
