#include "ui/workspace/background_job.h"

namespace orrery {

BackgroundJob::BackgroundJob() {
    pool_.setMaxThreadCount(1);
}

BackgroundJob::~BackgroundJob() {
    stop();
    pool_.waitForDone();
}

void BackgroundJob::start(Work work) {
    stop();
    stop_ = std::make_shared<std::atomic_bool>();
    pool_.start([this, stop = stop_, work = std::move(work)] {
        const auto deliver = [stop, finish = work(*stop)] {
            if (!*stop) {
                finish();
            }
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
}

void BackgroundJob::stop() {
    *stop_ = true;
    pool_.clear();
}

} // namespace orrery
