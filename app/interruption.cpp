#include "app/interruption.h"

#include "app/command_line.h"

#include <QProcess>
#include <QSocketNotifier>

#include <array>
#include <atomic>
#include <csignal>
#include <thread>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace orrery {
namespace {

#ifdef Q_OS_UNIX
constexpr std::array stopSignals{SIGINT, SIGTERM, SIGHUP};
#else
constexpr std::array stopSignals{SIGINT, SIGTERM};
#endif
const char* const secondCopyMark = "ORRERY_SECOND_COPY";

std::atomic<int> caughtSignal = 0;
/// A signal's handler may do next to nothing, but it may write to a pipe, which wakes an event loop.
std::array<int, 2> wakingPipe{-1, -1};

void handleStopSignals(void (*handler)(int)) {
    for (const int number : stopSignals) {
        // One that is ignored, as under nohup, stays so.
        if (std::signal(number, handler) == SIG_IGN) {
            std::signal(number, SIG_IGN);
        }
    }
}

} // namespace

Interruption::Interruption() {
    handleStopSignals([](int number) { caughtSignal = number; });
}

Interruption::~Interruption() {
    handleStopSignals(SIG_DFL);
}

void Interruption::onAsking([[maybe_unused]] std::function<void()> lastAct) {
#ifdef Q_OS_UNIX
    if (pipe(wakingPipe.data()) == 0) {
        for (const int end : wakingPipe) {
            fcntl(end, F_SETFD, FD_CLOEXEC);
        }
        auto notifier = std::make_unique<QSocketNotifier>(wakingPipe[0], QSocketNotifier::Read);
        QObject::connect(notifier.get(), &QSocketNotifier::activated, notifier.get(), [lastAct = std::move(lastAct)] {
            lastAct();
            obey();
        });
        listener_ = std::move(notifier);
        handleStopSignals([](int number) {
            caughtSignal = number;
            // A second Ctrl+C ends a program that is too busy to answer.
            if (number == SIGINT) {
                std::signal(SIGINT, SIG_DFL);
            }
            [[maybe_unused]] const auto written = write(wakingPipe[1], "!", 1);
        });
        return;
    }
#endif
    // Nothing would hear the signal, so it must end the program by itself.
    handleStopSignals(SIG_DFL);
}

bool Interruption::isAsked() {
    return caughtSignal != 0;
}

void Interruption::obey(const QString& lastWords) {
    if (!isAsked()) {
        return;
    }
    if (!lastWords.isEmpty()) {
        printErrorLine(lastWords);
    }
    // The shell between the two copies would add a line of its own about the signal.
    if (qEnvironmentVariableIsSet(secondCopyMark)) {
        throw Stop{ExitStatus::Failed, {}};
    }
    handleStopSignals(SIG_DFL);
    std::raise(caughtSignal);
}

int runThrough(const QString& program, const QStringList& arguments) {
    const Interruption interruption;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(secondCopyMark, "1");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::ForwardedChannels);
#ifdef Q_OS_UNIX
    // Ctrl+C must not reach xvfb-run, which would die and leave its files behind.
    process.setChildProcessModifier([] { setsid(); });
#endif
    process.start(program, arguments);
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(50)) {
        if (Interruption::isAsked()) {
            process.closeWriteChannel();
        }
    }
    const bool hasEnded = process.error() != QProcess::FailedToStart && process.exitStatus() == QProcess::NormalExit;
    if (!hasEnded || process.exitCode() != 0) {
        Interruption::obey();
    }
    return hasEnded ? process.exitCode() : -1;
}

void heedFirstCopy() {
#ifdef Q_OS_UNIX
    if (qEnvironmentVariableIsSet(secondCopyMark)) {
        // The first copy holds the other end of the standard input, which closes even if that copy is killed.
        std::thread([] {
            for (char byte = 0; read(STDIN_FILENO, &byte, 1) < 0 && errno == EINTR;) {
            }
            kill(getpid(), SIGTERM);
        }).detach();
    }
#endif
}

} // namespace orrery
