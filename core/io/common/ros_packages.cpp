#include "core/io/common/ros_packages.h"

#include <QRegularExpression>

namespace orrery {

namespace {

constexpr int mostFoldersSearched = 20'000;

/// Empty for a folder with no package.xml.
QString packageIn(const QDir& folder) {
    static const QRegularExpression name(R"(<name>\s*(.*?)\s*</name>)");
    QFile manifest(folder.filePath("package.xml"));
    return manifest.open(QIODevice::ReadOnly) ? name.match(QString::fromUtf8(manifest.read(1 << 16))).captured(1)
                                              : QString();
}

QHash<QString, QString> packagesUnder(QStringList folders, qsizetype mostSlashes = 1000) {
    QHash<QString, QString> found;
    for (qsizetype next = 0; next < std::min<qsizetype>(folders.size(), mostFoldersSearched); ++next) {
        const QDir folder(folders[next]);
        if (const QString name = packageIn(folder); !name.isEmpty()) {
            found.insert(name, found.value(name, folder.absolutePath()));
            continue;
        }
        for (const QString& inner : folders[next].count(u'/') < mostSlashes
                                        ? folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot)
                                        : QStringList()) {
            folders << folder.filePath(inner);
        }
    }
    return found;
}

QStringList foldersIn(const char* variable) {
    return qEnvironmentVariable(variable).split(QDir::listSeparator(), Qt::SkipEmptyParts);
}

QStringList shareFolders() {
    QStringList shares = foldersIn("AMENT_PREFIX_PATH");
    std::ranges::for_each(shares, [](QString& prefix) { prefix += "/share"; });
    return shares;
}

/// Empty if none of the folders has it.
QString firstFileUnder(const QStringList& folders, const QString& relative) {
    for (const QString& folder : folders) {
        if (QString path = QDir(folder).absoluteFilePath(relative); QFileInfo(path).isFile()) {
            return path;
        }
    }
    return {};
}

} // namespace

RosPackages::RosPackages(const QString& robotPath) {
    const QFileInfo robot(robotPath);
    if (robot.exists()) {
        homes_ << robot.canonicalPath();
    }
    homes_ << robot.absolutePath();
    for (const QString& home : homes_) {
        ancestors_ << home;
        for (QDir folder(home); !folder.isRoot() && folder.cdUp();) {
            ancestors_ << folder.path();
        }
    }
    ancestors_.removeDuplicates();
}

QString RosPackages::pathOf(const QString& name) {
    const QString scheme = name.section("://", 0, 0);
    const bool isInPackage = scheme == u"package" || scheme == u"model";
    const QString rest = isInPackage || scheme == u"file" ? name.section("://", 1) : name;
    const QString found = isInPackage ? pathInPackage(rest) : pathNearby(rest);
    return QDir::cleanPath(found.isEmpty() ? QDir(homes_.front()).absoluteFilePath(rest) : found);
}

QString RosPackages::pathNearby(const QString& relative) const {
    // PyBullet also looks from the folder above, so a robot in urdf/ may name meshes/arm.stl.
    const bool beginsWithFolder = relative.contains(u'/') && !relative.startsWith(u'.');
    return firstFileUnder(beginsWithFolder ? homes_ + QStringList{homes_.front() + "/.."} : homes_, relative);
}

QString RosPackages::pathInPackage(const QString& inPackage) {
    const QString package = inPackage.section(u'/', 0, 0);
    const QString rest = inPackage.section(u'/', 1);
    const QStringList searchPath = foldersIn("ROS_PACKAGE_PATH");
    if (QString path = firstFileUnder(ancestors_ + shareFolders() + searchPath, inPackage); !path.isEmpty()) {
        return path;
    }
    if (!listed_) {
        listed_ = packagesUnder(searchPath);
    }
    if (listed_->contains(package)) {
        return QDir(listed_->value(package)).filePath(rest);
    }
    // The package may have been unpacked under another name.
    for (const QString& place : searchPath + ancestors_) {
        if (QString path = QDir(place).absoluteFilePath(rest);
            QFileInfo(path).isFile() && QStringList{package, {}}.contains(packageIn(place))) {
            return path;
        }
    }
    return folderOf(package).isEmpty() ? QString() : QDir(folderOf(package)).filePath(rest);
}

QHash<QString, QString> RosPackages::findNeighbours() const {
    const auto own =
        std::ranges::find_if(ancestors_, [](const QString& folder) { return !packageIn(folder).isEmpty(); });
    QString top;
    for (auto folder = own; folder != ancestors_.end() && folder - own < 4; ++folder) {
        if (folder->endsWith("/src")) {
            return packagesUnder({*folder});
        }
        // Repositories are cloned side by side.
        top = folder == own || QDir(*folder).exists(".git") ? QFileInfo(*folder).path() : top;
    }
    return top.size() > 1 ? packagesUnder({top}, top.count(u'/') + 3) : QHash<QString, QString>();
}

QString RosPackages::folderOf(const QString& package) {
    if (folders_.contains(package) || package.isEmpty()) {
        return folders_.value(package);
    }
    QString& found = folders_[package];
    const auto own = std::ranges::find(ancestors_, package, [](const QString& folder) { return packageIn(folder); });
    if (own != ancestors_.end()) {
        return found = *own;
    }
    const QStringList searchPath = foldersIn("ROS_PACKAGE_PATH");
    for (const QString& place : ancestors_ + shareFolders() + searchPath) {
        if (const QDir folder(QDir(place).filePath(package));
            folder.exists() && QStringList{package, {}}.contains(packageIn(folder))) {
            return found = folder.absolutePath();
        }
    }
    if (!listed_) {
        listed_ = packagesUnder(searchPath);
    }
    if (!neighbours_ && !listed_->contains(package)) {
        neighbours_ = findNeighbours();
    }
    return found = listed_->contains(package) ? listed_->value(package) : neighbours_->value(package);
}

QString RosPackages::addressOf(const QString& path) const {
    for (const QString& folder : ancestors_) {
        if (const QString name = packageIn(folder); !name.isEmpty() && path.startsWith(folder + u'/')) {
            return "package://" + name + path.mid(folder.size());
        }
    }
    return {};
}

} // namespace orrery
