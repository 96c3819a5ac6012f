#include "ui/workspace/clock.h"

#include "core/view/view_state.h"

#include <QGuiApplication>
#include <QScreen>

#include <algorithm>
#include <chrono>
#include <utility>

namespace orrery {

double Clock::steadySeconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

Clock::Clock(WallClock wallClock) : wallClock_(std::move(wallClock)) {
    const QScreen* screen = QGuiApplication::primaryScreen();
    timer_.setInterval(static_cast<int>(1000 / std::max(60.0, screen ? screen->refreshRate() : 0)));
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Clock::advance);
    catchUp_.setSingleShot(true);
    connect(&catchUp_, &QTimer::timeout, this, &Clock::approach);
}

void Clock::setTimeline(double fps, double length) {
    if (fps != fps_ || length != length_) {
        fps_ = fps;
        length_ = length;
        emit stateChanged();
        emit moved();
    }
}

void Clock::setPlaying(bool playing) {
    if (playing == isPlaying()) {
        return;
    }
    if (playing) {
        timer_.start();
        seek(tick_ >= length_ ? 0 : tick_);
    } else {
        timer_.stop();
        seek(std::floor(moment().tick));
    }
    emit stateChanged();
}

void Clock::setLooping(bool loops) {
    loops_ = loops;
    emit stateChanged();
}

void Clock::setSpeed(double speed) {
    speed_ = speed;
    emit stateChanged();
}

void Clock::seek(double tick) {
    emit interrupted();
    wanted_ = std::clamp(tick, 0.0, length_);
    lastWallTime_ = wallClock_();
    approach();
}

void Clock::pauseAt(double tick) {
    setPlaying(false);
    seek(tick);
}

void Clock::approach() {
    tick_ = reach_(wanted_);
    if (tick_ < std::floor(wanted_)) {
        catchUp_.start();
    }
    emit moved();
}

void Clock::step(int ticks) {
    setPlaying(false);
    const double next = (ticks < 0 ? std::ceil(moment().tick) : std::floor(moment().tick)) + ticks;
    seek(loops_ && (next < 0 || next > length_) ? (next < 0 ? length_ : 0) : next);
}

Clock::Hold Clock::hold() {
    Hold hold = hold_.expired() ? std::make_shared<const bool>() : hold_.lock();
    hold_ = hold;
    return hold;
}

void Clock::advance() {
    const double now = wallClock_();
    const double next = wanted_ + (now - std::exchange(lastWallTime_, now)) * fps_ * speed_;
    if (!hold_.expired()) {
        return;
    }
    if (isOpenEnded_) {
        length_ = std::max(length_, std::floor(next) + 1);
    }
    if (next < length_ || (loops_ && length_ > 0 && std::isfinite(next))) {
        wanted_ = std::fmod(next, length_);
        approach();
    } else {
        tick_ = length_;
        setPlaying(false);
    }
}

void Clock::restore(const Record& saved) {
    setLooping(saved[playback::loop]);
    setSpeed(saved[playback::speed]);
    setPlaying(saved[playback::playing]);
    seek(saved[playback::tick]);
}

void Clock::save(Record& saved) const {
    // The frame that a playing scene happens to be on would make every save differ from the last.
    if (!isPlaying() || !saved[playback::playing]) {
        saved.set(playback::tick, isPlaying() ? 0 : std::round(moment().tick));
    }
    saved.set(playback::playing, isPlaying()).set(playback::loop, loops_).set(playback::speed, speed_);
}

} // namespace orrery
