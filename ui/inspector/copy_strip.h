#pragma once

class QWidget;

namespace orrery {

class Page;

/// Says what the page's node follows, with the commands for that. It is hidden unless the node is in a linked copy.
QWidget* newCopyStrip(Page& page);

} // namespace orrery
