#pragma once

#include "ui/shell/project/project_view.h"

#include <QFrame>

class QLabel;
class QMenu;

namespace orrery {

/// The name and caption of the lesson's present step, above the panes, and the menu that works on the lesson.
class LessonBar : public QFrame {
    Q_OBJECT

public:
    LessonBar(Workspace& workspace, ProjectView& view);

    QMenu* menu() const { return menu_; }

signals:
    void fullScreenToggled();

private:
    void addCommands();
    void go(int direction);
    void addStep();
    void moveStep(int direction);
    /// Changes the shown step, or the list, as one undo step.
    void edit(const QString& title, const std::function<void(std::vector<LessonStep>& steps, int shown)>& change);
    void refresh();

    Workspace& workspace_;
    LessonEditor& lesson_;
    ProjectView& view_;
    QMenu* menu_;
    QLabel* title_;
    QLabel* caption_;
};

} // namespace orrery
