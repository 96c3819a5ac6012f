#include "core/eval/kernel.h"

#include <cstring>

namespace orrery {

namespace {

constexpr int lanes = 4;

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

/// The loop is flattened, and must not take in the whole evaluator.
[[gnu::noinline]] Affine unconstrainedOf(const Evaluator& evaluator, Slot slot, Moment moment) {
    return evaluator.unconstrained(slot, moment);
}

} // namespace

/// As Factor::matrixFor.
inline Rows Kernel::matrixOf(const Wave& wave, const WaveValue& value) {
    const Vec3& n = wave.axis;
    if (wave.type == Factor::Type::Slide) {
        return Rows::of(Mat3(1.0), n * value.amount);
    }
    if (wave.type == Factor::Type::AxisScale) {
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

/// The values of a run of waves, with their sines and cosines, worked out a batch at a time.
class Kernel::Values {
public:
    Values(const Kernel& kernel, const Job& job, int endWave)
        : kernel_(kernel), evaluator_(job.evaluator), moment_(job.moment), endWave_(endWave) {}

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
                askEvaluator(index);
            }
        }
        for (int index = 0; index < end_ - first_; index += lanes) {
            const auto turns = SinCosOf<Row>::degrees(loaded(&amounts_[index]));
            std::memcpy(&sines_[index], &turns.sin, sizeof turns.sin);
            std::memcpy(&cosines_[index], &turns.cos, sizeof turns.cos);
        }
    }

    /// As WaveChannel::at, for lines and sines. Any other wave gives NaN.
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
    [[gnu::noinline]] void askEvaluator(int firstLane) {
        for (int index = firstLane; index < std::min(firstLane + lanes, end_ - first_); ++index) {
            if (!(std::abs(amounts_[index]) < largestPlainDegrees)) {
                const Wave& wave = kernel_.waves_[first_ + index];
                const double amount = evaluator_.valueOf(wave.slot, *wave.factor, moment_).x;
                amounts_[index] = wave.type == Factor::Type::Turn ? reducedDegrees(amount) : amount;
            }
        }
    }

    const Kernel& kernel_;
    const Evaluator& evaluator_;
    Moment moment_;
    int endWave_;
    int first_ = 0;
    int end_ = 0;
    std::array<double, batch> amounts_;
    std::array<double, batch> sines_;
    std::array<double, batch> cosines_;
};

/// The values of keys and recorded edges at one time.
class Kernel::Keys {
public:
    explicit Keys(double seconds) : seconds_(seconds) {}

    Vec3 vectorOf(const Feed& feed) {
        return feed.values ? placeIn(feed).vectorIn(feed.values) : Vec3(feed.factor->ownValue(seconds_));
    }

    Mat3 turnOf(const Feed& feed) {
        return feed.values ? rotationOf(placeIn(feed).rotationIn(feed.values)) : otherTurnOf(feed.factor);
    }

    /// Each node's keys lie in memory of their own, which the processor cannot foresee.
    void readAhead([[maybe_unused]] const Feed& rotation) const {
#ifdef __GNUC__
        if (rotation.times == times_ && times_) {
            __builtin_prefetch(rotation.values + 4 * place_->from);
            __builtin_prefetch(rotation.values + 4 * place_->to + 3);
        }
#endif
    }

private:
    const KeyPlace& placeIn(const Feed& feed) {
        if (std::exchange(times_, feed.times) != feed.times) {
            place_.emplace(*times_, seconds_);
        }
        return *place_;
    }

    [[gnu::noinline]] Mat3 otherTurnOf(const Factor* factor) const {
        if (factor->type == Factor::Type::Quaternion) {
            return rotationOf(factor->ownValue(seconds_));
        }
        const glm::dvec4 angles = std::get<KeyframeChannel>(factor->channel).curve->at(seconds_);
        return productOf({factor, 3},
                         [&](const Factor& turn) {
                             return turn.matrixFor(angles[*std::get<KeyframeChannel>(turn.channel).component]);
                         })
            .linear;
    }

    double seconds_;
    const std::span<const double>* times_ = nullptr;
    std::optional<KeyPlace> place_;
};

Kernel::Kernel(const Rig& rig, int block) : block_(rig.blocks()[block]), firstSlot_(block * Rig::Block::size) {
    const std::size_t count = block_->starts.size() - 1;
    entries_.reserve(count);
    waves_.reserve(count);
    for (auto* numbers : {&curves_.offsets, &curves_.rates, &curves_.amplitudes, &curves_.periods, &curves_.phases}) {
        numbers->reserve(count + lanes);
    }
    for (Slot slot = firstSlot_; entries_.size() < count; ++slot) {
        addNode(slot, rig.parent(slot), rig.factors(slot));
        firstWaves_.push_back(static_cast<int>(waves_.size()));
    }
    // The last batch may read a few past the end.
    for (int lane = 0; lane < lanes; ++lane) {
        addCurve(0, {});
    }
}

