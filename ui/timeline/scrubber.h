#pragma once

#include "ui/workspace/clock.h"

#include <QWidget>

namespace orrery {

/// Of one lane in a strip under the ruler.
inline constexpr int laneHeight = 11;

/// A ruler of frames with a playhead to drag. Playback waits for as long as it is held.
class Scrubber : public QWidget {
    Q_OBJECT

public:
    explicit Scrubber(Clock& clock);

    double xOfTick(double tick) const;
    /// The nearest whole frame of the timeline.
    double tickAt(double x) const;
    /// The ground of a strip under the ruler, from its first frame to its last.
    QRectF lanes(double height) const;

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double pixelsPerTick() const;

    Clock& clock_;
    bool resumeOnRelease_ = false;
};

} // namespace orrery
