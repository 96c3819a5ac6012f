#pragma once

#include "ui/timeline/scrubber.h"
#include "ui/workspace/workspace.h"

namespace orrery {

/// Lanes of marks in time, to the scale of the scrubber, with their names to its left. A click goes to a mark, a drag
/// moves it from frame to frame, and a right-click or Delete removes it.
class MarkStrip : public QWidget {
    Q_OBJECT

public:
    /// The room that it needs to the left of the scrubber.
    static constexpr int nameWidth = 104;

    double xOf(double seconds) const;

protected:
    struct Mark {
        int lane;
        double seconds;
    };

    MarkStrip(Workspace& workspace, const Scrubber& scrubber);

    virtual std::optional<Mark> markAt(const QPointF& point) const = 0;
    /// With no new time, it deletes the mark.
    virtual Outcome moveMark(const Mark& mark, std::optional<double> to) = 0;
    virtual QString titleOfEdit(bool deletes) const = 0;
    /// What it paints is kept until the scene, the selection or the range changes.
    virtual void paintLanes(QPainter& painter) const = 0;

    Workspace& workspace() const { return workspace_; }
    TimeAxis axis() const;
    double secondsAt(double x) const;
    std::optional<double> chosenTimeIn(int lane) const;
    bool isChosen(const Mark& mark) const;
    /// Paints a lane's name and its ground, which is darker outside the timeline.
    void paintGround(QPainter& painter, double top, double height, const QString& name) const;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    double fps() const { return workspace_.scene().settings()[settings::fps]; }
    void outdate();
    void preview(const Mark& mark, std::optional<double> to);
    void deleteChosen();
    void endDrag(bool keeps);

    Workspace& workspace_;
    const Scrubber& scrubber_;
    QPixmap picture_;
    std::optional<TimeAxis> pictureAxis_;
    std::optional<Mark> chosen_;
    /// Set while the chosen mark is held.
    std::optional<double> pressedX_;
    std::optional<double> draggedTo_;
};

} // namespace orrery
