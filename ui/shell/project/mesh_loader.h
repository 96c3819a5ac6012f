#pragma once

#include "ui/workspace/workspace.h"

#include <QTimer>

namespace orrery {

/// Keeps the workspace's meshes and textures up to date: it loads those that an edit brings in, and those that change
/// on disk.
class MeshLoader : public QObject {
    Q_OBJECT

public:
    MeshLoader(Workspace& workspace, QWidget& window);

    /// What was wrong with them when they were last looked at.
    const QStringList& warnings() const { return warnings_; }
    /// Announces those that have come or gone.
    void sayWarnings();
    void takeWarningsAsSaid();

signals:
    void warningsChanged(const QStringList& added, const QStringList& gone);

private:
    void noticeChange(const Change& change);
    void noticeSteps();
    void loadSoon();
    /// `askedAt` is how many moves the history had made before the edit.
    void loadForEdit(int askedAt);
    void lookAtDisk();
    /// False if the user cancels.
    bool load();

    Workspace& workspace_;
    QWidget& window_;
    QStringList warnings_;
    bool isLoadDue_ = false;
    /// Counts each step that is added, undone or redone.
    int historyMoves_ = 0;
    /// Asking for stamps also works on network drives, and when a folder far above is renamed or made anew.
    QTimer poll_;
    FileStamps lastSeen_;
    /// A change that the user would not wait for.
    FileStamps declined_;
};

} // namespace orrery
