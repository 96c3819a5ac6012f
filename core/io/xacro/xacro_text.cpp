#include "core/io/xacro/xacro_text.h"

#include "core/files/files.h"
#include "core/io/xacro/python_evaluator.h"
#include "core/io/xacro/python_library.h"
#include "core/io/xacro/yaml_values.h"
#include "core/text/text.h"

#include <QRegularExpression>

namespace orrery {
namespace {

constexpr qint64 largestIncludedFile = 50'000'000;
/// What $(find) gives for a package that is not here. Only reading from it is an error, so that a robot opens without
/// the packages of its controllers.
constexpr QLatin1StringView missingPackage("package://");

/// Where the bracket at `opening` is closed, or -1. As in xacro, braces do not nest.
qsizetype closingOf(const QString& text, qsizetype opening) {
    if (text[opening] == u'{') {
        return text.indexOf(u'}', opening);
    }
    int depth = 0;
    for (qsizetype at = opening; at < text.size(); ++at) {
        depth += text[at] == u'(' ? 1 : text[at] == u')' ? -1 : 0;
        if (depth == 0) {
            return at;
        }
    }
    return -1;
}

QString environmentVariable(const QString& name, const std::optional<QString>& otherwise) {
    if (!otherwise && !qEnvironmentVariableIsSet(qPrintable(name))) {
        python::fail(Text::tr("the environment variable %1 is not set").arg(oneLine(name)));
    }
    return qEnvironmentVariable(qPrintable(name), otherwise.value_or(QString()));
}

} // namespace

XacroText::XacroText(const QString& path, const FileArguments& given, Reading& reading, python::Heap& heap)
    : presentFile(path), reading_(reading), heap_(heap), packages_(path), arguments_(given),
      globals_(python::standardNames(heap)) {
    addXacroNames();
    globalNames_ = heap.module(globals_);
}

void XacroText::addXacroNames() {
    using Given = const python::Arguments&;
    using python::stringOf;
    using python::Value;
    std::map<QString, Value> own;
    const auto add = [this](auto& names, const QString& name, std::function<Value(Given)> call) {
        names[name] = heap_.function(name, std::move(call));
    };
    add(own, "load_yaml", [this](Given given) {
        const QString path = absolutePathOf(stringOf(given[0]));
        const QByteArray bytes = read(path);
        try {
            return python::yamlValue(bytes, *globalNames_, heap_);
        } catch (const BadFile& bad) {
            python::fail(QFileInfo(path).fileName() + ": " + bad.cause);
        }
    });
    add(own, "abs_filename", [this](Given given) { return heap_.text(absolutePathOf(stringOf(given[0]))); });
    add(own, "dotify", [](Given given) { return given[0]; });
    globals_.insert(own.begin(), own.end());
    add(own, "arg", [this](Given given) { return argument(stringOf(given[0])); });
    add(own, "tokenize", [this](Given given) {
        const QString separators = stringOf(given.optional(1, "sep").value_or(QStringLiteral(",; "))).left(100);
        heap_.spend(100 + 4 * stringOf(given[0]).size());
        const bool skips = python::isTrue(given.optional(2, "skip_empty").value_or(true));
        return python::listOf(
            stringOf(given[0]).split(QRegularExpression(u'[' + QRegularExpression::escape(separators) + u']'),
                                     skips ? Qt::SkipEmptyParts : Qt::KeepEmptyParts),
            heap_);
    });
    for (const QString name : {"message", "print_location", "warning", "error", "fatal"}) {
        add(own, name, [this, name](Given given) {
            QStringList words;
            std::ranges::for_each(given.all, [&](const Value& word) { words << heap_.textOf(word); });
            if (name == u"fatal") {
                python::fail(oneLine(words.join(u' '), 500));
            } else if (name == u"warning" || name == u"error") {
                heap_.spend(1000);
                warnings << oneLine(words.join(u' '), 500);
            }
            return QString();
        });
    }
    globals_["xacro"] = heap_.module(own);

    substitutions_ = {{"true", true}, {"false", false}};
    add(substitutions_, "arg", [this](Given given) { return xacroLiteral(argument(stringOf(given[0]))); });
    add(substitutions_, "dirname", [this](Given) { return substitute("dirname"); });
    for (const QString name : {"find", "env", "optenv"}) {
        add(substitutions_, name,
            [this, name](Given given) { return substitute(name + u' ' + python::joined(" ", given.all, heap_)); });
    }
}

python::Value XacroText::valueOf(const QString& text, XacroScope& scope) {
    const python::Heap::Level level(heap_);
    heap_.spend(text.size() / 8);
    QString result;
    qsizetype done = 0;
    for (qsizetype sign = text.indexOf(u'$'); sign >= 0; sign = text.indexOf(u'$', done)) {
        const qsizetype opening =
            std::find_if(text.begin() + sign, text.end(), [](QChar letter) { return letter != u'$'; }) - text.begin();
        const bool opens = opening < text.size() && (text[opening] == u'{' || text[opening] == u'(');
        heap_.spend(4);
        result += text.mid(done, sign - done);
        if (!opens || opening - sign > 1) {
            result += QString(opening - sign - (opens ? 1 : 0), u'$');
            done = opening;
            continue;
        }
        const qsizetype closing = closingOf(text, opening);
        if (closing < 0) {
            python::fail(Text::tr("a bracket is not closed in \"%1\"").arg(oneLine(text.mid(sign))));
        }
        const QString inner = textOf(text.mid(opening + 1, closing - opening - 1), scope);
        python::Value value = text[opening] == u'{' ? evaluate(inner, namesOf(scope)) : substitute(inner);
        if (sign == 0 && closing + 1 == text.size()) {
            return value;
        }
        result += heap_.textOf(value);
        done = closing + 1;
    }
    return done == 0 ? text : result + text.mid(done);
}

python::Value XacroText::evaluate(const QString& expression, const python::Names& names) {
    heap_.spend(8);
    try {
        if (!parsed_.contains(expression)) {
            heap_.spend(40 + 10 * expression.size());
            parsed_.emplace(expression, python::parse(expression));
        }
        return python::evaluate(parsed_.at(expression), names, heap_);
    } catch (BadFile& bad) {
        // The innermost expression says most.
        if (!bad.cause.contains(u'\n')) {
            bad.cause += "\n  " + Text::tr("in the expression %1").arg(oneLine(expression, 200));
        }
        throw;
    }
}

python::Names XacroText::namesOf(XacroScope& scope) {
    return {[this, &scope](const QString& name) {
        const std::optional<python::Value> value = property(name, scope);
        return value ? value : globalNames_->find(name);
    }};
}

std::optional<python::Value> XacroText::property(const QString& name, XacroScope& scope) {
    XacroScope* holder = scope.holderOf(&XacroScope::properties, name, heap_);
    if (!holder) {
        return std::nullopt;
    }
    if (const XacroScope::Property found = holder->properties[name]; found.isPending) {
        if (found.isBeingResolved) {
            python::fail(Text::tr("the property \"%1\" is defined by itself").arg(oneLine(name)));
        }
        holder->properties[name].isBeingResolved = true;
        holder->properties[name] = {xacroLiteral(valueOf(python::stringOf(found.value), *holder))};
    }
    return holder->properties[name].value;
}

QString XacroText::substitute(const QString& command) {
    heap_.spend(20 + command.size());
    const QString verb = command.simplified().section(u' ', 0, 0);
    const QString word = command.simplified().section(u' ', 1, 1);
    if (verb == u"eval") {
        return heap_.textOf(evaluate(command.trimmed().mid(verb.size()), {[this](const QString& name) {
                                         return substitutions_.contains(name) ? substitutions_.at(name)
                                                : arguments_.contains(name)   ? xacroLiteral(argument(name))
                                                                              : globalNames_->find(name);
                                     }}));
    }
    if (verb == u"env" || verb == u"optenv") {
        return environmentVariable(word, verb == u"env" ? std::nullopt
                                                        : std::optional(command.simplified().section(u' ', 2)));
    }
    if (verb == u"dirname" || verb == u"cwd") {
        return verb == u"cwd" ? QDir::currentPath() : QFileInfo(presentFile).absolutePath();
    }
    if (verb != u"arg" && verb != u"find") {
        python::fail(Text::tr("$(%1) is not one of xacro's substitutions").arg(oneLine(verb)));
    }
    return verb == u"arg" ? argument(word) : packageFolder(word);
}

QString XacroText::packageFolder(const QString& name) {
    const bool isNew = !packages_.knows(name);
    heap_.spend(isNew ? 20'000 : 0);
    const QString folder = packages_.folderOf(name);
    if (isNew && folder.isEmpty()) {
        warnings << Text::tr("the package \"%1\" was not found, so its folder is written as package://%1")
                        .arg(oneLine(name));
    }
    return folder.isEmpty() ? missingPackage + name : folder;
}

void XacroText::declareArgument(const QString& name, const std::optional<QString>& otherwise) {
    std::vector<FileArgument>& known = reading_.arguments;
    heap_.spend(std::ssize(known));
    if (std::ranges::count(known, name, &FileArgument::name) == 0) {
        known.push_back({name, otherwise});
    }
    if (otherwise) {
        arguments_.try_emplace(name, *otherwise);
    }
}

QString XacroText::argument(const QString& name) {
    declareArgument(name, std::nullopt);
    if (!arguments_.contains(name)) {
        python::fail(
            Text::tr("the argument \"%1\" has no value. Give it one, as with --arg %1=VALUE").arg(oneLine(name)));
    }
    return arguments_.at(name);
}

QString XacroText::absolutePathOf(const QString& name) const {
    return name.startsWith(missingPackage) ? name
                                           : QDir::cleanPath(QFileInfo(presentFile).dir().absoluteFilePath(name));
}

QByteArray XacroText::read(const QString& path) {
    if (path.startsWith(missingPackage)) {
        python::fail(Text::tr("the package \"%1\" was not found. Put it beside this one, or name its folder in "
                              "ROS_PACKAGE_PATH")
                         .arg(oneLine(path.section(u'/', 2, 2))));
    }
    heap_.spend(2000 + std::ssize(reading_.includedFiles));
    if (!reading_.includedFiles.contains(path)) {
        reading_.includedFiles << path;
    }
    const Result<QByteArray> bytes = QFileInfo(path).size() > largestIncludedFile
                                         ? failure(Text::tr("an included file has at most 50 MB"))
                                         : readWhole(path);
    if (!bytes) {
        python::fail(oneLine(path, 300) + ": " + bytes.error());
    }
    heap_.spend(bytes->size() / 4);
    return *bytes;
}

} // namespace orrery
