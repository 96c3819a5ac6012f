#include "core/edit/document.h"

namespace orrery {

void Document::underStep(const std::function<void()>& change) {
    std::erase_if(covered_, [this](const ValueEdit& edit) { return !scene_.contains(edit.address); });
    swapValues(covered_);
    change();
    covered_ = shownStep_ ? lesson_[*shownStep_].valuesFor(scene_) : std::vector<ValueEdit>();
    swapValues(covered_);
}

void Document::showLessonStep(std::optional<int> index) {
    if (index || shownStep_) {
        commitPreview();
        underStep([&] { shownStep_ = index; });
        emit lessonStepShown();
        emit lessonChanged();
    }
}

void Document::setLesson(const QString& title, std::vector<LessonStep> steps) {
    asOneUndoStep(title, [&] {
        // Undoing it goes back to the step that was shown when it was made.
        pending_.emplace_back([this, steps = std::move(steps), shown = shownStep_](bool) mutable {
            shown = shown < std::ssize(steps) ? shown : std::nullopt;
            const bool showsAnother = shown != shownStep_ || (shown && steps.size() != lesson_.size());
            underStep([&] {
                lesson_.swap(steps);
                shownStep_.swap(shown);
            });
            if (showsAnother) {
                emit lessonStepShown();
            }
            emit lessonChanged();
        })(true);
    });
}

void Document::setValuesOfStep(const QString& title, const std::vector<ValueEdit>& edits) {
    std::vector<LessonStep> steps = lesson_;
    std::vector<ValueEdit>& values = steps[*shownStep_].values;
    for (const ValueEdit& edit : edits) {
        const auto isSame = [&](const ValueEdit& other) {
            return other.address == edit.address && other.property == edit.property;
        };
        std::erase_if(values, isSame);
        if (const auto own = std::ranges::find_if(covered_, isSame);
            own == covered_.end() || own->value != edit.value) {
            values.push_back(edit);
        }
    }
    setLesson(title, std::move(steps));
}

Outcome Document::guardLesson() {
    if (!std::exchange(pendingChangesScene_, false) || !shownStep_) {
        return {};
    }
    std::vector<Operation> operations = std::exchange(pending_, {});
    takeBack(operations);
    return failure(tr("A step of the lesson can only change values. Leave the lesson to add, remove or move things."));
}

Scene Document::sceneWithoutLesson() const {
    Scene scene = scene_;
    for (const ValueEdit& edit : covered_) {
        scene.editRecord(edit.address).setValue(*edit.property, edit.value);
    }
    return scene;
}

Node Document::nodeWithoutLesson(NodeId id) const {
    Node node = scene_.node(id);
    for (const auto& [address, property, value] : covered_) {
        if (address.node == id) {
            (address.part == Part::Node ? node.values : node.parts(address.part).at(address.index))
                .setValue(*property, value);
        }
    }
    return node;
}

} // namespace orrery
