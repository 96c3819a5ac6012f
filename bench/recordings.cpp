#include "bench/bench.h"
#include "bench/large_files.h"
#include "bench/process.h"
#include "bench/tf2_peer.h"
#include "bench/window.h"
#include "core/animators/recorded_nodes.h"
#include "core/io/formats.h"

#include <QTemporaryDir>

#include <random>

namespace orrery {
namespace {

void benchLookups(const Size& size, const Scene& scene, const Tf2Log& peer, int rows) {
    const Evaluator evaluator(scene);
    const NodeId root = nodesByName(scene).value(QString::fromStdString(loggedFrame(0)));
    const NodeId frame = nodesByName(scene).value(QString::fromStdString(loggedFrame(lookedUpFrame)));
    std::mt19937_64 random(1);
    std::vector<Stamp> offsets(size.nodes);
    std::ranges::generate(offsets, [&] { return random() % ((rows - 1) * stampsPerSecond / 100); });
    printHeading("Look up a frame four edges down");
    for (const QString order : {"at random times", "in order of time"}) {
        double peerSum = 0;
        double ownSum = 0;
        const auto own = [&] {
            ownSum = 0;
            for (const Stamp offset : offsets) {
                ownSum += evaluator.transform(frame, root, Moment::exactlyAt(toSeconds(offset), 60))->origin.x;
            }
        };
        const std::vector<double> best =
            bestOf(size.rounds, {[&] { return secondsOf([&] { peerSum = peer.lookUp(offsets); }); },
                                 [&] { return secondsOf(own); }});
        require(std::abs(peerSum - ownSum) < 1e-9 * size.nodes, "tf2 gives the same positions");
        printRow("tf2, " + order, best[0] / size.nodes * 1e9, "ns each");
        printRow("Orrery, " + order, best[1] / size.nodes * 1e9, "ns each", ratio(best[0] / best[1], "tf2"));
        std::ranges::sort(offsets);
    }
}

void benchScrubbing(const QString& path) {
    BenchWindow window;
    window.open(path);
    Workspace& workspace = window.workspace();
    while (workspace.findings().isSearching()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    window.settle();
    std::mt19937 random(1);
    std::vector<double> times;
    for (int round = 0; round < 101; ++round) {
        const double tick = std::floor(workspace.clock().length() * std::generate_canonical<double, 32>(random));
        times.push_back(window.secondsFor([&] { workspace.clock().seek(tick); }));
    }
    std::ranges::sort(times);
    printHeading("Scrub it in the editor");
    printRow("median", times[times.size() / 2] * 1e3, "ms");
    printRow("slowest", times.back() * 1e3, "ms");
}

} // namespace

void benchRecordings(const Size& size) {
    const int rows = size.nodes * 36 / 10;
    const double count = static_cast<double>(rows) * loggedEdges;
    const QTemporaryDir folder;
    const QString path = writeLog(folder.path(), rows * loggedEdges);

    std::optional<Tf2Log> peer;
    Reading reading;
    Runs checks;
    const auto insert = [&] { return peer.emplace(rows).secondsToInsert; };
    const auto open = [&] {
        reading = {};
        const double seconds = secondsOf([&] { reading = loadProject(path); });
        require(reading.problems.empty(), "the log is read");
        return seconds;
    };
    const auto check = [&] { return checks.add({ORRERY_PROGRAM, "check", "--strict", path}); };
    const std::vector<double> best = bestOf(std::min(size.rounds, 3), {insert, open, check});
    printHeading(QStringLiteral("Open a log of %1 transforms").arg(count, 0, 'f', 0));
    printRow("tf2, only inserting them", best[0] / count * 1e9, "ns each");
    printRow("opening an MCAP file", best[1] / count * 1e9, "ns each", ratio(best[0] / best[1], "tf2"));
    printRow("orrery check, from start to exit", best[2], "s");
    printRow("orrery check, peak memory", checks.peakBytes / count, "B each");
    benchLookups(size, reading.project.value().scene, *peer, rows);
    peer.reset();
    reading = {};
    benchScrubbing(path);
}

} // namespace orrery
