#pragma once

#include "core/motion/moment.h"
#include "core/scene/record.h"

#include <QObject>
#include <QTimer>

#include <algorithm>
#include <functional>
#include <memory>

namespace orrery {

/// The timeline's position. While it plays, the position is worked out from the wall clock, never from a count of
/// timer events, so slow drawing skips frames and does not slow the motion. While it is paused, no timer runs.
class Clock : public QObject {
    Q_OBJECT

public:
    /// Seconds since any fixed time.
    using WallClock = std::function<double()>;

    static double steadySeconds();

    explicit Clock(WallClock wallClock = steadySeconds);

    /// Between frames while playing, and when paused on one, or on a recorded sample.
    Moment moment() const { return Moment::atTick(std::min(tick_, length_), fps_); }
    double length() const { return length_; }
    bool isPlaying() const { return timer_.isActive(); }
    bool loops() const { return loops_; }
    double speed() const { return speed_; }

    /// Says which frame can be shown at once on the way to this one. Until it gets there, the clock keeps asking, and
    /// the playhead shows how far the work has come.
    using Reach = std::function<double(double tick)>;
    void setReach(Reach reach) { reach_ = std::move(reach); }
    /// The timeline then grows as it is played, instead of ending or looping.
    void setOpenEnded(bool open) { isOpenEnded_ = open; }
    void setTimeline(double fps, double length);
    void setPlaying(bool playing);
    void setLooping(bool loops);
    void setSpeed(double speed);
    void seek(double tick);
    void pauseAt(double tick);
    /// Pauses, and moves by whole frames.
    void step(int ticks);

    /// Playback stands still for as long as anyone keeps one of these.
    using Hold = std::shared_ptr<const bool>;
    [[nodiscard]] Hold hold();

    void restore(const Record& saved);
    void save(Record& saved) const;

signals:
    void moved();
    /// The position is about to be set, or playback to stop.
    void interrupted();
    /// Anything but the position changed.
    void stateChanged();

private:
    void advance();
    void approach();

    WallClock wallClock_;
    QTimer timer_;
    QTimer catchUp_;
    Reach reach_ = [](double tick) { return tick; };
    Hold::weak_type hold_;
    double fps_ = 60;
    double length_ = 360;
    double speed_ = 1;
    bool loops_ = true;
    bool isOpenEnded_ = false;
    double wanted_ = 0;
    /// It may lie past the end, so that typing a new length digit by digit does not lose it.
    double tick_ = 0;
    double lastWallTime_ = 0;
};

} // namespace orrery
