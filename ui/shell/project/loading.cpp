#include "ui/shell/project/loading.h"

#include "core/io/formats.h"
#include "core/text/text.h"
#include "ui/widgets/plain_text.h"

#include <QFileInfo>
#include <QLabel>
#include <QPointer>
#include <QProgressDialog>
#include <QThreadPool>
#include <QTimer>

#include <future>

namespace orrery {

namespace {

constexpr std::chrono::milliseconds patience(200);

struct Loading {
    std::atomic<double> share = 0;
    std::atomic<bool> isCancelled = false;
    std::promise<Reading> reading;
};

} // namespace

std::optional<Reading> loadWithProgress(QWidget& window, const QString& path) {
    // A reader that cannot be cancelled is left to finish by itself.
    const auto loading = std::make_shared<Loading>();
    std::future<Reading> reading = loading->reading.get_future();
    // Qt 3D needs the global pool to draw.
    // The application waits for this one as it ends.
    static QPointer<QThreadPool> pool;
    pool = pool ? pool.data() : new QThreadPool(QCoreApplication::instance());
    pool->setMaxThreadCount(8);
    pool->start([loading, path] {
        loading->reading.set_value(loadProject(path, [&](double share) {
            loading->share = share;
            return !loading->isCancelled;
        }));
    });
    if (reading.wait_for(patience) == std::future_status::ready) {
        return reading.get();
    }

    QProgressDialog dialog({}, Text::tr("Cancel"), 0, 0, &window);
    dialog.setWindowTitle(QCoreApplication::applicationName());
    dialog.setLabel(plainLabel(Text::tr("Opening %1…").arg(oneLine(QFileInfo(path).fileName()))));
    dialog.setMinimumWidth(360);
    QObject::connect(&dialog, &QProgressDialog::canceled, &dialog, &QDialog::reject);
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
        if (reading.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            dialog.accept();
        } else if (loading->share > 0) {
            dialog.setMaximum(100);
            dialog.setValue(static_cast<int>(95 * loading->share));
        }
    });
    poll.start(30);
    loading->isCancelled = dialog.exec() != QDialog::Accepted;
    return loading->isCancelled ? std::nullopt : std::optional(reading.get());
}

} // namespace orrery
