#pragma once

#include "core/files/problem.h"
#include "core/lesson/lesson.h"
#include "core/view/view_state.h"

#include <map>

namespace orrery {

/// All that a file holds.
struct Project {
    Scene scene;
    ViewState view = {};
    std::vector<LessonStep> steps = {};
};

/// What a xacro file is told from outside, by name.
using FileArguments = std::map<QString, QString>;

struct FileArgument {
    QString name;
    /// The file's own default.
    std::optional<QString> otherwise;
};

/// What came of reading a file: every problem in it, and the project unless one of them is an error.
struct Reading {
    std::optional<Project> project;
    std::vector<Problem> problems;
    /// The problems already name the meshes and textures that are missing, as the file writes them.
    bool namesMissingFiles = false;
    /// Those that the file takes, as far as it could be read.
    std::vector<FileArgument> arguments = {};
    QStringList includedFiles = {};
};

/// The project for the nodes of another format's file, or the problems that keep them from being a tree.
Reading importedScene(std::vector<Node> nodes, UpAxis up, const QStringList& warnings = {});

} // namespace orrery
