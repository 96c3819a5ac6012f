#include "bench/bench.h"
#include "bench/process.h"
#include "core/eval/evaluator.h"
#include "core/io/formats.h"

#include <QTemporaryDir>

namespace orrery {
namespace {

QString writeTree(const QTemporaryDir& folder, int count) {
    const QString path = folder.filePath(QStringLiteral("tree%1.orrery").arg(count));
    require(saveProject({{Workload::tree(count).scene()}, path}).has_value(), "the tree is saved");
    return path;
}

void benchOpening(const QTemporaryDir& folder, const QString& path, const Size& size) {
    const auto three = [&](const QString& job) { return threeJob(job, folder.filePath("three.json"), size.nodes); };
    Runs().add(three("write"));
    Runs peer;
    Runs own;
    const auto openInThree = [&] {
        peer.add(three("open"), true);
        return peer.output.split(' ').front().toDouble();
    };
    const std::vector<double> best =
        bestOf(size.rounds, {openInThree, [&] { return own.add({ORRERY_PROGRAM, "check", path}); }});

    const QByteArrayList words = peer.output.trimmed().split(' ');
    const Vec3 position = Evaluator(loadProject(path).project.value().scene)
                              .transform(size.nodes, worldId, Moment::atSeconds(1, 60))
                              ->origin;
    require(glm::distance(position, Vec3(words[1].toDouble(), words[2].toDouble(), words[3].toDouble())) < 1e-9,
            "three.js gives the same position");

    printHeading(QStringLiteral("Open a tree of %1").arg(size.nodes));
    printRow("three.js, without Node's start", best[0] * 1e3, "ms");
    printRow("orrery check, from start to exit", best[1] * 1e3, "ms", ratio(best[0] / best[1], "three.js"));
    printRow("three.js, peak memory", peer.peakBytes / size.nodes, "B/node");
    printRow("orrery check, peak memory", own.peakBytes / size.nodes, "B/node");
}

void benchScaling(const QTemporaryDir& folder, const QString& little, const Size& size) {
    const QString large = writeTree(folder, 10 * size.nodes);
    printHeading(QStringLiteral("From %1 to %2 nodes").arg(size.nodes).arg(10 * size.nodes));
    for (const QStringList& command :
         {QStringList{"check"}, {"convert", folder.filePath("out.orrery")}, {"eval", "--csv"}}) {
        Runs few;
        Runs many;
        const auto on = [&](const QString& path) {
            return QStringList{ORRERY_PROGRAM, command.front(), path} + command.mid(1);
        };
        bestOf(std::min(size.rounds, 3), {[&] { return few.add(on(little)); }, [&] { return many.add(on(large)); }});
        printRow("orrery " + command.front(), many.seconds, "s",
                 ratio(many.seconds / few.seconds, "the time, ") + ratio(many.peakBytes / few.peakBytes, "the memory") +
                     QStringLiteral(" (%1 MB)").arg(std::lround(many.peakBytes / 1e6)));
    }
}

} // namespace

void benchFiles(const Size& size) {
    const QTemporaryDir folder;
    const QString path = writeTree(folder, size.nodes);
    benchOpening(folder, path, size);
    benchScaling(folder, path, size);
}

} // namespace orrery
