#pragma once

class QWidget;

namespace orrery {

/// Keeps whatever is being typed in this window, as leaving the field would. The keys stay where they are.
void commitTyping(QWidget& window);

} // namespace orrery
