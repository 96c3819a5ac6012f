#include "core/lesson/goal.h"

#include "core/explain/motion.h"
#include "core/math/roundoff.h"
#include "core/text/formula.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QRegularExpression>

namespace orrery {
namespace {

/// The places where the pattern matches outside all brackets.
QList<QRegularExpressionMatch> outermost(const QString& formula, const char* pattern) {
    QList<QRegularExpressionMatch> found;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(formula)) {
        if (const QStringView before = QStringView(formula).first(match.capturedStart());
            before.count(u'(') == before.count(u')')) {
            found << match;
        }
    }
    return found;
}

QStringList conjunctsOf(const QString& formula) {
    QStringList parts;
    qsizetype start = 0;
    for (const QRegularExpressionMatch& sign : outermost(formula, "&&")) {
        parts << formula.mid(start, sign.capturedStart() - start);
        start = sign.capturedEnd();
    }
    return parts << formula.mid(start);
}

} // namespace

Condition::Condition(const QString& formula, double tolerance) {
    QStringList tests;
    QStringList gaps;
    const bool hasChoices = !outermost(formula, R"(\|\||\?)").isEmpty();
    for (const QString& part : hasChoices ? QStringList(formula) : conjunctsOf(formula)) {
        tests << u'(' + part + u')';
        const QList<QRegularExpressionMatch> signs = outermost(part, "[<>=!]=|[<>]");
        if (hasChoices || signs.size() != 1 || signs.front().captured() == u"!=") {
            continue;
        }
        const QString sign = signs.front().captured();
        const QString excess =
            QStringLiteral("(%1) - (%2)")
                .arg(part.left(signs.front().capturedStart()), part.mid(signs.front().capturedEnd()));
        gaps << QString(sign == u"==" ? "abs(%1)" : sign.front() == u'<' ? "max(0, %1)" : "max(0, -(%1))").arg(excess);
        // The editor and the page round differently, and must agree where the two sides are equal.
        const QString slack = sign.size() == 2 ? "1e-9" : "-1e-9";
        tests.back() = sign == u"==" ? gaps.back() + " <= 1e-9 + " + exactText(tolerance)
                                     : QString(sign.front() == u'<' ? "(%1) <= %2" : "-(%1) <= %2").arg(excess, slack);
    }
    isMet = tests.join(" && ");
    gap = gaps.join(" + ");
}

double Nearness::share() const {
    return isMet ? 1 : misses > 0 ? 0.9 / (1 + std::log10(std::max(1.0, misses))) : 0;
}

QString Nearness::inWords() const {
    QStringList parts;
    for (const auto& [sentence, amount] :
         {std::pair(Text::tr("%1 from the ghost"), distance), std::pair(Text::tr("turned %1° away"), degrees),
          std::pair(Text::tr("off by %1"), gap)}) {
        if (amount && std::isfinite(*amount) && *amount >= 5e-4) {
            parts << sentence.arg(roundedNumber(*amount, *amount < 1 ? 3 : *amount < 10 ? 2 : 1));
        }
    }
    return parts.join(", ");
}

std::optional<Goal> Goal::of(const Scene& scene, const Record& step) {
    const bool isWhole = step.isInitial(goals::node)
                             ? !step.isInitial(goals::formula)
                             : scene.contains(step[goals::node]) && scene.contains(step[goals::frame]);
    return isWhole && goals::formula.check(step.value(goals::formula), &step) ? std::optional(Goal(scene, step))
                                                                              : std::nullopt;
}

Goal::Goal(const Scene& scene, const Record& step) : step_(step) {
    if (!step.isInitial(goals::formula)) {
        const Condition condition(step[goals::formula], step[goals::tolerance]);
        named_ = namedValuesOf(scene, step);
        isMet_ = Formula::compile(condition.isMet, namesIn(step)).value_or(nullptr);
        gap_ = Formula::compile(condition.gap, namesIn(step)).value_or(nullptr);
    }
}

Nearness Goal::nearness(const Scene& scene, const Evaluator& evaluator, const Moment& moment) const {
    Nearness found;
    const auto require = [&](double amount, double tolerance) {
        found.isMet = found.isMet && amount <= tolerance;
        found.misses += amount / tolerance;
        return amount;
    };
    if (!step_.isInitial(goals::node)) {
        const Affine node =
            evaluator.transform(step_[goals::node], step_[goals::frame], moment).value_or(Affine{.origin = Vec3(NAN)});
        const Separation separation(node, ghostOf(step_, {}));
        found.distance = require(separation.distance, step_[goals::distance]);
        if (!step_.isInitial(goals::angle)) {
            found.degrees = require(separation.turnDegrees.value_or(NAN), step_[goals::angle]);
        }
    }
    if (!step_.isInitial(goals::formula)) {
        const std::vector<double> values = measure(named_, scene, evaluator, moment);
        const double truth = isMet_ ? isMet_->valueAt(moment.seconds, moment.tick, values) : 0;
        found.isMet = found.isMet && std::abs(truth) > 0;
        if (gap_) {
            found.gap = gap_->valueAt(moment.seconds, moment.tick, values);
            found.misses += *found.gap / step_[goals::tolerance];
        }
    }
    return found;
}

std::vector<NodeId> Goal::nodes() const {
    std::vector<NodeId> ids;
    if (!step_.isInitial(goals::node)) {
        ids = {step_[goals::node], step_[goals::frame]};
    }
    for (const NamedValue& value : named_) {
        if (const auto* input = std::get_if<FormulaInput>(&value)) {
            ids.insert(ids.end(), {input->node, input->joint.isEmpty() ? input->frame : worldId});
        }
    }
    return ids;
}

Affine ghostOf(const Record& step, const Affine& frameFromNode) {
    const Mat3 stretch = glm::transpose(rigidRotation(frameFromNode.linear).value_or(Mat3(1.0))) * frameFromNode.linear;
    return {eulerRotation(step[goals::rotation], RotationOrder::Xyz) * stretch, step[goals::position]};
}

void placeGhost(Record& step, const Affine& frameFromNode) {
    const Vec3 degrees = eulerAngles(rigidRotation(frameFromNode.linear).value_or(Mat3(1.0)), RotationOrder::Xyz);
    step.set(goals::position, roundedBelow(frameFromNode.origin, step[goals::distance] / 100))
        .set(goals::rotation, roundedBelow(degrees, 0.001));
}

} // namespace orrery
