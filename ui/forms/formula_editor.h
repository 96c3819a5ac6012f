#pragma once

#include "core/text/formula.h"
#include "ui/forms/binding.h"
#include "ui/widgets/text_field.h"

namespace orrery {

/// A field for a formula, which underlines the place of an error.
class FormulaEditor : public TextField {
    Q_OBJECT

public:
    explicit FormulaEditor(Binding& binding);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The left edge of this character.
    int xOf(qsizetype position);

    std::optional<FormulaError> error_;
};

} // namespace orrery
