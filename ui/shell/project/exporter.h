#pragma once

#include "ui/shell/project/open_project.h"
#include "ui/widgets/banner.h"

namespace orrery {

/// The commands that take the open project out to other programs.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(Workspace& workspace, OpenProject& project, Banner& banner, QWidget& window);

    enum class What { Scene, Selection };
    void exportScene(What what);
    void exportPictures();

private:
    /// Pictures are drawn in this thread, under a dialog that shows the progress and can cancel it.
    void draw(const QString& path, const std::function<Result<QStringList>(const Progress&)>& work);
    /// Nothing stands for an export that was cancelled.
    void report(const QString& path, const std::optional<Result<QStringList>>& warnings);
    QString suggestedPath() const;

    Workspace& workspace_;
    OpenProject& project_;
    Banner& banner_;
    QWidget& window_;
    Record pictureOptions_;
};

} // namespace orrery
