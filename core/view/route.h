#pragma once

#include "core/motion/path_curve.h"
#include "core/view/posed_scene.h"
#include "core/view/projection.h"

namespace orrery {

/// What leads a node about in the frame that it is placed in: the points of its path, or else its position keys.
class Route {
public:
    static std::optional<Route> of(const Scene& scene, const Rig& rig, Slot slot);
    static std::optional<Route> ofPath(const Scene& scene, const Rig& rig, Slot slot);

    const Address& animator() const { return animator_; }
    bool isPath() const { return path_ != nullptr; }
    bool isClosed() const { return path_ && path_->isClosed(); }
    int size() const;
    Vec3 point(int index) const;

    /// The curve at a count of points: 1.5 lies between the second and the third.
    Vec3 at(double count) const;

    /// Counts of points, both included. A closed path ends at its size.
    struct Stretch {
        int first;
        int last;
    };
    Stretch whole() const { return {0, size() - (isClosed() ? 0 : 1)}; }
    /// The whole, unless there are so many keys that only those about this time can be told apart.
    Stretch around(double seconds) const;
    /// At most about `most` counts, between which the curve can be drawn with straight lines.
    std::vector<double> samples(const Stretch& stretch, int most) const;

    /// The animation frame of a key.
    double tickOf(int index) const { return keys_->times.all()[index] * fps_; }
    /// Null for a path.
    const KeyframeCurve* keys() const { return keys_.get(); }

private:
    Address animator_;
    std::shared_ptr<const KeyframeCurve> keys_;
    std::shared_ptr<const PathCurve> path_;
    Numbers points_;
    double fps_ = 1;
};

/// The shown nodes that a path carries, and their paths. Of very many there are only the first.
std::vector<std::pair<Slot, Route>> shownPaths(const PosedScene& posed);
/// The same, without that of the camera that the picture is taken through.
std::vector<std::pair<Slot, Route>> shownRails(const PosedScene& posed, const Projection& projection);

} // namespace orrery
