#include "ui/workspace/exact_steps.h"

#include <QDeadlineTimer>

namespace orrery {

ExactSteps::ExactSteps(CompiledScene& compiled, const Document& document, const Clock& clock)
    : compiled_(compiled), document_(document), clock_(clock) {
    compiled.allowGuesses([&clock] { return clock.moment().tick; },
                          [this] { insists_ ? finishHere() : soon_.start(); });
    // The moves of a drag come sooner than this.
    soon_.setSingleShot(true);
    soon_.setInterval(30);
    connect(&soon_, &QTimer::timeout, this, &ExactSteps::start);
}

void ExactSteps::outdate() {
    job_.stop();
    soon_.start();
}

void ExactSteps::finishHere() {
    if (!compiled_.lastGuessedTick()) {
        return;
    }
    job_.stop();
    compiled_.stopGuessing();
    const Evaluator& evaluator = compiled_.evaluator();
    const auto last = static_cast<std::int64_t>(clock_.moment().tick);
    for (std::int64_t tick = 0;
         evaluator.hasDataAt(clock_.moment().tick) && (tick = evaluator.stepToward(last, QDeadlineTimer(50))) < last;) {
        emit blocking(static_cast<double>(tick) / static_cast<double>(last));
    }
    QMetaObject::invokeMethod(this, &ExactSteps::arrived, Qt::QueuedConnection);
}

void ExactSteps::insist() {
    finishHere();
    if (!std::exchange(insists_, true)) {
        QMetaObject::invokeMethod(this, [this] { insists_ = false; }, Qt::QueuedConnection);
    }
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
            compiled_.takeSteps(*exact, document_.hasPreview());
            emit arrived();
        };
    });
}

} // namespace orrery
