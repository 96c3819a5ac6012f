#include "bench/bench.h"
#include "bench/large_files.h"
#include "bench/process.h"
#include "bench/window.h"
#include "core/scene/node_lookup.h"
#include "ui/shell/project/open_project.h"
#include "ui/viewport/panes/pane_canvas.h"
#include "ui/viewport/panes/pane_grid.h"

#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTest>

#include <malloc.h>

#include <ctime>

namespace orrery {
namespace {

double bytesInUse() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

double processorSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void runFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

void benchExample(const Size& size) {
    BenchWindow window(BenchWindow::Panes::Draw);
    window.project().openExample(examples().front());
    require(window.panes().count() == 3 && window.workspace().clock().isPlaying(), "three panes play");
    int frames = 0;
    QObject::connect(&window.panes().pane(0).canvas(), &PaneCanvas::painted, [&] { ++frames; });
    const double seconds = bestOf(size.rounds, {[&] {
                                      frames = 0;
                                      return secondsOf([&] { runFor(std::max(300, size.scaled(1500))); }) / frames;
                                  }})[0];
    printHeading("Play the opening example, three panes at 1366 x 768");
    printRow("frames", 1 / seconds, "fps");
}

void benchMeshes(const Size& size) {
    const QTemporaryDir folder;
    const int count = size.scaled(2000);
    const QString path = writeMeshes(folder.path(), count);
    Runs render;
    render.add({ORRERY_PROGRAM, "render", path, "-o", folder.filePath("out.png")});
    BenchWindow window(BenchWindow::Panes::Draw);
    QElapsedTimer stopwatch;
    stopwatch.start();
    require(window.project().open(path), "the meshes open");
    qint64 busyUntil = 0;
    while (stopwatch.elapsed() < busyUntil + 600 && busyUntil < 60'000) {
        const double before = processorSeconds();
        runFor(50);
        busyUntil = processorSeconds() - before > 0.02 ? stopwatch.elapsed() : busyUntil;
    }
    printHeading(QStringLiteral("Show %1 different meshes of 200 triangles").arg(count));
    printRow("orrery render", render.seconds, "s");
    const double seconds = static_cast<double>(busyUntil) / 1e3;
    printRow("the editor, until it is idle", seconds, "s", ratio(seconds / render.seconds, "render's time"));
}

/// The time of each round, and what it leaves in memory.
void printRounds(const QString& what, int rounds, const std::function<double(int round)>& run) {
    std::vector<double> times;
    std::vector<double> megabytes;
    for (int round = 0; round < rounds; ++round) {
        const double before = bytesInUse();
        times.push_back(run(round));
        megabytes.push_back((bytesInUse() - before) / 1e6);
    }
    const double firstMegabytes = megabytes.front();
    std::ranges::sort(megabytes);
    const double first = times.front();
    std::ranges::sort(times);
    printRow(what, times[times.size() / 2] * 1e3, "ms",
             QStringLiteral("and %1 MB, as medians; the first took %2 and %3")
                 .arg(megabytes[megabytes.size() / 2], 0, 'f', 2)
                 .arg(std::lround(first * 1e3))
                 .arg(firstMegabytes, 0, 'f', 2));
}

void benchClips(const Size& size) {
    const QTemporaryDir folder;
    BenchWindow window;
    window.open(writeClips(folder.path(), size.scaled(500)));
    printHeading(QStringLiteral("Edit nodes that have %1 clips").arg(size.scaled(500)));
    printRounds("select one", size.rounds,
                [&](int round) { return window.secondsFor([&] { window.workspace().selection().set({round + 1}); }); });
}

void benchKeying(const Size& size) {
    const QTemporaryDir folder;
    BenchWindow window;
    window.open(writeBvh(folder.path(), size.scaled(30'000)));
    // Every other frame then has no key yet.
    window.workspace().document().setValues({}, {{{worldId}, &settings::fps, 2 / 0.0083333}});
    window.secondsFor([&] { window.trigger("select-all"); });
    printHeading(QStringLiteral("Key all 60 joints of a BVH of %1 frames").arg(size.scaled(30'000)));
    const int before = window.workspace().document().history().count();
    printRounds("add a key to each", size.rounds, [&](int round) {
        window.workspace().clock().seek(2 * round + 1);
        return window.secondsFor([&] { window.trigger("key-all"); });
    });
    require(window.workspace().document().history().count() == before + size.rounds, "each press is an undo step");
    printRounds("undo that", size.rounds, [&](int) { return window.secondsFor([&] { window.trigger("undo"); }); });
}

void benchLateDrag(const Size& size) {
    const QTemporaryDir folder;
    BenchWindow window;
    window.open(writeTake(folder.path(), size.scaled(36'000)));
    Workspace& workspace = window.workspace();
    workspace.clock().seek(workspace.clock().length());
    while (workspace.clock().moment().tick < workspace.clock().length()) {
        window.settle();
    }
    const NodeId platform = findNode(workspace.scene(), "Platform").value();
    const Vec3 start = workspace.scene().node(platform).values[nodes::position];
    window.secondsFor([&] { workspace.selection().set({platform}); });
    printHeading(QStringLiteral("Drag a solid at the end of a take of %1 frames").arg(size.scaled(36'000)));
    printRounds("one move", 4 * size.rounds, [&](int round) {
        return window.secondsFor([&] {
            workspace.document().preview("Move", [&] {
                return workspace.document().setValues({}, {{{platform}, &nodes::position, start + 0.01 * (round + 1)}});
            });
        });
    });
    printRow("until the exact result is shown", 1e3 * secondsOf([&] {
                                                    while (workspace.compiled().lastGuessedTick()) {
                                                        runFor(5);
                                                    }
                                                }),
             "ms");
}

} // namespace

void benchProjects(const Size& size) {
    const std::vector<std::pair<const char*, void (*)(const Size&)>> rows{{"example", benchExample},
                                                                          {"meshes", benchMeshes},
                                                                          {"clips", benchClips},
                                                                          {"keying", benchKeying},
                                                                          {"take", benchLateDrag}};
    for (const auto& [name, run] : rows) {
        if (size.takes(name)) {
            run(size);
        }
    }
}

} // namespace orrery
