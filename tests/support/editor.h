#pragma once

#include "tests/support/testing.h"
#include "ui/outliner/outliner.h"
#include "ui/shell/main_window.h"
#include "ui/viewport/panes/pane_canvas.h"
#include "ui/viewport/panes/pane_grid.h"

#include <QApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QTemporaryDir>

namespace orrery {

/// The real window, worked through real events. It starts with fresh settings.
class Editor {
public:
    Editor();
    /// Opens a file with this list of nodes.
    explicit Editor(const QByteArray& nodes);

    MainWindow& window() { return *window_; }
    Workspace& workspace() { return window_->workspace(); }
    const Scene& scene() { return workspace().scene(); }
    const std::vector<NodeId>& selection() { return workspace().selection().ids(); }
    int steps() { return workspace().document().history().index(); }
    Outliner& outliner() { return *window_->findChild<Outliner*>(); }
    PaneModel& pane(int index = 0) { return window_->panes().pane(index).model(); }
    PaneCanvas& canvas(int index = 0) { return window_->panes().pane(index).canvas(); }
    QString bannerText();

    /// A path in a folder that lasts as long as this does.
    QString path(const QString& name) const { return folder_.filePath(name); }
    void open(const QByteArray& fileText);
    /// From the gallery. `answer` is for the question about unsaved work.
    void chooseExample(const QString& name, std::optional<QMessageBox::StandardButton> answer = std::nullopt);
    /// The same, and it is then paused at frame 0.
    void openExample(const QString& name);
    /// Closes the window and opens another with the same settings.
    enum class Ending { Close, Crash };
    void restart(Ending ending = Ending::Close);
    NodeId id(const QString& name);
    /// The names of a node's children, or of the world's.
    QStringList childNames(const QString& parent = "/");

    /// The visible widget at a path of object names, such as "animators/card0/rate". It clicks a fold open to get
    /// there.
    QWidget* widget(const QString& path);
    /// The text field at that path, or one component of the vector there.
    QLineEdit* field(const QString& path, int component = 0);
    QAction* action(const QString& name);

    void click(QWidget* target);
    /// Clicks through the menu bar to the action with this object name.
    void chooseFromMenu(const QString& name);
    void clickRow(const QString& name, Qt::KeyboardModifiers modifiers = {}, int column = 0);
    /// Sends keys to whatever has the focus, with the window's shortcuts in force.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    /// Clicks the field, types, and presses Enter. Each tab in the text moves on to the next field.
    void enter(const QString& path, const QString& text, int component = 0);
    void chooseInBox(const QString& path, int index);
    /// Opens a node picker, searches and presses Enter.
    void pickNode(QWidget* picker, const QString& search);

    enum class DropAt { Above, On, Below };
    /// Drags the selected rows to this one. False if the outliner refuses.
    bool dropSelection(const QString& target, DropAt where);
    bool drop(QWidget* target, const QPoint& position, const QMimeData& data);
    void drag(QWidget* target, Qt::MouseButton button, const QPoint& from, const QPoint& to,
              Qt::KeyboardModifiers modifiers = {});
    void moveHeld(QWidget* target, Qt::MouseButton button, const QPoint& to, Qt::KeyboardModifiers modifiers = {});

    /// A pixel of one of the gizmo's handles, well clear of the others.
    QPoint handlePixel(const Handle& handle, int pane = 0);
    /// Holds a handle, types an amount and lets go.
    void dragBy(const Handle& handle, const QString& amount);

    /// These deal with the next dialog when it opens, so they come before what opens it.
    void willChooseFile(const QString& path);
    void willAnswer(QMessageBox::StandardButton button);
    void onNextDialog(std::function<void(QDialog&)> act);
    int dialogsPending() const { return dialogsPending_; }

    /// Where a point of the pane's frame is in its picture.
    QPoint pixelOf(const Vec3& point, int pane = 0);
    QImage picture(int pane = 0);
    /// Lets queued work run, as the event loop would between two gestures.
    void settle();

private:
    void activate();
    void unfoldOneOf(const QList<QWidget*>& hidden);

    QTemporaryDir folder_;
    std::unique_ptr<MainWindow> window_;
    int dialogsPending_ = 0;
};

} // namespace orrery
