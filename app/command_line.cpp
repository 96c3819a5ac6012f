#include "app/command_line.h"

#include "core/edit/source_loading.h"
#include "core/io/format_options.h"
#include "core/recordings/playing.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <cstdio>

namespace orrery {
namespace {

bool warned = false;

} // namespace

void stopForUsage(const QString& message) {
    throw Stop{ExitStatus::BadUsage, message};
}

void printOut(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        orStop<void>(failure(Text::tr("cannot write the output: %1").arg(qt_error_string())));
    }
}

void printErrorLine(const QString& line) {
    std::fprintf(stderr, "%s\n", qUtf8Printable(line));
}

QStringList files(const QCommandLineParser& parser, int count) {
    QStringList given = parser.positionalArguments();
    if (given.size() < count) {
        stopForUsage(Text::tr("a file name is missing"));
    }
    if (given.size() > count) {
        stopForUsage(Text::tr("unexpected argument \"%1\"").arg(oneLine(given[count])));
    }
    return given;
}

void allowOneOf(const QCommandLineParser& parser, const QStringList& options) {
    QStringList given;
    std::ranges::copy_if(options, std::back_inserter(given),
                         [&](const QString& option) { return parser.isSet(option); });
    if (given.size() > 1) {
        stopForUsage(Text::tr("--%1 and --%2 cannot be used together").arg(given[0], given[1]));
    }
}

std::optional<double> numberArgument(const QString& text) {
    if (QRegularExpression(R"(^[1-9]\d{0,2},\d{3}$)").match(text).hasMatch()) {
        stopForUsage(
            Text::tr("the comma in %1 could mark decimals or thousands; use a point, or leave it out").arg(text));
    }
    return parseNumber(text);
}

FileArguments fileArguments(const QCommandLineParser& parser) {
    FileArguments arguments;
    for (const QString& text : parser.values("arg")) {
        // ROS writes NAME:=VALUE.
        const QRegularExpressionMatch match = QRegularExpression("^([^=:]+):?=").match(text);
        if (!match.hasMatch()) {
            stopForUsage(Text::tr("--arg takes NAME=VALUE, not \"%1\"").arg(oneLine(text)));
        }
        arguments[match.captured(1)] = text.mid(match.capturedEnd());
    }
    return arguments;
}

std::vector<Problem> unusedArguments(const FileArguments& given, const std::vector<FileArgument>& taken) {
    std::vector<Problem> problems;
    for (const auto& [name, value] : given) {
        if (std::ranges::count(taken, name, &FileArgument::name) == 0) {
            problems.push_back(
                {Problem::Severity::Warning, Text::tr("it takes no argument \"%1\"").arg(oneLine(name))});
        }
    }
    return problems;
}

Reading readWith(const FileArguments& arguments, const QString& path) {
    Reading reading = loadLinkedProject(path, arguments);
    std::ranges::move(unusedArguments(reading.project ? arguments : FileArguments(), reading.arguments),
                      std::back_inserter(reading.problems));
    return reading;
}

void printProblems(const std::vector<Problem>& problems, const QString& path) {
    for (const Problem& problem : problems) {
        printErrorLine(problem.describe(path));
        noteWarning();
    }
    if (std::ranges::count(problems, Problem::Severity::Error, &Problem::severity) > 0) {
        throw Stop{ExitStatus::Failed, {}};
    }
}

Project projectOrStop(Reading reading, const QString& path) {
    printProblems(reading.problems, path);
    return std::move(reading.project).value();
}

PlayArgument::PlayArgument(const QString& text) {
    const qsizetype sign = QFileInfo::exists(text) ? -1 : text.indexOf(u'=');
    path = text.mid(sign + 1);
    node = text.left(std::max<qsizetype>(sign, 0));
}

void PlayArgument::addTo(QCommandLineParser& parser) {
    parser.addOption({"play",
                      Text::tr("A recording that drives the nodes and joints of the same names, or NODE=FILE for a TUM "
                               "trajectory; repeatable."),
                      "RECORDING"});
}

void MomentOption::addTo(QCommandLineParser& parser) {
    parser.addOption({"frame", Text::tr("The moment, as a frame number (default: 0)."), "N"});
    parser.addOption({"time", Text::tr("The moment, in seconds."), "SECONDS"});
    parser.addOption({"stamp", Text::tr("The moment, on the recording's own clock."), "SECONDS"});
}

MomentOption::MomentOption(const QCommandLineParser& parser) : inSeconds_(parser.isSet("time")) {
    allowOneOf(parser, {"frame", "time", "stamp"});
    if (const QString text = parser.value("stamp");
        parser.isSet("stamp") && !(numberArgument(text) && (stamp_ = scaledStamp(text.trimmed())))) {
        stopForUsage(Text::tr("--stamp takes seconds, such as 1700000000.25, not \"%1\"").arg(oneLine(text)));
    }
    const QString option = inSeconds_ ? "time" : "frame";
    if (parser.isSet(option)) {
        amount_ = numberArgument(parser.value(option)).value_or(-1);
        if (amount_ < 0 || amount_ > 1e15) {
            stopForUsage(
                Text::tr("--%1 takes a number from 0 to 1e15, not \"%2\"").arg(option, oneLine(parser.value(option))));
        }
    }
}

Moment MomentOption::in(const Scene& scene, double otherwise) const {
    const double fps = scene.settings()[settings::fps];
    if (stamp_ &&
        std::ranges::none_of(playedIn(scene), [](const auto& played) { return played.recording != nullptr; })) {
        orStop<void>(failure(Text::tr("--stamp needs a recording, and the scene plays none")));
    }
    if (stamp_) {
        // What is only static is the same at any stamp.
        const PlayedRecording* clock = clockOf(scene, stamp_);
        return Moment::exactlyAt(clock ? toSeconds(*stamp_ - clock->zero) : 0, fps);
    }
    return inSeconds_ ? Moment::atSeconds(*amount_, fps) : Moment::atTick(amount_.value_or(otherwise), fps);
}

std::optional<TickRange> rangeOption(const QCommandLineParser& parser) {
    if (!parser.isSet("frames")) {
        return std::nullopt;
    }
    return orStopForUsage(parseTickRange("frames", parser.value("frames")));
}

void printWarning(const QString& path, const QString& text) {
    printErrorLine(Problem{Problem::Severity::Warning, text}.describe(path));
    noteWarning();
}

void noteWarning() {
    warned = true;
}

bool hasWarned() {
    return warned;
}

} // namespace orrery
