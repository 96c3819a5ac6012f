#pragma once

#include "ui/timeline/selected_tracks.h"
#include "ui/workspace/time_range.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QMenu;

namespace orrery {

class NumberField;

/// The controls of the clock, and its ruler. Lanes come and go above them, so that they stay where they are at the foot
/// of the window.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Workspace& workspace, QWidget* parent = nullptr);

    /// The same controls as a menu, which carries their shortcuts.
    QMenu* menu() const { return menu_; }
    QMenu* keysMenu() const { return keysMenu_; }
    TimeRange& range() const { return *range_; }
    SelectedTracks& tracks() const { return *tracks_; }

    /// At the end of the ruler.
    void addButton(QAction* action);

signals:
    /// Says why what was typed has no effect. It is empty when that has been put right.
    void refused(const QString& reason);

private:
    void addCommands();
    void addZoomCommands();
    QLayout* newTransport();
    void changeSpeed(int steps);
    void showPosition();
    void showState();

    Clock& clock_;
    TimeRange* range_;
    SelectedTracks* tracks_;
    QMenu* menu_;
    QMenu* keysMenu_;
    QBoxLayout* buttons_;
    QAction* play_ = nullptr;
    QAction* loop_ = nullptr;
    QAction* slower_ = nullptr;
    QAction* faster_ = nullptr;
    NumberField* tick_;
    std::optional<double> tickBeforeTyping_;
    QLabel* length_;
    QLabel* seconds_;
    QComboBox* speed_;
};

} // namespace orrery
