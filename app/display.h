#pragma once

#include <QCoreApplication>

#include <memory>

namespace orrery {

bool hasDisplay();

/// Runs this same command again under a virtual display, and ends with its exit status.
[[noreturn]] void rerunUnderVirtualDisplay();

/// Starts Qt's widgets. If the display cannot be reached, the program ends with a message instead of aborting.
std::unique_ptr<QCoreApplication> startWidgets(int& argc, char** argv);

} // namespace orrery
