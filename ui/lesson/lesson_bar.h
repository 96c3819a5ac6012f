#pragma once

#include "ui/workspace/workspace.h"

#include <QFrame>

class QLabel;
class QMenu;
class QToolButton;

namespace orrery {

/// Above the panes: the button that starts a lesson or, once a step is shown, its name and caption.
class LessonBar : public QFrame {
    Q_OBJECT

public:
    /// Its buttons are those of the Lesson menu's actions.
    LessonBar(Workspace& workspace, const QMenu& menu);

private:
    enum State { Waiting = 1, Presenting = 2, Editing = 4 };

    void refresh();
    void warnOfLostSteps();

    const Scene& scene_;
    const LessonEditor& lesson_;
    QLabel* problem_;
    QLabel* badge_;
    QLabel* title_;
    QWidget* caption_;
    /// Each with the states in which it shows.
    std::vector<std::pair<QToolButton*, int>> buttons_;
};

} // namespace orrery
