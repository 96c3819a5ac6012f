#pragma once

#include "ui/workspace/workspace.h"

#include <QScrollArea>

namespace orrery {

/// What the shown step of a lesson has beside the panes: its goal, its sliders and its maths. With none, it hides.
class StepBoard : public QScrollArea {
    Q_OBJECT

public:
    explicit StepBoard(Workspace& workspace);

    /// It is as wide as a matrix or a line of code needs, in its font.
    QSize sizeHint() const override;

private:
    void refresh();

    Workspace& workspace_;
};

} // namespace orrery
