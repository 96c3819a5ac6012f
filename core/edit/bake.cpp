#include "core/edit/bake.h"

#include "core/animators/key_tracks.h"
#include "core/edit/bake_samples.h"
#include "core/edit/keyframe_edits.h"
#include "core/edit/node_edits.h"
#include "core/math/roundoff.h"
#include "core/motion/key_fitting.h"
#include "core/scene/node_lookup.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery {

namespace bake {

const Typed<double> distance{{
    .key = "distance",
    .label = QT_TRANSLATE_NOOP("Label", "Within a distance of"),
    .help = QT_TRANSLATE_NOOP("Label", "How far, in the world, the keys may put a node from where it is now. A scale "
                                       "stays within this too. A larger one gives fewer keys."),
    .initial = 0.001,
    .range = {.minimum = 1e-9},
}};

const Typed<double> angle{{
    .key = "angle",
    .label = QT_TRANSLATE_NOOP("Label", "Within an angle of"),
    .help = QT_TRANSLATE_NOOP("Label", "How far, in the world, the keys may turn a node from how it is turned now."),
    .initial = 0.1,
    .unit = Unit::Degrees,
    .range = {1e-6, 90},
}};

const Typed<bool> withDescendants{{
    .key = "descendants",
    .label = QT_TRANSLATE_NOOP("Label", "Descendants too"),
    .help = QT_TRANSLATE_NOOP("Label", "Also bake the motion of every node under the selection."),
    .type = ValueType::Flag,
    .initial = true,
}};

const Schema schema{.properties = {&distance, &angle, &withDescendants}};

} // namespace bake

namespace {

QString nothingToBake() {
    return Text::tr("The selection has no motion to bake, other than keys.");
}

/// Errors add up along a chain, and grow with the length of a limb. So it fits keys, plays them beside the original,
/// and fits again more tightly wherever the world has seen too much.
class Baker {
public:
    Baker(const Scene& scene, MeshLibrary library, const Record& options)
        : scene_(scene), trial_(scene), library_(std::move(library)), original_(Rig(scene, &library_), scene.input),
          rig_(original_.rig()), distance_(options[bake::distance]), degrees_(options[bake::angle]),
          tightness_(rig_.size(), 1.0) {}

    Result<Bake> run(const std::vector<NodeId>& ids, bool withDescendants, const Progress& progress) {
        constexpr int mostRounds = 8;
        std::vector<bool> chosen = subtreeMask(rig_, withDescendants ? ids : std::vector<NodeId>());
        std::ranges::for_each(ids, [&](NodeId id) { chosen[rig_.slot(id)] = true; });
        samples_ = motionToBake(rig_, chosen);
        if (samples_.empty()) {
            return failure(nothingToBake());
        }
        for (const auto& [slot, samples] : samples_) {
            for (const auto& [index, values] : samples.joints) {
                if (const Outcome free = mayKeyJoint(scene_, rig_.joints()[index].address); !free) {
                    return failure(free.error());
                }
            }
        }
        times_ = timesToSample(scene_, samples_.size());
        if (times_.empty()) {
            return failure(Text::tr("Baked nodes times frames is at most 2 million. Bake fewer nodes at a time."));
        }
        const auto stage = [&](int index) {
            return [&progress, index](double share) { return progress(1 - std::pow(0.7, index + share)); };
        };
        if (!takeSamples(samples_, scene_, library_, original_, times_, glm::radians(degrees_) / 10, stage(0))) {
            return failure(QString());
        }
        for (int round = 1;; ++round) {
            Bake baked = fitAll();
            if (baked.nodes.empty()) {
                return failure(baked.caveats.front());
            }
            const std::optional<std::vector<Error>> errors = play(baked, stage(round));
            if (!errors) {
                return failure(QString());
            }
            if (!tighten(baked, *errors) || round == mostRounds) {
                addCaveats(baked, *errors);
                return baked;
            }
        }
    }

private:
    struct Error {
        double distance = 0;
        double degrees = 0;
        /// The keys answer for it: it is baked, or simply rides on a node that is.
        bool counts = false;
    };

    void addTrack(Node& node, KeyframeTarget keyed, const FittedKeys& keys) const {
        // Keys that other clips play too stay on. The later track wins.
        if (const std::optional<KeyTrack> old = trackOf(scene_, {{node.id}, &keyframes::standsFor(keyed)});
            old && clipOf(scene_.record(old->animator)) == scene_.clip()) {
            node.animators[old->animator.index].set(animators::enabled, false);
        }
        node.animators.push_back(
            keyframes::make(keyed, keys.interpolation(), scene_.clip(), keys.times, keys.numbers()));
    }

