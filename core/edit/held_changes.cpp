#include "core/edit/held_changes.h"

#include <ranges>

namespace orrery {
namespace {

/// A shorter list is not worth the search.
constexpr std::size_t fewestToCut = 64;

template <class Item>
CommonEnds commonEndsOf(std::span<const Item> one, std::span<const Item> other) {
    const std::size_t head = std::ranges::mismatch(one, other).in1 - one.begin();
    const auto rest = one.subspan(head) | std::views::reverse;
    return {head, static_cast<std::size_t>(std::ranges::mismatch(rest, other.subspan(head) | std::views::reverse).in1 -
                                           rest.begin())};
}

template <class Item>
std::vector<Item> middleOf(std::span<const Item> list, const CommonEnds& ends) {
    return {list.begin() + ends.head, list.end() - ends.tail};
}

template <class Item>
std::vector<Item> withEndsOf(std::span<const Item> list, const CommonEnds& ends, std::span<const Item> middle) {
    std::vector<Item> whole;
    whole.reserve(ends.head + middle.size() + ends.tail);
    for (const std::span<const Item> part : {list.first(ends.head), middle, list.last(ends.tail)}) {
        whole.insert(whole.end(), part.begin(), part.end());
    }
    return whole;
}

} // namespace

void HeldValues::swapWith(const Scene& scene, const std::function<void(std::vector<ValueEdit>&)>& swap) {
    const auto presentOf = [&](const ValueEdit& edit) {
        return std::get_if<Numbers>(&scene.record(edit.address).value(*edit.property));
    };
    for (const auto& [index, ends] : std::exchange(cut_, {})) {
        const Numbers held = std::get<Numbers>(edits_[index].value);
        edits_[index].value = Numbers(withEndsOf(presentOf(edits_[index])->all(), ends, held.all()), held.width());
    }
    swap(edits_);
    for (std::size_t index = 0; index < edits_.size(); ++index) {
        const auto* held = std::get_if<Numbers>(&edits_[index].value);
        if (const Numbers* present = held && held->all().size() >= fewestToCut ? presentOf(edits_[index]) : nullptr) {
            const CommonEnds ends = commonEndsOf(held->all(), present->all());
            // One that differs all over may be shared with others, and is better held as it is.
            if (2 * (ends.head + ends.tail) > held->all().size()) {
                edits_[index].value = Numbers(middleOf(held->all(), ends), held->width());
                cut_.emplace_back(index, ends);
            }
        }
    }
}

void HeldParts::swapWith(std::vector<Record>& present) {
    std::vector<Record> next =
        ends_.head + ends_.tail == 0 ? std::move(records_) : withEndsOf<Record>(present, ends_, records_);
    const std::vector<Record> former = std::exchange(present, std::move(next));
    ends_ = commonEndsOf<Record>(former, present);
    records_ = middleOf<Record>(former, ends_);
}

} // namespace orrery
