#pragma once

#include "ui/workspace/workspace.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace orrery {

/// The fields of the step that is being edited: its words, its sliders, its goal and what stands beside the panes.
class StepPanel : public QWidget {
    Q_OBJECT

public:
    explicit StepPanel(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* newForm(const std::vector<const Property*>& properties);
    QWidget* newSliders();
    QWidget* newInputs();
    QWidget* newGoal();
    void check();

    Workspace& workspace_;
    QLabel* problems_;
    /// The search for a way to the goal waits until typing or sliding has paused.
    QTimer checkSoon_;
};

} // namespace orrery
