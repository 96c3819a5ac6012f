#pragma once

#include "core/io/project/source_files.h"
#include "ui/workspace/workspace.h"

#include <QTimer>

namespace orrery {

class Banner;

/// Gives the document the files that its linked copies follow, and gives them again when they change.
class SourceWatch : public QObject {
    Q_OBJECT

public:
    /// `projectPath` must outlive it.
    SourceWatch(Workspace& workspace, const QString& projectPath, Banner& banner, QWidget& window);

private:
    void look();
    void load(const std::set<QString>& paths);

    Workspace& workspace_;
    const QString& projectPath_;
    Banner& banner_;
    QWidget& window_;
    QTimer poll_;
    std::set<QString> given_;
    /// Of those and of the files that they link in turn.
    FileStamps asRead_;
    FileStamps lastSeen_;
    /// What opening the project has said already, or the last reading.
    std::optional<QStringList> warnings_;
};

} // namespace orrery
