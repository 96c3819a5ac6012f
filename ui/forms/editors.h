#pragma once

#include "ui/forms/binding.h"

class QWidget;

namespace orrery {

/// The widget for a property's type, wired to the binding both ways. Its object name is the property's key.
QWidget* newEditor(Binding& binding);

} // namespace orrery
