#pragma once

#include "core/lesson/goal.h"
#include "ui/workspace/workspace.h"

#include <QFrame>

class QLabel;
class QProgressBar;
class QToolButton;

namespace orrery {

/// How near the student is to the shown step's goal, and its hint. It hides while there is no goal.
class GoalCard : public QFrame {
    Q_OBJECT

public:
    explicit GoalCard(Workspace& workspace);

private:
    void takeStep();
    void refresh();

    Workspace& workspace_;
    std::optional<Goal> goal_;
    QLabel* verdict_;
    QLabel* nearness_;
    QProgressBar* bar_;
    QToolButton* showHint_;
};

} // namespace orrery
