#pragma once

#include "core/edit/document.h"
#include "core/eval/compiled_scene.h"
#include "ui/workspace/clock.h"

#include <map>

namespace orrery {

/// The keys that are pressed during playback. They stand in for the scene's recorded keys at once, and become those
/// only when the take is kept.
class Take : public QObject {
    Q_OBJECT

public:
    Take(Document& document, CompiledScene& compiled, Clock& clock);

    /// What a student presses in a lesson does not count, and is gone with the step.
    bool exists() const { return (beforeLesson_ ? beforeLesson_->presses : presses_).has_value(); }
    /// From the first key until playback stops or jumps.
    bool isRecording() const { return isRecording_; }
    /// The length that the timeline needs for it.
    double length() const { return length_; }

    /// The first press drops all that was recorded from the next frame on.
    void press(int key, bool withShift);
    void release(int key);
    /// Takes back the key's last release.
    void resume(int key);
    void releaseAll();
    /// Shift has gone down or up while keys may be held.
    void setShift(bool down);

    void keep();
    void discard();
    /// Drops the take and the scene's recorded keys.
    void clearAll();

signals:
    void changed();

private:
    std::int64_t present() const { return static_cast<std::int64_t>(clock_.moment().tick); }
    void startRecording();
    void stopRecording();
    void publish();
    void followLesson();

    Document& document_;
    CompiledScene& compiled_;
    Clock& clock_;
    std::optional<std::vector<Record>> presses_;
    /// Where the open press of each held key is in the list.
    std::map<int, std::size_t> held_;
    bool isRecording_ = false;
    double length_ = 0;

    struct SetAside {
        std::optional<std::vector<Record>> presses;
        double length;
    };
    /// Set while a lesson is presented.
    std::optional<SetAside> beforeLesson_;
};

} // namespace orrery
