#pragma once

#include "ui/shell/project/open_project.h"
#include "ui/widgets/banner.h"

namespace orrery {

/// The commands that bring other files into the open project.
class Importer : public QObject {
    Q_OBJECT

public:
    Importer(Workspace& workspace, OpenProject& project, Banner& banner, QWidget& window);

    enum class As { Nodes, LinkedCopy };
    void import(As as);
    void locateMeshes();
    void compare();

private:
    QString nearbyFolder() const;
    /// Makes one undo step of `add`, which is given a parent and returns the top node that it has put there.
    void addBesideLastImport(const QString& title, const std::function<NodeId(NodeId)>& add);

    Workspace& workspace_;
    OpenProject& project_;
    Banner& banner_;
    QWidget& window_;
    NodeId lastImport_ = worldId;
};

} // namespace orrery
