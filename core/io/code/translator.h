#pragma once

#include "core/io/code/dialect.h"
#include "core/motion/channel.h"

#include <set>

namespace orrery {

/// Puts formulas into a dialect, and keeps the definitions of the helpers that they call.
class Translator {
public:
    explicit Translator(const Dialect& dialect);

    /// Formulas may then call these. Only those that are called get a definition.
    void learn(const std::vector<FormulaFunction>& functions);

    /// The formula must be valid. `variables` says what stands for a name; any other stands for itself.
    QString translate(const QString& formula, const std::map<QString, QString>& variables = {});
    /// Each comes after those that it calls.
    const QString& definitions() const { return definitions_; }

private:
    class Parser;

    /// The name to call this function by.
    QString use(const QString& name);

    const Dialect& dialect_;
    std::map<QString, FormulaFunction> functions_;
    std::set<QString> defined_;
    QString definitions_;
};

} // namespace orrery
