#pragma once

#include "core/scene/change.h"

/// What an undo step holds of a long list is only the part that differs from the scene's, so that changing one key of a
/// million costs one key. That is sound because a step is only ever undone or redone from the state that it left.
namespace orrery {

/// How many items two lists have in common at their two ends.
struct CommonEnds {
    std::size_t head = 0;
    std::size_t tail = 0;
};

/// Values that are to be swapped with the scene's.
class HeldValues {
public:
    explicit HeldValues(std::vector<ValueEdit> edits) : edits_(std::move(edits)) {}

    /// `swap` is given them whole, and leaves the scene's former values in their place.
    void swapWith(const Scene& scene, const std::function<void(std::vector<ValueEdit>&)>& swap);

private:
    std::vector<ValueEdit> edits_;
    /// The indexes of those that have been cut down.
    std::vector<std::pair<std::size_t, CommonEnds>> cut_;
};

/// A list of shapes or animators that is to be swapped with a node's.
class HeldParts {
public:
    explicit HeldParts(std::vector<Record> records) : records_(std::move(records)) {}

    void swapWith(std::vector<Record>& present);

private:
    std::vector<Record> records_;
    CommonEnds ends_;
};

} // namespace orrery
