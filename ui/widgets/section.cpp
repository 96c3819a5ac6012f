#include "ui/widgets/section.h"

#include "ui/theme/icons.h"
#include "ui/widgets/icon_button.h"

#include <QSettings>
#include <QVBoxLayout>

namespace orrery {

Section::Section(const QString& key, const QString& title, QWidget* body, QWidget* beside, Rank rank)
    : toggle_(iconButton("open", title)), body_(body), rank_(rank) {
    const bool isMajor = rank == Rank::Major;
    setObjectName(key);
    setAccessibleName(title);
    setTitle(title);
    toggle_->setToolTip({});
    toggle_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toggle_->setProperty("role", isMajor ? "section" : "fold");
    toggle_->setIconSize(isMajor ? QSize(16, 16) : QSize(12, 12));

    auto* header = new QHBoxLayout;
    header->addWidget(toggle_);
    header->addStretch();
    if (beside) {
        header->addWidget(beside, 1);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, isMajor ? 2 : 0, 0, 0);
    column->setSpacing(3);
    column->addLayout(header);
    column->addWidget(body);

    connect(toggle_, &QToolButton::clicked, this, [this] { setOpen(body_->isHidden()); });
    showAsLeft();
}

void Section::setTitle(const QString& title) {
    toggle_->setText(title);
}

void Section::setOpen(bool open) {
    QSettings().setValue(settingsKey(), open);
    showAsLeft();
}

/// Its namesake on another page may have been folded meanwhile.
void Section::showEvent(QShowEvent*) {
    showAsLeft();
}

QString Section::settingsKey() const {
    return "open-sections/" + objectName();
}

void Section::showAsLeft() {
    const bool open = QSettings().value(settingsKey(), rank_ == Rank::Major).toBool();
    toggle_->setIcon(icon(open ? "open" : "closed"));
    // Showing it would style all that is in it, and again at each later step of building the page.
    if (!open || body_->testAttribute(Qt::WA_WState_ExplicitShowHide)) {
        body_->setVisible(open);
    }
}

} // namespace orrery
