#include "core/explain/symbols.h"

#include "core/scene/node_lookup.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery {
namespace {

constexpr std::size_t mostSummands = 6;
constexpr std::size_t mostSymbolicFactors = 100;

using Triple = std::array<Polynomial, 3>;

SymbolMatrix matrixFrom(const std::function<Polynomial(int row, int column)>& cell) {
    SymbolMatrix matrix;
    for (int index = 0; index < 12; ++index) {
        matrix[index / 4][index % 4] = cell(index / 4, index % 4);
    }
    return matrix;
}

SymbolMatrix shiftBy(const Triple& shift) {
    return matrixFrom(
        [&](int row, int column) { return column == 3 ? shift[row] : Polynomial(row == column ? 1 : 0); });
}

SymbolMatrix multiplied(const SymbolMatrix& left, const SymbolMatrix& right) {
    return matrixFrom([&](int row, int column) {
        return left[row][0] * right[0][column] + left[row][1] * right[1][column] + left[row][2] * right[2][column] +
               (column == 3 ? left[row][3] : Polynomial());
    });
}

/// diagonal * I + outer * v v^T + cross * [v]x, which is the form of every rotation.
SymbolMatrix turnOf(const Triple& v, const Polynomial& diagonal, const Polynomial& outer, const Polynomial& cross) {
    return matrixFrom([&](int row, int column) {
        return column == 3
                   ? Polynomial()
                   : outer * v[row] * v[column] +
                         (row == column ? diagonal : cross * v[3 - row - column] * ((row + 1) % 3 == column ? -1 : 1));
    });
}

QString listOf(const Triple& numbers) {
    return numbers[0].text(briefNumber) + ", " + numbers[1].text(briefNumber) + ", " + numbers[2].text(briefNumber);
}

/// Writes the factors of a chain, one after another.
class SymbolWriter {
public:
    SymbolWriter(const Scene& scene, const Evaluator& evaluator, const Moment& moment, const MovesToo& movesToo)
        : scene_(scene), evaluator_(evaluator), moment_(moment), movesToo_(movesToo) {}

    /// False if the factor lacks an inverse that is needed.
    bool add(Slot slot, const Factor& factor, bool isInverse) {
        factor_ = &factor;
        address_ = addressOf(evaluator_.rig().id(slot), factor);
        isInverse_ = isInverse;
        symbolsBefore_ = product.symbols.size();
        if (factor.type == Factor::Type::Matrix) {
            const std::optional<Affine> matrix = evaluator_.matrixOf(slot, factor, moment_);
            return addWhole(matrix && isInverse ? relativeTo(*matrix, {}) : matrix);
        }
        value_ = evaluator_.valueOf(slot, factor, moment_);
        if (!std::isfinite(value_.x)) {
            // Such a formula is left out.
            return true;
        }
        switch (factor.type) {
        case Factor::Type::Slide:
            addShift(alongAxis(symbol("uvw", value_.x), 0));
            break;
        case Factor::Type::Translation:
            addShift(components(""));
            break;
        case Factor::Type::AxisScale:
            addScale(alongAxis(symbol("s", value_.x), 1));
            break;
        case Factor::Type::Scale:
            addScale(components("s"));
            break;
        case Factor::Type::Shear:
            addShear(components("h"));
            break;
        case Factor::Type::Turn:
            addTurn();
            break;
        default:
            addQuaternion();
        }
        return true;
    }

    SymbolicProduct product;

private:
    /// Each of the letters in turn, and then the same with a 2.
    QString newName(const QString& letters, const QString& stem = {}) {
        const int count = counts_[stem + letters]++;
        const auto round = count / letters.size() + 1;
        return stem + letters[count % letters.size()] + (round > 1 ? QString::number(round) : QString());
    }

    Polynomial declare(const QString& name, double value, bool isAngle = false) {
        const Term term{.kind = Term::Kind::Other, .vector = {}, .address = address_, .property = factor_->property};
        product.symbols.push_back({name, address_.node, term.source(scene_), value, isAngle});
        // Lengths stand before cosines and sines, where they cannot be taken for a part of the angle.
        return Polynomial::named(name, 0);
    }

