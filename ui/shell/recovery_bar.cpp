#include "ui/shell/recovery_bar.h"

#include "core/text/text.h"
#include "ui/shell/open_project.h"
#include "ui/widgets/plain_text.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace orrery {

RecoveryBar::RecoveryBar(OpenProject& project) : label_(plainLabel()) {
    setObjectName("recovery");

    label_->setWordWrap(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 5, 6, 5);
    row->addWidget(label_, 1);

    // `settle` says whether the offer is done with.
    const auto addButton = [&](const char* name, const QString& text, const QString& help,
                               const std::function<bool()>& settle) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setToolTip(help);
        connect(button, &QPushButton::clicked, this, [this, settle] {
            if (settle()) {
                copies_.erase(copies_.begin());
                showNext();
            }
        });
        row->addWidget(button);
    };
    addButton("restore", tr("Restore"), tr("Open the unsaved work"),
              [this, &project] { return project.restore(copies_.front()); });
    addButton("discard", tr("Discard"), tr("Delete the unsaved work for good"), [this] {
        copies_.front()->discard();
        return true;
    });
    addButton("later", tr("Later"), tr("Keep it, and ask again at the next start"), [] { return true; });
    hide();
}

void RecoveryBar::offerOrphans() {
    copies_ = RecoveryCopy::claimOrphans();
    showNext();
}

void RecoveryBar::showNext() {
    setVisible(!copies_.empty());
    if (!copies_.empty()) {
        const QString offer = tr("Unsaved work on %1 was kept from %2.")
                                  .arg(oneLine(copies_.front()->origin().title),
                                       QLocale().toString(copies_.front()->time(), QLocale::ShortFormat));
        label_->setText(copies_.size() == 1 ? offer : tr("%1 (1 of %2)").arg(offer, QString::number(copies_.size())));
        label_->setToolTip(plainToolTip(copies_.front()->path()));
    }
}

} // namespace orrery
