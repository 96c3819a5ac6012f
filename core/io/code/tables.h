#pragma once

#include "core/io/code/translator.h"
#include "core/motion/path_curve.h"

#include <QSet>

namespace orrery {

/// Writes keys and paths as the tables that the routines read, each once. `name` only has to be made of letters, digits
/// and "_": it gets a prefix, and a number if it is taken.
class Tables {
public:
    explicit Tables(Translator& translator) : dialect_(translator.dialect()), translator_(translator) {}

    Translator& translator() const { return translator_; }

    /// Code for one of the curve's numbers at `t`. If that never changes, it is just the number.
    QString number(const KeyframeCurve& curve, int component, const QString& name);
    /// Code for the matrix of a curve of quaternions at `t`.
    QString rotation(const KeyframeCurve& curve, const QString& name);
    /// The names of its tables.
    QString pieces(const PathCurve& curve, const QString& name);
    QString marks(const PathCurve& curve, const QString& name);

    const QString& text() const { return text_; }

private:
    using Rows = std::vector<std::vector<double>>;

    static Rows rowsOf(const KeyframeCurve& curve, int first, int count);
    /// The name of the table that has these rows.
    QString table(const QString& name, const Rows& rows);

    const Dialect& dialect_;
    Translator& translator_;
    std::map<Rows, QString> names_;
    QSet<QString> taken_;
    QString text_;
};

} // namespace orrery
