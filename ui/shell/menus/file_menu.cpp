#include "core/text/text.h"
#include "ui/shell/menus/menus.h"
#include "ui/shell/project/exporter.h"
#include "ui/shell/project/gallery.h"
#include "ui/shell/project/importer.h"
#include "ui/shell/project/open_project.h"
#include "ui/shell/project/recent_files.h"
#include "ui/widgets/command.h"
#include "ui/widgets/plain_text.h"

#include <QApplication>
#include <QFileInfo>
#include <QMenu>

namespace orrery {
namespace {

void fillRecentMenu(QMenu& menu, OpenProject& project) {
    menu.clear();
    for (const QString& path : recentFiles()) {
        addCommand(menu, {"recent", menuText(QFileInfo(path).fileName()), plainToolTip(path)},
                   [&project, path] { project.open(path); });
    }
    menu.addSeparator();
    addCommand(menu, {"forget-recent", Text::tr("&Clear the List"), Text::tr("Forget the recent files")},
               forgetRecentFiles)
        ->setEnabled(!recentFiles().isEmpty());
}

void chooseExample(QWidget& window, OpenProject& project) {
    if (Gallery gallery(window); gallery.exec() == QDialog::Accepted) {
        project.openExample(gallery.chosen());
    }
}

} // namespace

void fillFileMenu(QMenu& menu, Workspace& workspace, OpenProject& project, Banner& banner, void (*openWindow)()) {
    auto& importer = *new Importer(workspace, project, banner, *banner.window());
    auto& exporter = *new Exporter(workspace, project, banner, *banner.window());
    addCommand(menu, {"new", Text::tr("&New"), Text::tr("Start an empty scene"), {QKeySequence::New}},
               [&project] { project.startNew(); });
    addCommand(menu,
               {"new-window",
                Text::tr("New &Window"),
                Text::tr("Start an empty scene in another window"),
                {Qt::CTRL | Qt::SHIFT | Qt::Key_N}},
               openWindow);
    addCommand(menu, {"open", Text::tr("&Open…"), Text::tr("Open a project"), {QKeySequence::Open}},
               [&project] { project.chooseAndOpen(); });
    QMenu* recent = menu.addMenu(Text::tr("Open &Recent"));
    QObject::connect(recent, &QMenu::aboutToShow, &project, [recent, &project] { fillRecentMenu(*recent, project); });
    addCommand(menu, {"examples", Text::tr("&Examples…"), Text::tr("Choose from a gallery of scenes with lessons")},
               [&menu, &project] { chooseExample(*menu.parentWidget()->window(), project); });
    menu.addSeparator();
    addCommand(menu, {"save", Text::tr("&Save"), Text::tr("Save the project"), {QKeySequence::Save}},
               [&project] { project.save(); });
    addCommand(menu,
               {"save-as",
                Text::tr("Save &As…"),
                Text::tr("Save the project under another name"),
                {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
               [&project] { project.saveAs(); });
    menu.addSeparator();
    addCommand(menu,
               {"import",
                Text::tr("&Import…"),
                Text::tr("Add a model, a robot or another project under the selected node"),
                {Qt::CTRL | Qt::Key_I}},
               [&importer] { importer.import(Importer::As::Nodes); });
    addCommand(menu,
               {"import-linked",
                Text::tr("Import Lin&ked…"),
                Text::tr("Add a copy of a file that follows it whenever it changes"),
                {Qt::CTRL | Qt::SHIFT | Qt::Key_I}},
               [&importer] { importer.import(Importer::As::LinkedCopy); });
    addCommand(menu,
               {"play-recording", Text::tr("Pla&y a Recording…"),
                Text::tr("Drive the nodes and joints of the same names from a robot's log")},
               [&project] { project.chooseAndPlay(); });
    addCommand(menu,
               {"locate-meshes", Text::tr("&Locate Missing Meshes…"), Text::tr("Look for them by name in a folder")},
               [&importer] { importer.locateMeshes(); });
    QAction* arguments = addCommand(
        menu, {"arguments", Text::tr("Robot Ar&guments…"), Text::tr("Load the xacro file again with other arguments")},
        [&project] { project.reloader().changeArguments(); });
    const auto refresh = [arguments, &project] { arguments->setEnabled(project.reloader().takesArguments()); };
    QObject::connect(&project, &OpenProject::wasOpened, arguments, refresh);
    QObject::connect(&project, &OpenProject::wasSaved, arguments, refresh);
    QObject::connect(&project, &OpenProject::reloaded, arguments, refresh);
    refresh();
    addCommand(
        menu,
        {"compare", Text::tr("&Compare With…"), Text::tr("Show another version as a ghost, and list what differs")},
        [&importer] { importer.compare(); });
    menu.addSeparator();
    addCommand(menu,
               {"export", Text::tr("E&xport…"), Text::tr("Write the scene as a web page, a URDF robot, glTF or code")},
               [&exporter] { exporter.exportScene(Exporter::What::Scene); });
    needSelection(workspace, {addCommand(menu,
                                         {"export-selection", Text::tr("Export the Selec&tion…"),
                                          Text::tr("Write only the selected nodes and their descendants")},
                                         [&exporter] { exporter.exportScene(Exporter::What::Selection); })});
    addCommand(menu,
               {"export-pictures", Text::tr("Export a &Picture or Video…"),
                Text::tr("Write the panes as PNG, MP4, WebM or GIF")},
               [&exporter] { exporter.exportPictures(); });
    menu.addSeparator();
    addCommand(menu, {"quit", Text::tr("&Quit"), Text::tr("Close the editor"), {Qt::CTRL | Qt::Key_Q}},
               &QApplication::closeAllWindows);
}

} // namespace orrery
