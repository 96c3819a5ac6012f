#pragma once

#include "core/result.h"

#include <QStringList>

#include <memory>
#include <span>

namespace orrery {

struct FormulaError {
    /// Counted from 0. It is the text's length if something is missing at the end.
    qsizetype position;
    qsizetype length;
    QString cause;

    /// "has an error at character 5: …"
    QString inWords() const;
};

/// An expression of `t`, `frame` and its inputs. It can compute a number, and nothing else. One thread at a time may
/// use it.
class Formula {
public:
    static constexpr qsizetype longest = 4000;

    static tl::expected<std::shared_ptr<const Formula>, FormulaError> compile(const QString& text,
                                                                              const QStringList& inputs = {});
    /// What is wrong with this as the name of an input, as the rest of a sentence.
    static Outcome checkInputName(const QString& name);
    /// The first version of the file format that has all of its functions.
    static int versionNeededBy(const QString& text);

    virtual ~Formula() = default;
    virtual double valueAt(double seconds, double tick, std::span<const double> inputs = {}) const = 0;
};

} // namespace orrery