    Polynomial symbol(const QString& letters, double value, const QString& stem = {}) {
        return declare(newName(letters, stem), value);
    }

    bool moves(int component) const {
        if (const auto* keys = std::get_if<KeyframeChannel>(&factor_->channel)) {
            return keys->curve->changes(component);
        }
        return !factor_->isFedBy<ConstantChannel>() ||
               (movesToo_ && movesToo_(address_, *factor_->property, component));
    }

    Triple components(const QString& stem) {
        Triple numbers;
        for (int axis = 0; axis < 3; ++axis) {
            numbers[axis] = moves(axis) ? symbol(QChar(u'x' + axis), value_[axis], stem) : Polynomial(value_[axis]);
        }
        return numbers;
    }

    Triple alongAxis(const Polynomial& amount, double elsewhere) const {
        Triple numbers;
        for (int axis = 0; axis < 3; ++axis) {
            numbers[axis] = factor_->axis[axis] == 0 ? Polynomial(elsewhere)
                            : elsewhere == 0         ? amount * factor_->axis[axis]
                                                     : amount;
        }
        return numbers;
    }

    void addPart(const QString& label, const SymbolMatrix& matrix) {
        product.factors.push_back(
            {label + (isInverse_ ? "^-1" : ""), address_.node, matrix, product.symbols.size() > symbolsBefore_});
        symbolsBefore_ = product.symbols.size();
    }

    void addShift(const Triple& shift) {
        addPart("T(" + listOf(shift) + u')', shiftBy(isInverse_ ? Triple{-shift[0], -shift[1], -shift[2]} : shift));
    }

    void addScale(const Triple& factors) {
        const QStringList texts = listOf(factors).split(", ");
        addPart("S(" + (texts.count(texts.front()) == 3 ? texts.front() : texts.join(", ")) + u')',
                matrixFrom([&](int row, int column) {
                    return row != column ? Polynomial() : isInverse_ ? factors[row].reciprocal() : factors[row];
                }));
    }

    void addShear(const Triple& leans) {
        const auto& [xy, xz, yz] = isInverse_ ? Triple{-leans[0], leans[0] * leans[2] - leans[1], -leans[2]} : leans;
        addPart("H(" + listOf(leans) + u')', {{{1, xy, xz, 0}, {0, 1, yz, 0}, {0, 0, 1, 0}}});
    }

    void addTurn() {
        const Vec3& axis = factor_->axis;
        const Vec3& center = factor_->center;
        const auto addCenter = [&](double sign) {
            if (center != Vec3(0)) {
                addShift({sign * center.x, sign * center.y, sign * center.z});
            }
        };
        addCenter(isInverse_ ? -1 : 1);
        const int main = std::abs(axis.x) == 1 ? 0 : std::abs(axis.y) == 1 ? 1 : std::abs(axis.z) == 1 ? 2 : -1;
        const SinCos now = sinCosDegrees(value_.x);
        Polynomial cos = now.cos;
        Polynomial sin = now.sin;
        Polynomial angle = value_.x;
        if (moves(std::max(main, 0))) {
            const QString name = newName("abcdefg");
            angle = declare(name, value_.x, true);
            cos = Polynomial::named("cos " + name, static_cast<int>(product.symbols.size()));
            sin = Polynomial::named("sin " + name, static_cast<int>(product.symbols.size()));
        }
        const Triple direction{axis.x, axis.y, axis.z};
        addPart(main < 0 ? "R((" + listOf(direction) + "), " + angle.text(briefNumber) + u')'
                         : QStringLiteral("R%1(%2)").arg(QChar(u'x' + main), (angle * axis[main]).text(briefNumber)),
                turnOf(direction, cos, Polynomial(1) - cos, isInverse_ ? -sin : sin));
        addCenter(isInverse_ ? 1 : -1);
    }

    void addQuaternion() {
        const Triple v{symbol("x", value_.x, "q"), symbol("y", value_.y, "q"), symbol("z", value_.z, "q")};
        const Polynomial w = symbol("w", value_.w, "q");
        addPart("Q(" + listOf(v) + ", " + w.text(briefNumber) + u')',
                turnOf(v, Polynomial(1) - (v[0] * v[0] + v[1] * v[1] + v[2] * v[2]) * 2, 2, w * (isInverse_ ? -2 : 2)));
    }

