#include "ui/workspace/exact_steps.h"

#include <QDeadlineTimer>

namespace orrery {

ExactSteps::ExactSteps(CompiledScene& compiled, const Document& document, const Clock& clock)
    : compiled_(compiled), document_(document) {
    compiled.allowGuesses([this, &clock] { return insists_ ? 0 : clock.moment().tick; }, [this] { soon_.start(); });
    // The moves of a drag come sooner than this.
    soon_.setSingleShot(true);
    soon_.setInterval(30);
    connect(&soon_, &QTimer::timeout, this, &ExactSteps::start);
}

void ExactSteps::outdate() {
    job_.stop();
    soon_.start();
}

void ExactSteps::insist() {
    compiled_.stopGuessing();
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
