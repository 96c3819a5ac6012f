#pragma once

class QLabel;
class QWidget;

namespace orrery {

class Binding;

/// While the field's value is an override in a linked copy, its label stands out, and its row has the commands to
/// revert it and to apply it to the source.
void markOverrides(Binding& binding, QLabel& label, QWidget& row);

} // namespace orrery
