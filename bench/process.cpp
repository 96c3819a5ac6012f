#include "bench/process.h"

#include "bench/bench.h"

#include <QProcess>

namespace orrery {

double Runs::add(const QStringList& command, bool keepsOutput) {
    QProcess process;
    if (!keepsOutput) {
        process.setStandardOutputFile(QProcess::nullDevice());
    }
    const double taken = secondsOf([&] {
        process.start("time", QStringList{"-f", "%M"} + command);
        process.waitForFinished(-1);
    });
    const QByteArray errors = process.readAllStandardError();
    const double kilobytes = errors.trimmed().split('\n').back().toDouble();
    require(process.exitCode() == 0 && kilobytes > 0, command.join(u' ') + ": " + errors);
    seconds = std::min(seconds, taken);
    peakBytes = std::min(peakBytes, 1024 * kilobytes);
    output = keepsOutput ? process.readAllStandardOutput() : QByteArray();
    return taken;
}

QStringList threeJob(const QString& job, const QString& file, int count) {
    return {"node", QStringLiteral(SOURCE_DIR "/bench/three.mjs"), PACKAGES_DIR, job, file, QString::number(count)};
}

} // namespace orrery
