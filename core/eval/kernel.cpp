#include "core/eval/kernel.h"

#include "core/animators/kinds.h"

#include <cstring>

namespace orrery {

namespace {

constexpr int lanes = 4;

struct WaveValue {
    double amount;
    double sin;
    double cos;
};

Row loaded(const double* numbers) {
    Row row;
    std::memcpy(&row, numbers, sizeof row);
    return row;
}

/// As Wave::factorFor.
Rows factorOf(const Wave& wave, const WaveValue& value) {
    const Vec3& n = wave.axis;
    if (wave.channel == Channel::Move) {
        return Rows::of(Mat3(1.0), n * value.amount);
    }
    if (wave.channel == Channel::Scale) {
        const auto along = [&](double component) { return component == 0 ? 1 : value.amount; };
        return {Row{along(n.x), 0, 0, 0}, Row{0, along(n.y), 0, 0}, Row{0, 0, along(n.z), 0}};
    }
    const Row axis{n.x, n.y, n.z, 0};
    const auto row = [&](double component, const Row& unit, const Row& across) {
        return component * axis + value.cos * (unit - component * axis) + value.sin * across;
    };
    const Rows turn{row(n.x, Row{1, 0, 0, 0}, Row{0, -n.z, n.y, 0}), row(n.y, Row{0, 1, 0, 0}, Row{n.z, 0, -n.x, 0}),
                    row(n.z, Row{0, 0, 1, 0}, Row{-n.y, n.x, 0, 0})};
    if (wave.center == Vec3(0)) {
        return turn;
    }
    const Mat3 linear = turn.affine().linear;
    return Rows::of(linear, wave.center - linear * wave.center);
}

} // namespace

/// The values of a run of waves, with their sines and cosines, worked out a batch at a time.
class Kernel::Values {
public:
    Values(const Kernel& kernel, const Moment& moment) : kernel_(kernel), moment_(moment) {}

    void startRun(int endWave) { endWave_ = endWave; }

    WaveValue at(int wave) {
        if (wave < first_ || wave >= end_) [[unlikely]] {
            fillFrom(wave);
        }
        return {amounts_[wave - first_], sines_[wave - first_], cosines_[wave - first_]};
    }

private:
    static constexpr int batch = 64;

    void fillFrom(int wave) {
        first_ = wave;
        end_ = std::min(endWave_, wave + batch);
        for (int index = 0; index < end_ - first_; index += lanes) {
            const Row straight =
                loaded(&kernel_.offsets_[wave + index]) + loaded(&kernel_.rates_[wave + index]) * moment_.seconds;
            std::memcpy(&amounts_[index], &straight, sizeof straight);
            const Row squares = straight * straight;
            if (!(squares[0] + squares[1] + squares[2] + squares[3] < largestPlainDegrees * largestPlainDegrees / 2)) {
                askRig(index);
            }
        }
        for (int index = 0; index < end_ - first_; index += lanes) {
            const auto turns = SinCosOf<Row>::degrees(loaded(&amounts_[index]));
            std::memcpy(&sines_[index], &turns.sin, sizeof turns.sin);
            std::memcpy(&cosines_[index], &turns.cos, sizeof turns.cos);
        }
    }

    /// For curves, and for angles of many turns.
    [[gnu::noinline]] void askRig(int firstLane) {
        for (int index = firstLane; index < std::min(firstLane + lanes, end_ - first_); ++index) {
            const Wave& wave = kernel_.rig_.wave(first_ + index);
            if (!(std::abs(amounts_[index]) < largestPlainDegrees) && !wave.formula) {
                const double amount = kernel_.rig_.valueOf(wave, moment_);
                amounts_[index] = wave.channel == Channel::Rotate ? reducedDegrees(amount) : amount;
            }
        }
    }

