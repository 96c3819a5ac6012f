#include "core/parallel.h"

#include <QThreadPool>
#include <QtConcurrent/QtConcurrentRun>

#include <atomic>

namespace orrery {

int usualThreadCount() {
    static const int asked = qEnvironmentVariableIntValue("ORRERY_THREADS");
    static const int count = asked > 0 ? std::min(asked, 256) : QThread::idealThreadCount();
    return count;
}

void forEachInParallel(int count, int threads, const std::function<void(int)>& work) {
    // The global pool may be busy with Qt 3D's jobs.
    static QThreadPool pool;
    std::atomic<int> next = 0;
    const auto takeTurns = [&] {
        for (int index = next++; index < count; index = next++) {
            work(index);
        }
    };
    std::vector<QFuture<void>> helpers(std::max(0, std::min(threads, count) - 1));
    pool.setMaxThreadCount(std::max(pool.maxThreadCount(), threads));
    std::ranges::generate(helpers, [&] { return QtConcurrent::run(&pool, takeTurns); });
    takeTurns();
    std::ranges::for_each(helpers, &QFuture<void>::waitForFinished);
}

} // namespace orrery