    bool addWhole(const std::optional<Affine>& matrix) {
        if (matrix) {
            const QString key = scene_.record(address_).schema().key;
            const QString stem = newName("mnpr") + (counts_["mnpr"] > 4 ? "_" : "");
            addPart(key.front().toUpper() + key.mid(1), matrixFrom([&](int row, int column) {
                        return declare(stem + QString::number(row + 1) + QString::number(column + 1),
                                       matrix->at(row, column));
                    }));
        }
        return matrix.has_value();
    }

    const Scene& scene_;
    const Evaluator& evaluator_;
    const Moment& moment_;
    const MovesToo& movesToo_;
    std::map<QString, int> counts_;

    // The factor that is being written.
    const Factor* factor_ = nullptr;
    Address address_;
    glm::dvec4 value_{0.0};
    bool isInverse_ = false;
    std::size_t symbolsBefore_ = 0;
};

std::optional<SymbolMatrix> multipliedOut(const std::vector<SymbolicProduct::Part>& factors) {
    SymbolMatrix product = shiftBy({});
    for (const SymbolicProduct::Part& factor : factors) {
        product = multiplied(product, factor.matrix);
        for (const auto& row : product) {
            if (std::ranges::any_of(row, [](const Polynomial& cell) { return cell.size() > mostSummands; })) {
                return std::nullopt;
            }
        }
    }
    return product;
}

} // namespace

MatrixText textOf(const SymbolMatrix& matrix, QString (*write)(double)) {
    MatrixText text{{{}, {}, {}, {"0", "0", "0", "1"}}};
    for (int index = 0; index < 12; ++index) {
        text[index / 4][index % 4] = matrix[index / 4][index % 4].text(write);
    }
    return text;
}

std::vector<std::pair<NodeId, QString>> SymbolicProduct::legend(const Scene& scene) const {
    std::vector<std::pair<NodeId, QString>> lines;
    for (auto first = symbols.begin(); first != symbols.end();) {
        QStringList names;
        const Symbol& head = *first;
        for (; first != symbols.end() && first->node == head.node && first->source == head.source; ++first) {
            names << first->name;
        }
        const QString list = names.size() > 4 ? names.front() + " … " + names.back() : names.join(", ");
        lines.emplace_back(head.node, list + " — " + shownName(scene, head.node, 24) + ": " + head.source);
    }
    return lines;
}

QString SymbolicProduct::line() const {
    QStringList labels;
    std::ranges::transform(factors, std::back_inserter(labels), &Part::label);
    return labels.isEmpty() ? QStringLiteral("I") : labels.join(" * ");
}

Result<SymbolicProduct> explainInSymbols(const Scene& scene, const Evaluator& evaluator, NodeId of, NodeId in,
                                         const Moment& moment, const MovesToo& movesToo) {
    if (const Result<Product> numbers = explain(scene, evaluator, of, in, moment); !numbers) {
        return failure(numbers.error());
    }
    const auto [up, down] = Chain(evaluator, of, in, moment);
    SymbolWriter writer(scene, evaluator, moment, movesToo);
    for (std::size_t link = 0; link < up.size() + down.size(); ++link) {
        const bool isInverse = link < up.size();
        const Slot slot = isInverse ? up[link] : down[link - up.size()];
        const std::span<const Factor> factors = evaluator.rig().factors(slot);
        for (std::size_t index = 0; index < factors.size(); ++index) {
            if (!writer.add(slot, factors[isInverse ? factors.size() - 1 - index : index], isInverse)) {
                return failure(
                    Text::tr("A factor of \"%1\" has no inverse.").arg(shownName(scene, evaluator.rig().id(slot))));
            }
        }
        if (writer.product.factors.size() > mostSymbolicFactors) {
            return failure(Text::tr("A product is written in symbols only up to %1 factors.").arg(mostSymbolicFactors));
        }
    }
    writer.product.matrix = multipliedOut(writer.product.factors);
    return std::move(writer.product);
}

} // namespace orrery
