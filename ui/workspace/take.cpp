#include "ui/workspace/take.h"

namespace orrery {

Take::Take(Document& document, CompiledScene& compiled, Clock& clock)
    : document_(document), compiled_(compiled), clock_(clock) {
    connect(&clock, &Clock::interrupted, this, &Take::stopRecording);
    connect(&clock, &Clock::moved, this, [this] { length_ = isRecording_ ? clock_.length() : length_; });
    connect(&document.lessonEditor(), &LessonEditor::stepShown, this, &Take::followLesson);
}

void Take::followLesson() {
    if (beforeLesson_) {
        stopRecording();
        presses_ = std::exchange(beforeLesson_->presses, {});
        length_ = std::exchange(beforeLesson_, std::nullopt)->length;
        publish();
    }
    if (document_.lessonEditor().isPresenting()) {
        stopRecording();
        beforeLesson_ = {presses_, length_};
    }
}

void Take::startRecording() {
    presses_ = compiled_.input();
    std::erase_if(*presses_, [this](const Record& press) { return press[presses::first] > present(); });
    for (Record& press : *presses_) {
        press.set(presses::last, std::min(press[presses::last], present()));
    }
    isRecording_ = true;
    clock_.setOpenEnded(true);
}

void Take::stopRecording() {
    if (std::exchange(isRecording_, false)) {
        clock_.setOpenEnded(false);
        releaseAll();
        emit changed();
    }
}

void Take::press(int key, bool withShift) {
    if (held_.contains(key)) {
        return;
    }
    if (!isRecording_) {
        startRecording();
    }
    // Two taps between two frames are still two presses.
    std::int64_t first = present() + 1;
    for (const Record& earlier : *presses_) {
        first = keyCodeOf(earlier) == key ? std::max(first, earlier[presses::last] + 1) : first;
    }
    held_[key] = presses_->size();
    presses_->push_back(newPress(key, withShift, first, lastPossibleTick));
    publish();
}

void Take::release(int key) {
    if (const auto held = held_.extract(key)) {
        Record& press = presses_->at(held.mapped());
        press.set(presses::last, std::max(press[presses::first], present()));
        publish();
    }
}

void Take::resume(int key) {
    for (std::size_t index = isRecording_ ? presses_->size() : 0; index-- > 0 && !held_.contains(key);) {
        if (Record& press = presses_->at(index); keyCodeOf(press) == key) {
            held_[key] = index;
            press.set(presses::last, lastPossibleTick);
            publish();
        }
    }
}

void Take::releaseAll() {
    while (!held_.empty()) {
        release(held_.begin()->first);
    }
}

void Take::setShift(bool down) {
    for (const auto& [key, index] : std::map(held_)) {
        if (hasShift(presses_->at(index)) != down) {
            release(key);
            press(key, down);
        }
    }
}

void Take::keep() {
    stopRecording();
    if (exists()) {
        document_.lessonEditor().leave();
        const QString title = tr("Keep the take");
        document_.asOneUndoStep(title, [&] {
            const double length = std::max(length_, document_.scene().settings()[settings::length]);
            document_.setValues(title, {{{worldId}, &settings::length, length}});
            document_.setInput(title, *presses_);
        });
        discard();
    }
}

void Take::discard() {
    stopRecording();
    presses_.reset();
    length_ = 0;
    beforeLesson_ = document_.lessonEditor().isPresenting() ? std::optional(SetAside{{}, 0}) : std::nullopt;
    publish();
}

void Take::clearAll() {
    discard();
    if (!document_.scene().input.empty()) {
        document_.setInput(tr("Clear the recorded keys"), {});
    }
}

void Take::publish() {
    compiled_.setTake(presses_);
    emit changed();
}

} // namespace orrery
