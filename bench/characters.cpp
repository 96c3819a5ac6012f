#include "bench/bench.h"
#include "bench/large_files.h"
#include "bench/process.h"
#include "core/eval/evaluator.h"
#include "core/io/formats.h"

#include <QTemporaryDir>

namespace orrery {
namespace {

/// three.js keeps its keys as floats.
void requireNear(const Runs& peer, const Vec3& position) {
    const QByteArrayList words = peer.output.trimmed().split(' ');
    require(glm::distance(position, Vec3(words[1].toDouble(), words[2].toDouble(), words[3].toDouble())) <
                1e-4 * std::max(1.0, magnitude(position)),
            "three.js gives the same position");
}

/// It prints its own time first, which leaves out Node's start.
std::function<double()> contenderFor(Runs& peer, const QStringList& job) {
    return [&peer, job] {
        peer.add(job, true);
        return peer.output.split(' ').front().toDouble();
    };
}

void benchCrowd(const Size& size) {
    constexpr int frames = 115;
    const int characters = size.scaled(200);
    const Scene scene = crowdOf(characters);
    const Evaluator evaluator(scene);
    const auto play = [&] {
        for (int tick = 1; tick <= frames; ++tick) {
            evaluator.poseIn(worldId, Moment::atTick(tick, 60), {.threads = 1}).value();
        }
    };
    Runs peer;
    const std::vector<double> best = bestOf(size.rounds, {contenderFor(peer, threeJob("crowd", "-", characters)),
                                                          [&] { return std::min(secondsOf(play), secondsOf(play)); }});
    const auto joints = static_cast<NodeId>(scene.size());
    requireNear(peer,
                evaluator.poseIn(worldId, Moment::atTick(frames, 60)).value()[evaluator.rig().slot(joints)].origin);

    printHeading(QStringLiteral("Play %1 characters of 50 keyed joints, on one thread").arg(characters));
    const double perJoint = 1e9 / frames / static_cast<double>(joints);
    printRow("three.js's mixer", best[0] * perJoint, "ns/joint");
    printRow("Orrery", best[1] * perJoint, "ns/joint", ratio(best[0] / best[1], "three.js"));
}

void benchBvh(const Size& size) {
    const QTemporaryDir folder;
    const int frames = size.scaled(30'000);
    const QString path = writeBvh(folder.path(), frames);
    Runs peer;
    Runs own;
    const std::vector<double> best = bestOf(size.rounds, {contenderFor(peer, threeJob("bvh", path, frames)),
                                                          [&] { return own.add({ORRERY_PROGRAM, "check", path}); }});
    const Scene scene = loadProject(path).project.value().scene;
    requireNear(peer,
                Evaluator(scene).transform(60, worldId, Moment::atTick(50, scene.settings()[settings::fps]))->origin);

    printHeading(QStringLiteral("Open a BVH of 60 joints and %1 frames").arg(frames));
    printRow("three.js, without Node's start", best[0] * 1e3, "ms");
    printRow("orrery check, from start to exit", best[1] * 1e3, "ms", ratio(best[0] / best[1], "three.js"));
}

} // namespace

void benchCharacters(const Size& size) {
    benchCrowd(size);
    benchBvh(size);
}

} // namespace orrery
