#pragma once

#include "core/math/affine.h"

#include <QWidget>

namespace orrery {

/// A 4x4 matrix between brackets, with each axis's column in its colour.
class MatrixView : public QWidget {
    Q_OBJECT

public:
    MatrixView();

    void setMatrix(const Affine& matrix);
    QString text(int row, int column) const;

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Affine matrix_;
};

} // namespace orrery
