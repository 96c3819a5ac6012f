#include "core/overlays/series.h"

#include "core/eval/recorded_data.h"
#include "core/explain/product.h"
#include "core/scene/node_lookup.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery {
namespace {

std::vector<NodeId> plottedNodes(const Record& plot) {
    std::vector<NodeId> ids{plot[overlays::node]};
    for (const Numbers others = plot[overlays::companions]; const double other : others.all()) {
        if (ids.size() < mostPlottedNodes && std::ranges::count(ids, asId(other)) == 0) {
            ids.push_back(asId(other));
        }
    }
    return ids;
}

/// A quantity of one number has it in x. Angles carry on from the last reading, so that a spin is a straight line.
Vec3 reading(const Motion& motion, Quantity quantity, double tick, const Notation& angles, Placement& last) {
    const std::optional<Affine> matrix = motion.at(tick);
    if (!matrix) {
        return Vec3(NAN);
    }
    switch (quantity) {
    case Quantity::Position:
        return matrix->origin;
    case Quantity::Distance:
        return Vec3(magnitude(matrix->origin));
    case Quantity::Speed:
        return Vec3(motion.speedsAt(tick).linear);
    case Quantity::Angles:
        last = decompose(*matrix, last);
        return last.rotation * angles.shown(1);
    default:
        return Vec3(angles.shown(motion.speedsAt(tick).angular));
    }
}

/// Of the node's keys and recorded samples, in no order.
void addSampleTicks(std::vector<double>& ticks, const Rig& rig, Slot slot, bool ofJoints) {
    const auto addKeys = [&](const KeyframeCurve* curve) {
        for (const double seconds : curve ? curve->times.all() : std::span<const double>()) {
            // A time that was stored as a float still counts as its frame.
            const double tick = seconds * rig.fps();
            if (std::abs(tick - std::round(tick)) > 1e-6 * tick) {
                ticks.push_back(tick);
            }
        }
    };
    std::vector<const RecordedTrack*> tracks =
        ofJoints ? std::vector<const RecordedTrack*>() : recordedTracksOf(rig, slot);
    for (const Joint& joint : rig.joints(slot)) {
        const Joint& source = rig.joints()[joint.sourceIndex];
        addKeys(source.keys.get());
        tracks.insert(tracks.end(), ofJoints && source.recorded, source.recorded.get());
    }
    for (const Factor& factor : ofJoints ? std::span<const Factor>() : rig.factors(slot)) {
        const auto* keyframes = std::get_if<KeyframeChannel>(&factor.channel);
        addKeys(keyframes && keyframes->component.value_or(0) == 0 ? keyframes->curve.get() : nullptr);
    }
    for (const RecordedTrack* track : tracks) {
        for (std::size_t index = 0; index < track->size(); ++index) {
            ticks.push_back(Moment::atSeconds(track->secondsOf(index), rig.fps()).tick);
        }
    }
}

void sortUniquely(std::vector<double>& ticks) {
    std::ranges::stable_sort(ticks);
    ticks.erase(std::unique(ticks.begin(), ticks.end()), ticks.end());
}

} // namespace

