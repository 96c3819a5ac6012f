#pragma once

#include "core/scene/scene.h"

#include <QHash>
#include <QSet>

namespace orrery {

/// The name so many places further in its series: Arm, Arm2, Arm3, or Box08, Box09, Box10.
QString numbered(const QString& name, int places);

/// Hands out names that no child of one parent has yet.
class SiblingNames {
public:
    SiblingNames(const Scene& scene, NodeId parent);

    /// Takes the first free name of the series that starts with `name`, and returns how far along it is.
    int claimPlace(const QString& name);
    QString claim(const QString& name) { return numbered(name, claimPlace(name)); }

private:
    QSet<QString> taken_;
    QHash<QString, int> lastPlaces_;
};

} // namespace orrery
