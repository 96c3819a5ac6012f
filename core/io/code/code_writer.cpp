#include "core/io/code/code_writer.h"

#include "core/animators/path.h"
#include "core/explain/product.h"
#include "core/math/roundoff.h"
#include "core/text/numbers.h"

#include <QRegularExpression>

namespace orrery {

namespace {

class CodeWriter {
public:
    CodeWriter(const Scene& scene, const Evaluator& evaluator, const BakedMotion& baked, const OutsideValues& outside,
               Tables& tables)
        : scene_(scene), evaluator_(evaluator), rig_(evaluator.rig()), baked_(baked), outside_(outside),
          tables_(tables), translator_(tables.translator()), dialect_(translator_.dialect()),
          factors_(scene, rig_, baked, outside, tables), margin_(QString(dialect_.margin) + dialect_.indent) {}

    QString write() {
        const std::vector<Period> periods = periodsOf(evaluator_, baked_);
        QString body;
        for (const Period& period : periods) {
            QString block = blockFor(period);
            if (periods.size() > 1) {
                const QString test =
                    std::isfinite(period.until) ? "if (t <= " + exactText(period.until) + ") " : QString();
                body += margin_ + (body.isEmpty() ? "" : "} else ") + test + "{\n";
                block.replace(QRegularExpression("^(?=.)", QRegularExpression::MultilineOption), dialect_.indent);
            }
            body += block;
        }
        return body + (periods.size() > 1 ? margin_ + "}\n" : QString());
    }

private:
    QString blockFor(const Period& period) {
        period_ = &period;
        declared_.clear();
        block_.clear();
        for (const auto [slot, isOriginOnly] : period.tasks) {
            if (isOriginOnly) {
                const QString placed = translator_.product(frameOf(slot) + ownCalls(slot, true));
                declare("Vector", "placeOf" + factors_.nameOf(slot), translator_.call("originOf", {placed}));
            } else {
                declareNode(slot);
            }
        }
        QString list;
        for (Slot slot = 1; slot < rig_.size(); ++slot) {
            list += QString(dialect_.entry).arg(dialect_.literal(scene_.name(rig_.id(slot))), worldFrom(slot));
        }
        return block_ + QString(dialect_.result).arg(list);
    }

    /// Only the first declaration of a name counts.
    QString declare(const QString& type, const QString& name, const QString& value, const QString& comment = {}) {
        if (!declared_.contains(name)) {
            declared_.insert(name);
            block_ += comment.isEmpty() ? QString() : margin_ + "// " + comment + u'\n';
            block_ += margin_ + dialect_.constant + translator_.typeBeforeName(type) + name + " = " + value + ";\n";
        }
        return name;
    }

    QString worldFrom(Slot slot) const { return "worldFrom" + factors_.nameOf(slot); }
    /// As factors, of which the world has none.
    QStringList matrixOf(Slot slot) const { return slot == worldSlot ? QStringList() : QStringList(worldFrom(slot)); }
    QString oneMatrix(const QStringList& factors) {
        return factors.size() == 1 ? factors.front() : translator_.product(factors);
    }

    QString originOf(Slot slot) {
        if (slot == worldSlot) {
            return factors_.vector(Vec3(0));
        }
        return declared_.contains(worldFrom(slot)) ? translator_.call("originOf", {worldFrom(slot)})
                                                   : "placeOf" + factors_.nameOf(slot);
    }

    /// The frame that the node is placed in.
    QStringList frameOf(Slot slot) {
        if (const auto baked = baked_.nodes.find(slot); baked != baked_.nodes.end()) {
            return matrixOf(baked->second.base);
        }
        const auto rides = period_->rides.find(slot);
        if (rides == period_->rides.end()) {
            return matrixOf(rig_.parent(slot));
        }
        QString choices;
        for (const Period::Ride& ride : rides->second) {
            QStringList calls = matrixOf(ride.carrier);
            if (const auto offset =
                    std::isfinite(ride.after) ? outside_.handover(ride.after, ride.carrier, slot) : std::nullopt) {
                calls << *offset;
            } else {
                for (const Factor& factor : factorsOf(withoutRoundoff(decompose(ride.offset), {}))) {
                    calls << factors_.calls(worldSlot, factor);
                }
            }
            choices = choices.isEmpty()
                          ? oneMatrix(calls)
                          : QStringLiteral("t > %1 ? %2 :\n%3")
                                .arg(exactText(ride.after), oneMatrix(calls), margin_ + dialect_.indent + choices);
        }
        return {declare("Matrix", "frameOf" + factors_.nameOf(slot), choices,
                        "It is handed over. What follows each holder keeps it from jumping.")};
    }

    QString inputCode(const FormulaInput& input) {
        if (!input.joint.isEmpty()) {
            const Address joint = jointNamed(scene_, input.node, input.joint).value();
            return factors_.jointValue(*std::ranges::find(rig_.joints(rig_.slot(input.node)), joint, &Joint::address));
        }
        QString place = originOf(rig_.slot(input.node));
        if (input.frame != worldId) {
            place = translator_.call("pointIn", {worldFrom(rig_.slot(input.frame)), place});
        }
        return input.quantity == FormulaInput::Quantity::Distance
                   ? translator_.call("norm", {place})
                   : place + u'[' + QString::number(static_cast<int>(input.quantity)) + u']';
    }

