#pragma once

#include "core/explain/symbols.h"
#include "core/explain/writing.h"

#include <QWidget>

class QLabel;

namespace orrery {

/// A product in symbols: its line, its matrix or else those of its factors, and what each name stands for.
class SymbolsView : public QWidget {
    Q_OBJECT

public:
    SymbolsView();

    /// With `everyFactor`, the factors' own matrices are shown also where they can be multiplied out.
    void setProduct(const Result<SymbolicProduct>& product, const Scene& scene, Vectors vectors, bool everyFactor);

private:
    class Matrix;

    QLabel* line_;
    QLabel* legend_;
    std::vector<Matrix*> matrices_;
};

} // namespace orrery
