#pragma once

class QWidget;

namespace orrery {

class Page;

/// For nodes that a recorded edge places: where that comes from, and the correction that is laid over it.
QWidget* newRecordedSection(Page& page);

} // namespace orrery
