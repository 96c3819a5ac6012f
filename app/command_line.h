#pragma once

#include "core/io/common/project.h"
#include "core/io/formats.h"
#include "core/motion/moment.h"
#include "core/motion/samples.h"

#include <QCommandLineParser>

#include <functional>

namespace orrery {

enum class ExitStatus { Done = 0, Failed = 1, BadUsage = 2 };

/// Thrown to end the program with a message on standard error.
struct Stop {
    ExitStatus status;
    QString message;
};

[[noreturn]] void stopForUsage(const QString& message);

template <class T>
T orStopForUsage(Result<T> result) {
    if (!result) {
        stopForUsage(result.error());
    }
    return std::move(*result);
}

/// The value, or a stop for failed work.
template <class T>
T orStop(Result<T> result, const QString& path = {}) {
    if (!result) {
        throw Stop{ExitStatus::Failed, Problem{.text = result.error()}.describe(path.isEmpty() ? "orrery" : path)};
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

void printOut(std::string_view text);
void printErrorLine(const QString& line);

/// Connects to the display. A command that draws calls it once it has found nothing wrong with its arguments.
using OpenDisplay = std::function<void()>;

struct CliCommand {
    /// Empty for the editor.
    const char* name;
    const char* summary;
    /// Adds the command's arguments and options.
    void (*describe)(QCommandLineParser& parser);
    void (*run)(const QCommandLineParser& parser, const OpenDisplay& openDisplay);
};

extern const CliCommand editorCommand;
extern const CliCommand evalCommand;
extern const CliCommand explainCommand;
extern const CliCommand reachCommand;
extern const CliCommand renderCommand;
extern const CliCommand convertCommand;
extern const CliCommand diffCommand;
extern const CliCommand checkCommand;
extern const CliCommand schemaCommand;

/// The arguments that are not options, of which there must be `count`.
QStringList files(const QCommandLineParser& parser, int count);

/// Stops if more than one of these options is given.
void allowOneOf(const QCommandLineParser& parser, const QStringList& options);

/// Stops if it is ambiguous, as 1,000 is.
std::optional<double> numberArgument(const QString& text);

/// --frames A-B
std::optional<TickRange> rangeOption(const QCommandLineParser& parser);
void printWarning(const QString& path, const QString& text);
/// For --strict. Printing a warning does it too.
void noteWarning();
bool hasWarned();

/// --arg
FileArguments fileArguments(const QCommandLineParser& parser);
/// A warning for each argument that none of the files has.
std::vector<Problem> unusedArguments(const FileArguments& given, const std::vector<FileArgument>& taken);
/// These print the problems, and stop if one is an error.
void printProblems(const std::vector<Problem>& problems, const QString& path);
Project projectOrStop(Reading reading, const QString& path);
Reading readWith(const FileArguments& arguments, const QString& path);
inline Project loadOrStop(const QString& path, const FileArguments& arguments) {
    return projectOrStop(readWith(arguments, path), path);
}

/// A value of --play: RECORDING, or NODE=FILE.
struct PlayArgument {
    explicit PlayArgument(const QString& text);

    static void addTo(QCommandLineParser& parser);

    QString path;
    QString node;
};

/// --frame, --time and --stamp. It is read before the scene is, so that bad usage is found first.
class MomentOption {
public:
    static void addTo(QCommandLineParser& parser);

    explicit MomentOption(const QCommandLineParser& parser);
    /// With none of them it is frame `otherwise`.
    Moment in(const Scene& scene, double otherwise = 0) const;

private:
    bool inSeconds_;
    std::optional<double> amount_;
    std::optional<Stamp> stamp_;
};

} // namespace orrery
