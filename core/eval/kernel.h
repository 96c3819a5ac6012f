#pragma once

#include "core/eval/evaluator.h"

#include <deque>

namespace orrery {

struct SlotRange {
    Slot first;
    Slot end;
};

/// The loop that multiplies each node's local matrix onto its base's, for one block of a rig. It folds the constants of
/// each list of factors, and gives the same numbers as the evaluator's plain arithmetic several times as fast.
class Kernel {
public:
    Kernel(const Rig& rig, int block);
    Q_DISABLE_COPY_MOVE(Kernel)
    ~Kernel() = default;

    const Rig::Block* block() const { return block_.get(); }
    /// Its local matrix changes with time, even if its joints stand still.
    bool moves(Slot slot) const { return entries_[slot - firstSlot_].moves; }

    struct Job {
        const Evaluator& evaluator;
        Moment moment;
        /// By slot. The bases of the nodes in the range must be there already, or come earlier in the range.
        Rows* pose;
        /// By slot, for the frame and its ancestors. It is empty in the world's frame.
        std::span<const AncestorView* const> views;
        /// Use AVX2 if the processor has it.
        bool wideVectors;
    };
    /// `blocks` has a kernel for each block. The nodes that have constraints must be in the pose already.
    static void run(std::span<const std::optional<Kernel>> blocks, const Job& job, std::span<const SlotRange> ranges);
    /// Puts one node in the pose, whose base is there.
    static void place(const Job& job, Slot slot, Slot base, const Rows& local) {
        if (!job.views.empty() && job.views[base]) [[unlikely]] {
            job.pose[slot] = Rows::of(job.views[slot] ? job.views[slot]->of({}) : job.views[base]->of(local.affine()));
        } else {
            job.pose[slot] = job.pose[base] * local;
        }
    }

private:
    enum class Form : std::uint8_t {
        /// T(position) and one turn about an axis of its own. All that it needs is in its entry.
        SpinX,
        SpinY,
        SpinZ,
        /// Any product of constants, waves and joints.
        Product,
        /// Nothing but a position and a rotation, of which the rotation is keyed or recorded.
        Keyed,
        /// A product in which the position, the rotation or the scale is.
        KeyedProduct,
        /// It has formulas or a correction, and is left to the evaluator.
        Other,
        Constrained,
    };
    /// A large scene is bound by memory, so this is small.
    struct Entry {
        Vec3 position;
        Slot parent;
        Form form;
        bool moves;
        /// Among the products or, for the two forms that are keyed, among those.
        std::uint16_t item;
    };
    /// One of a node's own values, where keys or a recorded edge stand in for it.
    struct Feed {
        /// Null where it is constant. For angles, it is the first of three.
        const Factor* factor = nullptr;
        /// Null unless it has linear keys.
        const double* values = nullptr;
        /// Nodes whose keys have the same times share one list, so that one search serves them all.
        const std::span<const double>* times = nullptr;
    };
    struct Keyed {
        Feed rotation;
        Feed position;
        Feed scale;
        int product;
    };
    /// The node's waves are one run: those in its parent, those in its own frame, and those after the scale.
    struct Product {
        Affine positionAndRotation;
        Mat3 shearAndScale;
        int firstOwnWave;
        int firstScaleWave;
    };
    /// A factor that one number drives.
    struct Wave {
        Vec3 axis;
        Vec3 center;
        Factor::Type type;
        Slot slot;
        const Factor* factor;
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
    struct WaveValue {
        double amount;
        double sin;
        double cos;
    };
    class Values;
    class Keys;

    void addNode(Slot slot, Slot parent, std::span<const Factor> factors);
    Feed feedOf(std::span<const Factor> factors, Factor::Role role);
    /// Returns the number of waves that there are then.
    int addWaves(Slot slot, std::span<const Factor> factors, Factor::Role role);
    void addCurve(double offset, const LineAndSine& curve);

    void runRange(const Job& job, SlotRange range) const;
    using Blocks = std::span<const std::optional<Kernel>>;
    static void runPlainly(Blocks blocks, const Job& job, std::span<const SlotRange> ranges);
    static void runWithAvx2(Blocks blocks, const Job& job, std::span<const SlotRange> ranges);
    static void runRanges(Blocks blocks, Job job, std::span<const SlotRange> ranges);
    Rows spinOf(int index, Values& values) const;
    Rows keyedOf(int index, Keys& keys) const;
    Rows keyedProductOf(int index, Keys& keys, Values& values) const;
    Rows foldedProductOf(int index, const Product& folded, Values& values) const;
    static Rows matrixOf(const Wave& wave, const WaveValue& value);

    std::shared_ptr<const Rig::Block> block_;
    Slot firstSlot_;
    std::vector<Entry> entries_;
    /// By entry, with one more at the end.
    std::vector<int> firstWaves_{0};
    std::vector<Product> products_;
    std::vector<Keyed> keyed_;
    std::deque<std::span<const double>> keyTimes_;
    std::vector<Wave> waves_;
    Curves curves_;
};

} // namespace orrery
