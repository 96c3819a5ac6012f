#pragma once

#include "ui/workspace/time_range.h"

#include <QWidget>

namespace orrery {

/// Of one lane in a strip beside the ruler.
inline constexpr int laneHeight = 12;

/// A ruler of frames with a playhead to drag. Playback waits for as long as it is held.
class Scrubber : public QWidget {
    Q_OBJECT

public:
    Scrubber(Clock& clock, TimeRange& range);

    TimeRange& range() const { return range_; }
    TimeAxis axis() const;
    double xOfTick(double tick) const { return axis().xOf(tick); }
    /// The ground of a strip beside the ruler, from the first frame that shows to the last.
    QRectF lanes(double height) const;

    /// A frame at which something is wrong.
    struct Warning {
        double tick;
        QString text;
    };
    const std::vector<Warning>& warnings() const { return warnings_; }
    void setWarnings(std::vector<Warning> warnings);
    /// A recording's are marked beside those. With `fps`, the ruler counts seconds, as findings do.
    void setFindings(std::vector<Warning> findings, std::optional<double> fps);

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double trackY() const { return height() - 10; }
    std::vector<Warning> allMarks() const;
    /// Round frames, with what is written over them.
    std::vector<std::pair<double, QString>> numbers() const;
    void paintNumbers(QPainter& painter) const;
    void paintWarnings(QPainter& painter) const;
    void paintPlayhead(QPainter& painter) const;

    Clock& clock_;
    TimeRange& range_;
    std::vector<Warning> warnings_;
    std::vector<Warning> findings_;
    std::optional<double> fps_;
    bool resumeOnRelease_ = false;
};

} // namespace orrery
