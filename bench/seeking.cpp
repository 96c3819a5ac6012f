#include "bench/bench.h"
#include "bench/large_files.h"
#include "core/eval/evaluator.h"
#include "core/io/formats.h"

#include <QTemporaryDir>

#include <random>

namespace orrery {

void benchSeeking(const Size& size) {
    const int length = size.nodes / 100 * 36;
    const QTemporaryDir folder;
    const Scene scene = loadProject(writeTake(folder.path(), length)).project.value().scene;
    const Evaluator evaluator(scene);
    const auto millisecondsTo = [&evaluator](double tick) {
        return 1e3 * secondsOf([&] { evaluator.poseIn(worldId, Moment::atTick(tick, 60)).value(); });
    };
    printHeading(QStringLiteral("Seek in %1 frames of follow-chain").arg(length));
    printRow("the first jump to the end", millisecondsTo(length), "ms");

    std::mt19937 random(1);
    std::vector<double> seeks(2000);
    std::ranges::generate(seeks, [&] { return millisecondsTo(static_cast<double>(random() % length)); });
    std::ranges::sort(seeks);
    printRow("a seek after that, median", seeks[seeks.size() / 2], "ms");
    printRow("a seek after that, worst", seeks.back(), "ms");
}

} // namespace orrery
