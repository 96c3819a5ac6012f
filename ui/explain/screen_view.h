#pragma once

#include "ui/workspace/workspace.h"

#include <QWidget>

class QLabel;

namespace orrery {

class MatrixView;

/// A point of the explained node in each space on its way to the active pane's picture.
class ScreenView : public QWidget {
    Q_OBJECT

public:
    explicit ScreenView(Workspace& workspace);

    void refresh();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    Workspace& workspace_;
    QLabel* table_;
    MatrixView* view_;
    MatrixView* projection_;
};

} // namespace orrery
