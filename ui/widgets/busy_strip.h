#pragma once

#include <QString>

class QWidget;

namespace orrery {

/// Shows along the window's foot how far some work has come that holds up the interface's thread. It takes no event and
/// paints no widget, so it is safe in the midst of an edit. The strip goes when the window is next painted.
void paintBusyStrip(QWidget& window, const QString& label, double share);

} // namespace orrery
