#pragma once

#include "ui/shell/project/open_project.h"
#include "ui/widgets/banner.h"

namespace orrery {

/// The commands that bring other programs' files into the open project, and take it out to them.
class ImportExport : public QObject {
    Q_OBJECT

public:
    ImportExport(Workspace& workspace, OpenProject& project, Banner& banner, QWidget& window);

    enum class As { Nodes, LinkedCopy };
    void import(As as);
    void locateMeshes();
    enum class What { Scene, Selection };
    void exportScene(What what);
    void compare();
    void exportPictures();

private:
    /// Runs the work under a dialog that shows its progress and can cancel it, and says what came of it.
    void write(const QString& path, const std::function<Result<QStringList>(const Progress&)>& work);
    QString suggestedPath() const;
    /// Makes one undo step of `add`, which is given a parent and returns the top node that it has put there.
    void addBesideLastImport(const QString& title, const std::function<NodeId(NodeId)>& add);

    Workspace& workspace_;
    OpenProject& project_;
    Banner& banner_;
    QWidget& window_;
    Record pictureOptions_;
    NodeId lastImport_ = worldId;
};

} // namespace orrery
