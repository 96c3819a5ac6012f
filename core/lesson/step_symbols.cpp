#include "core/lesson/step_symbols.h"

#include "core/lesson/sliders.h"

namespace orrery {

Result<SymbolicProduct> symbolsOf(const LessonStep& step, Scene scene) {
    const std::vector<Slider> allowed = slidersOf(scene, step.record);
    bringIntoPlay(scene, allowed);
    return explainInSymbols(scene, Evaluator(scene), step.record[board::node], step.record[board::frame],
                            step.momentIn(scene), [&](const Address& address, const Property& property, int component) {
                                return std::ranges::count(allowed, NumberAddress{{address, &property}, component},
                                                          &Slider::number) > 0;
                            });
}

} // namespace orrery
