#include "ui/shell/project/loading.h"

#include "core/edit/source_loading.h"
#include "core/text/text.h"
#include "ui/shell/project/arguments_dialog.h"
#include "ui/shell/project/file_messages.h"
#include "ui/shell/project/progress.h"

#include <QFileInfo>

namespace orrery {

std::optional<Opened> loadWithProgress(QWidget& window, const QString& path, const ProjectFiles& files,
                                       const FileArguments& arguments) {
    return resultWithProgress<Opened>(window, Text::tr("Opening %1…").arg(oneLine(QFileInfo(path).fileName())),
                                      [path, files, arguments](const Progress& progress) {
                                          Opened opened{.files = files, .arguments = arguments};
                                          SourceLoader sources(path, [&](double) { return progress(0); });
                                          sources.forgivesLoops = true;
                                          opened.reading =
                                              loadProject(path, opened.files, progress,
                                                          std::bind_front(&SourceLoader::update, &sources), arguments);
                                          return opened;
                                      });
}

std::optional<Opened> loadAsking(QWidget& window, const QString& path, const ProjectFiles& files,
                                 const FileArguments& arguments) {
    std::optional<Opened> opened = loadWithProgress(window, path, files, arguments);
    while (opened && !opened->reading.project && !opened->reading.arguments.empty()) {
        const std::optional<FileArguments> others = askForArguments(
            window, opened->reading.arguments, opened->arguments, problemsInWords(opened->reading.problems, path));
        if (!others) {
            break;
        }
        opened = loadWithProgress(window, path, files, *others);
    }
    return opened;
}

} // namespace orrery
