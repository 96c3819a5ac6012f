#include "core/explain/product.h"

#include "core/math/roundoff.h"
#include "core/scene/node_lookup.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery {

namespace {

void addTerm(Terms& terms, Term term, const Address& address, const Property& property) {
    const bool isIdentity = term.kind == Term::Kind::Other ? isNearly(term.matrix, {}) : term.matrix == Affine();
    if (!isIdentity) {
        term.address = address;
        term.property = &property;
        terms.push_back(std::move(term));
    }
}

/// For a factor that is neither a quaternion nor a whole matrix.
void addTerms(Terms& terms, const Factor& factor, const glm::dvec4& value, const Address& address,
              const Property& property) {
    const Affine matrix = factor.matrixFor(value);
    if (matrix == Affine()) {
        return;
    }
    if (factor.type == Factor::Type::Turn) {
        addTerm(terms, Term::translation(factor.center), address, waves::center);
        addTerm(terms, Term::rotation(factor.axis, value.x), address, property);
        addTerm(terms, Term::translation(-factor.center), address, waves::center);
    } else if (factor.type == Factor::Type::Shear) {
        addTerm(terms, Term::shear(value), address, property);
    } else if (factor.type == Factor::Type::Scale || factor.type == Factor::Type::AxisScale) {
        addTerm(terms, Term::scale(matrix.linear * Vec3(1)), address, property);
    } else {
        addTerm(terms, Term::translation(matrix.origin), address, property);
    }
}

/// They all count as this one property's.
void addPlacementTerms(Terms& terms, const Placement& placement, const Address& address, const Property& property) {
    for (const Factor& factor : factorsOf(placement)) {
        addTerms(terms, factor, {std::get<ConstantChannel>(factor.channel).value, 0}, address, property);
    }
}

/// A rotation as one turn about one axis.
void addTurn(Terms& terms, const Mat3& rotation, const Address& address, const Property& property,
             const QString& detail = {}) {
    const glm::dvec4 quaternion = quaternionOf(rotation);
    if (const double sine = magnitude(quaternion); sine > 1e-15) {
        const Vec3 axis = withoutRoundoff(Vec3(quaternion) / sine, Vec3(0));
        Term term = Term::rotation(axis, glm::degrees(2 * std::atan2(sine, quaternion.w)));
        term.detail = detail;
        addTerm(terms, std::move(term), address, property);
    }
}

/// Between two keys it is the first of them, and then a share of the one turn that leads to the second.
void addQuaternionTerms(Terms& terms, const KeyframeCurve& curve, double seconds, const Address& address,
                        const Property& property) {
    const std::span<const double> times = curve.times.all();
    const std::size_t next = std::max<std::size_t>(1, std::ranges::upper_bound(times, seconds) - times.begin());
    const Mat3 now = rotationOf(curve.at(seconds));
    if (next == times.size() || seconds <= times[next - 1] ||
        curve.interpolationAfter(next - 1) == Interpolation::Step) {
        addTurn(terms, now, address, property);
        return;
    }
    const Mat3 key = rotationOf(curve.at(times[next - 1]));
    const Interpolation between = curve.interpolationAfter(next - 1);
    const bool isSlerp = between == Interpolation::Linear || between == Interpolation::Ease;
    addTurn(terms, key, address, property, Text::tr("the key at %1 s").arg(roundedNumber(times[next - 1], 3)));
    addTurn(terms, glm::transpose(key) * now, address, property,
            (isSlerp ? Text::tr("slerp toward the key at %1 s") : Text::tr("the curve toward the key at %1 s"))
                .arg(roundedNumber(times[next], 3)));
}

void addRecordedTerm(Terms& terms, const Factor& factor, const EdgeTrack& track, double seconds,
                     const Address& address) {
    const auto [index, share] = track.placeAt(seconds);
    const auto timeOf = [&](std::size_t sample) { return roundedNumber(track.secondsOf(sample), 3); };
    const QString detail = share == 0 ? Text::tr("recorded at %1 s").arg(timeOf(index))
                                      : Text::tr("recorded between %1 and %2 s").arg(timeOf(index), timeOf(index + 1));
    if (factor.type == Factor::Type::Quaternion) {
        addTurn(terms, rotationOf(factor.ownValue(seconds)), address, *factor.property, detail);
    } else {
        Term term = Term::translation(factor.ownValue(seconds));
        term.detail = detail;
        addTerm(terms, std::move(term), address, *factor.property);
    }
}

/// Where a joint has its value from, unless it is set by hand.
QString jointDetail(const Scene& scene, const Evaluator& evaluator, const Joint& joint, const Moment& moment) {
    if (joint.mimics()) {
        return Text::tr("which mimics \"%1\"").arg(joint::shownName(scene, joint.source));
    }
    if (const std::optional<Slot> tip = evaluator.reachingNode(joint, moment)) {
        return Text::tr("set by the reach of \"%1\"").arg(shownName(scene, evaluator.rig().id(*tip)));
    }
    return joint.recorded ? Text::tr("recorded") : joint.keys ? Text::tr("keyed") : QString();
}

Outcome addLocalTerms(Terms& terms, const Scene& scene, const Evaluator& evaluator, Slot slot, const Moment& moment) {
    const Node& node = scene.node(evaluator.rig().id(slot));
    for (const Factor& factor : evaluator.rig().factors(slot)) {
        const Address address = addressOf(node.id, factor);
        const auto* keyframes = std::get_if<KeyframeChannel>(&factor.channel);
        if (const auto* recorded = std::get_if<RecordedChannel>(&factor.channel)) {
            addRecordedTerm(terms, factor, *recorded->track, moment.seconds, address);
        } else if (factor.type == Factor::Type::Quaternion && keyframes) {
            addQuaternionTerms(terms, *keyframes->curve, moment.seconds, address, *factor.property);
        } else if (factor.type == Factor::Type::Quaternion) {
            addTurn(terms, rotationOf(evaluator.valueOf(slot, factor, moment)), address, *factor.property,
                    Text::tr("along the curve"));
        } else if (factor.type != Factor::Type::Matrix) {
            const std::size_t before = terms.size();
            addTerms(terms, factor, evaluator.valueOf(slot, factor, moment), address, *factor.property);
            const auto* joint = std::get_if<JointChannel>(&factor.channel);
            for (Term& term : std::span(terms).subspan(joint ? before : terms.size())) {
                term.detail = jointDetail(scene, evaluator, evaluator.rig().joints(slot)[joint->index], moment);
            }
        } else if (const std::optional<Affine> matrix = evaluator.matrixOf(slot, factor, moment)) {
            const QString key = scene.record(address).schema().key;
            addTerm(terms,
                    {.kind = Term::Kind::Other,
                     .vector = {},
                     .matrix = *matrix,
                     .name = key.left(1).toUpper() + key.mid(1)},
                    address, *factor.property);
        } else {
            return failure(Text::tr("The parent of \"%1\" has a zero scale, so no product through it leads there.")
                               .arg(shownName(scene, node.id)));
        }
    }
    return {};
}

void invert(std::span<Term> terms) {
    std::ranges::reverse(terms);
    for (Term& term : terms) {
        const Mat3 inverse = term.kind == Term::Kind::Rotate ? glm::transpose(term.matrix.linear)
                                                             : inverted(term.matrix.linear).value_or(Mat3(0.0));
        term.matrix = {inverse, -(inverse * term.matrix.origin)};
        term.isInverse = true;
    }
}

} // namespace

