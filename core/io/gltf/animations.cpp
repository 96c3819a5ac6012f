#include "core/io/gltf/animations.h"

#include "core/animators/keyframes.h"
#include "core/meshes/mesh_library.h"

namespace orrery {

namespace {

constexpr double mostBakedKeys = 20e6;
constexpr glm::dvec4 noTurn(0, 0, 0, 1);

std::optional<TrackPath> pathOf(const Factor& factor) {
    switch (factor.role) {
    case Factor::Role::Position:
        return TranslationPath;
    case Factor::Role::Rotation:
        return RotationPath;
    case Factor::Role::Scale:
        return ScalePath;
    default:
        return std::nullopt;
    }
}

/// Of the three factors that share keys of angles, only one has them here.
std::optional<NodeKeys> keysOf(const Factor& factor, const Node& node) {
    const auto* keys = std::get_if<KeyframeChannel>(&factor.channel);
    const std::optional<TrackPath> path = pathOf(factor);
    if (!keys || !path || keys->component.value_or(0) != 0) {
        return std::nullopt;
    }
    return NodeKeys{*keys->curve, *path, node.values[nodes::rotationOrder]};
}

/// But for roundoff. A translation may be far away and still move a little.
bool isSameValue(const glm::dvec4& a, const glm::dvec4& b, int path) {
    if (path == RotationPath || path == InnerRotationPath) {
        return std::min(glm::distance(a, b), glm::distance(a, -b)) <= 1e-7;
    }
    if (path == TranslationPath) {
        return magnitude(a - b) <= 1e-13 * magnitude(a) + 1e-12;
    }
    return glm::all(glm::lessThanEqual(glm::abs(a - b), 1e-7 * glm::abs(a) + 1e-12));
}

/// A baked track that holds still needs one key, or none if that is the value at rest.
void dropIdleKeys(Track& track, const glm::dvec4& rest, int path) {
    const glm::dvec4 first = track.rows.front();
    if (std::ranges::all_of(track.rows, [&](const glm::dvec4& row) { return isSameValue(row, first, path); })) {
        track = isSameValue(first, rest, path) ? Track() : Track{{0}, {first}};
    }
}

void takeOutOffset(NodeMotion& motion) {
    const auto forEachPlace = [&](const auto& visit) {
        for (Tracks& tracks : motion.tracks) {
            Track& track = tracks[TranslationPath];
            for (std::size_t row = 0; row < track.rows.size(); ++row) {
                if (!track.isTangent(row)) {
                    visit(track.rows[row]);
                }
            }
        }
    };
    Vec3 low(INFINITY);
    Vec3 high(-INFINITY);
    forEachPlace([&](const glm::dvec4& place) {
        low = glm::min(low, Vec3(place));
        high = glm::max(high, Vec3(place));
    });
    const Vec3 middle = (low + high) / 2.0;
    if (const double distance = glm::length(middle);
        distance >= farFromOrigin && distance < 1e38 && distance > glm::distance(low, high)) {
        // As a float, it is the same point in every program.
        motion.offset = glm::vec3(glm::round(middle));
        const auto shift = [&](glm::dvec4& place) { place -= glm::dvec4(motion.offset, 0); };
        forEachPlace(shift);
        shift(motion.rest[TranslationPath]);
    }
}

/// Compiling the whole scene for each clip would take time by the square of their number.
class ScenesByClip {
public:
    explicit ScenesByClip(const Scene& scene) : scene_(scene), bare_(scene) {
        for (const Node* node : scene.nodesInOrder()) {
            for (int index = 0; index < std::ssize(node->animators); ++index) {
                byClip_[node->animators[index][keyframes::clip]].insert({node->id, Part::Animator, index});
            }
            bare_.editParts(node->id, Part::Animator) = std::vector<Record>();
        }
    }

