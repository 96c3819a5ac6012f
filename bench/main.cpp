#include "bench/bench.h"
#include "core/memory.h"
#include "core/parallel.h"

#include <QApplication>
#include <QElapsedTimer>

#include <cstdio>

namespace orrery {

double secondsOf(const std::function<void()>& work) {
    QElapsedTimer stopwatch;
    stopwatch.start();
    work();
    return static_cast<double>(stopwatch.nsecsElapsed()) / 1e9;
}

std::vector<double> bestOf(int rounds, const std::vector<std::function<double()>>& contenders) {
    std::vector<double> best(contenders.size(), INFINITY);
    for (int round = 0; round < rounds; ++round) {
        std::ranges::transform(best, contenders, best.begin(),
                               [](double least, const auto& run) { return std::min(least, run()); });
    }
    return best;
}

void printHeading(const QString& text) {
    std::printf("\n%s\n", qUtf8Printable(text));
}

void printRow(const QString& what, double figure, const char* unit, const QString& remark) {
    std::printf("  %-38s %9.*f %-8s %s\n", qUtf8Printable(what),
                figure < 10    ? 2
                : figure < 100 ? 1
                               : 0,
                figure, unit, qUtf8Printable(remark));
    std::fflush(stdout);
}

QString ratio(double factor, const char* what) {
    return QStringLiteral("%1x %2").arg(QString::number(factor, 'f', factor < 1 ? 2 : 1), what);
}

void require(bool holds, const QString& what) {
    if (!holds) {
        std::fprintf(stderr, "FAILED: %s\n", qUtf8Printable(what));
        std::exit(1);
    }
}

} // namespace orrery

int main(int argc, char** argv) {
    using namespace orrery;
    keepFreedMemory();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Orrery");
    QStringList asked = QApplication::arguments().mid(1);
    const Size size = asked.removeAll("--tiny") > 0 ? Size{400, 1} : Size{100'000, 5};
    const QList<std::pair<QString, void (*)(const Size&)>> parts{
        {"propagate", benchPropagation}, {"characters", benchCharacters}, {"files", benchFiles},
        {"draw", benchDrawing},          {"edit", benchEditing},          {"copies", benchCopies},
        {"start", benchStart},           {"seek", benchSeeking},          {"reach", benchReaching},
        {"recordings", benchRecordings}, {"projects", benchProjects},     {"growth", benchGrowth},
        {"stalls", benchStalls}};
    QStringList names;
    std::ranges::transform(parts, std::back_inserter(names), [](const auto& part) { return part.first; });
    for (const QString& word : asked) {
        require(names.contains(word.section(u':', 0, 0)), "the parts are " + names.join(", "));
    }
    std::printf("Threads: %d. Rounds: %d.\n", usualThreadCount(), size.rounds);
    for (const QString& word : asked.isEmpty() ? names : asked) {
        parts[names.indexOf(word.section(u':', 0, 0))].second({size.nodes, size.rounds, word.section(u':', 1)});
    }
}