    /// It returns the number of keys.
    std::size_t fitNode(Node& node, const NodeSamples& samples, double tightness) const {
        const double distance = distance_ / tightness;
        const double degrees = degrees_ / tightness;
        std::size_t count = 0;
        const auto counted = [&](FittedKeys keys) {
            count += keys.times.size();
            return keys;
        };
        samples.switchOff(node);
        for (const auto& [index, values] : samples.joints) {
            Record& animator = node.animators[rig_.joints()[index].address.index];
            const FittedKeys keys =
                counted(fitKeys(times_, values, 1, animator[waves::drive] == Drive::Rotate ? degrees : distance));
            animator.set(joint::keys.times, Numbers(keys.times))
                .set(joint::keys.values, Numbers(keys.numbers()))
                .set(joint::clip, scene_.clip())
                .setValue(joint::keys.interpolation, static_cast<int>(keys.interpolation()));
        }
        if (samples.placers.empty() || !samples.obstacle.isEmpty()) {
            return count;
        }
        if (samples.hasOtherPosition) {
            addTrack(node, KeyframeTarget::Position,
                     counted(fitKeys(times_, samples.placements, &Placement::position, distance)));
        }
        if (samples.hasOtherRotation) {
            const FittedKeys keys = counted(fitRotation(times_, samples.placements, degrees));
            addTrack(node, keys.width == 4 ? KeyframeTarget::Rotation : KeyframeTarget::Angles, keys);
        }
        if (samples.hasOtherScale) {
            addTrack(node, KeyframeTarget::Scale,
                     counted(fitKeys(times_, samples.placements, &Placement::scale, distance)));
        }
        node.values.set(nodes::shear, withoutRoundoff(samples.placements.front(), node.placement()).shear);
        return count;
    }

    Bake fitAll() const {
        constexpr int mostObstacles = 10;
        Bake baked;
        for (const auto& [slot, samples] : samples_) {
            if (samples.obstacle.isEmpty() || !samples.joints.empty() || !samples.solvers.empty()) {
                baked.keyCount +=
                    fitNode(baked.nodes.emplace_back(scene_.node(rig_.id(slot))), samples, tightness_[slot]);
            }
            if (!samples.obstacle.isEmpty()) {
                baked.caveats << samples.obstacle;
            }
        }
        if (const qsizetype more = baked.caveats.size() - mostObstacles; more > 0) {
            baked.caveats.resize(mostObstacles);
            baked.caveats << Text::tr("Other nodes that are not baked: %1.").arg(more);
        }
        return baked;
    }

    static double degreesBetween(const Mat3& a, const Mat3& b) {
        const std::optional<Mat3> from = rigidRotation(a);
        const std::optional<Mat3> to = rigidRotation(b);
        // An axis that has all but collapsed has no direction to speak of.
        if (!from || !to || std::min(magnitude(a[0]), magnitude(a[1])) < 1e-9 * std::max(1.0, longestAxis(a))) {
            return 0;
        }
        const glm::dvec4 turn = quaternionOf(glm::transpose(*from) * *to);
        return glm::degrees(2 * std::atan2(magnitude(turn), turn.w));
    }

    /// By slot. Nothing if it is cancelled.
    std::optional<std::vector<Error>> play(const Bake& baked, const Progress& progress) {
        for (const Node& node : baked.nodes) {
            trial_.editRecord({node.id}) = node.values;
            trial_.editParts(node.id, Part::Animator) = node.animators;
        }
        const Evaluator keyed(Rig(trial_, &library_), scene_.input);
        std::vector<Error> errors(rig_.size());
        for (const Joint& joint : rig_.joints()) {
            const auto source = samples_.find(rig_.slot(joint.source.node));
            errors[rig_.slot(joint.address.node)].counts |=
                source != samples_.end() && source->second.joints.contains(joint.sourceIndex);
        }
        for (Slot slot = 1; slot < rig_.size(); ++slot) {
            errors[slot].counts =
                (errors[slot].counts || samples_.contains(slot) || errors[rig_.parent(slot)].counts) &&
                keyed.rig().constraints(slot).empty();
        }
        for (std::size_t tick = 0; tick < times_.size(); ++tick) {
            const Moment moment = Moment::atSeconds(times_[tick], rig_.fps());
            const Pose before = original_.poseIn(worldId, moment).value();
            const Pose after = keyed.poseIn(worldId, moment).value();
            for (Slot slot = 1; slot < rig_.size(); ++slot) {
                if (const Affine a = before[slot], b = after[slot]; a != b) {
                    errors[slot].distance = std::max(errors[slot].distance, magnitude(a.origin - b.origin));
                    errors[slot].degrees = std::max(errors[slot].degrees, degreesBetween(a.linear, b.linear));
                }
            }
            if (!progress(static_cast<double>(tick) / static_cast<double>(times_.size()))) {
                return std::nullopt;
            }
        }
        return errors;
    }

