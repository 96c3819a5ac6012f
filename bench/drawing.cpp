#include "bench/bench.h"
#include "bench/peers.h"
#include "core/view/framing.h"
#include "ui/theme/theme.h"
#include "ui/viewport/picture/pane_painter.h"

#include <QPainter>

namespace orrery {
namespace {

/// Of the pixels that either picture covers, the share that both do.
double overlap(const QImage& first, const QImage& second) {
    double both = 0;
    double either = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            const int covering = (first.pixel(x, y) != first.pixel(0, 0)) + (second.pixel(x, y) != second.pixel(0, 0));
            both += covering == 2;
            either += covering > 0;
        }
    }
    return both / either;
}

void benchBoxes(int count, int rounds) {
    const Workload workload = Workload::tree(count);
    const Scene scene = workload.scene();
    const CompiledScene compiled(scene);
    const PaneState pane;
    const Projection unframed({}, scene.convention(), {1280, 720});
    const Projection projection(framed(unframed, extentOverTime(compiled, pane, Moment::atSeconds(3, 60))),
                                scene.convention(), unframed.size());

    OsgScene osg(workload);
    osg.startDrawing(projection);
    PanePainter panePainter;
    QImage picture(1280, 720, QImage::Format_RGB32);
    const auto draw = [&](double seconds, bool mayDraft) {
        QPainter painter(&picture);
        const PosedScene posed = posedSceneOf(compiled, pane, Moment::atSeconds(seconds, 60)).value();
        require(panePainter
                    .paint(painter, posed, projection, pane,
                           {.theme = Theme::dark(), .overlays = false, .edges = Edges::Rough, .mayDraft = mayDraft})
                    .has_value(),
                "Orrery draws");
    };
    const auto frames = [](auto drawAt) {
        return [drawAt] { return secondsOf([&] { std::ranges::for_each(std::array{2.9, 2.95, 3.0}, drawAt); }) / 3; };
    };
    const std::vector<double> best = bestOf(rounds + 1, {frames([&](double seconds) { osg.draw(seconds); }),
                                                         frames([&](double seconds) { draw(seconds, true); }),
                                                         frames([&](double seconds) { draw(seconds, false); })});
    const double same = overlap(picture, osg.picture(3));
    require(same > 0.98, QStringLiteral("the pictures cover the same pixels (%1)").arg(same));

    printHeading(QStringLiteral("Draw %1 moving boxes at 1280 x 720, without multisampling").arg(count));
    printRow("OpenSceneGraph", 1 / best[0], "fps");
    printRow("Orrery, the same picture", 1 / best[2], "fps", ratio(best[0] / best[2], "OpenSceneGraph"));
    printRow("Orrery, the draft that plays", 1 / best[1], "fps", ratio(best[0] / best[1], "OpenSceneGraph"));
}

void benchReadingBack(int rounds) {
    const Projection projection({}, Scene().convention(), {1280, 720});
    Renderer renderer;
    printHeading("Clear a picture of 1280 x 720 and read it back");
    for (const Edges edges : {Edges::Rough, Edges::Smooth}) {
        const auto draw = [&] {
            require(renderer.render({projection, Qt::black, false}, 1, edges, false).has_value(), "Orrery draws");
        };
        printRow(edges == Edges::Rough ? "without multisampling" : "with it",
                 1e3 * bestOf(4 * rounds, {[&] { return secondsOf(draw); }}).front(), "ms");
    }
}

} // namespace

void benchDrawing(const Size& size) {
    benchReadingBack(size.rounds);
    benchBoxes(size.nodes / 10, size.rounds);
    benchBoxes(size.nodes, size.rounds);
}

} // namespace orrery
