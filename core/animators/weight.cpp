#include "core/animators/weight.h"

namespace orrery::weight {

// These are functions because kinds in other files read them before main begins.

const Typed<double>& number() {
    static const Typed<double> property{{
        .key = "weight",
        .label = QT_TRANSLATE_NOOP("Label", "Weight"),
        .help = QT_TRANSLATE_NOOP("Label", "At 1 it acts fully, and at 0 the node's own values hold."),
        .initial = 1.0,
        .range = {0, 1},
        .since = 2,
    }};
    return property;
}

const KeyProperties& keys() {
    static const KeyProperties properties(&number(), nullptr);
    return properties;
}

std::vector<const Property*> after(std::vector<const Property*> properties) {
    properties.insert(properties.end(),
                      {&number(), &keys().times, &keys().values, &keys().interpolation, &animators::enabled});
    return properties;
}

Weight of(const Record& animator) {
    return {keys().numberOf(animator)};
}

} // namespace orrery::weight
