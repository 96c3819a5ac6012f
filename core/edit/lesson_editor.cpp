#include "core/edit/lesson_editor.h"

#include "core/animators/animator.h"
#include "core/edit/document.h"

namespace orrery {

void LessonEditor::reset(std::vector<LessonStep> steps) {
    steps_ = std::move(steps);
    shownStep_.reset();
    covered_.clear();
}

void LessonEditor::underStep(const std::function<void()>& change) {
    std::erase_if(covered_, [this](const ValueEdit& edit) { return !document_.scene().contains(edit.address); });
    document_.swapValues(covered_);
    change();
    covered_ = shownStep_ ? steps_[*shownStep_].valuesFor(document_.scene()) : std::vector<ValueEdit>();
    document_.swapValues(covered_);
}

void LessonEditor::show(std::optional<int> index) {
    if (index || shownStep_) {
        document_.commitPreview();
        underStep([&] { shownStep_ = index; });
        emit stepShown();
        emit changed();
    }
}

void LessonEditor::setSteps(const QString& title, std::vector<LessonStep> steps) {
    document_.asOneUndoStep(title, [&] {
        // Undoing it goes back to the step that was shown when it was made.
        auto swap = [this, steps = std::move(steps), shown = shownStep_](bool) mutable {
            shown = shown < std::ssize(steps) ? shown : std::nullopt;
            const bool showsAnother = shown != shownStep_ || (shown && steps.size() != steps_.size());
            underStep([&] {
                steps_.swap(steps);
                shownStep_.swap(shown);
            });
            if (showsAnother) {
                emit stepShown();
            }
            emit changed();
        };
        document_.run({.apply = std::move(swap), .changesScene = false});
    });
}

void LessonEditor::setValues(const QString& title, const std::vector<ValueEdit>& edits) {
    std::vector<LessonStep> steps = steps_;
    std::vector<ValueEdit>& values = steps[*shownStep_].values;
    std::map<Address, Record> edited;
    for (const auto& [address, property, value] : edits) {
        edited.try_emplace(address, document_.scene().record(address)).first->second.setValue(*property, value);
    }
    for (const ValueEdit& edit : edits) {
        const Record& record = edited.at(edit.address);
        const std::vector<const Property*> group =
            edit.address.part == Part::Animator ? inseparableFrom(record, *edit.property) : std::vector{edit.property};
        std::erase_if(values, [&](const ValueEdit& other) {
            return other.address == edit.address && std::ranges::count(group, other.property) > 0;
        });
        const auto differs = [&](const Property* each) { return record.value(*each) != ownValue(edit.address, *each); };
        for (const Property* property : std::ranges::any_of(group, differs) ? group : std::vector<const Property*>()) {
            values.push_back({edit.address, property, record.value(*property)});
        }
    }
    setSteps(title, std::move(steps));
}

Outcome LessonEditor::mayChangeScene() const {
    if (!shownStep_) {
        return {};
    }
    return failure(tr("A step of the lesson can only change values. Leave the lesson to add, remove or move things."));
}

Scene LessonEditor::ownScene() const {
    Scene scene = document_.scene();
    for (const ValueEdit& edit : covered_) {
        scene.editRecord(edit.address).setValue(*edit.property, edit.value);
    }
    return scene;
}

const Value& LessonEditor::ownValue(const Address& address, const Property& property) const {
    const auto covered = std::ranges::find_if(
        covered_, [&](const ValueEdit& edit) { return edit.address == address && edit.property == &property; });
    return covered == covered_.end() ? document_.scene().record(address).value(property) : covered->value;
}

Node LessonEditor::ownNode(NodeId id) const {
    Node node = document_.scene().node(id);
    for (const auto& [address, property, value] : covered_) {
        if (address.node == id) {
            (address.part == Part::Node ? node.values : node.parts(address.part).at(address.index))
                .setValue(*property, value);
        }
    }
    return node;
}

} // namespace orrery
