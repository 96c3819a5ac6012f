#include "core/eval/pose.h"
#include "core/io/formats.h"

#include <QElapsedTimer>

#include <cstdio>
#include <random>

using namespace orrery;

/// Times seeks in a ten-minute take of follow-chain, in which the player goes to and fro over the platform.
int main() {
    constexpr int length = 36'000;
    Scene scene = loadProject(SOURCE_DIR "/resources/examples/follow-chain.orrery").project.value().scene;
    scene.input.clear();
    for (int start = 1; start < length; start += 300) {
        scene.input.push_back(newPress(Qt::Key_Up, false, start, start + 209));
        scene.input.push_back(newPress(Qt::Key_Space, false, start + 60, start + 60));
        scene.input.push_back(newPress(Qt::Key_Left, false, start + 210, start + 299));
    }
    const Rig rig(scene);
    const auto millisecondsTo = [&rig](double tick) {
        QElapsedTimer stopwatch;
        stopwatch.start();
        return poseIn(rig, worldId, Moment::atTick(tick, 60)) ? static_cast<double>(stopwatch.nsecsElapsed()) / 1e6
                                                              : NAN;
    };
    std::printf("first jump to the end: %.0f ms\n", millisecondsTo(length));

    std::mt19937 random(1);
    std::vector<double> seeks(2000);
    std::ranges::generate(seeks, [&] { return millisecondsTo(static_cast<double>(random() % length)); });
    std::ranges::sort(seeks);
    std::printf("a random seek after that: median %.2f ms, worst %.2f ms\n", seeks[seeks.size() / 2], seeks.back());
}
