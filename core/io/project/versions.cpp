#include "core/io/project/versions.h"

#include "core/animators/animator.h"
#include "core/files/json.h"
#include "core/overlays/overlay.h"

namespace orrery {

SavedVersion::SavedVersion(const Scene& scene, const ViewState& view, const std::vector<LessonStep>& steps) {
    std::vector<const Record*> keeping;
    const auto add = [&](const Record& record) {
        for (const Record::Entry& entry : record.entries()) {
            number = std::max(number, entry.property->sinceWith(entry.value));
        }
        if (!record.unknownMembers().empty()) {
            keeping.push_back(&record);
        }
    };
    const auto addView = [&](const ViewState& shown) {
        add(shown.playback);
        std::ranges::for_each(shown.panes, add, &PaneState::options);
        for (const Record& overlay : shown.overlays) {
            add(overlay);
            number = std::max(number, overlays::kindOf(overlay).since);
        }
    };
    for (const Node* node : scene.nodesInOrder()) {
        add(node->values);
        std::ranges::for_each(node->shapes, add);
        for (const Record& animator : node->animators) {
            add(animator);
            number = std::max(number, kindOfAnimator(animator).since);
        }
    }
    addView(view);
    for (const LessonStep& step : steps) {
        add(step.record);
        addView(step.view);
        for (const ValueEdit& edit : step.valuesFor(scene)) {
            number = std::max(number, edit.property->sinceWith(edit.value));
        }
    }
    for (const Record* record : keeping) {
        for (const UnknownMember& kept : record->unknownMembers()) {
            if (savedKey(*record, kept, number) != kept.key) {
                renamedKeys << QString::fromStdString(kept.key);
            }
        }
    }
    renamedKeys.removeDuplicates();
}

std::string savedKey(const Record& record, const UnknownMember& kept, int version) {
    std::string key = kept.key;
    if (const Property* property = propertyNamed(record.schema(), kept.group, key);
        property && property->since <= version) {
        while (std::ranges::count(record.unknownMembers(), key, &UnknownMember::key) > 0) {
            key.insert(0, "x-");
        }
    }
    return key;
}

const Property* propertyNamed(const Schema& schema, std::string_view group, std::string_view key) {
    const auto found = std::ranges::find_if(schema.properties, [&](const Property* property) {
        return property->group == group ? isSameWord(key, property->key)
                                        : group.empty() && isSameWord(key, property->group);
    });
    return found == schema.properties.end() ? nullptr : *found;
}

} // namespace orrery
