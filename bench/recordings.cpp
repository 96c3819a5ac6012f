#include "bench/bench.h"
#include "bench/tf2_peer.h"
#include "bench/window.h"
#include "core/animators/recorded_nodes.h"
#include "core/io/formats.h"
#include "ui/shell/project/open_project.h"

#include <QProcess>
#include <QTemporaryDir>

#include <zlib.h>

#include <random>

namespace orrery {
namespace {

template <class Number>
void appendNumber(QByteArray& bytes, Number number) {
    bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

void appendCounted(QByteArray& bytes, const QByteArray& text) {
    appendNumber(bytes, static_cast<std::uint32_t>(text.size()));
    bytes += text;
}

QByteArray mcapRecord(char opcode, const QByteArray& content) {
    QByteArray record(1, opcode);
    appendNumber(record, static_cast<std::uint64_t>(content.size()));
    return record + content;
}

/// One message on /tf, in CDR, with all the edges.
QByteArray tfMessage(int row) {
    QByteArray message;
    const auto align = [&](qsizetype size) { message.append((size - message.size() % size) % size, '\0'); };
    appendNumber(message, std::uint32_t(loggedEdges));
    for (int edge = 0; edge < loggedEdges; ++edge) {
        const LoggedTransform logged = loggedTransform(edge, row);
        appendNumber(message, logged.seconds);
        appendNumber(message, logged.nanoseconds);
        for (const std::string& name : {loggedFrame(edge / 3), loggedFrame(edge + 1)}) {
            align(4);
            appendCounted(message, QByteArray::fromStdString(name) + '\0');
        }
        align(8);
        std::ranges::for_each(logged.numbers, [&](double number) { appendNumber(message, number); });
    }
    return QByteArray("\0\1\0\0", 4) + message;
}

/// In plain chunks with checksums, of about the size that rosbag2 gives them.
void writeMcapLog(const QString& path, int rows) {
    QByteArray schema("\1\0", 2);
    QByteArray channel("\1\0\1\0", 4);
    std::ranges::for_each(QByteArrayList{"tf2_msgs/msg/TFMessage", "ros2msg", ""},
                          [&](const QByteArray& text) { appendCounted(schema, text); });
    std::ranges::for_each(QByteArrayList{"/tf", "cdr", ""},
                          [&](const QByteArray& text) { appendCounted(channel, text); });
    const QByteArray magic("\x89MCAP0\r\n");
    QFile file(path);
    require(file.open(QIODevice::WriteOnly), "the log is written");
    file.write(magic + mcapRecord(1, QByteArray(8, '\0')) + mcapRecord(3, schema) + mcapRecord(4, channel));
    QByteArray records;
    for (int row = 0; row < rows; ++row) {
        records += mcapRecord(5, QByteArray(1, '\1') + QByteArray(21, '\0') + tfMessage(row));
        if (records.size() > 768'000 || row + 1 == rows) {
            const auto size = static_cast<std::uint64_t>(records.size());
            QByteArray head(16, '\0');
            appendNumber(head, size);
            appendNumber(head, static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<Bytef*>(records.data()), size)));
            appendCounted(head, "");
            appendNumber(head, size);
            file.write(mcapRecord(6, head + std::exchange(records, {})));
        }
    }
    file.write(mcapRecord(15, QByteArray(4, '\0')) + mcapRecord(2, QByteArray(20, '\0')) + magic);
}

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
    require(window.project().open(path), "the log opens in the editor");
    Workspace& workspace = window.workspace();
    workspace.clock().setPlaying(false);
    window.settle();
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
    const QString path = folder.filePath("log.mcap");
    writeMcapLog(path, rows);

    std::optional<Tf2Log> peer;
    Reading reading;
    double peakBytes = 0;
    const auto insert = [&] { return peer.emplace(rows).secondsToInsert; };
    const auto open = [&] {
        reading = {};
        const double seconds = secondsOf([&] { reading = loadProject(path); });
        require(reading.problems.empty(), "the log is read");
        return seconds;
    };
    const auto check = [&] {
        QProcess process;
        const double seconds = secondsOf([&] {
            process.start("time", {"-f", "%M", ORRERY_PROGRAM, "check", path});
            process.waitForFinished(-1);
        });
        peakBytes = 1024 * process.readAllStandardError().trimmed().toDouble();
        require(peakBytes > 0, "the log has no findings");
        return seconds;
    };
    const std::vector<double> best = bestOf(std::min(size.rounds, 3), {insert, open, check});
    printHeading(QStringLiteral("Open a log of %1 transforms").arg(count, 0, 'f', 0));
    printRow("tf2, only inserting them", best[0] / count * 1e9, "ns each");
    printRow("opening an MCAP file", best[1] / count * 1e9, "ns each", ratio(best[0] / best[1], "tf2"));
    printRow("orrery check, from start to exit", best[2], "s");
    printRow("orrery check, peak memory", peakBytes / count, "B each");
    benchLookups(size, reading.project.value().scene, *peer, rows);
    peer.reset();
    reading = {};
    benchScrubbing(path);
}

} // namespace orrery
