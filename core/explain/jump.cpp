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

    Slot carrierAt(const Link& link, double seconds) const { return evaluator_.carrier(link.slot, momentAt(seconds)); }

    Affine matrixOf(const Link& link, double seconds) const {
        const Moment exact = momentAt(seconds);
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
    Moment momentAt(double seconds) const {
        return (rig_.isStepped() ? Moment::atSeconds : Moment::exactlyAt)(seconds, rig_.fps());
    }

    const Evaluator& evaluator_;
    const Rig& rig_;
};

struct PathStep {
    double from;
    double to;
    /// It is over twice as large as one beside it, or a link changes its parent.
    bool standsOut = false;
};

/// Where all goes evenly, it is a large one near the moment.
PathStep mostSuddenStep(const JumpPath& path, double seconds, double fps) {
    constexpr double evenWeight = 1e-3;
    PathStep best{seconds, seconds + 1 / fps};
    double most = 0;
    const std::vector<Affine> rests = path.restsAt(seconds);
    Affine before;
    for (std::size_t which = 0; which < path.links.size(); ++which) {
        const JumpPath::Link& link = path.links[which];
        const std::vector<double> times = path.timesAround(link, seconds);
        std::vector<double> rates;
        Affine last;
        for (std::size_t index = 0; index < times.size(); ++index) {
            const Affine now = before * path.matrixOf(link, times[index]) * rests[which];
            if (index > 0) {
                rates.push_back(sizeOf({last, now}) / (times[index] - times[index - 1]));
            }
            last = now;
        }
        for (std::size_t step = 0; step < rates.size(); ++step) {
            const auto [from, to] = std::pair(times[step], times[step + 1]);
            const double beside =
                std::min(step > 0 ? rates[step - 1] : INFINITY, step + 1 < rates.size() ? rates[step + 1] : INFINITY);
            const bool standsOut =
                rates[step] > 2 * beside || rates.size() == 1 || path.carrierAt(link, from) != path.carrierAt(link, to);
            const double away = std::max({0.0, from - seconds, seconds - to});
            // Of a spike's way out and its way back, the nearer wins.
            const double size = rates[step] * (to - from);
            const double weight = size * (standsOut ? 1 : evenWeight) * (1 - 0.5 * away / searchedSeconds);
            if (away <= searchedSeconds && size > leastStep && weight > most) {
                most = weight;
                best = {from, to, standsOut};
            }
        }
        before = before * path.matrixOf(link, seconds);
    }
    return best;
}

QString sourceOf(const Scene& scene, const Rig& rig, const JumpPath& path, const JumpPath::Link& link,
                 const PathStep& step) {
    const auto nameOf = [&](Slot slot) { return shownName(scene, rig.id(slot)); };
    if (const Slot was = path.carrierAt(link, step.from), is = path.carrierAt(link, step.to); was != is) {
        return Text::tr("%1, which goes from %2 to %3").arg(nameOf(link.slot), nameOf(was), nameOf(is));
    }
    QStringList joints;
    for (const Joint& joint : rig.recordedEdge(link.slot) ? std::span<const Joint>() : rig.joints(link.slot)) {
        joints << Text::tr("joint \"%1\"").arg(joint::shownName(scene, joint.address));
    }
    const QString source =
        joints.isEmpty() ? nameOf(link.carrier) + QStringLiteral(" → ") + nameOf(link.slot) : joints.join(u", ");
    const auto isSilent = [&](const RecordedTrack* track) { return track->isSilentAt((step.from + step.to) / 2); };
    return std::ranges::any_of(recordedTracksOf(rig, link.slot), isSilent) ? Text::tr("%1, across a gap").arg(source)
                                                                           : source;
}

} // namespace

QString Jump::Share::inWords() const {
    return Text::tr("%1%  %2: moves %3, turns %4°")
        .arg(roundedNumber(100 * share, share < 0.01 ? 1 : 0), source, fewDigits(distance), fewDigits(degrees));
}

Result<Jump> jumpNear(const Scene& scene, const Evaluator& evaluator, NodeId of, NodeId in, const Moment& moment) {
    if (const InFrame<Affine> now = evaluator.transform(of, in, moment); !now) {
        return failure(now.error().message(scene, moment));
    }
    const Rig& rig = evaluator.rig();
    const JumpPath path(evaluator, of, in, moment);
    const PathStep sudden = mostSuddenStep(path, moment.seconds, rig.fps());
    const auto [from, to, standsOut] = sudden;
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
            jump.shares.push_back({rig.id(link.slot), sourceOf(scene, rig, path, link, sudden), step.distance,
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
    if (!standsOut && !jump.shares.empty()) {
        jump.summary = Text::tr("No step stands out within a second. %1").arg(jump.summary);
    }
    return jump;
}

} // namespace orrery