Chain::Chain(const Evaluator& evaluator, NodeId of, NodeId in, const Moment& moment) {
    for (const auto& [id, carriers] : {std::pair(in, &up), std::pair(of, &down)}) {
        for (Slot slot = evaluator.rig().slot(id); slot != worldSlot; slot = evaluator.carrier(slot, moment)) {
            carriers->push_back(slot);
        }
    }
    for (; !up.empty() && !down.empty() && up.back() == down.back(); down.pop_back()) {
        up.pop_back();
    }
    std::ranges::reverse(down);
}

Address addressOf(NodeId id, const Factor& factor) {
    return factor.animator < 0 ? Address{id} : Address{id, Part::Animator, factor.animator};
}

Result<Product> explain(const Scene& scene, const Evaluator& evaluator, NodeId of, NodeId in, const Moment& moment) {
    const auto matrix = evaluator.transform(of, in, moment);
    if (!matrix) {
        return failure(matrix.error().message(scene, moment));
    }
    const auto [up, down] = Chain(evaluator, of, in, moment);
    Product product{{}, *matrix};
    Outcome outcome;
    for (auto slot = up.begin(); outcome && slot != up.end(); ++slot) {
        const std::size_t before = product.terms.size();
        outcome = addLocalTerms(product.terms, scene, evaluator, *slot, moment);
        invert(std::span(product.terms).subspan(before));
    }
    for (auto slot = down.begin(); outcome && slot != down.end(); ++slot) {
        outcome = addLocalTerms(product.terms, scene, evaluator, *slot, moment);
    }
    return outcome.map([&] { return std::move(product); });
}

Terms shapeTerms(const Node& node) {
    Terms terms;
    if (!node.shapes.empty()) {
        const Record& shape = node.shapes.front();
        const Address address{node.id, Part::Shape, 0};
        addPlacementTerms(terms, {.position = shape[shapes::offset]}, address, shapes::offset);
        addPlacementTerms(terms, {.rotation = shape[shapes::rotation]}, address, shapes::rotation);
        addPlacementTerms(terms, {.scale = shape[shapes::scale]}, address, shapes::scale);
    }
    return terms;
}

} // namespace orrery
