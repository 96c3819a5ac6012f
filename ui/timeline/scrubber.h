#pragma once

#include "ui/workspace/clock.h"

#include <QWidget>

namespace orrery {

/// A ruler of frames with a playhead to drag. Playback waits for as long as it is held.
class Scrubber : public QWidget {
    Q_OBJECT

public:
    explicit Scrubber(Clock& clock);

    double xOfTick(double tick) const;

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
