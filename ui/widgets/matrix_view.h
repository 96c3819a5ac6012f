#pragma once

#include "core/explain/writing.h"
#include "core/math/affine.h"

#include <QWidget>

namespace orrery {

/// A 4x4 matrix between brackets, with each axis's column in its colour.
class MatrixView : public QWidget {
    Q_OBJECT

public:
    MatrixView();

    /// With row vectors it is shown transposed.
    void setMatrix(const glm::dmat4& matrix, Vectors vectors = Vectors::Columns);
    QString text(int row, int column) const;

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    glm::dmat4 matrix_{1.0};
    Vectors vectors_ = Vectors::Columns;
};

} // namespace orrery
