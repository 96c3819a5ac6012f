#pragma once

#include <QDir>
#include <QHash>

#include <optional>

namespace orrery {

/// Finds the files that package:// names, for a robot whose own file is in this folder.
class RosPackages {
public:
    explicit RosPackages(const QDir& home) : home_(home) {}

    /// From "PACKAGE/rest". A file that is not found is taken to be under the robot's folder.
    QString pathOf(const QString& inPackage);

private:
    QDir home_;
    /// The folders of the packages on ROS_PACKAGE_PATH, by name. It is searched when first needed.
    std::optional<QHash<QString, QString>> listed_;
};

} // namespace orrery
