#pragma once

#include "ui/workspace/workspace.h"

#include <QToolBar>

class QMenuBar;

namespace orrery {

/// The most used of the menus' actions, and the options of the present tool.
class ToolBar : public QToolBar {
    Q_OBJECT

public:
    ToolBar(Workspace& workspace, const QMenuBar& menus);

    /// What the pointer and the keys do with this tool, in one line.
    static QString hintFor(Tool tool);

private:
    /// The actions whose object names start so.
    void addGroup(const QString& prefix, const QString& caption = {});
    void addOption(const Property& option, int widthInDigits);

    Workspace& workspace_;
    const QMenuBar& menus_;
};

} // namespace orrery
