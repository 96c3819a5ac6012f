#include "ui/shell/project/recovery_bar.h"

#include "core/text/text.h"
#include "ui/shell/project/open_project.h"

#include <QFile>
#include <QLocale>

namespace orrery {

RecoveryBar::RecoveryBar(OpenProject& project) : QuestionBar("recovery") {
    addAnswer("restore", tr("Restore"), tr("Open the unsaved work"), [this, &project] {
        if (project.restore(copies_.front())) {
            showNext();
        }
    });
    addAnswer("later", tr("Later"), tr("Keep it, and ask again at the next start"), [this] { showNext(); });
    addAnswer("discard", tr("Discard"), tr("Move the unsaved work to the trash"), [this] {
        QFile::moveToTrash(copies_.front()->path());
        copies_.front()->discard();
        showNext();
    });
}

void RecoveryBar::offerOrphans() {
    copies_ = RecoveryCopy::claimOrphans();
    showFirst();
}

void RecoveryBar::showNext() {
    copies_.erase(copies_.begin());
    showFirst();
}

void RecoveryBar::showFirst() {
    if (copies_.empty()) {
        return hide();
    }
    const RecoveryCopy& copy = *copies_.front();
    const QString offer = tr("Unsaved work on %1 was kept from %2.")
                              .arg(oneLine(copy.origin().title), QLocale().toString(copy.time(), QLocale::ShortFormat));
    ask(copies_.size() == 1 ? offer : tr("%1 (1 of %2)").arg(offer, QString::number(copies_.size())), copy.path());
}

} // namespace orrery