void Kernel::addNode(Slot slot, Slot parent, std::span<const Factor> factors) {
    using Role = Factor::Role;
    const auto isStill = [](const Factor& factor) {
        return factor.isFedBy<ConstantChannel>() || factor.isFedBy<JointChannel>();
    };
    const auto fits = [](const Factor& factor) {
        const bool isOwn =
            factor.role != Role::InParent && factor.role != Role::InOwn && factor.role != Role::AfterScale;
        return isOwn ? factor.hasOwnValue() : factor.isFedBy<WaveChannel>() || factor.isFedBy<JointChannel>();
    };
    // What is keyed is put in later.
    const auto folded = [&](Role first, Role last) {
        return productOf(withRoles(factors, first, last), [](const Factor& factor) {
            return factor.isFedBy<ConstantChannel>() ? factor.constantMatrix() : Affine();
        });
    };
    Entry& entry =
        entries_.emplace_back(Entry{Vec3(0), parent, Form::Other, !std::ranges::all_of(factors, isStill), 0});
    if (!std::ranges::all_of(factors, fits)) {
        entry.form = factors.front().role == Role::Constraint ? Form::Constrained : Form::Other;
        return;
    }
    const bool hasPosition = !factors.empty() && factors.front().role == Role::Position;
    const Keyed keyed{feedOf(factors, Role::Rotation), feedOf(factors, Role::Position), feedOf(factors, Role::Scale),
                      static_cast<int>(products_.size())};
    if (hasPosition && !keyed.position.factor) {
        entry.position = std::get<ConstantChannel>(factors.front().channel).value;
    }
    if (std::ssize(factors) == hasPosition + 1 && !keyed.position.factor) {
        const Factor& last = factors.back();
        for (int axis = 0; axis < 3 && last.role == Role::InOwn && last.type == Factor::Type::Turn; ++axis) {
            if (last.axis == unitAxis(axis) && last.center == Vec3(0)) {
                entry.form = static_cast<Form>(axis);
                addWaves(slot, factors, Role::InOwn);
                return;
            }
        }
    }
    if (keyed.rotation.factor || keyed.position.factor || keyed.scale.factor) {
        const bool isBare =
            keyed.rotation.factor && withRoles(factors, Role::Position, Role::Rotation).size() == factors.size();
        entry.form = isBare ? Form::Keyed : Form::KeyedProduct;
        entry.item = static_cast<std::uint16_t>(keyed_.size());
        keyed_.push_back(keyed);
    } else {
        entry.form = Form::Product;
        entry.item = static_cast<std::uint16_t>(products_.size());
    }
    if (entry.form != Form::Keyed) {
        products_.push_back({folded(Role::Position, Role::Rotation), folded(Role::Shear, Role::Scale).linear,
                             addWaves(slot, factors, Role::InParent), addWaves(slot, factors, Role::InOwn)});
        addWaves(slot, factors, Role::AfterScale);
    }
}

Kernel::Feed Kernel::feedOf(std::span<const Factor> factors, Factor::Role role) {
    const std::span<const Factor> own = withRoles(factors, role, role);
    if (own.empty() || own.front().isFedBy<ConstantChannel>()) {
        return {};
    }
    const auto* keys = std::get_if<KeyframeChannel>(&own.front().channel);
    if (!keys || keys->component || !keys->curve->isLinear()) {
        return {&own.front()};
    }
    const std::span<const double> times = keys->curve->times.all();
    if (keyTimes_.empty() ||
        (times.data() != keyTimes_.back().data() && !std::ranges::equal(times, keyTimes_.back()))) {
        keyTimes_.push_back(times);
    }
    return {&own.front(), keys->curve->values.all().data(), &keyTimes_.back()};
}

int Kernel::addWaves(Slot slot, std::span<const Factor> factors, Factor::Role role) {
    for (const Factor& factor : withRoles(factors, role, role)) {
        waves_.push_back({factor.axis, factor.center, factor.type, slot, &factor});
        const auto* wave = std::get_if<WaveChannel>(&factor.channel);
        if (wave && wave->curve->lineAndSine && factor.clock.keyCode == 0) {
            addCurve(wave->offset, wave->curve->lineAndSine(wave->numbers));
        } else {
            addCurve(NAN, {});
        }
    }
    return static_cast<int>(waves_.size());
}

void Kernel::addCurve(double offset, const LineAndSine& curve) {
    curves_.offsets.push_back(offset);
    curves_.rates.push_back(curve.rate);
    curves_.amplitudes.push_back(curve.amplitude);
    curves_.periods.push_back(curve.period);
    curves_.phases.push_back(curve.phase);
    curves_.hasSines = curves_.hasSines || curve.amplitude != 0;
}

