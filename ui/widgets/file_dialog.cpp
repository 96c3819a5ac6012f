#include "ui/widgets/file_dialog.h"

#include "core/text/text.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QRegularExpression>

namespace orrery {

namespace {

QString extensionOf(const QString& filter) {
    return QRegularExpression(R"(\*(\.\w+))").match(filter).captured(1);
}

} // namespace

QString chooseFileToOpen(QWidget& parent, const QString& title, const QStringList& filters, const QString& folder) {
    QFileDialog dialog(&parent, title, folder);
    dialog.setViewMode(QFileDialog::List);
    dialog.setNameFilters(filters + QStringList(Text::tr("All files (*)")));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QString chooseFileToSave(QWidget& parent, const QString& title, const QStringList& filters,
                         const QString& suggestedPath) {
    QFileDialog dialog(&parent, title, QFileInfo(suggestedPath).path());
    dialog.setViewMode(QFileDialog::List);
    dialog.setNameFilters(filters);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.selectFile(QFileInfo(suggestedPath).fileName());
    QString path = dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
    if (path.isEmpty() || std::ranges::any_of(filters, [&](const QString& filter) {
            return path.endsWith(extensionOf(filter), Qt::CaseInsensitive);
        })) {
        return path;
    }
    // The dialog's own default suffix would take the end of a name such as "arm v1.2" for an extension.
    path += extensionOf(dialog.selectedNameFilter());
    QMessageBox question(QMessageBox::NoIcon, title,
                         Text::tr("%1 already exists. Replace it?").arg(QFileInfo(path).fileName()),
                         QMessageBox::Yes | QMessageBox::No, &parent);
    question.setTextFormat(Qt::PlainText);
    return !QFileInfo::exists(path) || question.exec() == QMessageBox::Yes ? path : QString();
}

QString chooseFileFor(const Property& property, QWidget& parent, const QString& folder) {
    QStringList filters;
    for (const Choice& kind : property.choices) {
        filters << translatedLabel(kind.label) + " (" + kind.key + u')';
    }
    return chooseFileToOpen(parent, Text::tr("Choose a File"), filters, folder);
}

} // namespace orrery
