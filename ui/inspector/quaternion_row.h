#pragma once

class QWidget;

namespace orrery {

class Page;

/// The selection's own rotation, shown and typed as a quaternion.
QWidget* newQuaternionRow(Page& page);

} // namespace orrery
