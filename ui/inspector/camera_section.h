#pragma once

class QWidget;

namespace orrery {

class Page;

/// A camera's lens. It says so if an animator aims another side of the node, and offers to put that right.
QWidget* newCameraSection(Page& page);

} // namespace orrery
