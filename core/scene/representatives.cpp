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
        const bool isOtherKind = &other.schema() != schema_;
        const auto isUnshared = [&](const Field& field) { return !counterpartIn(other.schema(), *field.property); };
        bool isNew = isOtherKind && !std::exchange(hasSeenOtherKind_, true);
        isNew = (isOtherKind && std::erase_if(fields_, isUnshared) > 0) || isNew;
        for (Field& field : fields_) {
            const Property& property = isOtherKind ? *counterpartIn(other.schema(), *field.property) : *field.property;
            if (const Value& value = other.value(property); &value != field.first && field.seen != ~0U) {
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
    bool hasSeenOtherKind_ = false;
};

class ListComparison {
public:
    ListComparison(const Node& first, Part part)
        : common_(first.parts(part).begin(), first.parts(part).end()), mixesKinds_(part == Part::Shape) {}

    bool differsAnew(const std::vector<Record>& others) {
        const auto end = std::ranges::mismatch(common_, others, [this](const Comparison& first, const Record& other) {
                             return mixesKinds_ || first.schema() == &other.schema();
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
    bool mixesKinds_;
    bool hasSeenMore_ = false;
};

} // namespace

std::vector<NodeId> representativesOf(const Scene& scene, const std::vector<NodeId>& ids) {
    const Node& first = scene.node(ids.front());
    Comparison values(first.values);
    ListComparison shapes(first, Part::Shape);
    ListComparison animators(first, Part::Animator);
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

const Property* counterpartIn(const Schema& schema, const Property& property) {
    if (schema.has(property)) {
        return &property;
    }
    const auto found = std::ranges::find_if(schema.properties, [&](const Property* own) {
        return own->type == property.type && std::string_view(own->key) == property.key;
    });
    return found == schema.properties.end() ? nullptr : *found;
}

} // namespace orrery