Series::Series(const Scene& scene, const Record& plot, AngleUnit angles)
    : quantity(plot[overlays::quantity]), fps(scene.settings()[settings::fps]), frame_(plot[overlays::frame]),
      angles_(Notation::angle(angles)) {
    const bool inDegrees = angles == AngleUnit::Degrees;
    const std::array titles{
        Text::tr("Position of %1 in %2"), Text::tr("Distance of %1 from %2"), Text::tr("Speed of %1 in %2 (units/s)"),
        inDegrees ? Text::tr("Angles of %1 in %2 (degrees)") : Text::tr("Angles of %1 in %2 (radians)"),
        inDegrees ? Text::tr("Angular speed of %1 in %2 (degrees/s)")
                  : Text::tr("Angular speed of %1 in %2 (radians/s)")};
    const std::vector<NodeId> ids = plottedNodes(plot);
    QStringList names;
    std::ranges::transform(ids, std::back_inserter(names), [&](NodeId id) { return shownName(scene, id, 24); });
    if (quantity == Quantity::Joints) {
        std::ranges::for_each(ids, [&](NodeId id) { addJointCurves(scene, id); });
        title = (curves.empty() ? Text::tr("%1 has no joints")
                 : inDegrees    ? Text::tr("Joints of %1 (degrees or units)")
                                : Text::tr("Joints of %1 (radians or units)"))
                    .arg(names.join(", "));
        return;
    }
    title = titles.at(static_cast<int>(quantity)).arg(names.join(", "), shownName(scene, frame_, 24));
    const int width = quantity == Quantity::Position || quantity == Quantity::Angles ? 3 : 1;
    for (qsizetype index = 0; index < names.size(); ++index) {
        for (int axis = 0; axis < width; ++axis) {
            const QString name =
                (names.size() > 1 ? names[index] : QString()) + u' ' + (width > 1 ? QChar(u'x' + axis) : u' ');
            curves.push_back({ids[index], width > 1 ? std::optional(axis) : std::nullopt, name.trimmed()});
            placements_.push_back(scene.node(ids[index]).placement());
        }
    }
}

Series::Series(const Scene& scene, const Evaluator& evaluator, const Record& plot, AngleUnit angles, double lastTick,
               double mostSamples)
    : Series(scene, plot, angles) {
    sample(evaluator, lastTick, mostSamples);
}

void Series::addJointCurves(const Scene& scene, NodeId id) {
    for (int count = 0; const int index : joint::indexesIn(scene.node(id))) {
        const Address address{id, Part::Animator, index};
        const Record& record = scene.record(address);
        const double unit = jointUnits_.emplace_back(record[waves::drive] == Drive::Rotate ? angles_.shown(1) : 1);
        Curve& curve = curves.emplace_back(Curve{id, std::nullopt, joint::shownName(scene, address), count++});
        for (const Typed<double>* limit : {&joint::minimum, &joint::maximum}) {
            curve.limits.insert(curve.limits.end(), !record.isInitial(*limit), unit * record[*limit]);
        }
    }
}

std::vector<Slot> Series::sampledNodes(const Evaluator& evaluator) const {
    const Rig& rig = evaluator.rig();
    std::set<Slot> found;
    std::vector<Slot> waiting;
    for (const Curve& curve : curves) {
        if (quantity == Quantity::Joints) {
            found.insert(rig.slot(curve.node));
        } else if (rig.constraintGraph()) {
            // The way between the two may change with time.
            waiting.insert(waiting.end(), {rig.slot(curve.node), rig.slot(frame_)});
        } else {
            const auto [up, down] = Chain(evaluator, curve.node, frame_, {});
            found.insert(up.begin(), up.end());
            found.insert(down.begin(), down.end());
        }
    }
    while (!waiting.empty()) {
        const Slot slot = waiting.back();
        waiting.pop_back();
        if (slot == worldSlot || !found.insert(slot).second) {
            continue;
        }
        waiting.push_back(rig.parent(slot));
        for (const auto& constraint : rig.constraints(slot)) {
            for (const Constraint::FrameSwitch& each : constraint->switches) {
                waiting.push_back(rig.contains(each.node) ? rig.slot(each.node) : worldSlot);
            }
        }
    }
    return {found.begin(), found.end()};
}

bool Series::chooseTicks(const Evaluator& evaluator, double end, double mostSamples) {
    const Rig& rig = evaluator.rig();
    const double stride = std::max(1.0, std::ceil(end / mostSamples));
    ticks.clear();
    while (ticks.empty() || ticks.back() < end) {
        ticks.push_back(std::min(static_cast<double>(ticks.size()) * stride, end));
    }
    std::vector<double> own;
    bool fits = stride == 1;
    for (const Slot slot : fits ? sampledNodes(evaluator) : std::vector<Slot>()) {
        const auto recorded = recordedTracksOf(rig, slot);
        fits = fits && std::ranges::none_of(recorded, [&](const RecordedTrack* track) {
                   return static_cast<double>(track->size()) > mostSamples;
               });
        if (const std::size_t before = own.size(); fits) {
            addSampleTicks(own, rig, slot, quantity == Quantity::Joints);
            if (own.size() > before) {
                std::erase_if(own, [&](double tick) { return tick < 0 || tick > end; });
                sortUniquely(own);
            }
            fits = static_cast<double>(own.size()) <= mostSamples;
        }
    }
    // A speed is that from one sample to the next, and at a sample it is only the mean of two.
    for (std::size_t index = 0; isOfSpeed() && index + 1 < own.size(); ++index) {
        own[index] = (own[index] + own[index + 1]) / 2;
    }
    if (fits) {
        ticks.insert(ticks.end(), own.begin(), own.end());
        sortUniquely(ticks);
    }
    return fits;
}

