#pragma once

#include "core/edit/key_clipboard.h"
#include "ui/timeline/curves/curve_model.h"

#include <QWidget>

class QMenu;

namespace orrery {

class CurveCanvas;

/// The panel that shows the selection's keys as curves, to shape. While it has the focus, the shortcuts of its commands
/// win over those of the window.
class CurveEditor : public QWidget {
    Q_OBJECT

public:
    /// It fills the menu with its commands.
    CurveEditor(Workspace& workspace, const SelectedTracks& tracks, TimeRange& range, QMenu& menu);

    CurveModel& model() const { return *model_; }
    CurveCanvas& canvas() const { return *canvas_; }

signals:
    void closeRequested();

protected:
    bool event(QEvent* event) override;

private:
    void addChoiceCommands(QMenu& menu);
    void addViewCommands(QMenu& menu);
    void paste();
    bool takeKey(QKeyEvent& event);
    /// Keeps the action enabled while the panel shows and the test passes.
    QAction* needs(const std::function<bool()>& applies, QAction* action);
    void refreshCommands();

    CurveModel* model_;
    CurveCanvas* canvas_;
    KeyClipboard clipboard_;
    std::vector<std::pair<QAction*, std::function<bool()>>> commands_;
    QTimer refreshSoon_;
};

} // namespace orrery
