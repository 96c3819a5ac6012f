#pragma once

#include "tests/support/testing.h"

#include <QProcess>
#include <QTemporaryDir>

namespace orrery {

/// Runs the built program in a folder of its own.
class ProgramRunner {
protected:
    struct Run {
        int status;
        QString out;
        QString err;
    };

    QTemporaryDir folder_;

    /// `changes` are like "NAME=value". With none, the program has no display.
    Run run(const QStringList& arguments, const QStringList& changes = {"DISPLAY="}) {
        return runProgram(PROGRAM, arguments, changes);
    }

    Run runProgram(const QString& program, const QStringList& arguments, const QStringList& changes) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString& change : changes) {
            environment.insert(change.section(u'=', 0, 0), change.section(u'=', 1));
        }
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_.path());
        process.start(program, arguments);
        const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }
};

} // namespace orrery
