#pragma once

#include <QDir>
#include <QHash>

#include <optional>

namespace orrery {

/// Finds the files that a robot names: by package://, model://, file:// or a plain path.
class RosPackages {
public:
    explicit RosPackages(const QString& robotPath);

    /// A file that is not found is taken to be under the robot's folder.
    QString pathOf(const QString& name);
    /// Empty if the package is not found.
    QString folderOf(const QString& package);
    bool knows(const QString& package) const { return folders_.contains(package); }
    /// "package://NAME/..." for a file in the robot's own package. It is empty for any other.
    QString addressOf(const QString& path) const;

private:
    /// The packages in the same workspace as the robot's own.
    QHash<QString, QString> findNeighbours() const;
    QString pathNearby(const QString& relative) const;
    /// From "PACKAGE/rest". It is empty if the package is not found.
    QString pathInPackage(const QString& inPackage);

    /// The folder of the robot's real file, and then that of the symbolic link to it.
    QStringList homes_;
    /// Those and all that are above them.
    QStringList ancestors_;
    /// The folders of the packages on ROS_PACKAGE_PATH, by name. It is searched when first needed.
    std::optional<QHash<QString, QString>> listed_;
    /// The same for those in the workspace.
    std::optional<QHash<QString, QString>> neighbours_;
    QHash<QString, QString> folders_;
};

} // namespace orrery
