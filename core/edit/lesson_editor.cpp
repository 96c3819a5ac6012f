#include "core/edit/lesson_editor.h"

#include "core/animators/joint.h"
#include "core/edit/document.h"

namespace orrery {

void LessonEditor::reset(std::vector<LessonStep> steps) {
    steps_ = std::move(steps);
    shownStep_.reset();
    isPresenting_ = false;
    sliders_.clear();
    covered_.clear();
}

void LessonEditor::underStep(const std::function<void()>& change) {
    std::erase_if(covered_, [this](const ValueEdit& edit) { return !document_.scene().contains(edit.address); });
    document_.swapValues(covered_);
    change();
    covered_ = shownStep_ ? steps_[*shownStep_].valuesFor(document_.scene()) : std::vector<ValueEdit>();
    document_.swapValues(covered_);
    sliders_ = isPresenting_ ? slidersOf(document_.scene(), shown()->record) : std::vector<Slider>();
    // What a student does to these is then undone along with the step's own values.
    for (const Slider& slider : sliders_) {
        const auto [address, property] = slider.number.field;
        covered_.push_back({address, property, ownValue(address, *property)});
    }
}

void LessonEditor::show(std::optional<int> index, bool isPresenting) {
    if (index || shownStep_) {
        document_.commitPreview();
        if (isEditing()) {
            emit aboutToLeaveStep();
        }
        underStep([&] {
            shownStep_ = index;
            isPresenting_ = isPresenting;
        });
        emit stepShown();
        emit changed();
    }
}

void LessonEditor::abandon() {
    isPresenting_ = shownStep_.has_value();
    leave();
}

void LessonEditor::changeStep(const QString& title, const std::function<void(LessonStep&)>& change) {
    std::vector<LessonStep> steps = steps_;
    change(steps[*shownStep_]);
    setSteps(title, std::move(steps));
}

bool LessonEditor::mayDrag(NodeId id, const Property& property) const {
    return !isPresenting_ || std::ranges::any_of(sliders_, [&](const Slider& slider) {
        const FieldAddress& field = slider.number.field;
        return field.address.node == id && (field.property == &property || field.property == &joint::value);
    });
}

void LessonEditor::setSteps(const QString& title, std::vector<LessonStep> steps) {
    document_.asOneUndoStep(title, [&] {
        // Undoing it goes back to the step that was shown when it was made.
        auto swap = [this, steps = std::move(steps), shown = shownStep_](bool) mutable {
            shown = shown < std::ssize(steps) ? shown : std::nullopt;
            const bool showsAnother = isPresenting_ || shown != shownStep_ || (shown && steps.size() != steps_.size());
            underStep([&] {
                steps_.swap(steps);
                shownStep_.swap(shown);
                isPresenting_ = false;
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
    if (isPresenting_) {
        return failure(tr("While a lesson is presented, only what its sliders allow can be changed."));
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
