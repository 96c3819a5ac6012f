#include "core/eval/reach_gap.h"

#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery {

QString gapInWords(const ReachSolution& solution, AngleUnit angles) {
    const auto brief = [](double number) { return significantNumber(QString::number(number, 'g', 3).toDouble()); };
    const Notation notation = Notation::angle(angles);
    const QString turn = brief(notation.shown(solution.angle)) + notation.unit();
    if (solution.distance <= 1e-6) {
        return Text::tr("%1 off").arg(turn);
    }
    return solution.angle < 0.01 ? Text::tr("%1 short").arg(brief(solution.distance))
                                 : Text::tr("%1 short, %2 off").arg(brief(solution.distance), turn);
}

QString limitsInWords(const QStringList& jointNames) {
    constexpr int listed = 4;
    const QString names = jointNames.mid(0, listed).join(", ") + (jointNames.size() > listed ? ", …" : "");
    if (jointNames.size() == 1) {
        return Text::tr("At its limit: %1").arg(names);
    }
    return jointNames.isEmpty() ? QString() : Text::tr("At their limits: %1").arg(names);
}

bool isAtLimit(const KinematicChain& chain, int variable, double value) {
    // An elbow that stops at straight comes to its limit without being pressed against it.
    return value <= chain.limits[variable].minimum + 1e-6 || value >= chain.limits[variable].maximum - 1e-6;
}

QStringList namesAtLimits(const KinematicChain& chain, std::span<const double> values, const QStringList& names) {
    QStringList found;
    for (int variable = 0; variable < names.size(); ++variable) {
        if (isAtLimit(chain, variable, values[variable])) {
            found << names[variable];
        }
    }
    return found;
}

} // namespace orrery
