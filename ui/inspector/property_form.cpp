#include "ui/inspector/property_form.h"

#include "core/text/text.h"
#include "ui/inspector/editors.h"
#include "ui/widgets/plain_text.h"

#include <QFormLayout>
#include <QLabel>

namespace orrery {

PropertyForm::PropertyForm(Page& page, const std::vector<const Property*>& properties, Part part, int index)
    : form_(newFormLayout(this)) {
    for (const Property* property : properties) {
        addRow(page.bind(*property, part, index));
    }
}

void PropertyForm::addRow(Binding& binding) {
    const Property& property = binding.description();
    QWidget* editor = newEditor(binding);
    QLabel* label = newRowLabel(translatedLabel(property.label), translatedLabel(property.help));
    if (property.type == ValueType::Paragraph) {
        form_->addRow(label);
        form_->addRow(editor);
    } else {
        form_->addRow(label, editor);
    }
    if (property.offered != always) {
        connect(&binding, &Binding::changed, this, [this, editor, &binding] {
            if (const bool offered = binding.description().offered(binding.firstRecord());
                offered != form_->isRowVisible(editor)) {
                form_->setRowVisible(editor, offered);
            }
        });
    }

    QLabel* problem = plainLabel({}, "error");
    problem->setWordWrap(true);
    form_->addRow(problem);
    form_->setRowVisible(problem, false);
    const auto showProblem = [this, problem](const QString& text) {
        if (text != problem->text()) {
            problem->setText(text);
            form_->setRowVisible(problem, !text.isEmpty());
        }
    };
    connect(&binding, &Binding::problemChanged, this, showProblem);
    connect(&binding, &Binding::changed, this, [showProblem] { showProblem({}); });
}

QFormLayout* newFormLayout(QWidget* owner) {
    auto* form = new QFormLayout(owner);
    form->setContentsMargins(0, 0, 0, 0);
    form->setHorizontalSpacing(6);
    form->setVerticalSpacing(3);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

QLabel* newRowLabel(const QString& text, const QString& help) {
    QLabel* label = plainLabel(text, "hint");
    label->setToolTip(help);
    label->setMinimumWidth(std::max(label->sizeHint().width(), label->fontMetrics().horizontalAdvance(u'0') * 8));
    return label;
}

} // namespace orrery
