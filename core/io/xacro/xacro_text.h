#pragma once

#include "core/io/common/project.h"
#include "core/io/common/ros_packages.h"
#include "core/io/xacro/python_syntax.h"
#include "core/io/xacro/xacro_scope.h"

namespace orrery {

/// Works out the ${...} and $(...) in a xacro file's text. It notes the files and the arguments that it meets.
class XacroText {
public:
    XacroText(const QString& path, const FileArguments& given, Reading& reading, python::Heap& heap);

    /// A text that is one expression alone keeps that one's type.
    python::Value valueOf(const QString& text, XacroScope& scope);
    QString textOf(const QString& text, XacroScope& scope) { return heap_.textOf(valueOf(text, scope)); }
    std::optional<python::Value> property(const QString& name, XacroScope& scope);
    python::Names namesOf(XacroScope& scope);

    void declareArgument(const QString& name, const std::optional<QString>& otherwise);
    bool hasArgument(const QString& name) const { return arguments_.contains(name); }
    /// From the folder of the present file.
    QString absolutePathOf(const QString& name) const;
    QByteArray read(const QString& path);

    /// The one that is being included, or the top one.
    QString presentFile;
    /// What the file itself has to say, and has not been passed on yet.
    QStringList warnings;

private:
    python::Value evaluate(const QString& expression, const python::Names& names);
    QString substitute(const QString& command);
    QString argument(const QString& name);
    QString packageFolder(const QString& name);
    void addXacroNames();

    Reading& reading_;
    python::Heap& heap_;
    RosPackages packages_;
    FileArguments arguments_;
    std::map<QString, python::Value> globals_;
    python::Names* globalNames_;
    /// What $(eval) has besides those and the arguments.
    std::map<QString, python::Value> substitutions_;
    std::map<QString, python::Syntax> parsed_;
};

} // namespace orrery
