#pragma once

#include "ui/viewport/pane_model.h"
#include "ui/viewport/pane_painter.h"

#include <QWidget>

namespace orrery {

/// A pane's picture, and the pointer's work in it. It paints only when something has changed.
class PaneCanvas : public QWidget {
    Q_OBJECT

public:
    explicit PaneCanvas(PaneModel& model, QWidget* parent = nullptr);

    void setOtherFrames(std::set<NodeId> frames);
    const std::vector<PlacedLabel>& labels() const { return painter_.labels(); }
    /// What the last picture said in words, if anything.
    const QString& message() const { return message_; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    enum class Gesture { None, Select, Orbit, Pan };

    Outcome paintScene(QPainter& painter);
    void paintMessage(QPainter& painter, bool isFailure) const;
    std::optional<NodeId> nodeUnder(const QPointF& point) const;
    void click(const QMouseEvent& event);

    PaneModel& model_;
    PanePainter painter_;
    std::set<NodeId> otherFrames_;
    QString message_;
    qint64 smoothMilliseconds_ = 0;
    Gesture gesture_ = Gesture::None;
    QPointF lastPosition_;
    /// The pointer has gone far enough since the press for this to be a drag and not a click.
    bool dragging_ = false;
    std::optional<Vec3> litDirection_;
};

} // namespace orrery