inline Rows Kernel::spinOf(int index, Values& values) const {
    const auto [angle, s, c] = values.at(firstWaves_[index]);
    const Vec3& p = entries_[index].position;
    const Form form = entries_[index].form;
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

inline Rows Kernel::keyedOf(int index, Keys& keys) const {
    constexpr std::size_t nodesAhead = 8;
    const Entry& entry = entries_[index];
    const Keyed& keyed = keyed_[entry.item];
    keys.readAhead(keyed_[std::min(entry.item + nodesAhead, keyed_.size() - 1)].rotation);
    return Rows::of(keys.turnOf(keyed.rotation),
                    keyed.position.factor ? keys.vectorOf(keyed.position) : entry.position);
}

inline Rows Kernel::keyedProductOf(int index, Keys& keys, Values& values) const {
    const Keyed& keyed = keyed_[entries_[index].item];
    Product folded = products_[keyed.product];
    if (keyed.position.factor) {
        folded.positionAndRotation.origin = keys.vectorOf(keyed.position);
    }
    if (keyed.rotation.factor) {
        folded.positionAndRotation.linear = keys.turnOf(keyed.rotation);
    }
    if (keyed.scale.factor) {
        folded.shearAndScale *= scaling(keys.vectorOf(keyed.scale));
    }
    return foldedProductOf(index, folded, values);
}

/// As productOf.
inline Rows Kernel::foldedProductOf(int index, const Product& folded, Values& values) const {
    const int firstWave = firstWaves_[index];
    const auto factor = [&](int wave) { return matrixOf(readingAhead(waves_[wave]), values.at(wave)); };
    Rows product = Rows::of(folded.positionAndRotation);
    // Asking for the node's first wave first keeps the batches in order.
    if (folded.firstOwnWave > firstWave + 1) {
        values.at(firstWave);
    }
    for (int wave = folded.firstOwnWave - 1; wave >= firstWave; --wave) {
        product = factor(wave) * product;
    }
    for (int wave = folded.firstOwnWave; wave < folded.firstScaleWave; ++wave) {
        product = product * factor(wave);
    }
    product = product * Rows::of(folded.shearAndScale, Vec3(0));
    for (int wave = folded.firstScaleWave; wave < firstWaves_[index + 1]; ++wave) {
        product = product * factor(wave);
    }
    return product;
}

inline void Kernel::runRange(const Job& job, SlotRange range) const {
    Values values(*this, job, firstWaves_[range.end - firstSlot_]);
    Keys keys(job.moment.seconds);
    for (Slot slot = range.first, index = slot - firstSlot_; slot < range.end; ++slot, ++index) {
        if (const Entry& entry = entries_[index]; entry.form <= Form::SpinZ) {
            place(job, slot, entry.parent, spinOf(index, values));
        } else if (entry.form == Form::Product) {
            place(job, slot, entry.parent, foldedProductOf(index, readingAhead(products_[entry.item]), values));
        } else if (entry.form == Form::Keyed) {
            place(job, slot, entry.parent, keyedOf(index, keys));
        } else if (entry.form == Form::KeyedProduct) {
            place(job, slot, entry.parent, keyedProductOf(index, keys, values));
        } else if (entry.form == Form::Other) {
            place(job, slot, entry.parent, Rows::of(unconstrainedOf(job.evaluator, slot, job.moment)));
        }
    }
}

/// With a copy of the job, the compiler need not read it again after each write to the pose.
inline void Kernel::runRanges(Blocks blocks, Job job, std::span<const SlotRange> ranges) {
    for (auto [first, end] : ranges) {
        for (int block = first / Rig::Block::size; first < end; first = ++block * Rig::Block::size) {
            blocks[block]->runRange(job, {first, std::min(end, (block + 1) * Rig::Block::size)});
        }
    }
}

[[gnu::flatten]] void Kernel::runPlainly(Blocks blocks, const Job& job, std::span<const SlotRange> ranges) {
    runRanges(blocks, job, ranges);
}

#if defined(__GNUC__) && defined(__x86_64__)
[[gnu::flatten, gnu::target("avx2")]] void Kernel::runWithAvx2(Blocks blocks, const Job& job,
                                                               std::span<const SlotRange> ranges) {
    runRanges(blocks, job, ranges);
}

void Kernel::run(Blocks blocks, const Job& job, std::span<const SlotRange> ranges) {
    (job.wideVectors && __builtin_cpu_supports("avx2") ? runWithAvx2 : runPlainly)(blocks, job, ranges);
}
#else
void Kernel::run(Blocks blocks, const Job& job, std::span<const SlotRange> ranges) {
    runPlainly(blocks, job, ranges);
}
#endif

} // namespace orrery
