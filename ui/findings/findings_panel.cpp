#include "ui/findings/findings_panel.h"

#include "core/edit/recording_edits.h"
#include "core/explain/jump.h"
#include "core/recordings/playing.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "ui/widgets/icon_button.h"
#include "ui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

namespace orrery {
namespace {

constexpr int nodeRole = Qt::UserRole;
constexpr int secondsRole = Qt::UserRole + 1;
constexpr std::size_t mostListedRows = 1000;

QListWidget* newSentenceList(const QString& name, const QString& title) {
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setAccessibleName(title);
    list->setWordWrap(true);
    list->setTextElideMode(Qt::ElideNone);
    list->setSpacing(3);
    list->setResizeMode(QListView::Adjust);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    return list;
}

QToolButton* newTextButton(const QString& name, const QString& text, const QString& help) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setProperty("role", "button");
    button->setText(text);
    button->setToolTip(help);
    return button;
}

} // namespace

FindingsPanel::FindingsPanel(Workspace& workspace)
    : workspace_(workspace), recordings_(new QVBoxLayout), heading_(plainLabel({}, "heading")),
      findings_(newSentenceList("list", tr("Findings"))), jump_(plainLabel()),
      shares_(newSentenceList("shares", tr("Shares of the jump"))) {
    heading_->setObjectName("heading");
    jump_->setObjectName("jump");
    for (QLabel* label : {heading_, jump_}) {
        label->setWordWrap(true);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    QToolButton* why = newTextButton("why", tr("Why Did It Jump?"),
                                     tr("Rank the edges and joints by their share of the selection's step"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 8, 8);
    column->setSpacing(4);
    column->addLayout(recordings_);
    column->addWidget(heading_);
    column->addWidget(findings_, 2);
    column->addWidget(why, 0, Qt::AlignLeft);
    column->addWidget(jump_);
    jump_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    jump_->setAlignment(Qt::AlignTop);
    column->addWidget(shares_, 1);

    connect(why, &QToolButton::clicked, this, &FindingsPanel::explainJump);
    for (const QListWidget* list : {findings_, shares_}) {
        connect(list, &QListWidget::currentItemChanged, this, [this, list](const QListWidgetItem* item) {
            // Getting the focus makes the first row the current one, and asks for nothing.
            QMetaObject::invokeMethod(
                this, [this, list, item] { goTo(list->selectedItems().value(0) == item ? item : nullptr); },
                Qt::QueuedConnection);
        });
        connect(list, &QListWidget::itemClicked, this, &FindingsPanel::goTo);
    }
    connect(&workspace.findings(), &FindingList::recordingsChanged, this, &FindingsPanel::showRecordings);
    connect(&workspace.findings(), &FindingList::changed, this, &FindingsPanel::showFindings);
    connect(&workspace.document(), &Document::changed, this, &FindingsPanel::forgetJump);
    showFindings();
    forgetJump();
}

void FindingsPanel::showRecordings() {
    while (const std::unique_ptr<QLayoutItem> item{recordings_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    const std::vector<PlayedRecording> played = playedIn(workspace_.scene());
    for (int index = 0; index < std::ssize(played); ++index) {
        const std::shared_ptr<const Recording>& recording = played[index].recording;
        const QString name = oneLine(QFileInfo(played[index].path()).fileName());
        QLabel* label =
            recording
                ? plainLabel(tr("%1, %2 s").arg(name, roundedNumber(toSeconds(recording->end - recording->start), 1)))
                : plainLabel(tr("%1 cannot be read").arg(name), "warning");
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        label->setToolTip(plainToolTip(played[index].path()));
        QToolButton* locate = newTextButton("locate", tr("Locate…"), tr("Choose the recording's file"));
        QToolButton* stop = iconButton("remove", tr("Stop playing the recording, and keep its frames"));
        connect(locate, &QToolButton::clicked, this, [this, index] { emit locateRequested(index); });
        connect(stop, &QToolButton::clicked, this, [this, index] { stopPlaying(workspace_.document(), index); });
        auto* row = new QWidget;
        auto* line = new QHBoxLayout(row);
        line->setContentsMargins(0, 0, 0, 0);
        line->addWidget(label, 1);
        line->addWidget(locate);
        line->addWidget(stop);
        locate->setHidden(recording != nullptr);
        recordings_->addWidget(row);
    }
    emit neededChanged(!played.empty());
}

void FindingsPanel::showFindings() {
    const std::vector<Finding>& all = workspace_.findings().all();
    const bool hasRead = std::ranges::any_of(playedIn(workspace_.scene()),
                                             [](const PlayedRecording& each) { return each.recording != nullptr; });
    heading_->setText(!hasRead                              ? tr("No recording is playing")
                      : workspace_.findings().isSearching() ? tr("Looking for faults…")
                      : all.empty()                         ? tr("No faults were found")
                                                            : tr("Findings: %1").arg(all.size()));
    findings_->clear();
    for (const Finding& finding : std::span(all).first(std::min(all.size(), mostListedRows))) {
        auto* item = new QListWidgetItem(finding.message.left(1).toUpper() + finding.message.mid(1), findings_);
        item->setData(nodeRole, qlonglong(finding.id));
        item->setData(secondsRole, finding.seconds ? *finding.seconds : QVariant());
    }
}

void FindingsPanel::forgetJump() {
    jump_->setText(tr("Select a node, go to within a second of its jump, and ask. It is measured in the active pane's "
                      "frame."));
    shares_->clear();
}

void FindingsPanel::explainJump() {
    forgetJump();
    if (workspace_.selection().isEmpty()) {
        emit workspace_.refused(tr("Select the node that jumps."));
        return;
    }
    const Result<Jump> jump =
        jumpNear(workspace_.scene(), workspace_.compiled().evaluator(), workspace_.selection().current(),
                 workspace_.activeView().frame, workspace_.clock().moment());
    jump_->setText(jump ? jump->summary : jump.error());
    if (!jump || jump->shares.empty()) {
        return;
    }
    for (const Jump::Share& share : std::span(jump->shares).first(std::min(jump->shares.size(), mostListedRows))) {
        (new QListWidgetItem(share.inWords(), shares_))->setData(nodeRole, qlonglong(share.node));
    }

    workspace_.clock().pauseAt(jump->toSeconds * workspace_.compiled().rig().fps());
}

void FindingsPanel::goTo(const QListWidgetItem* item) {
    if (!item) {
        return;
    }
    if (const NodeId id = item->data(nodeRole).toLongLong(); id != worldId && workspace_.scene().contains(id)) {
        workspace_.selection().set({id});
    }
    if (const QVariant seconds = item->data(secondsRole); seconds.isValid()) {
        workspace_.clock().pauseAt(seconds.toDouble() * workspace_.compiled().rig().fps());
    }
}

} // namespace orrery
