#include "bench/bench.h"
#include "bench/large_files.h"
#include "tests/support/monkey.h"

#include <QAbstractEventDispatcher>
#include <QElapsedTimer>
#include <QTemporaryDir>

namespace orrery {
namespace {

/// The longest time in which the interface's thread could take no input, and showed no progress.
class StallMeter : public QObject {
public:
    explicit StallMeter(Workspace& workspace) {
        connect(&workspace.exactSteps(), &ExactSteps::blocking, this, &StallMeter::mark);
        QCoreApplication::instance()->installEventFilter(this);
        const QAbstractEventDispatcher* dispatcher = QAbstractEventDispatcher::instance();
        connect(dispatcher, &QAbstractEventDispatcher::aboutToBlock, this, &StallMeter::mark);
        connect(dispatcher, &QAbstractEventDispatcher::awake, this, &StallMeter::mark);
    }

    double longestIn(const std::function<void()>& work) {
        longest_ = 0;
        sinceMark_.start();
        work();
        mark();
        return static_cast<double>(longest_);
    }

protected:
    /// The monkey sends its events with no turn of the loop between them.
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->isInputEvent() || event->type() == QEvent::UpdateRequest) {
            mark();
        }
        return false;
    }

private:
    void mark() { longest_ = sinceMark_.isValid() ? std::max(longest_, sinceMark_.restart()) : 0; }

    QElapsedTimer sinceMark_;
    qint64 longest_ = 0;
};

} // namespace

void benchStalls(const Size& size) {
    const int actions = std::max(5, size.scaled(300));
    printHeading(QStringLiteral("The longest stall in %1 random actions").arg(actions));
    for (const LargeKind& kind : largeKinds()) {
        if (!size.takes(kind.name)) {
            continue;
        }
        const QTemporaryDir folder;
        const int count = 10 * size.scaled(kind.count / 10);
        Monkey monkey(kind.write(folder.path(), count), 1 + qEnvironmentVariableIntValue("ORRERY_MONKEY_SEED"));
        monkey.editor.picture();
        StallMeter meter(monkey.editor.workspace());
        std::multimap<double, QString, std::greater<>> stalls;
        while (std::ssize(stalls) < actions) {
            QString action;
            const double longest = meter.longestIn([&] { action = monkey.act(); });
            stalls.emplace(longest, action);
        }
        QStringList worst;
        for (auto stall = stalls.begin(); stall != stalls.lower_bound(100) && worst.size() < 6; ++stall) {
            worst << QStringLiteral("%1 %2").arg(stall->second).arg(stall->first);
        }
        printRow(QStringLiteral("%1 %2").arg(count).arg(kind.name), stalls.begin()->first, "ms",
                 QStringLiteral("%1 over 100 ms. %2")
                     .arg(std::distance(stalls.begin(), stalls.lower_bound(100)))
                     .arg(worst.join(", ")));
    }
}

} // namespace orrery