    Scene playing(const QString& clip) const {
        Scene scene = bare_;
        scene.editRecord({worldId}).set(settings::clips, {clip});
        std::set<Address> kept = byClip_.value(clip);
        kept.merge(byClip_.value({}));
        for (const Address& address : kept) {
            scene.editParts(address.node, Part::Animator).push_back(scene_.record(address));
        }
        return scene;
    }

private:
    const Scene& scene_;
    Scene bare_;
    QHash<QString, std::set<Address>> byClip_;
};

} // namespace

Animations::Animations(const Scene& scene, MeshLibrary library, const std::optional<TickRange>& baked, const Mat3& axes)
    : scene_(scene), keepsKeys_(!baked), axes_(axes) {
    const double length = scene.settings()[settings::length];
    clips_.push_back({scene.clip(), baked.value_or(TickRange{0, std::llround(length)}),
                      std::make_unique<const Evaluator>(Rig(scene, &library), scene.input), nullptr});
    QStringList others = keepsKeys_ ? scene.settings()[settings::clips] : QStringList();
    others.removeDuplicates();
    others.removeAll(scene.clip());
    if (others.isEmpty()) {
        return;
    }
    const double least = keyframes::leastLengthOnSwitch(scene);
    const ScenesByClip scenes(scene);
    for (const QString& name : others) {
        auto playing = std::make_unique<const Scene>(scenes.playing(name));
        clips_.push_back({name,
                          {0, std::llround(std::max(least, keyframes::lengthFor(*playing, name)))},
                          std::make_unique<const Evaluator>(Rig(*playing, &library), scene.input),
                          std::move(playing)});
    }
}

bool Animations::isTooMuchToBake() const {
    double moving = 0;
    for (Slot slot = 1; slot < rig().size(); ++slot) {
        moving += scene_.node(rig().id(slot)).animators.empty() || keyedMotionOf(slot) ? 0 : 1;
    }
    double samples = 0;
    return std::ranges::any_of(clips_, [&](const Clip& clip) {
        samples += moving * static_cast<double>(clip.frames.last - clip.frames.first);
        return samples > mostBakedKeys || !clip.evaluator->hasDataAt(static_cast<double>(clip.frames.last));
    });
}

NodeMotion Animations::motionOf(Slot slot) const {
    std::optional<NodeMotion> motion = keyedMotionOf(slot);
    for (const Slot base : {rig().parent(slot), worldSlot}) {
        if (!motion) {
            motion = bakedMotionOf(slot, base);
        }
    }
    takeOutOffset(motion.value());
    return std::move(motion.value());
}

std::optional<NodeMotion> Animations::keyedMotionOf(Slot slot) const {
    if (!keepsKeys_) {
        return std::nullopt;
    }
    const Node& node = scene_.node(rig().id(slot));
    const Placement own = node.placement();
    NodeMotion motion{.base = rig().parent(slot),
                      .rest = {inGltfAxes({own.position, 0}, TranslationPath, axes_),
                               inGltfAxes(quaternionOf(eulerRotation(own.rotation, own.order)), RotationPath, axes_),
                               inGltfAxes({own.scale, 0}, ScalePath, axes_), noTurn}};
    for (const Clip& clip : clips_) {
        Tracks& tracks = motion.tracks.emplace_back();
        for (const Factor& factor : clip.evaluator->rig().factors(slot)) {
            if (!pathOf(factor) || (factor.animator >= 0 && !factor.isFedBy<KeyframeChannel>())) {
                return std::nullopt;
            }
            if (const std::optional<NodeKeys> keys = keysOf(factor, node)) {
                tracks[keys->path] = trackOf(*keys, axes_);
                if (tracks[keys->path].isEmpty()) {
                    return std::nullopt;
                }
            }
        }
    }
    return motion;
}

std::optional<NodeMotion> Animations::bakedMotionOf(Slot slot, Slot base) const {
    NodeMotion motion{.base = base};
    for (const Clip& clip : clips_) {
        std::optional<Tracks> tracks = bake(scene_, *clip.evaluator, slot, base, clip.frames, axes_);
        if (!tracks) {
            return std::nullopt;
        }
        motion.hasShear = motion.hasShear || std::ranges::any_of((*tracks)[InnerRotationPath].rows,
                                                                 [](const glm::dvec4& turn) { return turn != noTurn; });
        motion.tracks.push_back(std::move(*tracks));
    }
    std::ranges::transform(motion.tracks.front(), motion.rest.begin(),
                           [](const Track& track) { return track.rows.front(); });
    for (std::size_t clip = 0; clip < clips_.size(); ++clip) {
        const Tracks kept =
            keepsKeys_ ? keysThatHold(clips_[clip], slot, motion.tracks[clip], motion.hasLostKeys) : Tracks();
        for (int path = 0; path < std::ssize(kept); ++path) {
            if (Track& track = motion.tracks[clip][path]; kept[path].isEmpty()) {
                dropIdleKeys(track, motion.rest[path], path);
            } else {
                track = kept[path];
            }
        }
    }
    return motion;
}

Tracks Animations::keysThatHold(const Clip& clip, Slot slot, const Tracks& baked, bool& someDoNot) const {
    Tracks kept;
    for (const Factor& factor : clip.evaluator->rig().factors(slot)) {
        const std::optional<NodeKeys> keys = keysOf(factor, scene_.node(rig().id(slot)));
        if (!keys) {
            continue;
        }
        const TrackPath path = keys->path;
        const auto isGivenByKeys = [&](double seconds, const glm::dvec4& row) {
            return isSameValue(inGltfAxes(keys->at(seconds), path, axes_), row, path);
        };
        if (std::ranges::equal(baked[path].seconds, baked[path].rows, isGivenByKeys)) {
            kept[path] = trackOf(*keys, axes_);
        }
        someDoNot = someDoNot || kept[path].isEmpty();
    }
    // These are always baked, which loses nothing unless they go on past the timeline.
    for (const KeyframeCurve* curve : indirectKeysOf(clip.evaluator->rig(), slot)) {
        someDoNot = someDoNot || curve->times.all().back() * rig().fps() > static_cast<double>(clip.frames.last) + 0.5;
    }
    return kept;
}

} // namespace orrery
