#pragma once

#include "app/eval_output.h"
#include "core/eval/evaluator.h"

namespace orrery {

/// Prints some of a rig's joints, under the names that --joint takes: NAME, or NODE:NAME where names repeat.
class JointOutput {
public:
    /// `listed` has indexes into the rig's joints. The values that the functions take are in its order.
    JointOutput(const Scene& scene, const Rig& rig, const std::vector<int>& listed);

    const QString& name(std::size_t which) const { return columns_[which].name; }

    /// One line a joint, for people.
    QString table(std::span<const double> values, const QString& indent = {}) const;
    /// {NAME: VALUE, ...}
    std::string jsonObject(std::span<const double> values) const;
    std::string csvHeading() const;
    /// All that is printed for one moment.
    std::string at(Layout layout, const Moment& moment, std::span<const double> values) const;

private:
    struct Column {
        NodeId node;
        QString name;
        bool turns;
    };

    const Scene& scene_;
    std::vector<Column> columns_;
};

} // namespace orrery
