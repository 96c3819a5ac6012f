#include "bench/bench.h"
#include "bench/large_files.h"
#include "bench/process.h"

#include <QTemporaryDir>

namespace orrery {

void benchGrowth(const Size& size) {
    const std::vector<std::pair<QString, QStringList>> jobs{{"open", {"check"}},
                                                            {"save", {"convert", "out.orrery"}},
                                                            {"export", {"convert", "out.glb"}},
                                                            {"draw", {"render", "--frame", "10", "-o", "out.png"}}};
    for (const LargeKind& kind : largeKinds()) {
        if (!size.takes(kind.name)) {
            continue;
        }
        const QTemporaryDir folder;
        const int tenth = size.scaled(kind.count / 10);
        const std::array paths{kind.write(folder.path(), tenth), kind.write(folder.path(), 10 * tenth)};
        printHeading(QStringLiteral("From %1 to %2 %3").arg(tenth).arg(10 * tenth).arg(kind.name));
        for (const auto& [name, words] : jobs) {
            std::array<Runs, 2> runs;
            for (int round = 0; round < 2 * std::min(size.rounds, 2); ++round) {
                runs[round % 2].add(QStringList{ORRERY_PROGRAM, words.front(), paths[round % 2]} +
                                    words.mid(1).replaceInStrings("out.", folder.filePath("out.")));
            }
            printRow(name, runs[1].seconds, "s",
                     ratio(runs[1].seconds / runs[0].seconds, "the time, ") +
                         ratio(runs[1].peakBytes / runs[0].peakBytes, "the memory") +
                         QStringLiteral(" (%1 MB)").arg(std::lround(runs[1].peakBytes / 1e6)));
        }
    }
}

} // namespace orrery
