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

/// Asks for the memory a few items further on, which the processor is slow to do by itself among so many branches.
template <class Item>
const Item& readingAhead(const Item& item) {
#ifdef __GNUC__
    for (std::size_t line = 0; line < sizeof(Item); line += 64) {
        __builtin_prefetch(reinterpret_cast<const char*>(&item) + 2048 + line);
    }
#endif
    return item;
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
            const Row amounts = amountsFrom(wave + index);
            std::memcpy(&amounts_[index], &amounts, sizeof amounts);
            const Row squares = amounts * amounts;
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

    /// As Wave::valueAt, for lines and sines. Any other wave gives NaN.
    Row amountsFrom(int wave) const {
        const auto at = [wave](const std::vector<double>& numbers) { return loaded(&numbers[wave]); };
        const Curves& curves = kernel_.curves_;
        Row curve = at(curves.rates) * moment_.seconds;
        if (curves.hasSines) {
            const Row angle = 360 * moment_.seconds / at(curves.periods) + at(curves.phases);
            // An angle that needs reducing overflows here, and so gives NaN too.
            const Row zero = angle * (std::numeric_limits<double>::max() / largestPlainDegrees) * 0.0;
            curve += at(curves.amplitudes) * SinCosOf<Row>::degrees(angle).sin + zero;
        }
        return at(curves.offsets) + curve;
    }

    /// For the other kinds of wave, and for angles of very many turns.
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

Kernel::Kernel(const Rig& rig) : rig_(rig), steps_(rig.size()), firstWaves_(rig.size() + 1, rig.waveCount()) {
    for (auto* numbers : {&curves_.offsets, &curves_.rates, &curves_.amplitudes, &curves_.periods, &curves_.phases}) {
        // The last batch may read a few past the end.
        numbers->resize(rig.waveCount() + lanes, 1);
    }
    for (Slot slot = worldSlot; slot < rig.size(); ++slot) {
        update(slot);
    }
}

void Kernel::setCurve(int index, const Wave& wave) {
    const bool isLine = wave.track < 0 && wave.curve == linear::kind.behaviour.value;
    const bool isSine = wave.track < 0 && wave.curve == periodic::sine.behaviour.value;
    curves_.offsets[index] = isLine || isSine ? wave.offset : NAN;
    curves_.rates[index] = isLine ? wave.numbers[0] : 0;
    std::tie(curves_.amplitudes[index], curves_.periods[index], curves_.phases[index]) =
        std::tuple_cat(isSine ? wave.numbers : WaveNumbers{0, 1, 0});
    curves_.hasSines = curves_.hasSines || isSine;
}

void Kernel::update(Slot slot) {
    const Rig::Link& link = rig_.link(slot);
    Form form = link.hasBehaviours || link.keyed >= 0 ? Form::Other : Form::Product;
    for (int index = link.firstParentWave; index < link.endWave; ++index) {
        const Wave& wave = rig_.wave(index);
        setCurve(index, wave);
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

inline Rows Kernel::spinOf(Slot slot, Values& values) const {
    const auto [angle, s, c] = values.at(firstWaves_[slot]);
    const auto& [p, base, form] = steps_[slot];
    const Row x = form == Form::SpinX   ? Row{1, 0, 0, p.x}
                  : form == Form::SpinY ? Row{c, 0, s, p.x}
                                        : Row{c, -s, 0, p.x};
    const Row y = form == Form::SpinX   ? Row{0, c, -s, p.y}
                  : form == Form::SpinY ? Row{0, 1, 0, p.y}
                                        : Row{s, c, 0, p.y};
    const Row z = form == Form::SpinX   ? Row{0, s, c, p.z}
                  : form == Form::SpinY ? Row{-s, 0, c, p.z}
                                        : Row{0, 0, 1, p.z};
    return {x, y, z};
}

/// As Rig::posed.
inline Rows Kernel::productOf(Slot slot, Values& values) const {
    const Rig::Link& link = readingAhead(rig_.link(slot));
    const auto factor = [&](int wave) { return factorOf(readingAhead(rig_.wave(wave)), values.at(wave)); };
    Rows product = Rows::of(link.attach);
    // Asking for the node's first wave first keeps the batches in order.
    if (link.firstOwnWave > link.firstParentWave + 1) {
        values.at(link.firstParentWave);
    }
    for (int wave = link.firstOwnWave - 1; wave >= link.firstParentWave; --wave) {
        product = factor(wave) * product;
    }
    for (int wave = link.firstOwnWave; wave < link.firstScaleWave; ++wave) {
        product = product * factor(wave);
    }
    product = product * Rows::of(link.stretch, Vec3(0));
    for (int wave = link.firstScaleWave; wave < link.endWave; ++wave) {
        product = product * factor(wave);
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
            const auto& [position, base, form] = steps_[slot];
            const auto place = [&, base = base](const Rows& local) {
                if (views && views[base]) [[unlikely]] {
                    pose[slot] = Rows::of(views[slot] ? views[slot]->of({}) : views[base]->of(local.affine()));
                } else {
                    pose[slot] = pose[base] * local;
                }
            };
            if (form <= Form::SpinZ) {
                place(spinOf(slot, values));
            } else if (form == Form::Product) {
                place(productOf(slot, values));
            } else {
                place(Rows::of(rig_.local(slot, job.moment)));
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
    if (job.wideVectors && __builtin_cpu_supports("avx2")) {
        runWithAvx2(job, ranges);
    } else {
        runPlainly(job, ranges);
    }
}
#else
void Kernel::run(const Job& job, std::span<const SlotRange> ranges) const {
    runPlainly(job, ranges);
}
#endif

} // namespace orrery