bool Series::sample(const Evaluator& evaluator, double lastTick, double mostSamples, const std::atomic_bool* stop) {
    const Rig& rig = evaluator.rig();
    const bool isWhole = chooseTicks(
        evaluator, std::min(lastTick, Motion{evaluator, fps, worldId, worldId}.farthestAhead()), mostSamples);
    std::ranges::for_each(curves, [this](Curve& curve) { curve.values.assign(ticks.size(), NAN); });
    std::vector<Placement> last = placements_;
    // Row by row, a scene with constraints is worked out once for all the curves.
    for (std::size_t row = 0; row < ticks.size() && !(stop && *stop); ++row) {
        Vec3 value(0);
        for (std::size_t index = 0; index < curves.size(); ++index) {
            Curve& curve = curves[index];
            if (quantity == Quantity::Joints) {
                const Joint& joint = rig.joints(rig.slot(curve.node))[curve.joint];
                value.x = jointUnits_[index] * evaluator.jointValue(joint, Moment::atTick(ticks[row], fps));
            } else if (curve.axis.value_or(0) == 0) {
                value =
                    reading({evaluator, fps, curve.node, frame_, lastTick}, quantity, ticks[row], angles_, last[index]);
            }
            curve.values[row] = value[curve.axis.value_or(0)];
        }
    }
    return isWhole;
}

std::pair<std::size_t, std::size_t> Series::rowsOver(double firstTick, double lastTick) const {
    return {std::upper_bound(ticks.begin() + 1, ticks.end(), firstTick) - ticks.begin() - 1,
            std::lower_bound(ticks.begin(), ticks.end() - 1, lastTick) - ticks.begin()};
}

double Series::valueAt(const Curve& curve, double tick) const {
    const auto [before, after] = rowsOver(tick, tick);
    return before >= after ? curve.values[before]
                           : std::lerp(curve.values[before], curve.values[after],
                                       (tick - ticks[before]) / (ticks[after] - ticks[before]));
}

std::optional<double> Series::peakBetween(double firstTick, double lastTick) const {
    const auto [first, last] = rowsOver(firstTick, lastTick);
    std::optional<double> peak;
    double most = -1;
    for (const Curve& curve : curves) {
        std::vector<double> values;
        std::copy_if(&curve.values[first], &curve.values[last] + 1, std::back_inserter(values),
                     [](double value) { return std::isfinite(value); });
        const auto middle = values.begin() + std::ssize(values) / 2;
        std::ranges::nth_element(values, middle);
        for (std::size_t row = first; !values.empty() && row <= last; ++row) {
            const double height = std::abs(curve.values[row] - (isOfSpeed() ? 0 : *middle));
            if (height > most && ticks[row] >= firstTick && ticks[row] <= lastTick) {
                most = height;
                peak = ticks[row];
            }
        }
    }
    return peak;
}

QByteArray Series::csv() const {
    std::string text = "frame,time";
    for (const Curve& curve : curves) {
        text += ',' + (curve.name.isEmpty() ? overlays::quantity.choices[static_cast<int>(quantity)].key
                                            : csvText(curve.name));
    }
    text += '\n';
    for (std::size_t row = 0; row < ticks.size(); ++row) {
        text += exactNumber(ticks[row]) + ',' + exactNumber(ticks[row] / fps);
        for (const Curve& curve : curves) {
            text += ',' + (std::isfinite(curve.values[row]) ? exactNumber(curve.values[row]) : "");
        }
        text += '\n';
    }
    return QByteArray::fromStdString(text);
}

} // namespace orrery
