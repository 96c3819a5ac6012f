#pragma once

#include "core/meshes/loaded_file.h"

namespace orrery {

/// It differs once a file has been changed, replaced, made or removed.
struct FileStamp {
    static FileStamp of(const QString& path);

    bool operator==(const FileStamp&) const = default;

    qint64 size = -1;
    /// In milliseconds. A program that replaces a file can keep the first time, but not the second.
    qint64 modified = 0;
    qint64 metadataChanged = 0;
};

using FileStamps = std::map<QString, FileStamp>;

/// How one of a mesh's files names another, as in a NeededFile.
struct Mention {
    /// The index of the file that does so.
    std::size_t in;
    QString name;
    QString route;
};

/// A file as it was when it was read or written.
struct SourceFile {
    QString path;
    FileStamp stamp;
    QByteArray bytes;
    std::vector<Mention> mentions = {};
};

/// A mesh or a texture, and then the files that it needs.
using SourceFiles = std::vector<SourceFile>;

/// True if there are some, and each is still as it was.
bool isIntact(const SourceFiles& files);
bool haveSameBytes(const SourceFiles& some, const SourceFiles& others);
/// The files with their stamps, if each path holds just those bytes, and otherwise none.
SourceFiles foundOnDisk(SourceFiles files);

/// What was loaded, with the very bytes that it was made from.
struct LoadedSources {
    static LoadedSources read(const FileUse& use);

    std::shared_ptr<const LoadedFile> loaded;
    SourceFiles sources;
    /// Of all that was looked for, whether it was there or not.
    FileStamps stamps;
};

} // namespace orrery
