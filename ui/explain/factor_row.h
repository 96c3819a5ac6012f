#pragma once

#include "ui/workspace/workspace.h"

#include <QFrame>

class QToolButton;

namespace orrery {

class MatrixView;

/// One factor: its label and source, which lead to its field, and its numbers, which fold away.
class FactorRow : public QFrame {
    Q_OBJECT

public:
    explicit FactorRow(Workspace& workspace);

    /// `swap` is the value of explainOptions::swapped that exchanges it with the row below, or -1 for the last row.
    void show(const Term& factor, int swap, bool isLit);

private:
    class Title;

    Workspace& workspace_;
    Title* title_;
    QToolButton* swapButton_;
    MatrixView* matrix_;
    Term factor_ = Term::translation(Vec3(0));
    int swap_ = -1;
};

} // namespace orrery
