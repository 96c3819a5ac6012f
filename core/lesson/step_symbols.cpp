#include "core/lesson/step_symbols.h"

#include "core/math/roundoff.h"

namespace orrery {

Result<SymbolicProduct> symbolsOf(const LessonStep& step, const Scene& scene) {
    return symbolsWith(slidersOf(scene, step.record), scene, step.record[board::node], step.record[board::frame],
                       step.momentIn(scene));
}

Result<SymbolicProduct> symbolsWith(const std::vector<Slider>& allowed, Scene scene, NodeId of, NodeId in,
                                    const Moment& moment) {
    bringIntoPlay(scene, allowed);
    const auto hasSlider = [&](const Address& address, const Property& property, int component) {
        return std::ranges::count(allowed, NumberAddress{{address, &property}, component}, &Slider::number) > 0;
    };
    return explainInSymbols(scene, Evaluator(scene), of, in, moment, hasSlider).map([](SymbolicProduct product) {
        for (SymbolicProduct::Symbol& symbol : product.symbols) {
            symbol.value = std::abs(symbol.value) < 1e-90 ? 0 : withoutRoundoff(symbol.value);
        }
        return product;
    });
}

} // namespace orrery
