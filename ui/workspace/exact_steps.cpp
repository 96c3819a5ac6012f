#include "ui/workspace/exact_steps.h"

#include <QDeadlineTimer>

namespace orrery {

ExactSteps::ExactSteps(CompiledScene& compiled) : compiled_(compiled) {
    compiled.allowGuesses();
    // The moves of a drag come sooner than this.
    soon_.setSingleShot(true);
    soon_.setInterval(30);
    connect(&soon_, &QTimer::timeout, this, &ExactSteps::start);
}

void ExactSteps::outdate() {
    job_.stop();
    soon_.start();
}

void ExactSteps::start() {
    const std::optional<std::int64_t> last = compiled_.lastGuessedTick();
    if (!last) {
        return;
    }
    job_.start([this, last = *last, rig = compiled_.rig(), input = compiled_.input()](const std::atomic_bool& stop) {
        const auto exact = std::make_shared<Evaluator>(rig, input);
        while (!stop && exact->stepToward(last, QDeadlineTimer(5)) < last) {
        }
        return [this, exact] {
            compiled_.takeSteps(*exact);
            emit arrived();
        };
    });
}

} // namespace orrery
