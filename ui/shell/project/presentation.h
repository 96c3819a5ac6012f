#pragma once

#include "core/edit/lesson_editor.h"

class QDockWidget;
class QMainWindow;

namespace orrery {

class PaneGrid;

/// Clears the window for a lesson: the panels and the tools go while it is presented, and the menus too in full screen.
/// It brings the Step panel while a step is edited.
class Presentation : public QObject {
    Q_OBJECT

public:
    Presentation(QMainWindow& window, const LessonEditor& lesson, PaneGrid& panes);

    bool isFullScreen() const { return isFullScreen_; }
    void setFullScreen(bool fullScreen);
    bool hidesPanels() const { return !layoutBefore_.isEmpty(); }
    /// The layout to keep for the next start.
    QByteArray usualLayout() const;

private:
    void arrange();

    QMainWindow& window_;
    const LessonEditor& lesson_;
    PaneGrid& panes_;
    bool isFullScreen_ = false;
    bool wasEditing_ = false;
    /// Empty unless the panels are hidden.
    QByteArray layoutBefore_;
};

} // namespace orrery
