#include "ui/timeline/flip_watch.h"

#include "core/eval/constraint_graph.h"
#include "core/scene/node_lookup.h"
#include "core/text/text.h"

#include <ranges>

namespace orrery {

FlipWatch::FlipWatch(Workspace& workspace, Scrubber& scrubber)
    : QObject(&scrubber), workspace_(workspace), scrubber_(scrubber) {
    soon_.setSingleShot(true);
    soon_.setInterval(200);
    connect(&soon_, &QTimer::timeout, this, &FlipWatch::search);
    connect(&workspace.take(), &Take::changed, this, &FlipWatch::outdate);
    connect(&workspace.document(), &Document::changed, this, [this](const Change& change) {
        if (change.kind == Change::Kind::Reset) {
            scrubber_.setWarnings({});
        }
        outdate();
    });
}

void FlipWatch::outdate() {
    job_.stop();
    soon_.start();
}

void FlipWatch::search() {
    constexpr double mostTicks = 100'000;
    const Rig& rig = workspace_.compiled().rig();
    if (!rig.constraintGraph() || rig.constraintGraph()->reaches.empty()) {
        mark({});
        return;
    }
    const auto lastTick = static_cast<std::int64_t>(std::min(workspace_.clock().length(), mostTicks));
    job_.start([this, rig, lastTick, input = workspace_.compiled().input()](const std::atomic_bool& stop) {
        return [this, flips = findFlips(Evaluator(rig, input), lastTick, stop)] { mark(flips); };
    });
}

void FlipWatch::mark(const std::vector<ReachFlip>& flips) {
    constexpr int mostMarks = 2000;
    const Scene& scene = workspace_.scene();
    std::vector<Scrubber::Warning> warnings;
    for (const ReachFlip& flip : flips | std::views::take(mostMarks)) {
        warnings.push_back(
            {static_cast<double>(flip.tick), tr("Frame %1: the reach of \"%2\" flips, and the joint \"%3\" jumps.")
                                                 .arg(QString::number(flip.tick), shownName(scene, flip.node),
                                                      oneLine(joint::shownName(scene, flip.joint)))});
    }
    if (!warnings.empty() || !scrubber_.warnings().empty()) {
        scrubber_.setWarnings(std::move(warnings));
    }
    emit marked();
}

} // namespace orrery
