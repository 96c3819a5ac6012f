#include "core/io/code/code_warnings.h"
#include "core/io/code/factor_writer.h"
#include "core/math/roundoff.h"
#include "core/scene/input.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QRegularExpression>

namespace orrery {

namespace {

/// By slot, what stands for each node in a variable's name. It follows a prefix, so it is no keyword, and only ASCII
/// letters and digits get in.
std::vector<QString> variableNames(const Scene& scene, const Rig& rig) {
    static const QRegularExpression others(QStringLiteral("[^A-Za-z0-9]+"));
    std::vector<QString> names(rig.size());
    QSet<QString> taken{QString()};
    for (Slot slot = 1; slot < rig.size(); ++slot) {
        for (const QString& word : scene.name(rig.id(slot)).left(40).split(others, Qt::SkipEmptyParts)) {
            names[slot] += word.front().toUpper() + word.mid(1);
        }
        if (taken.contains(names[slot])) {
            names[slot] += u'_' + QString::number(rig.id(slot));
        }
        taken.insert(names[slot]);
    }
    return names;
}

class CodeWriter {
public:
    CodeWriter(const Scene& scene, const Evaluator& evaluator, const BakedMotion& baked, const Dialect& dialect)
        : scene_(scene), evaluator_(evaluator), rig_(evaluator.rig()), baked_(baked), dialect_(dialect),
          names_(variableNames(scene, rig_)), translator_(dialect), tables_(dialect, translator_),
          factors_(rig_, baked, names_, translator_, tables_), margin_(QString(dialect.margin) + dialect.indent) {}

    QByteArray write() {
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
        body += periods.size() > 1 ? margin_ + "}\n" : QString();
        const QString axes =
            factors_.product(worldSlot, factorsOf(decompose({scene_.convention().into(dialect_.convention)})));
        return QString(dialect_.file).arg(translator_.definitions() + tables_.text(), body, axes).toUtf8();
    }

private:
    QString blockFor(const Period& period) {
        period_ = &period;
        declared_.clear();
        block_.clear();
        for (const auto [slot, isOriginOnly] : period.tasks) {
            if (isOriginOnly) {
                const QString placed = translator_.product(frameOf(slot) + ownCalls(slot, true));
                declare("Vector", "placeOf" + names_[slot], translator_.call("originOf", {placed}));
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

    QString worldFrom(Slot slot) const { return "worldFrom" + names_[slot]; }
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
                                                   : "placeOf" + names_[slot];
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
            for (const Factor& factor : factorsOf(withoutRoundoff(decompose(ride.offset), {}))) {
                calls << factors_.calls(slot, factor);
            }
            choices = choices.isEmpty()
                          ? oneMatrix(calls)
                          : QStringLiteral("t > %1 ? %2 :\n%3")
                                .arg(exactText(ride.after), oneMatrix(calls), margin_ + dialect_.indent + choices);
        }
        return {declare("Matrix", "frameOf" + names_[slot], choices,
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
    QString onPath(Slot slot, const PathDescription& path, const QString& function) {
        const PathCurve& curve = *path.curve;
        const QString pieces = tables_.pieces(curve, names_[slot]);
        QString distance = factors_.number(path.distance, names_[slot] + "Distance");
        if (path.speed != 0) {
            distance = (distance == u"0" ? QString() : distance + " + ") + exactText(path.speed) + " * t";
        }
        if (curve.isClosed()) {
            distance = translator_.call("mod", {distance, exactText(curve.length())});
        }
        const QString along = translator_.call("alongPath", {pieces, tables_.marks(curve, names_[slot]), distance});
        return translator_.call(function, {pieces, declare("double", "progressOf" + names_[slot], along)});
    }

    QString pathCall(Slot slot, const Factor& factor, const PathDescription& path) {
        const bool isPoint = path.curve->pieces().empty();
        const QString weight = factors_.weight(slot, path.weight);
        if (factor.role == Factor::Role::Position) {
            QString place = isPoint ? factors_.vector(path.curve->at(0).position) : onPath(slot, path, "pathPoint");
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
             isPoint ? factors_.vector(Vec3(0)) : onPath(slot, path, "pathHeading"),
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

    QString lookCall(Slot slot, const LookDescription& description, Slot target, const QStringList& own) {
        const QString local = declare("Matrix", "frameFrom" + names_[slot], oneMatrix(own));
        const Look& look = description.look;
        QString turn =
            translator_.call("lookAt", {oneMatrix(frameOf(slot)), local, originOf(target), factors_.vector(look.axis),
                                        factors_.vector(look.ownUp), factors_.vector(look.hint)});
        if (const QString weight = factors_.weight(slot, description.weight); weight != u"1") {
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
                const Constraint& look = *period_->constraintOf(rig_, slot, factor.animator);
                own = QStringList(lookCall(slot, std::get<LookDescription>(look.description), *target, own));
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
    const Dialect& dialect_;
    std::vector<QString> names_;
    Translator translator_;
    Tables tables_;
    FactorWriter factors_;
    /// Of a statement.
    QString margin_;

    // The block that is being written.
    const Period* period_ = nullptr;
    QSet<QString> declared_;
    QString block_;
};

/// Without those of keys that run a wave's clock, since in code such a wave stays as it starts.
std::vector<Record> pressesForCode(const Scene& scene, const Rig& rig) {
    std::set<int> clocks;
    for (const auto& block : rig.blocks()) {
        std::ranges::for_each(block->factors, [&](const Factor& factor) { clocks.insert(factor.clock.keyCode); });
    }
    std::vector<Record> presses = scene.input;
    std::erase_if(presses, [&](const Record& press) { return clocks.contains(keyCodeOf(press)); });
    return presses;
}

} // namespace

Result<Writing> writeCode(const WriteRequest& request, const Dialect& dialect) {
    const Scene& scene = request.project.scene;
    MeshLibrary library = request.library;
    const Rig rig(scene, &library);
    const Evaluator evaluator(rig, pressesForCode(scene, rig));
    const std::optional<BakedMotion> baked = bakeForCode(scene, evaluator, request.progress);
    if (!baked) {
        return failure(Text::tr("cancelled"));
    }
    return Writing{CodeWriter(scene, evaluator, *baked, dialect).write(), warningsOfCode(request.project, rig, *baked)};
}

} // namespace orrery
