#pragma once

#include "core/eval/rig.h"
#include "core/eval/rows.h"

namespace orrery {

/// frameFromAncestor, kept as a shift and then a linear map. Two origins that are far away but close to each other
/// then cancel before anything is rounded.
struct AncestorView {
    Slot ancestor;
    Mat3 linear{1.0};
    /// The frame's origin in the ancestor's coordinates.
    Vec3 origin{0.0};

    Affine of(const Affine& ancestorFromNode) const {
        return {linear * ancestorFromNode.linear, linear * (ancestorFromNode.origin - origin)};
    }
    bool operator==(const AncestorView&) const = default;
};

struct SlotRange {
    Slot first;
    Slot end;
};

/// The loop that multiplies each node's local matrix onto its base's. It gives the same numbers as Rig::local and
/// Affine's product, several times as fast.
class Kernel {
public:
    explicit Kernel(const Rig& rig);
    /// Takes in what Rig::update has changed.
    void update(Slot slot);

    struct Job {
        Moment moment;
        /// By slot. The bases of the nodes in the ranges must be there already, or come earlier in the ranges.
        Rows* pose;
        /// By slot, for the frame and its ancestors. It is empty in the world's frame.
        std::span<const AncestorView* const> views;
        /// Use AVX2 if the processor has it.
        bool wideVectors;
    };
    void run(const Job& job, std::span<const SlotRange> ranges) const;

private:
    enum class Form : std::uint8_t {
        /// T(position) and one turn about an axis of its own. All that it needs is in its step.
        SpinX,
        SpinY,
        SpinZ,
        /// Any product of waves and own values.
        Product,
        /// It has keyframes, formulas or behaviours, and is left to the rig.
        Other,
    };
    /// A large scene is bound by memory, so this is small.
    struct Step {
        Vec3 position;
        Slot base;
        Form form;
    };
    /// By wave: offset + rate * t + amplitude * sin(360 * t / period + phase). The offset of any other wave is NaN.
    struct Curves {
        std::vector<double> offsets;
        std::vector<double> rates;
        std::vector<double> amplitudes;
        std::vector<double> periods;
        std::vector<double> phases;
        bool hasSines = false;
    };
    class Values;

    void setCurve(int index, const Wave& wave);

    void runRanges(const Job& job, std::span<const SlotRange> ranges) const;
    void runPlainly(const Job& job, std::span<const SlotRange> ranges) const;
    void runWithAvx2(const Job& job, std::span<const SlotRange> ranges) const;
    Rows spinOf(Slot slot, Values& values) const;
    Rows productOf(Slot slot, Values& values) const;

    const Rig& rig_;
    std::vector<Step> steps_;
    /// By slot, with one more at the end.
    std::vector<int> firstWaves_;
    Curves curves_;
};

} // namespace orrery
