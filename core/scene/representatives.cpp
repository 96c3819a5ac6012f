#include "core/scene/representatives.h"

#include <algorithm>

namespace orrery {

namespace {

/// A bit for each component in which the two differ.
unsigned differences(const Value& first, const Value& other) {
    const auto bits = [](const auto& differ) {
        unsigned found = 0;
        for (int component = 0; component < differ.length(); ++component) {
            found |= differ[component] ? 1U << component : 0;
        }
        return found;
    };
    if (const auto* vector = std::get_if<Vec3>(&first)) {
        return bits(glm::notEqual(*vector, std::get<Vec3>(other)));
    }
    if (const auto* pair = std::get_if<Vec2>(&first)) {
        return bits(glm::notEqual(*pair, std::get<Vec2>(other)));
    }
    return first != other ? ~0U : 0;
}

/// One record of the first node, and how the same record of the others has differed from it so far.
class Comparison {
public:
    explicit Comparison(const Record& first) : schema_(&first.schema()) {
        for (const Property* property : schema_->properties) {
            fields_.push_back({property, &first.value(*property)});
        }
    }
    const Schema* schema() const { return schema_; }

    bool differsAnew(const Record& other) {
        bool isNew = false;
        for (Field& field : fields_) {
            if (const Value& value = other.value(*field.property); &value != field.first && field.seen != ~0U) {
                const unsigned seen = field.seen | differences(*field.first, value);
                isNew = std::exchange(field.seen, seen) != seen || isNew;
            }
        }
        return isNew;
    }

private:
    struct Field {
        const Property* property;
        const Value* first;
        unsigned seen = 0;
    };
    const Schema* schema_;
    std::vector<Field> fields_;
};

class ListComparison {
public:
    explicit ListComparison(const std::vector<Record>& first) : common_(first.begin(), first.end()) {}

    bool differsAnew(const std::vector<Record>& others) {
        const auto end = std::ranges::mismatch(common_, others, {}, &Comparison::schema, [](const Record& record) {
                             return &record.schema();
                         }).in1;
        bool isNew = end != common_.end();
        common_.erase(end, common_.end());
        isNew = (others.size() > common_.size() && !std::exchange(hasSeenMore_, true)) || isNew;
        for (std::size_t index = 0; index < common_.size(); ++index) {
            isNew = common_[index].differsAnew(others[index]) || isNew;
        }
        return isNew;
    }

private:
    std::vector<Comparison> common_;
    bool hasSeenMore_ = false;
};

} // namespace

std::vector<NodeId> representativesOf(const Scene& scene, const std::vector<NodeId>& ids) {
    const Node& first = scene.node(ids.front());
    Comparison values(first.values);
    ListComparison shapes(first.shapes);
    ListComparison animators(first.animators);
    std::vector<NodeId> representatives;
    for (const NodeId id : ids) {
        const Node& node = scene.node(id);
        const std::array differs{values.differsAnew(node.values), shapes.differsAnew(node.shapes),
                                 animators.differsAnew(node.animators)};
        if (representatives.empty() || differs != std::array<bool, 3>{}) {
            representatives.push_back(id);
        }
    }
    return representatives;
}

} // namespace orrery
