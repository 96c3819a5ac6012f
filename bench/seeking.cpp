#include "bench/bench.h"
#include "core/eval/evaluator.h"
#include "core/io/formats.h"
#include "core/scene/input.h"

#include <random>

namespace orrery {

/// The player goes to and fro over the platform, for ten minutes in a real run.
void benchSeeking(const Size& size) {
    const int length = size.nodes / 100 * 36;
    Scene scene = loadProject(SOURCE_DIR "/resources/examples/follow-chain.orrery").project.value().scene;
    scene.input.clear();
    for (int start = 1; start < length; start += 300) {
        scene.input.push_back(newPress(Qt::Key_Up, false, start, start + 209));
        scene.input.push_back(newPress(Qt::Key_Space, false, start + 60, start + 60));
        scene.input.push_back(newPress(Qt::Key_Left, false, start + 210, start + 299));
    }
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
