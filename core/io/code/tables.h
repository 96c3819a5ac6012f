#pragma once

#include "core/io/code/translator.h"
#include "core/motion/path_curve.h"

#include <QSet>

namespace orrery {

/// Writes keys and paths as the tables that the routines read, each once. `name` only has to be made of letters, digits
/// and "_": it gets a prefix, and a number if it is taken.
class Tables {
public:
    Tables(const Dialect& dialect, Translator& translator) : dialect_(dialect), translator_(translator) {}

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
    /// It is known by the address of what it is made from, and a number.
    QString table(const void* source, int part, const QString& name, const std::function<Rows()>& rows);

    const Dialect& dialect_;
    Translator& translator_;
    std::map<std::pair<const void*, int>, QString> names_;
    QSet<QString> taken_;
    QString text_;
};

} // namespace orrery
