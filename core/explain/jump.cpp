#include "core/explain/jump.h"

#include "core/eval/recorded_data.h"
#include "core/explain/motion.h"
#include "core/explain/product.h"
#include "core/scene/node_lookup.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery {
namespace {

constexpr double searchedSeconds = 1;
constexpr double leastStep = 1e-9;

double sizeOf(const Separation& step) {
    return step.distance + glm::radians(step.turnDegrees.value_or(0));
}

QString fewDigits(double number) {
    return significantNumber(QString::number(number < leastStep ? 0 : number, 'g', 3).toDouble());
}

/// The links between a frame and a node, as they are at one moment. Their matrices multiply to the node in the frame.
class JumpPath {
public:
    JumpPath(const Evaluator& evaluator, NodeId of, NodeId in, const Moment& moment)
        : evaluator_(evaluator), rig_(evaluator.rig()) {
        const auto [up, down] = Chain(evaluator, of, in, moment);
        for (const std::vector<Slot>* part : {&up, &down}) {
            for (const Slot slot : *part) {
                links.push_back({slot, evaluator.carrier(slot, moment), part == &up});
            }
        }
    }

    struct Link {
        Slot slot;
        Slot carrier;
        bool isInverse;
    };

    Affine matrixOf(const Link& link, double seconds) const {
        const Moment moment = Moment::atSeconds(seconds, rig_.fps());
        const Moment exact = rig_.isStepped() ? moment : Moment::exactlyAt(seconds, rig_.fps());
        const LocalMatrix local = evaluator_.local(link.slot, exact);
        const Affine matrix =
            local.base == link.carrier
                ? local.baseFromNode
                : evaluator_.transform(rig_.id(link.slot), rig_.id(link.carrier), exact).value_or(Affine());
        return link.isInverse ? relativeTo(matrix, {}).value_or(Affine()) : matrix;
    }

    /// For each link, the product of those to its right.
    std::vector<Affine> restsAt(double seconds) const {
        std::vector<Affine> rests(links.size());
        for (std::size_t index = links.size(); index-- > 1;) {
            rests[index - 1] = matrixOf(links[index], seconds) * rests[index];
        }
        return rests;
    }

    /// Its own samples, or else the frames, with one more at each end to compare with.
    std::vector<double> timesAround(const Link& link, double seconds) const {
        std::vector<double> times;
        for (const RecordedTrack* track : recordedTracksOf(rig_, link.slot)) {
            const std::size_t first = std::max<std::size_t>(track->placeAt(seconds - searchedSeconds).index, 1) - 1;
            const std::size_t end = std::min(track->placeAt(seconds + searchedSeconds).index + 3, track->size());
            for (std::size_t index = first; index < end; ++index) {
                times.push_back(track->secondsOf(index));
            }
        }
        constexpr double mostTicks = 1000;
        const double reach = std::min(std::ceil(searchedSeconds * rig_.fps()) + 1, mostTicks);
        const double middle = std::round(seconds * rig_.fps());
        const bool isRecorded = !times.empty();
        for (double offset = -reach; !isRecorded && offset <= reach && evaluator_.hasDataAt(middle + offset);
             ++offset) {
            times.push_back(std::max(0.0, middle + offset) / rig_.fps());
        }
        std::ranges::sort(times);
        times.erase(std::unique(times.begin(), times.end()), times.end());
        return times;
    }

