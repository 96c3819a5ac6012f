#pragma once

#include <map>
#include <string>
#include <vector>

namespace orrery {

/// Texts that steps have in common are written once, and known by their place in a list.
class Pool {
public:
    int add(std::string text) {
        const auto [entry, isNew] = places_.try_emplace(std::move(text), static_cast<int>(order_.size()));
        if (isNew) {
            order_.push_back(&entry->first);
        }
        return entry->second;
    }

    /// In square brackets, with commas between.
    std::string list() const {
        std::string text = "[";
        for (const std::string* item : order_) {
            text.append(text.size() == 1 ? "" : ",\n").append(*item);
        }
        return text + ']';
    }

private:
    std::map<std::string, int> places_;
    std::vector<const std::string*> order_;
};

} // namespace orrery
