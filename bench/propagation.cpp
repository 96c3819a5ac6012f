#include "bench/bench.h"
#include "bench/peers.h"
#include "core/eval/evaluator.h"

namespace orrery {
namespace {

/// The time of the quickest of a few frames in a row, the last of which is at one second.
template <class Propagate>
std::function<double()> frames(Propagate propagate) {
    return [propagate] {
        double least = INFINITY;
        for (int tick = 54; tick <= 60; ++tick) {
            least = std::min(least, secondsOf([&] { propagate(tick / 60.0); }));
        }
        return least;
    };
}

std::function<double()> framesOf(const Evaluator& evaluator, int threads) {
    return frames([&evaluator, threads](double seconds) {
        evaluator.poseIn(worldId, Moment::atSeconds(seconds, 60), {threads}).value();
    });
}

template <class Peer>
void requireSamePositions(const Evaluator& evaluator, const Peer& peer, const char* name) {
    const Pose pose = evaluator.poseIn(worldId, Moment::atSeconds(1, 60)).value();
    for (Slot slot = 1; slot < evaluator.rig().size(); ++slot) {
        const Vec3 position = pose[slot].origin;
        require(glm::distance(position, peer.position(static_cast<int>(evaluator.rig().id(slot) - 1))) <=
                    1e-9 * std::max(1.0, magnitude(position)),
                QStringLiteral("%1 gives the same positions").arg(name));
    }
}

void benchTree(int count, int rounds) {
    const Workload workload = Workload::tree(count);
    const Evaluator evaluator(workload.scene());
    OsgScene osg(workload);
    FlatLoop flat(workload);
    MemoryLimit limit(count);
    const std::vector<double> best = bestOf(rounds, {frames([&](double seconds) { osg.propagate(seconds); }),
                                                     frames([&](double seconds) { flat.propagate(seconds); }),
                                                     frames([&](double seconds) { limit.propagate(seconds); }),
                                                     framesOf(evaluator, 1), framesOf(evaluator, usualThreadCount())});
    requireSamePositions(evaluator, osg, "OpenSceneGraph");
    requireSamePositions(evaluator, flat, "the flat loop");

    printHeading(QStringLiteral("Propagate a tree of %1").arg(count));
    const double perNode = 1e9 / count;
    printRow("OpenSceneGraph", best[0] * perNode, "ns/node");
    printRow("flat GLM loop", best[1] * perNode, "ns/node");
    printRow("memory limit", best[2] * perNode, "ns/node");
    printRow("Orrery, one thread", best[3] * perNode, "ns/node",
             ratio(best[0] / best[3], "OpenSceneGraph, ") + ratio(best[1] / best[3], "the flat loop, ") +
                 ratio(best[3] / best[2], "the limit's time"));
    printRow("Orrery, with threads", best[4] * perNode, "ns/node", ratio(best[0] / best[4], "OpenSceneGraph"));
}

void benchAgainstFlatLoop(const char* name, const Workload& workload, int rounds) {
    const Evaluator evaluator(workload.scene());
    FlatLoop flat(workload);
    const std::vector<double> best = bestOf(rounds, {frames([&](double seconds) { flat.propagate(seconds); }),
                                                     framesOf(evaluator, 1), framesOf(evaluator, usualThreadCount())});
    requireSamePositions(evaluator, flat, "the flat loop");

    printHeading(QStringLiteral("Propagate %1 of %2").arg(name).arg(workload.nodes.size()));
    const double perNode = 1e9 / static_cast<double>(workload.nodes.size());
    printRow("flat GLM loop", best[0] * perNode, "ns/node");
    printRow("Orrery, one thread", best[1] * perNode, "ns/node", ratio(best[0] / best[1], "the flat loop"));
    printRow("Orrery, with threads", best[2] * perNode, "ns/node", ratio(best[0] / best[2], "the flat loop"));
}

void benchMostlyStill(int count, int rounds) {
    const Workload workload = Workload::mostlyStill(count);
    const Evaluator all(Workload::tree(count).scene());
    const Evaluator few(workload.scene());
    const std::vector<double> best = bestOf(rounds, {framesOf(all, 1), framesOf(few, 1)});
    FlatLoop flat(workload);
    flat.propagate(1);
    requireSamePositions(few, flat, "the flat loop");

    printHeading(QStringLiteral("Propagate a tree of %1 in which 1% move, on one thread").arg(count));
    printRow("all move", best[0] * 1e6, "us");
    printRow("1% move", best[1] * 1e6, "us", ratio(best[1] / best[0], "the time"));
}

} // namespace

void benchPropagation(const Size& size) {
    benchTree(size.nodes, size.rounds);
    benchTree(10 * size.nodes, size.rounds);
    benchAgainstFlatLoop("a chain", Workload::chain(size.nodes), size.rounds);
    benchAgainstFlatLoop("a random tree", Workload::random(size.nodes), size.rounds);
    benchMostlyStill(size.nodes, size.rounds);
}

} // namespace orrery
