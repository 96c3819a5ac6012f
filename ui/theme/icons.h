#pragma once

#include "core/scene/scene.h"

#include <QIcon>

namespace orrery {

/// The icon resources/icons/NAME.svg, in the text colour of whichever theme is current when it is drawn.
QIcon icon(const QString& name);

/// An icon that shows what a node is, in the colour of its frame.
QIcon nodeIcon(const Scene& scene, NodeId id);
QString nodeIconName(const Scene& scene, NodeId id);

} // namespace orrery
