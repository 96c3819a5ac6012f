#include "core/edit/keyframe_edits.h"

#include "core/edit/node_edits.h"
#include "core/text/text.h"

namespace orrery {

namespace {

constexpr double sameTime = 1e-6;

/// An animator's keyframes, to be changed. A key's numbers include its tangents.
struct KeyframeList {
    explicit KeyframeList(const Record& animator)
        : width(keyframes::widthOf(animator[keyframes::property])),
          stride(keyframes::hasTangents(animator) ? 3 * width : width) {
        const Numbers times = animator[keyframes::times];
        const Numbers values = animator[keyframes::values];

        for (std::size_t key = 0; key < times.all().size(); ++key) {
            const auto numbers = values.all().subspan(key * stride, stride);
            byTime.emplace(times.all()[key], std::vector(numbers.begin(), numbers.end()));
        }
    }

    std::vector<double> take(double seconds) {
        const auto found = byTime.lower_bound(seconds - sameTime);
        return found != byTime.end() && found->first <= seconds + sameTime ? byTime.extract(found).mapped()
                                                                           : std::vector<double>();
    }

    std::vector<ValueEdit> edits(const Address& animator) const {
        std::vector<double> times;
        std::vector<double> values;
        for (const auto& [seconds, numbers] : byTime) {
            times.push_back(seconds);
            values.insert(values.end(), numbers.begin(), numbers.end());
        }
        return {{animator, &keyframes::times, Numbers(times)},
                {animator, &keyframes::values, Numbers(values, static_cast<int>(width))}};
    }

    std::size_t width;
    std::size_t stride;
    std::multimap<double, std::vector<double>> byTime;
};

std::vector<ValueEdit> keyframeSet(const Scene& scene, const Address& animator, double seconds, const Vec3& value) {
    KeyframeList keys(scene.record(animator));
    std::vector<double> numbers = keys.take(seconds);
    numbers.resize(keys.stride);
    const glm::dvec4 row =
        keys.width == 4 ? quaternionOf(eulerRotation(value, scene.node(animator.node).values[nodes::rotationOrder]))
                        : glm::dvec4(value, 0);
    for (std::size_t component = 0; component < keys.width; ++component) {
        numbers[(keys.stride == keys.width ? 0 : keys.width) + component] = row[static_cast<int>(component)];
    }
    keys.byTime.emplace(seconds, numbers);
    return keys.edits(animator);
}

} // namespace

void addKeyframes(Document& document, const Evaluator& evaluator, const Moment& moment, const std::vector<NodeId>& ids,
                  const std::vector<KeyframeTarget>& properties) {
    const Scene& scene = document.scene();
    std::vector<Placement> placements;
    std::ranges::transform(ids, std::back_inserter(placements),
                           [&](NodeId id) { return evaluator.placementAt(scene.node(id), moment); });
    const QString title = Text::tr("Key %1").arg(nodesInWords(scene, ids));
    document.asOneUndoStep(title, [&] {
        for (std::size_t which = 0; which < ids.size(); ++which) {
            for (const KeyframeTarget keyed : properties) {
                const Node& node = scene.node(ids[which]);
                const int index = keyframes::playing(node, keyed, scene.clip()).value_or(node.animators.size());
                if (index == std::ssize(node.animators)) {
                    editParts(
                        document, title, {node.id}, Part::Animator, [&](const Node&, std::vector<Record>& records) {
                            records.push_back(keyframes::make(keyed, Interpolation::Linear, scene.clip(), {}, {}));
                        });
                }
                const Placement& now = placements[which];
                document.setValues(
                    title, keyframeSet(scene, {node.id, Part::Animator, index}, moment.seconds,
                                       std::array{now.position, now.rotation, now.scale}.at(static_cast<int>(keyed))));
            }
        }
    });
}

std::vector<ValueEdit> asKeyframeEdits(const Scene& scene, const Moment& moment, const std::vector<ValueEdit>& edits) {
    std::vector<ValueEdit> result;
    for (const ValueEdit& edit : edits) {
        std::vector<ValueEdit> replacement{edit};
        for (const KeyframeTarget keyed : allKeyframeTargets) {
            const auto index = edit.property == &keyframes::standsFor(keyed)
                                   ? keyframes::playing(scene.node(edit.address.node), keyed, scene.clip())
                                   : std::nullopt;
            if (index && edit.property->check(edit.value)) {
                replacement = keyframeSet(scene, {edit.address.node, Part::Animator, *index}, moment.seconds,
                                          std::get<Vec3>(edit.value));
            }
        }
        std::ranges::move(replacement, std::back_inserter(result));
    }
    return result;
}

std::vector<ValueEdit> keyframeMoved(const Scene& scene, const Address& animator, double from,
                                     std::optional<double> to) {
    KeyframeList keys(scene.record(animator));
    if (const std::vector<double> numbers = keys.take(from); to && !numbers.empty()) {
        keys.take(*to);
        keys.byTime.emplace(*to, numbers);
    }
    return keys.edits(animator);
}

} // namespace orrery
