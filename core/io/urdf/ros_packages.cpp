#include "core/io/urdf/ros_packages.h"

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

QHash<QString, QString> packagesUnder(QStringList folders) {
    QHash<QString, QString> found;
    for (qsizetype next = 0; next < std::min<qsizetype>(folders.size(), mostFoldersSearched); ++next) {
        const QDir folder(folders[next]);
        if (const QString name = packageIn(folder); !name.isEmpty()) {
            found.insert(name, found.value(name, folder.absolutePath()));
            continue;
        }
        for (const QString& inner : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            folders << folder.filePath(inner);
        }
    }
    return found;
}

} // namespace

QString RosPackages::pathOf(const QString& inPackage) {
    const QString package = inPackage.section(u'/', 0, 0);
    const QString rest = inPackage.section(u'/', 1);
    QStringList ancestors{home_.path()};
    for (QDir folder = home_; !folder.isRoot() && folder.cdUp();) {
        ancestors << folder.path();
    }
    const QStringList searchPath =
        qEnvironmentVariable("ROS_PACKAGE_PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    for (const QString& place : ancestors + searchPath) {
        if (QString path = QDir(place).absoluteFilePath(inPackage); QFileInfo(path).isFile()) {
            return path;
        }
    }
    if (!listed_) {
        listed_ = packagesUnder(searchPath);
    }
    if (listed_->contains(package)) {
        return QDir(listed_->value(package)).filePath(rest);
    }
    // The package may have been unpacked under another name.
    for (const QString& place : searchPath + ancestors) {
        if (QString path = QDir(place).absoluteFilePath(rest);
            QFileInfo(path).isFile() && QStringList{package, {}}.contains(packageIn(place))) {
            return path;
        }
    }
    return home_.absoluteFilePath(inPackage);
}

} // namespace orrery
