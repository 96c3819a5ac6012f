#pragma once

class QWidget;

namespace orrery {

class Binding;

/// Gives the row of a field that can be keyed a diamond, which shows whether it has keys, and sets or deletes the one
/// at this frame.
void addKeyButton(Binding& any, QWidget& row);

} // namespace orrery
