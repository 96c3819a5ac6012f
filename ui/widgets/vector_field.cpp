#include "ui/widgets/vector_field.h"

#include <QBoxLayout>

namespace orrery {

VectorField::VectorField(const QString& label, std::vector<const char*> components) {
    if (components.empty()) {
        components = {"x", "y", "z"};
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(3);
    for (const QString name : components) {
        NumberField* field = fields_.emplace_back(new NumberField);
        field->setPrefix(name, name.size() == 1 ? std::optional(name[0].unicode() - u'x') : std::nullopt);
        field->setAccessibleName(label + u' ' + name);
        row->addWidget(field, 1);
    }
    setFocusProxy(fields_.front());
}

} // namespace orrery
