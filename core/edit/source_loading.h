#pragma once

#include "core/edit/document.h"
#include "core/io/formats.h"

namespace orrery {

/// The files that a scene's linked copies name.
std::set<QString> sourcePathsOf(const Scene& scene);

/// Reads the files that linked copies follow, each once, and with its own copies up to date.
class SourceLoader {
public:
    /// The path is that of the project that asks, or empty.
    explicit SourceLoader(const QString& projectPath, Progress progress = neverCancel);

    /// In a format with no ids, a node's id is made from its path of names. A failure says why it cannot be read.
    Result<std::shared_ptr<const Scene>> load(const QString& path);
    /// Those that cannot be read are null, and add to `problems`.
    SourceScenes load(const std::set<QString>& paths, std::vector<Problem>& problems);

    /// Brings the copies of a project that has just been read up to date. One whose source is missing stays as it is,
    /// with a warning.
    void update(Reading& reading);

    /// Of every file that it has tried to read.
    const FileStamps& stamps() const { return stamps_; }
    /// A project that contains itself can only be mended if it opens.
    bool forgivesLoops = false;

private:
    Result<std::shared_ptr<const Scene>> read(const QString& path);

    Progress progress_;
    /// The files that are being read, outermost first.
    QStringList chain_;
    /// Why the last file failed, if a loop was the reason.
    QString loop_;
    std::map<QString, Result<std::shared_ptr<const Scene>>> loaded_;
    /// About the linked copies in the file that was read last.
    std::vector<Problem> innerWarnings_;
    FileStamps stamps_;
};

/// As `loadProject`, with the linked copies up to date.
Reading loadLinkedProject(const QString& path, const FileArguments& arguments = {});

/// Changes one value in a project's file, as opening it, editing it and saving it would.
Outcome editProjectFile(const QString& path, const ValueEdit& edit);

} // namespace orrery
