#include "core/lesson/goal_search.h"

#include <QDeadlineTimer>

#include <random>

namespace orrery {
namespace {

constexpr int mostTrials = 20'000;
constexpr int trialsPerRound = 4000;

double costOf(const Solution& solution) {
    return solution.nearness.isMet ? -1 : std::isnan(solution.nearness.misses) ? INFINITY : solution.nearness.misses;
}

} // namespace

/// Differential evolution, which needs no slopes: a slider moves in notches, and a condition may only say yes or no.
Solution solve(const Goal& goal, const std::vector<Slider>& sliders, Scene scene, const Moment& moment,
               const QDeadlineTimer& deadline) {
    Evaluator evaluator(scene);
    std::vector<NodeId> owners;
    std::ranges::transform(sliders, std::back_inserter(owners),
                           [](const Slider& slider) { return slider.number.field.address.node; });
    const auto judged = [&](std::vector<double> values) {
        for (std::size_t index = 0; index < sliders.size(); ++index) {
            values[index] = sliders[index].nearest(values[index]);
            const auto [address, property, value] = sliders[index].number.editTo(scene, values[index]);
            scene.editRecord(address).setValue(*property, value);
        }
        evaluator.setRig(evaluator.rig().edited(scene, owners));
        return Solution{std::move(values), goal.nearness(scene, evaluator, moment)};
    };
    std::vector<double> start;
    std::ranges::transform(sliders, std::back_inserter(start),
                           [&](const Slider& slider) { return slider.number.valueIn(scene); });
    Solution best = judged(start);

    std::mt19937 random(1);
    const auto share = [&] { return static_cast<double>(random()) / std::mt19937::max(); };
    const std::size_t size = 10 + 5 * sliders.size();
    std::vector<Solution> population;
    for (int trial = 0; trial < mostTrials && !sliders.empty() && !best.nearness.isMet && !deadline.hasExpired();
         ++trial) {
        if (trial % trialsPerRound == 0) {
            population.clear();
        }
        const std::size_t rival = population.size() < size ? population.size() : random() % size;
        const std::array<std::size_t, 3> parents{random() % size, random() % size, random() % size};
        const double weight = 0.3 + 0.6 * share();
        std::vector<double> values;
        for (const Slider& slider : sliders) {
            const auto valueOf = [&](std::size_t member) { return population[member].values[values.size()]; };
            values.push_back(
                population.size() < size ? slider.step * std::lerp(slider.firstNotch, slider.lastNotch, share())
                : share() < 0.1          ? valueOf(rival) + slider.step * (4 * share() - 2)
                                         : valueOf(parents[0]) + weight * (valueOf(parents[1]) - valueOf(parents[2])));
        }
        const Solution tried = judged(std::move(values));
        if (rival == population.size()) {
            population.push_back(tried);
        } else if (costOf(tried) <= costOf(population[rival])) {
            population[rival] = tried;
        }
        best = costOf(tried) < costOf(best) ? tried : best;
    }
    return best;
}

} // namespace orrery
