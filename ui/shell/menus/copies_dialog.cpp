#include "ui/shell/menus/copies_dialog.h"

#include "core/edit/node_edits.h"
#include "ui/forms/property_form.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/text_field.h"

#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace orrery {

void CopiesDialog::openOver(QWidget& window, Workspace& workspace, const QString& title, LiveRecord& options,
                            Edit edit) {
    for (CopiesDialog* other : window.findChildren<CopiesDialog*>()) {
        other->reject();
    }
    workspace.document().commitPreview();
    if (workspace.selection().isEmpty()) {
        return;
    }
    auto* dialog = new CopiesDialog(window, workspace, title, options, edit);
    // Over the inspector, it leaves the panes in view.
    dialog->adjustSize();
    dialog->move(window.mapToGlobal(QPoint(window.width() - dialog->width() - 12, window.height() / 7)));
    dialog->show();
    dialog->activateWindow();
}

CopiesDialog::CopiesDialog(QWidget& window, Workspace& workspace, const QString& title, LiveRecord& options, Edit edit)
    : QDialog(&window), workspace_(workspace), options_(options), edit_(edit), ids_(workspace.selection().ids()),
      problem_(plainLabel({}, "error")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("copies");
    setWindowTitle(title.arg(nodesInWords(workspace.scene(), ids_)));

    auto* form = new PropertyForm(options.values().schema().properties, [&](const Property& property) -> Binding& {
        return bindRecord(workspace, options, property, this);
    });
    form->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 42);
    problem_->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    ok_ = buttons->button(QDialogButtonBox::Ok);
    // A click on OK leaves the focus in the field, so that bad text is still there to be found.
    ok_->setFocusPolicy(Qt::TabFocus);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        auto* field = qobject_cast<TextField*>(focusWidget());
        field && field->hasProblem() ? field->finishOrExplain() : accept();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(form);
    column->addWidget(problem_);
    column->addWidget(buttons);
    for (TextField* field : findChildren<TextField*>()) {
        field->installEventFilter(this);
    }

    connect(&options, &LiveRecord::changed, this, &CopiesDialog::showCopies);
    connect(&workspace.document().history(), &QUndoStack::indexChanged, this, &QDialog::reject);
    connect(&workspace.document(), &Document::aboutToChange, this, [this](const Change& change) {
        if (change.kind == Change::Kind::Reset) {
            reject();
        }
    });
    emit options.changed();
    const QList<TextField*> fields = findChildren<TextField*>();
    fields.front()->setFocus(Qt::TabFocusReason);
}

void CopiesDialog::showCopies() {
    Document& document = workspace_.document();
    const Outcome outcome = document.preview(windowTitle(), [&] { return edit_(document, ids_, options_.values()); });
    problem_->setText(outcome ? QString() : outcome.error());
    problem_->setVisible(!outcome);
    ok_->setEnabled(outcome.has_value());
}

void CopiesDialog::done(int result) {
    options_.disconnect(this);
    workspace_.document().disconnect(this);
    if (workspace_.document().history().disconnect(this)) {
        result == Accepted ? workspace_.document().commitPreview() : workspace_.document().cancelPreview();
    }
    QDialog::done(result);
}

/// In a dialog, Enter and Escape are for the whole of it, unless a field has bad text.
bool CopiesDialog::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (static_cast<TextField*>(watched)->hasProblem() ||
        !(key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Escape)) {
        return false;
    }
    keyPressEvent(static_cast<QKeyEvent*>(event));
    return true;
}

} // namespace orrery
