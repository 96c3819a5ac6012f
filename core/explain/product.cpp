#include "core/explain/product.h"

#include "core/math/roundoff.h"
#include "core/scene/node_lookup.h"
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

Outcome addLocalTerms(Terms& terms, const Scene& scene, const Evaluator& evaluator, Slot slot, const Moment& moment) {
    const Node& node = scene.node(evaluator.rig().id(slot));
    for (const Factor& factor : evaluator.rig().factors(slot)) {
        const Address address =
            factor.animator < 0 ? Address{node.id} : Address{node.id, Part::Animator, factor.animator};
        if (factor.type == Factor::Type::Quaternion) {
            const Placement now = evaluator.placementAt(node, moment);
            addPlacementTerms(terms, {.rotation = now.rotation, .order = now.order}, address, *factor.property);
        } else if (factor.type != Factor::Type::Matrix) {
            addTerms(terms, factor, evaluator.valueOf(slot, factor, moment), address, *factor.property);
        } else if (const std::optional<Affine> matrix = evaluator.matrixOf(slot, factor, moment)) {
            const QString key = scene.record(address).schema().key;
            addTerm(terms,
                    {.kind = Term::Kind::Other,
                     .vector = {},
                     .matrix = *matrix,
                     .name = key.front().toUpper() + key.mid(1)},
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

Result<Product> explain(const Scene& scene, const Evaluator& evaluator, NodeId of, NodeId in, const Moment& moment) {
    const auto matrix = evaluator.transform(of, in, moment);
    if (!matrix) {
        return failure(matrix.error().message(scene, moment));
    }
    const auto carriersOf = [&](NodeId id) {
        std::vector<Slot> chain;
        for (Slot slot = evaluator.rig().slot(id); slot != worldSlot; slot = evaluator.carrier(slot, moment)) {
            chain.push_back(slot);
        }
        return chain;
    };
    std::vector<Slot> up = carriersOf(in);
    std::vector<Slot> down = carriersOf(of);
    for (; !up.empty() && !down.empty() && up.back() == down.back(); down.pop_back()) {
        up.pop_back();
    }
    Product product{{}, *matrix};
    Outcome outcome;
    for (auto slot = up.begin(); outcome && slot != up.end(); ++slot) {
        const std::size_t before = product.terms.size();
        outcome = addLocalTerms(product.terms, scene, evaluator, *slot, moment);
        invert(std::span(product.terms).subspan(before));
    }
    for (; outcome && !down.empty(); down.pop_back()) {
        outcome = addLocalTerms(product.terms, scene, evaluator, down.back(), moment);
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