    /// Notes the largest errors. False if those are within the tolerance.
    bool tighten(Bake& baked, const std::vector<Error>& errors) {
        // By slot: the worst error of the node and what it moves, in tolerances.
        std::vector<double> excess(rig_.size());
        const auto passUp = [&] {
            for (Slot slot = rig_.size() - 1; slot > worldSlot; --slot) {
                excess[rig_.parent(slot)] = std::max(excess[rig_.parent(slot)], excess[slot]);
            }
        };
        for (Slot slot = 1; slot < rig_.size(); ++slot) {
            if (const Error& error = errors[slot]; error.counts) {
                baked.distance = std::max(baked.distance, error.distance);
                baked.degrees = std::max(baked.degrees, error.degrees);
                excess[slot] = std::max(error.distance / distance_, error.degrees / degrees_);
            }
        }
        passUp();
        for (const Joint& joint : rig_.joints()) {
            double& ofSource = excess[rig_.slot(joint.source.node)];
            ofSource = std::max(ofSource, excess[rig_.slot(joint.address.node)]);
        }
        for (Slot slot = 1; slot < rig_.size(); ++slot) {
            tightness_[slot] *= excess[slot] > 1 ? std::min(1.5 * excess[slot], 1e3) : 1;
        }
        return excess[worldSlot] > 1;
    }

    void addCaveats(Bake& baked, const std::vector<Error>& errors) const {
        if (baked.distance > distance_ || baked.degrees > degrees_) {
            baked.caveats << Text::tr("The keys could not be brought within the tolerance.");
        }
        const auto worst =
            std::ranges::max_element(errors, {}, [](const Error& error) { return error.counts ? 0 : error.distance; });
        if (!worst->counts && worst->distance > distance_) {
            baked.caveats << Text::tr("\"%1\" depends on what was baked, and is now up to %2 from where it was.")
                                 .arg(shownName(scene_, rig_.id(static_cast<Slot>(worst - errors.begin()))),
                                      significantNumber(worst->distance));
        }
        if (scene_.settings()[settings::clips].size() > 1) {
            baked.caveats << Text::tr(
                                 "The keys belong to the clip \"%1\". The other clips lose the motion that was baked.")
                                 .arg(oneLine(scene_.clip()));
        }
    }

    const Scene& scene_;
    /// With the keys in it.
    Scene trial_;
    MeshLibrary library_;
    Evaluator original_;
    const Rig& rig_;
    double distance_;
    double degrees_;
    /// By slot: the tolerances of its own values are this many times less.
    std::vector<double> tightness_;
    std::vector<double> times_;
    SceneSamples samples_;
};

} // namespace

QString Bake::summary() const {
    const auto shown = [](double error) {
        return significantNumber(error < 1e-12 ? 0 : QString::number(error, 'g', 2).toDouble());
    };
    return Text::tr("Keys made: %1. The largest error at any frame is %2 in distance and %3° in angle.")
        .arg(QString::number(keyCount), shown(distance), shown(degrees));
}

Outcome canBake(const Rig& rig, const std::vector<NodeId>& ids) {
    return motionToBake(rig, subtreeMask(rig, ids)).empty() ? failure(nothingToBake()) : Outcome();
}

Result<Bake> bakeToKeys(const Scene& scene, MeshLibrary library, const std::vector<NodeId>& ids, const Record& options,
                        const Progress& progress) {
    return Baker(scene, std::move(library), options).run(ids, options[bake::withDescendants], progress);
}

Outcome applyBake(Document& document, const Bake& baked) {
    std::vector<NodeId> ids;
    std::vector<std::vector<Record>> lists;
    std::vector<ValueEdit> shears;
    for (const Node& node : baked.nodes) {
        ids.push_back(node.id);
        lists.push_back(node.animators);
        shears.push_back({{node.id}, &nodes::shear, node.values[nodes::shear]});
    }
    const QString title = Text::tr("Bake %1 to keys").arg(nodesInWords(document.scene(), ids));
    document.commitPreview();
    // Unlike a plain edit, a preview tells its caller that it was refused.
    return document
        .preview(title,
                 [&] {
                     document.setParts(title, ids, Part::Animator, lists);
                     return document.setValues(title, shears);
                 })
        .map([&] { document.commitPreview(); });
}

} // namespace orrery
