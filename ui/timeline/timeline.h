#pragma once

#include "ui/workspace/workspace.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;

namespace orrery {

class NumberField;

/// The controls of the clock.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Workspace& workspace, QWidget* parent = nullptr);

    /// The same controls as a menu, which carries their shortcuts.
    QMenu* menu() const { return menu_; }

signals:
    /// Says why what was typed has no effect. It is empty when that has been put right.
    void refused(const QString& reason);

private:
    void addCommands();
    void changeSpeed(int steps);
    void showPosition();
    void showState();

    Clock& clock_;
    QMenu* menu_;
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
