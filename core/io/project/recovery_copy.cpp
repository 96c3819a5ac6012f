#include "core/io/project/recovery_copy.h"

#include "core/files/files.h"
#include "core/io/project/mesh_gathering.h"
#include "core/text/text.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace orrery {

RecoveryCopy::RecoveryCopy()
    : RecoveryCopy(QDir(recoveryFolder()).filePath(QUuid::createUuid().toString(QUuid::WithoutBraces))) {}

RecoveryCopy::RecoveryCopy(const QString& stem) : stem_(stem), lock_(stem + ".lock") {
    // A lock lapses when its process is gone, and never by age.
    lock_.setStaleLockTime(0);
}

bool RecoveryCopy::claim() {
    return lock_.isLocked() || lock_.tryLock();
}

std::vector<std::unique_ptr<RecoveryCopy>> RecoveryCopy::claimOrphans() {
    std::vector<std::unique_ptr<RecoveryCopy>> found;
    for (const QFileInfo& file : QDir(recoveryFolder()).entryInfoList({"*.orrery"}, QDir::Files, QDir::Time)) {
        std::unique_ptr<RecoveryCopy> copy(new RecoveryCopy(file.dir().filePath(file.completeBaseName())));
        if (copy->claim() && QFile::exists(copy->path())) {
            found.push_back(std::move(copy));
        }
    }
    return found;
}

RecoveryCopy::Origin RecoveryCopy::origin() const {
    const QJsonDocument note = QJsonDocument::fromJson(readWhole(stem_ + ".json").value_or(QByteArray()));
    return {note["title"].toString(Text::tr("Untitled")), note["path"].toString(),
            QDateTime::fromMSecsSinceEpoch(note["modified"].toInteger())};
}

QDateTime RecoveryCopy::time() const {
    return QFileInfo(path()).lastModified();
}

StandIns RecoveryCopy::standIns() const {
    const QJsonObject paths =
        QJsonDocument::fromJson(readWhole(stem_ + ".json").value_or(QByteArray()))["standIns"].toObject();
    StandIns found;
    for (const QString& path : paths.keys()) {
        found[path] = paths[path].toString();
    }
    return found;
}

Outcome RecoveryCopy::keepReserve(const QString& path, const SourceFiles& sources) {
    Reserve& reserve = reserves_[path];
    if (isIntact(reserve.copy) && haveSameBytes(reserve.sources, sources)) {
        return {};
    }
    reserve = {sources, {}};
    return gatherInto(stem_ + ".meshes", sources).map([&](SourceFiles copy) { reserve.copy = std::move(copy); });
}

Outcome RecoveryCopy::write(const QByteArray& bytes, const Origin& origin, const ProjectFiles& files) {
    if (!QFileInfo(stem_).dir().mkpath(".") || !claim()) {
        return failure(Text::tr("cannot be written: %1").arg(qt_error_string()));
    }
    const ProjectFiles::Reserves reserves = files.reserves();
    QJsonObject standIns;
    for (const auto& [path, standIn] : reserves.standIns) {
        standIns[path] = standIn;
    }
    // The scene is worth keeping even if there is no room for its meshes.
    Outcome reserved;
    for (const auto& [path, sources] : reserves.unsaved) {
        if (const Outcome kept = keepReserve(path, sources)) {
            standIns[path] = reserves_[path].copy.front().path;
        } else {
            reserved = kept;
        }
    }
    const QJsonDocument note(QJsonObject{{"title", origin.title},
                                         {"path", origin.path},
                                         {"modified", origin.modified.toMSecsSinceEpoch()},
                                         {"standIns", standIns}});
    return writeAtomically(stem_ + ".json", note.toJson())
        .and_then([&] { return writeAtomically(path(), bytes); })
        .and_then([&] { return reserved; });
}

void RecoveryCopy::discard() {
    QFile::remove(path());
    QFile::remove(stem_ + ".json");
    QDir(stem_ + ".meshes").removeRecursively();
    reserves_.clear();
    lock_.unlock();
}

} // namespace orrery
