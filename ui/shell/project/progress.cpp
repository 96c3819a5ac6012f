#include "ui/shell/project/progress.h"

#include "core/files/files.h"
#include "core/text/text.h"
#include "ui/widgets/plain_text.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QLabel>
#include <QPointer>
#include <QProgressDialog>
#include <QScopedValueRollback>
#include <QThreadPool>
#include <QTimer>

#include <future>

namespace orrery {

namespace {

/// After the first the window paints again, and after the second it shows the progress.
constexpr std::chrono::milliseconds patience(50);
constexpr std::chrono::milliseconds dialogDelay(200);

bool isAwaiting = false;

struct Job {
    std::atomic<double> share = 0;
    std::atomic<bool> isCancelled = false;
    std::promise<void> end;
};

bool run(QWidget& window, const QString& label, std::function<void(const Progress&)> work, bool mayCancel) {
    const QScopedValueRollback awaited(isAwaiting, true);
    const auto job = std::make_shared<Job>();
    const std::future<void> end = job->end.get_future();
    // Qt 3D needs the global pool to draw. This one has room for cancelled work, which the application awaits.
    static QPointer<QThreadPool> pool;
    pool = pool ? pool.data() : new QThreadPool(QCoreApplication::instance());
    pool->setMaxThreadCount(8);
    pool->start([job, work = std::move(work)] {
        work([&](double share) {
            job->share = std::max<double>(job->share, share);
            return !job->isCancelled;
        });
        job->end.set_value();
    });
    const QDeadlineTimer dialogTime(dialogDelay);
    for (auto wait = patience; !dialogTime.hasExpired(); wait = patience / 5) {
        if (end.wait_for(wait) == std::future_status::ready) {
            return true;
        }

        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    }

    QProgressDialog dialog({}, mayCancel ? Text::tr("Cancel") : QString(), 0, 0, &window);
    dialog.setWindowTitle(QCoreApplication::applicationName());
    dialog.setLabel(plainLabel(label));
    dialog.setMinimumWidth(360);
    QObject::connect(&dialog, &QProgressDialog::canceled, &dialog, &QDialog::reject);
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
        if (end.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            dialog.accept();
        } else if (job->share > 0) {
            dialog.setMaximum(100);
            dialog.setValue(static_cast<int>(95 * job->share));
        }
    });
    poll.start(30);
    bool hasEnded = dialog.exec() == QDialog::Accepted;
    while (!hasEnded && !mayCancel) {
        hasEnded = dialog.exec() == QDialog::Accepted;
    }
    job->isCancelled = !hasEnded;
    return hasEnded;
}

} // namespace

bool isUserBusy() {
    return isAwaiting || QApplication::activeModalWidget() || QApplication::activePopupWidget() ||
           QApplication::mouseButtons() != Qt::NoButton;
}

bool runWithProgress(QWidget& window, const QString& label, std::function<void(const Progress&)> work) {
    return run(window, label, std::move(work), true);
}

void finishWithProgress(QWidget& window, const QString& label, const std::function<void()>& work) {
    run(window, label, [&](const Progress&) { work(); }, false);
}

Outcome writeWithProgress(QWidget& window, const QString& label, const QString& path, const QByteArray& bytes) {
    Outcome written;
    finishWithProgress(window, label, [&] { written = writeAtomically(path, bytes); });
    return written;
}

} // namespace orrery
