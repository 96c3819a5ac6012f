#include "ui/forms/form_dialog.h"

#include "ui/forms/property_form.h"
#include "ui/widgets/text_field.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QShortcut>
#include <QVBoxLayout>

namespace orrery {

std::optional<Record> askForRecord(QWidget& window, Workspace& workspace, const QString& title, const Record& values) {
    LiveRecord typed(values);
    QDialog dialog(&window);
    dialog.setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(new PropertyForm(values.schema().properties, [&](const Property& property) -> Binding& {
        return bindRecord(workspace, typed, property, &dialog);
    }));
    column->addWidget(buttons);
    new QShortcut(Qt::Key_Return, &dialog, [&dialog] {
        auto* field = qobject_cast<TextField*>(dialog.focusWidget());
        field && field->hasProblem() ? field->finishOrExplain() : dialog.accept();
    });
    emit typed.changed();
    dialog.setMinimumWidth(460);
    if (auto* field = dialog.findChild<QLineEdit*>()) {
        field->setFocus(Qt::TabFocusReason);
    }
    return dialog.exec() == QDialog::Accepted ? std::optional(typed.values()) : std::nullopt;
}

} // namespace orrery
