#pragma once

#include "core/explain/motion.h"
#include "core/overlays/overlay.h"

#include <atomic>

namespace orrery {

/// The numbers of a plot.
struct Series {
    struct Curve {
        NodeId node;
        /// Nothing for a quantity of one number.
        std::optional<int> axis;
        /// "x", "Ball", "Ball x", a joint's name or nothing: what tells it from the others.
        QString name;
        /// For a joint: its place among its node's, and those of its limits that it has.
        int joint = 0;
        std::vector<double> limits = {};
        /// One for each tick. NaN where the frame has no inverse.
        std::vector<double> values = {};
    };

    /// Enough for an hour of a few edges at 100 Hz.
    static constexpr double mostRows = 4'000'000;

    /// It has no numbers yet.
    Series(const Scene& scene, const Record& plot, AngleUnit angles);
    Series(const Scene& scene, const Evaluator& evaluator, const Record& plot, AngleUnit angles, double lastTick,
           double mostSamples = mostRows);

    /// Covers the timeline up to `lastTick`: at every frame, and at every key and recorded sample on the way between
    /// the nodes and the frame. If those are more than `mostSamples`, it takes only some frames, and returns false. It
    /// needs no scene, and so can run in another thread.
    bool sample(const Evaluator& evaluator, double lastTick, double mostSamples,
                const std::atomic_bool* stop = nullptr);

    /// Between two rows it is on the line from one to the other.
    double valueAt(const Curve& curve, double tick) const;
    /// The rows from the last up to the first tick, to the first from the last tick on.
    std::pair<std::size_t, std::size_t> rowsOver(double firstTick, double lastTick) const;
    /// Where, between these two, a curve is farthest from its median there. For a speed, where it is highest.
    std::optional<double> peakBetween(double firstTick, double lastTick) const;

    /// With a header, at full precision.
    QByteArray csv() const;

    /// "Position of Ball in World", with the unit if there is one.
    QString title;
    Quantity quantity;
    double fps;
    std::vector<double> ticks;
    std::vector<Curve> curves;

private:
    bool isOfSpeed() const { return quantity == Quantity::Speed || quantity == Quantity::AngularSpeed; }
    void addJointCurves(const Scene& scene, NodeId id);
    std::vector<Slot> sampledNodes(const Evaluator& evaluator) const;
    bool chooseTicks(const Evaluator& evaluator, double end, double mostSamples);

    NodeId frame_;
    Notation angles_;
    /// By curve: where its node's angles start from, and what its joint's value is multiplied by.
    std::vector<Placement> placements_;
    std::vector<double> jointUnits_;
};

} // namespace orrery
