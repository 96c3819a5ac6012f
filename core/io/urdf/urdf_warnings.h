#pragma once

#include <QStringList>

class QDomElement;

namespace orrery {

/// A warning for each misspelled or repeated part of a robot's links and joints that would change where things are.
QStringList urdfWarnings(const QDomElement& robot);

} // namespace orrery