    const Kernel& kernel_;
    Moment moment_;
    int endWave_ = 0;
    int first_ = 0;
    int end_ = 0;
    std::array<double, batch> amounts_;
    std::array<double, batch> sines_;
    std::array<double, batch> cosines_;
};

Kernel::Kernel(const Rig& rig)
    : rig_(rig), steps_(rig.size()), firstWaves_(rig.size() + 1, rig.waveCount()), rates_(rig.waveCount() + lanes),
      offsets_(rates_.size()) {
    for (Slot slot = worldSlot; slot < rig.size(); ++slot) {
        update(slot);
    }
}

void Kernel::update(Slot slot) {
    const Rig::Link& link = rig_.link(slot);
    Form form = link.hasBehaviours || link.keyed >= 0 ? Form::Other : Form::Product;
    for (int index = link.firstParentWave; index < link.endWave; ++index) {
        const Wave& wave = rig_.wave(index);
        rates_[index] = wave.curve == linear::kind.behaviour.value && wave.track < 0 ? wave.numbers[0] : NAN;
        offsets_[index] = wave.offset;
        form = wave.formula ? Form::Other : form;
    }
    if (form == Form::Product && link.firstOwnWave == link.firstParentWave && link.endWave == link.firstOwnWave + 1 &&
        link.attach.linear == Mat3(1.0) && link.stretch == Mat3(1.0)) {
        const Wave& wave = rig_.wave(link.firstOwnWave);
        for (int axis = 0; axis < 3 && wave.channel == Channel::Rotate && wave.center == Vec3(0); ++axis) {
            form = wave.axis == unitAxis(axis) ? static_cast<Form>(axis) : form;
        }
    }
    steps_[slot] = {link.attach.origin, rig_.base(slot), form};
    firstWaves_[slot] = link.firstParentWave;
}

/// As Rig::posed.
inline Rows Kernel::localOf(Slot slot, Values& values, const Moment& moment) const {
    const Step& step = steps_[slot];
    if (step.form <= Form::SpinZ) {
        const auto [angle, s, c] = values.at(firstWaves_[slot]);
        const Vec3& p = step.position;
        return step.form == Form::SpinY   ? Rows{Row{c, 0, s, p.x}, Row{0, 1, 0, p.y}, Row{-s, 0, c, p.z}}
               : step.form == Form::SpinX ? Rows{Row{1, 0, 0, p.x}, Row{0, c, -s, p.y}, Row{0, s, c, p.z}}
                                          : Rows{Row{c, -s, 0, p.x}, Row{s, c, 0, p.y}, Row{0, 0, 1, p.z}};
    }
    if (step.form == Form::Other) {
        return Rows::of(rig_.local(slot, moment));
    }
    const Rig::Link& link = rig_.link(slot);
    Rows product = Rows::of(link.attach);
    // Asking for the node's first wave first keeps the batches in order.
    if (link.firstOwnWave > link.firstParentWave + 1) {
        values.at(link.firstParentWave);
    }
    for (int wave = link.firstOwnWave - 1; wave >= link.firstParentWave; --wave) {
        product = factorOf(rig_.wave(wave), values.at(wave)) * product;
    }
    for (int wave = link.firstOwnWave; wave < link.firstScaleWave; ++wave) {
        product = product * factorOf(rig_.wave(wave), values.at(wave));
    }
    product = product * Rows::of(link.stretch, Vec3(0));
    for (int wave = link.firstScaleWave; wave < link.endWave; ++wave) {
        product = product * factorOf(rig_.wave(wave), values.at(wave));
    }
    return product;
}

inline void Kernel::runRanges(const Job& job, std::span<const SlotRange> ranges) const {
    Values values(*this, job.moment);
    Rows* const pose = job.pose;
    const AncestorView* const* const views = job.views.empty() ? nullptr : job.views.data();
    for (const auto [first, end] : ranges) {
        values.startRun(firstWaves_[end]);
        for (Slot slot = first; slot < end; ++slot) {
            const Slot base = steps_[slot].base;
            const Rows local = localOf(slot, values, job.moment);
            if (views && views[base]) [[unlikely]] {
                pose[slot] = Rows::of(views[slot] ? views[slot]->of({}) : views[base]->of(local.affine()));
            } else {
                pose[slot] = pose[base] * local;
            }
        }
    }
}

[[gnu::flatten]] void Kernel::runPlainly(const Job& job, std::span<const SlotRange> ranges) const {
    runRanges(job, ranges);
}

#if defined(__GNUC__) && defined(__x86_64__)
[[gnu::flatten, gnu::target("avx2")]] void Kernel::runWithAvx2(const Job& job,
                                                               std::span<const SlotRange> ranges) const {
    runRanges(job, ranges);
}

void Kernel::run(const Job& job, std::span<const SlotRange> ranges) const {
    job.wideVectors&& __builtin_cpu_supports("avx2") ? runWithAvx2(job, ranges) : runPlainly(job, ranges);
}
#else
void Kernel::run(const Job& job, std::span<const SlotRange> ranges) const {
    runPlainly(job, ranges);
}
#endif

} // namespace orrery
