#pragma once

#include "ui/shell/main_window.h"

namespace orrery {

/// The real window, with its panes kept from drawing.
class BenchWindow : public MainWindow {
public:
    BenchWindow();

    /// Until the panels have repainted and the pane has all that it needs to draw.
    void settle();
    /// For the work, and for settling after it.
    double secondsFor(const std::function<void()>& work);
    void trigger(const QString& action) const;
};

} // namespace orrery
