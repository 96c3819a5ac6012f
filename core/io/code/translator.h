#pragma once

#include "core/io/code/dialect.h"
#include "core/motion/channel.h"

#include <set>

namespace orrery {

/// Puts formulas and calls into a dialect, and keeps the definitions of the helpers that they need.
class Translator {
public:
    explicit Translator(const Dialect& dialect);

    const Dialect& dialect() const { return dialect_; }

    /// Formulas may then call these. Only those that are called get a definition.
    void learn(const std::vector<FormulaFunction>& functions);

    /// The formula must be valid. `variables` says what stands for a name; any other stands for itself.
    QString translate(const QString& formula, const std::map<QString, QString>& variables = {});
    /// A call of one of the dialect's own functions, or of a routine.
    QString call(const QString& function, const QStringList& arguments);
    /// The matrices, multiplied.
    QString product(const QStringList& factors);
    /// For double, int, Vector, Matrix or Table. It is empty where the language states no types.
    QString typeBeforeName(const QString& type) const;
    /// Each comes after those that it calls.
    QString definitions() const;

private:
    class Parser;

    /// The name to call this function by.
    QString use(const QString& name);
    void defineRoutine(const QString& name, const QString& text);
    QString routineLine(const QString& name, QString line);

    const Dialect& dialect_;
    std::map<QString, FormulaFunction> functions_;
    std::set<QString> defined_;
    QString definitions_;
};

} // namespace orrery
