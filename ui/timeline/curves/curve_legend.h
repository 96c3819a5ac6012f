#pragma once

#include "ui/timeline/curves/curve_model.h"

#include <QAbstractScrollArea>

namespace orrery {

/// A row for each track, with a chip for each curve. A click on a chip shows or hides that curve. A click on the name,
/// or Ctrl with a chip, shows it alone.
class CurveLegend : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit CurveLegend(CurveModel& model);

    /// In the viewport.
    QRect rowRect(int row) const;
    QRect chipRect(int row, int part) const;

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int rowHeight() const { return fontMetrics().height() + 6; }
    std::optional<int> rowAt(int y) const;
    void paintRow(QPainter& painter, int row) const;

    CurveModel& model_;
};

} // namespace orrery
