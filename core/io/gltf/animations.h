#pragma once

#include "core/io/gltf/baking.h"

namespace orrery {

/// From here on, floats are a thousandth of a unit apart.
inline constexpr double farFromOrigin = 1e4;

/// One node's part in all of a file's animations.
struct NodeMotion {
    /// Its parent or, if it goes its own way while that has no inverse, the world.
    Slot base = worldSlot;
    /// Far away, its translations are measured from this point, which a still parent must carry.
    Vec3 offset{0.0};
    /// By TrackPath. It has these values wherever it has an empty track.
    std::array<glm::dvec4, 4> rest = {};
    /// By animation.
    std::vector<Tracks> tracks = {};
    bool hasShear = false;
    /// Keys that were meant to stay keys had to be baked.
    bool hasLostKeys = false;
};

/// A scene's motion as glTF's animations.
class Animations {
public:
    /// With `baked`, there is one, of those frames. Otherwise there is one for each clip, the playing one first, and
    /// only what is not keys is baked.
    Animations(const Scene& scene, MeshLibrary library, const std::optional<TickRange>& baked, const Mat3& axes);

    struct Clip {
        /// Empty if the scene has none.
        QString name;
        TickRange frames;
        std::unique_ptr<const Evaluator> evaluator;
        /// The scene with no other clip's keys. It is null for the one that plays, whose evaluator is of the whole.
        std::unique_ptr<const Scene> scene;
    };
    const std::vector<Clip>& clips() const { return clips_; }
    const Rig& rig() const { return clips_.front().evaluator->rig(); }

    bool isTooMuchToBake() const;
    NodeMotion motionOf(Slot slot) const;

private:
    /// Nothing if the node has to be baked.
    std::optional<NodeMotion> keyedMotionOf(Slot slot) const;
    std::optional<NodeMotion> bakedMotionOf(Slot slot, Slot base) const;
    /// The node's keys that its other animators leave as they are, as a look-at does those of its position.
    Tracks keysThatHold(const Clip& clip, Slot slot, const Tracks& baked, bool& someDoNot) const;

    const Scene& scene_;
    bool keepsKeys_;
    Mat3 axes_;
    std::vector<Clip> clips_;
};

} // namespace orrery
