#include "ui/forms/formula_editor.h"

#include "ui/theme/theme.h"

#include <QPainter>

namespace orrery {

FormulaEditor::FormulaEditor(Binding& binding) {
    setPreview([this, &binding](const QString& text) {
        const auto formula = Formula::compile(text, binding.description().variables(binding.firstRecord()));
        error_ = formula ? std::nullopt : std::optional(formula.error());
        return binding.preview(Value(text));
    });
    connect(this, &TextField::problemChanged, this, [this](const QString& problem) {
        if (error_ && !problem.isEmpty() && hasFocus()) {
            setSelection(static_cast<int>(error_->position), static_cast<int>(error_->length));
        }
    });
    connect(&binding, &Binding::changed, this, [this, &binding] {
        const std::optional<QString> text = binding.common<QString>();
        setPlaceholderText(text ? QString() : tr("mixed"));
        setSettledText(text.value_or(QString()));
    });
}

int FormulaEditor::xOf(qsizetype position) {
    const auto widthOf = [this](qsizetype length) { return fontMetrics().horizontalAdvance(text().left(length)); };
    return cursorRect().center().x() + widthOf(position) - widthOf(cursorPosition());
}

void FormulaEditor::paintEvent(QPaintEvent* event) {
    TextField::paintEvent(event);
    if (error_ && hasProblem()) {
        const int left = xOf(error_->position);
        QPainter(this).fillRect(left, height() - 5, std::max(7, xOf(error_->position + error_->length) - left), 2,
                                Theme::current().error);
    }
}

} // namespace orrery
