#pragma once

#include "ui/timeline/curves/curve_drags.h"

#include <QPixmap>
#include <QWidget>

class QHelpEvent;

namespace orrery {

/// The plot of the curve editor, under a ruler to scrub on.
class CurveCanvas : public QWidget {
    Q_OBJECT

public:
    explicit CurveCanvas(CurveModel& model);

    CurvePlot plot();
    void frameAll();
    /// With none chosen, it frames all the keys.
    void frameChosen();

    QSize sizeHint() const override { return {500, 190}; }
    QSize minimumSizeHint() const override { return {200, 110}; }

signals:
    void menuRequested(const QPoint& globalPosition);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void outdate();
    void fitValues();
    void showValues(const ValueSpan& span);
    bool showTip(const QHelpEvent& event);

    void pressKey(const KeyPoint& key, bool toggles);
    void pressEmpty(bool adds);
    void endDrag(bool keeps);

    CurveModel& model_;
    ValueSpan values_;
    /// Until the user looks elsewhere, the values follow the curves when those leave them or shrink within them.
    enum class Fit { Now, Following, Followed, Never } fit_ = Fit::Now;
    QPixmap picture_;
    std::optional<TimeAxis> pictureAxis_;

    QPointF pressedAt_;
    /// Set while the button is held.
    CurveDrag drag_;
    bool hasMoved_ = false;
    /// For a release where the press was.
    std::function<void()> click_;
    std::optional<QRectF> box_;
    KeyChoice choiceAtPress_;
};

} // namespace orrery
