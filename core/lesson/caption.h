#pragma once

#include "core/lesson/lesson.h"

namespace orrery {

class Formula;

/// A step's caption or hint as HTML. Every tag in it is made here: whatever was typed stays text.
class Caption {
public:
    Caption(const Record& step, const Typed<QString>& text);

    /// With each live value worked out from the step's named values.
    QString html(const Moment& moment, std::span<const double> named) const;

    /// The live values go between these.
    const QStringList& pieces() const { return pieces_; }
    const QStringList& formulas() const { return formulas_; }
    /// Of live values that are no formulas, and so are shown as they were typed.
    const QStringList& problems() const { return problems_; }

private:
    QStringList pieces_;
    QStringList formulas_;
    QStringList problems_;
    std::vector<std::shared_ptr<const Formula>> compiled_;
};

} // namespace orrery