    std::vector<Link> links;

private:
    const Evaluator& evaluator_;
    const Rig& rig_;
};

/// If all goes evenly, it is the next frame's.
std::pair<double, double> mostSuddenStep(const JumpPath& path, double seconds, double fps) {
    std::pair<double, double> best{seconds, seconds + 1 / fps};
    double most = leastStep;
    const std::vector<Affine> rests = path.restsAt(seconds);
    Affine before;
    for (std::size_t which = 0; which < path.links.size(); ++which) {
        const std::vector<double> times = path.timesAround(path.links[which], seconds);
        std::vector<double> rates;
        Affine last;
        for (std::size_t index = 0; index < times.size(); ++index) {
            const Affine now = before * path.matrixOf(path.links[which], times[index]) * rests[which];
            if (index > 0) {
                rates.push_back(sizeOf({last, now}) / (times[index] - times[index - 1]));
            }
            last = now;
        }
        for (std::size_t step = 0; step < rates.size(); ++step) {
            const double beside =
                std::min(step > 0 ? rates[step - 1] : INFINITY, step + 1 < rates.size() ? rates[step + 1] : INFINITY);
            const double away = std::max({0.0, times[step] - seconds, seconds - times[step + 1]});
            // Of a spike's way out and its way back, the nearer wins.
            const double excess = (rates[step] - (std::isfinite(beside) ? beside : 0)) *
                                  (times[step + 1] - times[step]) * (1 - 0.5 * away / searchedSeconds);
            if (away <= searchedSeconds && excess > most) {
                most = excess;
                best = {times[step], times[step + 1]};
            }
        }
        before = before * path.matrixOf(path.links[which], seconds);
    }
    return best;
}

QString sourceOf(const Scene& scene, const Rig& rig, const JumpPath::Link& link) {
    QStringList joints;
    for (const Joint& joint : rig.recordedEdge(link.slot) ? std::span<const Joint>() : rig.joints(link.slot)) {
        joints << Text::tr("joint \"%1\"").arg(joint::shownName(scene, joint.address));
    }
    return joints.isEmpty()
               ? shownName(scene, rig.id(link.carrier)) + QStringLiteral(" → ") + shownName(scene, rig.id(link.slot))
               : joints.join(u", ");
}

} // namespace

QString Jump::Share::inWords() const {
    return Text::tr("%1%  %2: moves it by %3, and turns it by %4°")
        .arg(roundedNumber(100 * share, share < 0.01 ? 1 : 0), source, fewDigits(distance), fewDigits(degrees));
}

Result<Jump> jumpNear(const Scene& scene, const Evaluator& evaluator, NodeId of, NodeId in, const Moment& moment) {
    if (const InFrame<Affine> now = evaluator.transform(of, in, moment); !now) {
        return failure(now.error().message(scene, moment));
    }
    const Rig& rig = evaluator.rig();
    const JumpPath path(evaluator, of, in, moment);
    const auto [from, to] = mostSuddenStep(path, moment.seconds, rig.fps());
    Jump jump{from, to, {}, {}};
    // The links take their steps one after another, so their moves add up to the whole one.
    const std::vector<Affine> rests = path.restsAt(from);
    const Affine start = path.links.empty() ? Affine() : path.matrixOf(path.links.front(), from) * rests.front();
    Affine stepped;
    Affine last = start;
    double total = 0;
    for (std::size_t which = 0; which < path.links.size(); ++which) {
        const JumpPath::Link& link = path.links[which];
        stepped = stepped * path.matrixOf(link, to);
        const Affine now = stepped * rests[which];
        if (const Separation step(std::exchange(last, now), now); sizeOf(step) > leastStep) {
            jump.shares.push_back({rig.id(link.slot), sourceOf(scene, rig, link), step.distance,
                                   step.turnDegrees.value_or(0), sizeOf(step)});
            total += sizeOf(step);
        }
    }
    std::ranges::for_each(jump.shares, [&](Jump::Share& share) { share.share /= total; });
    std::ranges::stable_sort(jump.shares, std::greater(), &Jump::Share::share);
    const Separation whole(start, last);
    jump.summary =
        jump.shares.empty()
            ? Text::tr("\"%1\" stands still in \"%2\" around %3 s.")
                  .arg(shownName(scene, of), shownName(scene, in), roundedNumber(moment.seconds, 3))
            : Text::tr("From %3 to %4 s, \"%1\" moves by %5 and turns by %6° in \"%2\".")
                  .arg(shownName(scene, of), shownName(scene, in), roundedNumber(from, 3), roundedNumber(to, 3),
                       fewDigits(whole.distance), fewDigits(whole.turnDegrees.value_or(0)));
    return jump;
}

} // namespace orrery
