#pragma once

#include "core/eval/rig.h"
#include "core/eval/rows.h"
#include "core/parallel.h"

namespace orrery {

/// frameFromNode for every slot of a rig, the world's included. It is cheap to copy, and never changes.
class Pose {
public:
    Pose() = default;
    explicit Pose(std::shared_ptr<const std::vector<Rows>> rows) : rows_(std::move(rows)) {}

    Affine operator[](Slot slot) const { return rows(slot).affine(); }
    const Rows& rows(Slot slot) const { return (*rows_)[slot]; }
    /// The same nodes in another frame.
    Pose seenThrough(const Affine& otherFromFrame) const {
        auto seen = std::make_shared<std::vector<Rows>>(*rows_);
        std::ranges::for_each(*seen, [left = Rows::of(otherFromFrame)](Rows& matrix) { matrix = left * matrix; });
        return Pose(std::move(seen));
    }

    bool operator==(const Pose& other) const {
        return std::ranges::equal(*rows_, *other.rows_, {}, &Rows::affine, &Rows::affine);
    }

private:
    std::shared_ptr<const std::vector<Rows>> rows_;
};

/// How a pose is worked out. None of it changes a bit of the result.
struct PoseOptions {
    int threads = usualThreadCount();
    bool wideVectors = true;
};

} // namespace orrery
