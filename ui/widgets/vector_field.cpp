#include "ui/widgets/vector_field.h"

#include "core/text/text.h"

#include <QBoxLayout>

namespace orrery {

VectorField::VectorField(const QString& label, std::vector<const char*> components) {
    if (components.empty()) {
        components = {"x", "y", "z"};
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(3);
    for (const char* component : components) {
        const QString name = translatedLabel(component);
        NumberField* field = fields_.emplace_back(new NumberField);
        field->setPrefix(name, qstrlen(component) == 1 ? std::optional(component[0] - 'x') : std::nullopt);
        field->setAccessibleName(label + u' ' + name);
        row->addWidget(field, 1);
    }
    setFocusProxy(fields_.front());
}

} // namespace orrery