    /// The function of a path, at the place that the node has come to.
    QString onPath(Slot slot, const Address& animator, const PathDescription& path, const QString& function) {
        const PathCurve& curve = *path.curve;
        const QString pieces = tables_.pieces(curve, factors_.nameOf(slot));
        QString distance =
            factors_.number({animator, &paths::distance}, path.distance, factors_.nameOf(slot) + "Distance");
        if (const QString speed = outside_.number({{animator, &paths::speed}}, exactText(path.speed)); speed != u"0") {
            distance = (distance == u"0" ? QString() : distance + " + ") + speed + " * t";
        }
        if (curve.isClosed()) {
            distance = translator_.call("mod", {distance, exactText(curve.length())});
        }
        const QString along =
            translator_.call("alongPath", {pieces, tables_.marks(curve, factors_.nameOf(slot)), distance});
        return translator_.call(function, {pieces, declare("double", "progressOf" + factors_.nameOf(slot), along)});
    }

    QString pathCall(Slot slot, const Factor& factor, const PathDescription& path) {
        const bool isPoint = path.curve->pieces().empty();
        const Address animator = addressOf(rig_.id(slot), factor);
        const QString weight = factors_.weight(animator, path.weight);
        if (factor.role == Factor::Role::Position) {
            QString place =
                isPoint ? factors_.vector(path.curve->at(0).position) : onPath(slot, animator, path, "pathPoint");
            if (weight != u"1") {
                const QString own = translator_.call("originOf", {factors_.product(slot, path.ownPosition)});
                place = translator_.call("mixed", {own, place, weight});
            }
            return translator_.call("translateBy", {place});
        }
        const QStringList frame = frameOf(slot);
        const QString hint = factors_.vector(path.look->hint);
        const QString turn = translator_.call(
            "turnToward",
            {factors_.vector(path.stretch * path.look->axis), factors_.vector(path.stretch * path.look->ownUp),
             isPoint ? factors_.vector(Vec3(0)) : onPath(slot, animator, path, "pathHeading"),
             frame.isEmpty() ? hint : translator_.call("directionIn", {frame.front(), hint})});
        return weight == u"1" ? turn
                              : translator_.call("blended", {factors_.product(slot, path.ownRotation), turn, weight});
    }

    /// The node in its frame, before any look-at.
    QStringList ownCalls(Slot slot, bool isOriginOnly) {
        const auto baked = baked_.nodes.find(slot);
        const std::span<const Factor> all =
            baked == baked_.nodes.end() ? withoutConstraints(rig_.factors(slot)) : baked->second.factors;
        QStringList calls;
        for (const Factor& factor : isOriginOnly ? thatMoveTheOrigin(all) : all) {
            const Constraint* constraint = period_->constraintOf(rig_, slot, factor.animator);
            if (const auto* path = constraint ? std::get_if<PathDescription>(&constraint->description) : nullptr) {
                calls << pathCall(slot, factor, *path);
            } else if (constraint || !factor.isMeasured()) {
                std::map<QString, QString> inputs;
                for (const FormulaInput& input : period_->inputsOf(rig_, slot, factor)) {
                    inputs[input.name.toLower()] = inputCode(input);
                }
                calls << factors_.calls(slot, factor, inputs);
            }
        }
        return calls;
    }

    QString lookCall(Slot slot, const Constraint& constraint, Slot target, const QStringList& own) {
        const auto& description = std::get<LookDescription>(constraint.description);
        const QString local = declare("Matrix", "frameFrom" + factors_.nameOf(slot), oneMatrix(own));
        const Look& look = description.look;
        QString turn =
            translator_.call("lookAt", {oneMatrix(frameOf(slot)), local, originOf(target), factors_.vector(look.axis),
                                        factors_.vector(look.ownUp), factors_.vector(look.hint)});
        if (const QString weight =
                factors_.weight({rig_.id(slot), Part::Animator, constraint.animator}, description.weight);
            weight != u"1") {
            turn = translator_.call("partOf", {turn, weight});
        }
        return translator_.call("turned", {local, turn});
    }

    void declareNode(Slot slot) {
        const QStringList frame = frameOf(slot);
        QStringList own = ownCalls(slot, false);
        const bool isStepped = baked_.nodes.contains(slot);
        for (const Factor& factor : isStepped ? std::span<const Factor>() : rig_.factors(slot)) {
            if (const std::optional<Slot> target = period_->targetOf(rig_, slot, factor)) {
                own = QStringList(lookCall(slot, *period_->constraintOf(rig_, slot, factor.animator), *target, own));
            }
        }
        QString comment;
        if (baked_.has(rig_, slot)) {
            comment = QStringLiteral("%1, baked to keys over frames 0 to %2. After that, it holds.")
                          .arg(isStepped ? "Stepped motion" : "The result of a solver",
                               QString::number(std::llround(scene_.settings()[settings::length])));
        }
        declare("Matrix", worldFrom(slot), translator_.product(frame + own), comment);
    }

    const Scene& scene_;
    const Evaluator& evaluator_;
    const Rig& rig_;
    const BakedMotion& baked_;
    const OutsideValues& outside_;
    Tables& tables_;
    Translator& translator_;
    const Dialect& dialect_;
    FactorWriter factors_;
    /// Of a statement.
    QString margin_;

    // The block that is being written.
    const Period* period_ = nullptr;
    QSet<QString> declared_;
    QString block_;
};

} // namespace

QString poseStatements(const Scene& scene, const Evaluator& evaluator, const BakedMotion& baked,
                       const OutsideValues& outside, Tables& tables) {
    return CodeWriter(scene, evaluator, baked, outside, tables).write();
}

} // namespace orrery
