#pragma once

#include "core/explain/polynomial.h"
#include "core/explain/product.h"

namespace orrery {

/// By row and column. The last row, (0, 0, 0, 1), is left out.
using SymbolMatrix = std::array<std::array<Polynomial, 4>, 3>;
/// All four rows of it.
using MatrixText = std::array<std::array<QString, 4>, 4>;

MatrixText textOf(const SymbolMatrix& matrix, QString (*write)(double));

/// A product with names in place of the values that move.
struct SymbolicProduct {
    struct Symbol {
        QString name;
        NodeId node;
        /// As Term::source gives it.
        QString source;
        /// Now. An angle is in degrees.
        double value;
        bool isAngle;
    };
    struct Part {
        /// "Rz(a)" or "T(3, 0, -3)^-1"
        QString label;
        NodeId node;
        SymbolMatrix matrix;
        bool hasSymbols;
    };

    /// The node, and a line such as "x, y — Ball: attach position", for each run of symbols with one source.
    std::vector<std::pair<NodeId, QString>> legend(const Scene& scene) const;
    /// "Rz(a) * T(5, 0, 0)"
    QString line() const;

    std::vector<Symbol> symbols;
    /// Leftmost first. One that is the identity only for now is among them.
    std::vector<Part> factors;
    /// Nothing if it would be too long to read.
    std::optional<SymbolMatrix> matrix;
};

/// Says whether a number that a node has of its own counts as one that moves.
using MovesToo = std::function<bool(const Address& address, const Property& property, int component)>;

Result<SymbolicProduct> explainInSymbols(const Scene& scene, const Evaluator& evaluator, NodeId of, NodeId in,
                                         const Moment& moment, const MovesToo& movesToo = {});

} // namespace orrery
