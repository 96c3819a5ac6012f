#include "core/io/project/project_files.h"

#include "core/io/project/mesh_gathering.h"
#include "core/text/text.h"

#include <QDir>
#include <QThreadPool>

#include <atomic>
#include <mutex>

namespace orrery {

namespace {

bool isCurrent(const FileStamps& stamps) {
    return std::ranges::all_of(stamps, [](const auto& entry) { return FileStamp::of(entry.first) == entry.second; });
}

/// True if it is gone or damaged, or has only lost some of the files that it needs.
bool isWreckOf(const LoadedSources& fresh, const LoadedSources& old) {
    if (fresh.sources.empty() || !fresh.loaded->error.isEmpty()) {
        return !old.sources.empty() && (fresh.sources.empty() || old.loaded->error.isEmpty());
    }
    const auto isOld = [&](const SourceFile& file) {
        return std::ranges::find(old.sources, file.bytes, &SourceFile::bytes) != old.sources.end();
    };
    const bool isDamagedTexture = fresh.loaded->texture.isNull() && !old.loaded->texture.isNull();
    return isDamagedTexture || (fresh.sources.size() < old.sources.size() && std::ranges::all_of(fresh.sources, isOld));
}

LoadedSources readOrStandIn(const FileUse& use, const StandIns& standIns) {
    LoadedSources read = LoadedSources::read(use);
    if (standIns.contains(use.path)) {
        LoadedSources standIn = LoadedSources::read({standIns.at(use.path), use.as});
        read.stamps.merge(standIn.stamps);
        if (isWreckOf(read, standIn)) {
            read = {standIn.loaded, standIn.sources, read.stamps};
        }
    }
    if (!read.loaded->error.isEmpty() && !read.sources.empty()) {
        // It may only lack a file that is yet to be put beside it.
        const QString folder = QFileInfo(use.path).path();
        read.stamps[folder] = FileStamp::of(folder);
    }
    return read;
}

void addStamps(FileStamps& stamps, const SourceFiles& files) {
    for (const SourceFile& file : files) {
        stamps.try_emplace(file.path, FileStamp::of(file.path));
    }
}

QString firstGone(const SourceFiles& files) {
    const auto gone = std::ranges::find_if(files, [](const SourceFile& file) { return !QFile::exists(file.path); });
    return gone == files.end() ? QString() : gone->path;
}

/// The loss of an original is no news once the project has a copy.
QString wreckInWords(const LoadedSources& fresh, const LoadedSources& old, const SourceFiles& copy) {
    if (!firstGone(old.sources).isEmpty()) {
        const QString gone = firstGone(copy.empty() ? old.sources : copy);
        return gone.isEmpty() ? gone
                              : Text::tr("%1 has been deleted or moved. Save to keep it").arg(oneLine(gone, 300));
    }
    return Text::tr("%1 has changed and cannot be read, so it is shown as it was: %2")
        .arg(oneLine(fresh.loaded->path, 300),
             fresh.loaded->error.isEmpty() ? fresh.loaded->warnings.value(0) : fresh.loaded->error);
}

} // namespace

ProjectFiles::ProjectFiles(const QString& projectPath, StandIns standIns)
    : home_(projectPath.isEmpty() ? QString() : homeOf(projectPath)), standIns_(std::move(standIns)) {}

ProjectFiles ProjectFiles::forReopening() const {
    ProjectFiles files;
    files.home_ = home_;
    for (const FileUse& use : uses_) {
        if (const Held& held = held_.at(use); isIntact(held.sources) && !standIns_.contains(use.path)) {
            files.held_[use] = {static_cast<const LoadedSources&>(held)};
        }
    }
    return files;
}

ProjectFiles::Held ProjectFiles::refreshed(const FileUse& use) const {
    const LoadedSources fresh = readOrStandIn(use, standIns_);
    Held held = held_.contains(use) ? held_.at(use) : Held{fresh};
    const bool isWreck = isWreckOf(fresh, held);
    held.warning.clear();
    if (!isWreck && !fresh.sources.empty() && haveSameBytes(fresh.sources, held.sources) &&
        held.loaded->error.isEmpty()) {
        held.sources = fresh.sources;
    } else if (!isWreck) {
        const bool hasOtherParts =
            !held.loaded->parts.empty() && held.loaded->parts.size() != fresh.loaded->parts.size();
        held = {fresh, {}, held.gatheredPath};
        if (hasOtherParts) {
            held.warning =
                Text::tr("%1 now has another number of meshes, so nodes may show the wrong ones. Import it again")
                    .arg(oneLine(use.path, 300));
        }
    }
    held.stamps = fresh.stamps;
    addStamps(held.stamps, held.sources);
    addStamps(held.stamps, held.copy);
    if (SourceFiles touched = isIntact(held.copy) ? SourceFiles() : foundOnDisk(held.copy); !touched.empty()) {
        held.copy = std::move(touched);
    }

    const bool isSavedAsAnother =
        !held.gatheredPath.isEmpty() && !held.sources.empty() && held.gatheredPath != held.sources.front().path;
    held.isUnsaved = (isWreck || isSavedAsAnother) && !isIntact(held.copy);
    if (held.isUnsaved && !held.copy.empty() && firstGone(held.copy).isEmpty()) {
        held.warning = Text::tr("the copy %1 has been changed, but what is shown and saved is still %2")
                           .arg(oneLine(held.copy.front().path, 300), oneLine(use.path, 300));
    } else if (isWreck) {
        held.warning = wreckInWords(fresh, held, held.copy);
    }
    return held;
}

bool ProjectFiles::refresh(const FileUses& uses, const Progress& progress) {
    std::map<FileUse, qint64> sizes;
    qint64 total = 0;
    for (const FileUse& use : uses) {
        if (!held_.contains(use) || !isCurrent(held_.at(use).stamps)) {
            total += sizes[use] = std::max<qint64>(1, QFileInfo(use.path).size());
        }
    }
    std::map<FileUse, Held> read;
    std::mutex mutex;
    std::atomic<bool> goesOn = progress(0);
    qint64 done = 0;
    // Qt 3D needs the global pool to draw.
    QThreadPool pool;
    for (const auto& entry : sizes) {
        pool.start([&] {
            if (goesOn) {
                Held held = refreshed(entry.first);
                const std::scoped_lock lock(mutex);
                read[entry.first] = std::move(held);
                done += entry.second;
                goesOn = goesOn && progress(static_cast<double>(done) / static_cast<double>(total));
            }
        });
    }
    pool.waitForDone();
    if (!goesOn) {
        return false;
    }
    for (auto& [use, held] : read) {
        if (!held.sources.empty() && held.sources.front().path == use.path) {
            standIns_.erase(use.path);
        }
        held_[use] = std::move(held);
    }
    uses_ = uses;
    return true;
}

FileStamps ProjectFiles::stamps() const {
    FileStamps all;
    for (const FileUse& use : uses_) {
        all.insert(held_.at(use).stamps.begin(), held_.at(use).stamps.end());
    }
    return all;
}

LoadedFiles ProjectFiles::loaded() const {
    LoadedFiles all;
    for (const auto& [use, held] : held_) {
        all[use] = held.loaded;
    }
    return all;
}

MeshLibrary ProjectFiles::library() const {
    MeshLibrary library;
    library.giveFiles(loaded());
    return library;
}

QStringList ProjectFiles::warnings() const {
    QStringList all;
    for (const FileUse& use : uses_) {
        all << held_.at(use).warning;
    }
    all.removeAll(QString());
    all.removeDuplicates();
    return all;
}

bool ProjectFiles::hasUnsavedChanges() const {
    return std::ranges::any_of(uses_, [this](const FileUse& use) { return held_.at(use).isUnsaved; });
}

const SourceFiles* ProjectFiles::atHome(const Held& held) const {
    // The recovery folder is inside that of a project in the user's home.
    const auto staysHome = [this, recovery = realPathOf(recoveryFolder())](const SourceFile& file) {
        return isInside(file.path, home_) && !isInside(file.path, recovery);
    };
    for (const SourceFiles* files : {&held.sources, &held.copy}) {
        if (isIntact(*files) && std::ranges::all_of(*files, staysHome)) {
            return files;
        }
    }
    return nullptr;
}

/// The folder may have been renamed under the open project, with the file in it.
void ProjectFiles::followMove(const QString& path, Held& held, const QString& newHome) {
    const auto moved = [&](const QString& old) {
        return !home_.isEmpty() && old.startsWith(home_ + u'/') ? newHome + old.mid(home_.size()) : old;
    };
    if (held.sources.empty()) {
        const QString old = standIns_.contains(path) ? standIns_.at(path) : path;
        if (!QFile::exists(home_) && moved(old) != old) {
            held.stamps[standIns_[path] = moved(old)] = {};
        }
    } else if (!isIntact(held.sources)) {
        SourceFiles twins = held.sources;
        std::ranges::for_each(twins, [&](SourceFile& file) { file.path = moved(file.path); });
        if (twins = foundOnDisk(std::move(twins)); !twins.empty()) {
            standIns_[path] = twins.front().path;
            std::ranges::for_each(twins, [&](const SourceFile& file) { held.stamps[file.path] = file.stamp; });
            held.sources = std::move(twins);
        }
    }
}

Result<QStringList> ProjectFiles::gather(const QString& projectPath, const Progress& progress) {
    const QString newHome = homeOf(projectPath);
    for (auto& [use, held] : held_) {
        followMove(use.path, held, newHome);
    }
    home_ = newHome;
    const QString store = QDir(home_).filePath(QFileInfo(realPathOf(projectPath)).completeBaseName() + ".meshes");
    QStringList warnings;
    double done = 0;
    for (const FileUse& use : uses_) {
        if (!progress(done++ / static_cast<double>(uses_.size()))) {
            return failure(Text::tr("cancelled"));
        }
        Held& held = held_.at(use);
        if (const SourceFiles* files = atHome(held)) {
            held.gatheredPath = files->front().path;
        } else if (held.sources.empty()) {
            held.gatheredPath = standIns_.contains(use.path) ? standIns_.at(use.path) : use.path;
        } else if (!held.loaded->error.isEmpty() && isIntact(held.sources)) {
            // Nothing tells which other files it needs, so it is of more use where it is.
            held.gatheredPath = held.sources.front().path;
            warnings
                << Text::tr("%1, so it was not copied")
                       .arg(Text::tr("the mesh %1 cannot be read: %2").arg(oneLine(use.path, 300), held.loaded->error));
        } else if (Result<SourceFiles> copy = gatherInto(store, held.sources)) {
            held.copy = std::move(*copy);
            held.gatheredPath = held.copy.front().path;
            std::ranges::for_each(held.copy, [&](const SourceFile& file) { held.stamps[file.path] = file.stamp; });
            warnings << held.loaded->missingInWords();
        } else {
            return failure(copy.error());
        }
        held.isUnsaved = false;
        held.warning.clear();
    }
    warnings.removeDuplicates();
    return warnings;
}

const ProjectFiles::Held* ProjectFiles::find(const QString& path) const {
    const Held* best = nullptr;
    for (auto use = uses_.lower_bound({path}); use != uses_.end() && use->path == path; ++use) {
        best = best && !best->sources.empty() ? best : &held_.at(*use);
    }
    return best;
}

QString ProjectFiles::gatheredPathOf(const QString& path) const {
    const Held* held = find(path);
    return held && !held->gatheredPath.isEmpty() ? held->gatheredPath : path;
}

QString ProjectFiles::livePathOf(const QString& path) const {
    const Held* held = find(path);
    if (held && isIntact(held->sources)) {
        return held->sources.front().path;
    }
    return held && isIntact(held->copy) ? held->copy.front().path : path;
}

QString ProjectFiles::absolutePathOf(const QString& path) const {
    return QDir::cleanPath(QDir(home_).absoluteFilePath(path));
}

ProjectFiles::Reserves ProjectFiles::reserves() const {
    Reserves reserves;
    for (const FileUse& use : uses_) {
        const Held& held = held_.at(use);
        if (const SourceFiles* files = atHome(held); files && files->front().path != use.path) {
            reserves.standIns[use.path] = files->front().path;
        } else if (!files && held.loaded->error.isEmpty() && !held.sources.empty()) {
            reserves.unsaved[use.path] = held.sources;
        }
    }
    return reserves;
}

} // namespace orrery
