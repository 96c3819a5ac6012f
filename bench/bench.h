#pragma once

#include "bench/workload.h"

#include <functional>

namespace orrery {

struct Size {
    /// 100,000 for a real run. Other counts are multiples or fractions of it.
    int nodes;
    int rounds;
    /// If it is not empty, a part that has several rows runs only those whose names start with it.
    QString row = {};

    /// A count of a real run, at this size.
    int scaled(int count) const { return std::max(2, static_cast<int>(1LL * count * nodes / 100'000)); }
    bool takes(const QString& name) const { return name.startsWith(row); }
};

void benchPropagation(const Size& size);
void benchFiles(const Size& size);
void benchDrawing(const Size& size);
void benchEditing(const Size& size);
void benchCopies(const Size& size);
void benchStart(const Size& size);
void benchSeeking(const Size& size);
void benchReaching(const Size& size);
void benchRecordings(const Size& size);
void benchCharacters(const Size& size);
void benchProjects(const Size& size);
void benchGrowth(const Size& size);
void benchStalls(const Size& size);

double secondsOf(const std::function<void()>& work);
/// The least that each contender reports. They take turns, so that a slow spell of the machine hits them all.
std::vector<double> bestOf(int rounds, const std::vector<std::function<double()>>& contenders);

void printHeading(const QString& text);
void printRow(const QString& what, double figure, const char* unit, const QString& remark = {});
/// "2.5x OpenSceneGraph"
QString ratio(double factor, const char* what);
/// Ends the program, as a failure, unless it holds.
void require(bool holds, const QString& what);

} // namespace orrery
