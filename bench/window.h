#pragma once

#include "ui/shell/main_window.h"

namespace orrery {

/// The real window, at 1366 x 768.
class BenchWindow : public MainWindow {
public:
    enum class Panes { Draw, KeepFromDrawing };
    explicit BenchWindow(Panes drawing = Panes::KeepFromDrawing);

    /// It is then paused.
    void open(const QString& path);

    /// Until the panels have repainted and the pane has all that it needs to draw.
    void settle();
    /// For the work, and for settling after it.
    double secondsFor(const std::function<void()>& work);
    void trigger(const QString& action) const;
};

} // namespace orrery
